package target

import (
	"context"
	"time"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// Protocol is the dialect of a program that speaks the protocol: a statement is a request with constant arguments.
type Protocol struct{}

// Request implements [Dialect].
func (Protocol) Request(call *expr.Node, _ script.Selection) (engine.Request, error) {
	return RequestOf(call), nil
}

// Value implements [Dialect].
func (Protocol) Value(reply fuzz.Reply) script.Value { return script.ValueOf(reply, true) }

// Calls implements [Dialect].
func (Protocol) Calls(call *expr.Node, _ script.Selection) []string {
	return []string{RequestOf(call).String()}
}

// RequestOf returns the request for a call with constant arguments.
func RequestOf(call *expr.Node) engine.Request {
	r := engine.Request{Name: call.Name}
	for _, arg := range call.Args {
		r.Args = append(r.Args, arg.Name)
	}
	return r
}

// InProcess returns a submission that is a program in this process. It has no limit on time.
func InProcess(p fuzz.Program) *Submission { return &Submission{Target: inProcess{program: p}} }

type inProcess struct {
	Protocol
	program fuzz.Program
}

func (p inProcess) Run(ctx context.Context, _ script.Selection, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	return p.program.Run(ctx, runs)
}

// Ask relies on the program keeping its state from run to run.
func (p inProcess) Ask(ctx context.Context, r engine.Request, _ bool) (fuzz.Transcript, error) {
	transcripts, err := p.program.Run(ctx, []fuzz.Run{{Requests: []engine.Request{r}}})
	if err != nil {
		return fuzz.Transcript{}, err
	}
	return transcripts[0], nil
}

func (inProcess) Locate(frames []string) ([]string, string) { return frames, "" }
func (inProcess) SetBudget(time.Duration)                   {}
func (inProcess) Stop()                                     {}
func (inProcess) Close()                                    {}
