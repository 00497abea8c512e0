// Package launch lists the languages, and picks the launcher for an assignment and its options.
package launch

import (
	"context"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/arduino"
	"github.com/trenta/trenta/conformance/internal/target/program"
)

// New returns the launcher of submissions, which must be closed.
func New(ctx context.Context, a *assignment.Assignment, o options.Options) (target.Launcher, error) {
	if err := options.Validate(o); err != nil {
		return nil, err
	}
	host := target.NewHost(a, o)
	if o.Stdio != "" || o.Exec != "" {
		return program.NewLauncher(host)
	}
	kind := a.Manifest.Kind()
	newLauncher := rowOf(kind.Table).newLauncher
	if newLauncher == nil {
		return nil, a.Manifest.Fault(kind.Table, "this trenta cannot grade %s", kind.Work)
	}
	if a.SketchFiles() != nil {
		return arduino.Beside(ctx, host, newLauncher)
	}
	own, err := newLauncher(ctx, host)
	if rubrics := a.Manifest.Rubrics; err != nil || kind.Table == "java" || len(rubrics.Class) == 0 || len(rubrics.Board) == 0 {
		return own, err
	}
	return newWithJava(ctx, own, host), nil
}
