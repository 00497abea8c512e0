package c

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/c/cheader"
	"github.com/trenta/trenta/conformance/internal/target/c/ops"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// invokeRequest makes a call that a stand-in has reported.
const invokeRequest = "invoke"

// canIntercept says that the runner can write a jump into the program's code, and seal the reference.
const canIntercept = runtime.GOOS == "linux" && (runtime.GOARCH == "amd64" || runtime.GOARCH == "arm64")

// An interceptor is a program whose functions can have stand-ins.
type interceptor struct{ *functions }

// Intercept implements [target.Interceptor].
func (f interceptor) Intercept(ctx context.Context, ways script.Selection, runs []fuzz.Run, s target.StandIns) ([]fuzz.Transcript, error) {
	fields := []string{"standins"}
	for _, method := range f.build.marked() {
		if slices.Contains(s.Methods, method) {
			fields = append(fields, f.compiler.StandIn(method))
		}
	}
	replayed := target.StandIns{Methods: s.Methods, Answer: func(c target.Call) (string, error) {
		answer, err := s.Answer(c)
		return f.compiler.Replay(c.Method, c.Arguments, answer), err
	}}
	return f.run(ways, runs, func(sent []fuzz.Run) ([]fuzz.Transcript, error) {
		return f.RunWithStandIns(ctx, f.Prelude+strings.Join(fields, "\t")+"\n", sent, replayed)
	})
}

// CallRequest implements [target.Interceptor].
func (interceptor) CallRequest(c target.Call) engine.Request {
	return engine.Request{Name: invokeRequest, Args: []string{c.Method, c.Arguments}}
}

// SameAnswer implements [target.Interceptor]. A call that goes past a guessed extent proves nothing against a function.
func (interceptor) SameAnswer(want string, got fuzz.Reply) bool {
	if got.Fault != nil {
		return got.Fault.Message == ops.ErrNotPlain.Error()
	}
	return ops.SameAnswer(want, got.Text)
}

// DescribeCall implements [target.Interceptor].
func (f interceptor) DescribeCall(failure *verdict.Failure, c target.Call, want string, got fuzz.Reply) {
	failure.Calls = f.compiler.WriteCall(c.Method, c.Arguments)
	failure.Expected, failure.Actual = f.compiler.WriteAnswers(c.Method, want, got.Text)
	if got.Fault != nil {
		failure.Actual = got.Fault.Message
	}
	f.addFindings(failure, c.Method)
}

// dependsOnState reports whether a function seems to use random numbers, or a variable that no call passes.
// The reference then has no answer to give, since it was not set up as the submission was.
func (b *build) dependsOnState(function string, passed []string) bool {
	reached, texts := b.graph().Reach(function), slices.AppendSeq(slices.Clone(b.supportCode), maps.Values(b.texts))
	var state []string
	for _, text := range texts {
		for _, v := range cheader.Variables(text) {
			if !v.Const && !v.IsTable && !slices.Contains(passed, v.Name) {
				state = append(state, v.Name)
			}
		}
	}
	for _, text := range texts {
		for _, f := range cheader.Scan(text) {
			if reached[f.Name] && slices.ContainsFunc(state, func(name string) bool { return f.UsesGlobal(text, name) }) {
				return true
			}
		}
	}
	return reached["rand"] || reached["random"]
}
