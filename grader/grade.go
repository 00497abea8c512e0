package grader

import (
	"context"
	"runtime/debug"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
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
type Grader struct {
	assignment *conformance.Assignment
	options    conformance.Options
	examiner   *conformance.Examiner
	sum        string
}

// New returns a grader, which must be closed.
func New(ctx context.Context, a *conformance.Assignment, o conformance.Options) (*Grader, error) {
	e, err := conformance.NewExaminer(ctx, a, o)
	if err != nil {
		return nil, err
	}
	return &Grader{assignment: a, options: o, examiner: e, sum: e.Checksum()}, nil
}

// Close ends the grader's processes.
func (g *Grader) Close() { g.examiner.Close() }

// gradeFolder marks an unpacked submission.
func (g *Grader) gradeFolder(ctx context.Context, name, dir string) (*Result, error) {
	v, err := g.examiner.Examine(ctx, dir)
	if err != nil {
		return nil, err
	}
	r := g.blank(name)
	switch {
	case v.Refused != "":
		r.Status, r.Reason = Refused, v.Refused
	case v.NotCompiled != "":
		r.Status, r.Reason = NotCompiled, v.NotCompiled
	default:
		r.Choices, r.Legend = v.Choices, g.assignment.Spec.Format.Legend()
	}
	r.Rubric, r.Warnings, r.Flags, r.JDK, r.Unconfined = v.Rubric, v.Warnings, v.Flags, v.JDK, v.Unconfined
	for _, f := range v.Methods {
		r.Methods = append(r.Methods, Method{Finding: f})
	}
	r.applyScheme(g.assignment.Scheme)
	return r, nil
}

func (g *Grader) blank(name string) *Result {
	return &Result{Schema: schema, Assignment: g.assignment.Name, Submission: name, Status: Graded, Seed: g.options.Seed,
		Choices: engine.Reading{}, Methods: []Method{}, Pinned: g.examiner.Pinned(), Trenta: Version(), Checksum: g.sum}
}

// refused returns the record of a submission that cannot be graded.
func (g *Grader) refused(name, reason string) *Result {
	r := g.blank(name)
	r.Status, r.Reason = Refused, reason
	r.applyScheme(g.assignment.Scheme)
	return r
}

func (g *Grader) checksum() string { return g.sum }
