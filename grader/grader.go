// Package grader turns what the suites find into a result
// record, for one submission or a class, and draws and exports such records.
package grader

import (
	"context"
	"runtime/debug"
	"time"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/submission"
	"github.com/trenta/trenta/grader/internal/watch"
	"github.com/trenta/trenta/internal/progress"
)

// version is set by the linker in a release.
var version string

// Version returns trenta's version.
func Version() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "development"
}

// A Grader marks submissions to one assignment. It is safe for concurrent use.
type Grader struct{ inner *submission.Grader }

// New returns a grader, which must be closed.
func New(ctx context.Context, a *conformance.Assignment, o conformance.Options) (*Grader, error) {
	defer progress.Start(ctx, "preparing", 0).End()
	inner, err := submission.New(ctx, a, o, Version())
	if err != nil {
		return nil, err
	}
	return &Grader{inner}, nil
}

// Close ends the grader's processes.
func (g *Grader) Close() { g.inner.Close() }

// Grade marks a folder, a source file or an archive. An archive that is unsafe
// or passes the limits gives a refused result; a path with nothing that can be
// read as a submission gives an error.
func (g *Grader) Grade(ctx context.Context, path string) (*Result, error) {
	defer progress.Start(ctx, "grading", 0).End()
	r, err := g.inner.Grade(ctx, path)
	return (*Result)(r), err
}

// GradeOrRefuse is [Grader.Grade] for a course site, which needs a result for
// whatever was handed in. Its error is never the submission's fault.
func (g *Grader) GradeOrRefuse(ctx context.Context, path string) (*Result, error) {
	r, err := g.inner.GradeOrRefuse(ctx, path)
	return (*Result)(r), err
}

// A Round is one grading of a watched submission.
type Round struct {
	// Result is nil if Err says why there is none.
	Result *Result
	Err    error
	// Previous is the result to compare with, or nil. For a graded result it is the last graded one, if there was any.
	Previous *Result
	Took     time.Duration
}

// Watch marks a path, and again after each save, until the context ends or
// show returns an error. Trouble that a save could fix is given to show; any
// other in the first round is returned.
func (g *Grader) Watch(ctx context.Context, path string, show func(Round) error) error {
	return watch.Run(ctx, g.inner, path, func(r watch.Round) error {
		return show(Round{Result: (*Result)(r.Result), Err: r.Err, Previous: (*Result)(r.Previous), Took: r.Took})
	})
}

// A Submission is a private copy of a student's work in its Dir, with its archives unpacked. It holds no links.
type Submission = submission.Submission

// Open copies a folder, a source file or an archive. The copy must be closed.
func Open(ctx context.Context, path string) (*Submission, error) { return submission.Open(ctx, path) }
