package c

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// evalRequest runs one statement.
const evalRequest = "eval"

// functions is a program that suites call directly, and through ways.
type functions struct {
	*executable
	// helpers has the program of each helper that has been called.
	helpers  map[string]*executable
	findings func() []finding
}

func newFunctions(p *executable) target.Target {
	f := &functions{p, map[string]*executable{}, sync.OnceValue(func() []finding { return p.build.findings(p.build.ctx) })}
	if canIntercept {
		return interceptor{f}
	}
	return f
}

// FindFieldAttributes implements [target.Library]. The header names every field, so there are none to find.
func (*functions) FindFieldAttributes(context.Context, int, []*engine.Config) error { return nil }

// Request implements [target.Dialect].
func (f *functions) Request(statement *expr.Node, ways script.Selection) (engine.Request, error) {
	code, err := f.build.Assignment.Library.Expand(statement, ways, nil)
	if err != nil {
		return engine.Request{}, err
	}
	return engine.Request{Name: evalRequest, Args: code.Tokens(nil)}, nil
}

// withKind writes a value as [script.ValueOf] reads it.
func withKind(value *expr.Node) string {
	switch value.Op {
	case expr.Class:
		return "object:" + value.Name
	case expr.List:
		return "list:" + value.String()
	case expr.Bool:
		return script.NativeBool + ":" + value.Name
	case expr.Char:
		return "string:" + value.Name
	}
	return string(value.Op) + ":" + value.Name
}

// Value implements [target.Dialect].
func (*functions) Value(reply fuzz.Reply) script.Value { return script.ValueOf(reply, false) }

// Calls implements [target.Dialect].
func (f *functions) Calls(statement *expr.Node, ways script.Selection) []string {
	return f.compiler.Write(f.expand([]*expr.Node{statement}, ways)...)
}

// Transcribe implements [target.Transcriber], so that each variable is declared once.
func (f *functions) Transcribe(failure *verdict.Failure, statements []*expr.Node, ways script.Selection) {
	repeat := func(call string, n int) string { return fmt.Sprintf("%s  // %d times", call, n) }
	expanded := f.expand(statements, ways)
	failure.Calls = target.FoldRuns(f.compiler.Write(expanded...), repeat)
	var called []string
	expr.Apply("", expanded...).Walk(func(n *expr.Node) {
		if n.Op == expr.Native {
			called = append(called, n.Name)
		}
	})
	f.addFindings(failure, called...)
}

// addFindings tells of the first few findings in the code that some functions reach.
func (f *functions) addFindings(failure *verdict.Failure, called ...string) {
	const maxFindings = 3
	reached, told := f.build.graph().Reach(called...), 0
	for _, found := range f.findings() {
		if reached[found.function] && told < maxFindings {
			failure.Differences, told = append(failure.Differences, found.text), told+1
		}
	}
}

func (f *functions) expand(statements []*expr.Node, ways script.Selection) []*expr.Node {
	expanded := slices.Clone(statements)
	for i, statement := range statements {
		if code, err := f.build.Assignment.Library.Expand(statement, ways, nil); err == nil { // sending it would have failed first
			expanded[i] = code
		}
	}
	return expanded
}
