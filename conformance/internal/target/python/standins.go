package python

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/fuzz"
)

var _ target.Interceptor = (*modules)(nil)

// Intercept implements [target.Interceptor].
func (m *modules) Intercept(ctx context.Context, ways script.Selection, runs []fuzz.Run, s target.StandIns) ([]fuzz.Transcript, error) {
	return m.send(ways, runs, func(runs []fuzz.Run) ([]fuzz.Transcript, error) {
		return m.Target.Intercept(ctx, ways, runs, s)
	})
}

// locateMethod returns the module or the class of a method of the rubric, and its name there, in this edition's words.
// The owner is empty for a method that goes by the name of a way.
func (m *modules) locateMethod(method string) (owner, name string) {
	a := m.launcher.Assignment
	head, _, _ := strings.Cut(method, "(")
	owner, name = cutLast(head)
	if !slices.Contains(a.Manifest.Python.Modules, owner) {
		_, class := cutLast(owner)
		owner = cmp.Or(a.Manifest.Classes[class], class)
	}
	if r, renamed := a.Library.RenameOf(script.Member{Kind: manifest.Method, Class: owner, Name: name, Arity: -1}); renamed {
		name = r.To
	}
	return owner, name
}

// cutLast cuts a name around its last dot.
func cutLast(name string) (before, after string) {
	dot := strings.LastIndexByte(name, '.')
	return name[:max(dot, 0)], name[dot+1:]
}

// An answer is a reply to a call request, which the adapter's module answers describes.
type answer struct {
	// classes has the class of the exception that was raised and those that it extends, if there is no result.
	classes []string
	result  *expr.Node
	// arguments are as the call left them, if it has changed any.
	arguments []*expr.Node
	changes   bool
	printed   string
}

// readAnswer returns false for a text that is no answer, as a submission's may be.
func readAnswer(text string) (a answer, ok bool) {
	lines := strings.SplitN(text, "\n", 4)
	if len(lines) < 4 {
		return a, false
	}
	outcome, arguments, ok := pair(readData(lines[1]))
	a.changes, a.printed, a.arguments = strings.HasSuffix(lines[0], "changes"), lines[3], argumentsOf(arguments)
	if !strings.HasPrefix(lines[0], "raises") {
		a.result = outcome
		return a, ok
	}
	classes, _, _ := pair(outcome)
	for _, class := range classes.Args {
		a.classes = append(a.classes, class.Name)
	}
	return a, len(a.classes) > 0
}

// readData reads a value as a suite compares it, so without the names of classes such as Counter.
func readData(line string) *expr.Node {
	n, err := expr.Parse(line)
	if err != nil {
		return &expr.Node{Op: expr.Null}
	}
	return n.Rewrite(func(n *expr.Node) *expr.Node {
		switch {
		case n.Op != expr.Function:
			return n
		case len(n.Args) == 0:
			return &expr.Node{Op: expr.SetOf}
		}
		return n.Args[len(n.Args)-1]
	})
}

// pair returns the parts of a tuple of two, or else nulls.
func pair(n *expr.Node) (first, second *expr.Node, ok bool) {
	if n.Op != expr.Tuple || len(n.Args) != 2 {
		return &expr.Node{Op: expr.Null}, &expr.Node{Op: expr.Null}, false
	}
	return n.Args[0], n.Args[1], true
}

// argumentsOf lists the arguments in a pair of the positional and the keyword ones.
func argumentsOf(n *expr.Node) []*expr.Node {
	positional, keywords, _ := pair(n)
	arguments := slices.Clone(positional.Args)
	for entry := range slices.Chunk(keywords.Args, 2) {
		arguments = append(arguments, &expr.Node{Op: expr.Keyword, Name: entry[0].Name, Args: entry[1:]})
	}
	return arguments
}

// SameAnswer implements [target.Interceptor]. What a call prints counts only if the reference prints too.
func (m *modules) SameAnswer(want string, got fuzz.Reply) bool {
	if got.Fault == nil && got.Text == want {
		return true
	}
	w, _ := readAnswer(want)
	g, ok := readAnswer(got.Text)
	switch {
	case len(w.classes) > 0 && got.Fault != nil:
		return got.Fault.Kind == fuzz.Exception && slices.Contains(got.Fault.Classes, w.classes[0])
	case len(w.classes) > 0:
		return slices.Contains(g.classes, w.classes[0])
	case !ok || got.Fault != nil || w.result == nil || g.result == nil:
		return false
	}
	return m.equal(w.result, g.result) && m.sameArguments(w, g) && samePrinted(w, g)
}

func samePrinted(want, got answer) bool {
	return want.printed == "" || slices.Equal(strings.Fields(want.printed), strings.Fields(got.printed))
}

func (m *modules) sameArguments(want, got answer) bool {
	return want.changes == got.changes && slices.EqualFunc(want.arguments, got.arguments, m.equal)
}

// equal compares two values as == does in a suite.
func (m *modules) equal(want, got *expr.Node) bool {
	if want.Op == expr.Keyword && got.Op == expr.Keyword {
		return slices.EqualFunc(want.Args, got.Args, m.equal)
	}
	claim := expr.Claim{Relation: "==", Operands: []*expr.Node{{Op: expr.List, Args: []*expr.Node{want}}}}
	value := script.Value{Kind: "list", Reply: fuzz.Reply{Text: "[" + got.String() + "]"}}
	return script.Match(m.launcher.Assignment.Spec.Format, claim, value) == nil
}

// DescribeCall implements [target.Interceptor].
func (m *modules) DescribeCall(f *verdict.Failure, c target.Call, want string, got fuzz.Reply) {
	owner, name := m.locateMethod(c.Method)
	arguments, _, _ := strings.Cut(c.Arguments, "\n")
	receiver := &expr.Node{Op: expr.Class, Name: owner}
	if slices.Contains(m.launcher.Assignment.Manifest.Python.Modules, owner) {
		receiver.Op = expr.Variable
	}
	call := &expr.Node{Op: expr.Call, Name: name, Args: append([]*expr.Node{receiver}, argumentsOf(readData(arguments))...)}
	w, _ := readAnswer(want)
	g, ok := readAnswer(got.Text)
	withArguments, withPrinted := ok && !m.sameArguments(w, g), ok && !samePrinted(w, g)
	f.Expected, f.Actual = m.describeAnswer(w, withArguments, withPrinted), m.describeAnswer(g, withArguments, withPrinted)
	f.Calls = []string{m.statement(call)}
	f.Program = m.debugProgram(f, f.Calls)
}

func (m *modules) describeAnswer(a answer, withArguments, withPrinted bool) string {
	if len(a.classes) > 0 {
		return "raises " + a.classes[0]
	} else if a.result == nil {
		return ""
	}
	text := m.statement(a.result)
	if withArguments && a.changes {
		text += ", and its arguments become " + strings.Join(m.expressions(a.arguments), ", ")
	} else if withArguments {
		text += ", and its arguments stay as they were"
	}
	if withPrinted {
		text += ", and it prints " + expr.Text(a.printed).String()
	}
	return text
}
