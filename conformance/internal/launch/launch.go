// Package launch picks the launcher for an assignment and its options. It is the
// one place that lists the kinds of submission.
package launch

import (
	"context"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/arduino"
	"github.com/trenta/trenta/conformance/internal/target/c"
	"github.com/trenta/trenta/conformance/internal/target/java"
	"github.com/trenta/trenta/conformance/internal/target/program"
	"github.com/trenta/trenta/conformance/internal/target/python"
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
	newLauncher := launchers()[kind.Table]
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

// launchers has what makes each kind's launcher, by the name of its table in assignment.toml.
func launchers() map[string]func(context.Context, target.Host) (target.Launcher, error) {
	return map[string]func(context.Context, target.Host) (target.Launcher, error){
		"program": program.NewPlainLauncher,
		"c":       c.NewLauncher,
		"java":    java.NewLauncher,
		"python":  python.NewLauncher,
	}
}
