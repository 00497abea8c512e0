package adapted

import (
	"context"
	"fmt"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/fuzz"
)

// These kinds of fault end an adapter, and no caller sees them. A submission
// shares the adapter's process and can write them too, so neither is taken on trust.
const (
	// adapterFault is a fault of the adapter itself.
	adapterFault fuzz.FaultKind = "kit"
	// restartFault asks for a new process before a run begins, since earlier runs have worn this one out.
	restartFault fuzz.FaultKind = "restart"
)

// A Control sends a run to a new adapter that has no submission, and returns an error if that ends it.
type Control func(ctx context.Context, ways script.Selection, run fuzz.Run) error

// A sender is [wire.Driver.Run], or the like.
type sender func(context.Context, []fuzz.Run) ([]fuzz.Transcript, error)

// restarting sends runs, and goes on in a new process when the adapter asks for one.
func (send sender) restarting(ctx context.Context, runs []fuzz.Run) (done []fuzz.Transcript, err error) {
	for restarted := false; len(done) < len(runs); restarted = true {
		transcripts, err := send(ctx, runs[len(done):])
		if err != nil {
			return nil, err
		}
		last := len(transcripts) - 1
		if f := transcripts[last].Fatal(); f == nil || f.Kind != restartFault || restarted && last == 0 {
			return append(done, transcripts...), nil
		}
		done = append(done, transcripts[:last]...)
	}
	return done, nil
}

// attribute returns an error if the end of a process is not the submission's doing. It asks the control about the
// first fatal fault, and about each that has no place in the submission's code.
func (t *Target) attribute(ctx context.Context, ways script.Selection, run fuzz.Run, f *fuzz.Fault) error {
	switch {
	case f == nil:
		return nil
	case t.language.Control == nil && f.Kind == adapterFault:
		return fmt.Errorf("the %s adapter failed, which is a fault of trenta or of this machine: %s", t.language.Name, f.Message)
	case t.language.Control == nil:
		return nil
	case !t.controlled || f.Kind == adapterFault || len(f.Where) == 0 && f.Kind != fuzz.Timeout:
		if err := t.language.Control(ctx, ways, run); err != nil {
			return err
		}
		t.controlled = true
	}
	if f.Kind == adapterFault || f.Kind == restartFault {
		f.Kind, f.Message = fuzz.Crash, "it interfered with the process that runs it: "+f.Message
	}
	return nil
}
