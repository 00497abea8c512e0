package java

import (
	"context"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/adapted"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// program is a submission with a main method, which speaks the protocol.
type program struct {
	*target.Process
	disk disk
	// control is nil once it has shown that the machine can run a JVM.
	control adapted.Control
}

// Run implements [target.Target].
func (p *program) Run(ctx context.Context, ways script.Selection, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	transcripts, err := p.Process.Run(ctx, ways, runs)
	if err != nil || len(transcripts) == 0 {
		return nil, err
	}
	return transcripts, p.checkMachine(ctx, &transcripts[len(transcripts)-1])
}

// Ask implements [target.Target].
func (p *program) Ask(ctx context.Context, r engine.Request, first bool) (fuzz.Transcript, error) {
	transcript, err := p.Process.Ask(ctx, r, first)
	if err != nil {
		return transcript, err
	}
	return transcript, p.checkMachine(ctx, &transcript)
}

func (p *program) checkMachine(ctx context.Context, last *fuzz.Transcript) error {
	if last.Fatal() != nil && p.control != nil {
		if err := p.control(ctx, nil, fuzz.Run{Requests: []engine.Request{adapted.Eval(expr.Number(0))}}); err != nil {
			return err
		}
		p.control = nil
	}
	return p.disk.check(p.Stop)
}
