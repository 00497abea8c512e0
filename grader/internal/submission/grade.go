package submission

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/internal/archive"
	"github.com/trenta/trenta/grader/internal/result"
)

// A Grader marks submissions to one assignment. It is safe for concurrent use.
type Grader struct {
	assignment *conformance.Assignment
	options    conformance.Options
	examiner   *conformance.Examiner
	// version is trenta's, for the record.
	version, sum string
}

// New returns a grader, which must be closed.
func New(ctx context.Context, a *conformance.Assignment, o conformance.Options, version string) (*Grader, error) {
	e, err := conformance.NewExaminer(ctx, a, o)
	if err != nil {
		return nil, err
	}
	return &Grader{assignment: a, options: o, examiner: e, version: version, sum: e.Checksum()}, nil
}

// Close ends the grader's processes.
func (g *Grader) Close() { g.examiner.Close() }

// GradeFolder marks an unpacked submission.
func (g *Grader) GradeFolder(ctx context.Context, name, dir string) (*result.Result, error) {
	v, err := g.examiner.Examine(ctx, dir)
	if err != nil {
		return nil, err
	}
	r := g.blank(name)
	switch {
	case v.Refused != "":
		r.Status, r.Reason = result.Refused, v.Refused
	case v.NotCompiled != "":
		r.Status, r.Reason = result.NotCompiled, v.NotCompiled
	default:
		r.Choices, r.Legend = v.Choices, g.assignment.Spec.Format.Legend()
	}
	r.Rubric, r.Warnings, r.Flags, r.JDK, r.Unconfined = v.Rubric, v.Warnings, v.Flags, v.JDK, v.Unconfined
	r.Next, r.NextReason, r.Suspects = v.Next, v.NextReason, v.Suspects
	for _, f := range v.Methods {
		r.Methods = append(r.Methods, result.Method{Finding: f})
	}
	r.ApplyScheme(g.assignment.Scheme)
	return r, nil
}

func (g *Grader) blank(name string) *result.Result {
	return &result.Result{
		Schema: result.Schema, Marking: result.Marking, Assignment: g.assignment.Name, Submission: name, Status: result.Graded,
		Seed: g.options.Seed, Choices: engine.Reading{}, Methods: []result.Method{}, Pinned: g.examiner.Pinned(),
		Trenta: g.version, Checksum: g.sum, Toolchain: g.Toolchain(), HasHiddenSuites: g.examiner.HasHiddenSuites(),
	}
}

// Refused returns the record of a submission that cannot be graded.
func (g *Grader) Refused(name, reason string) *result.Result {
	r := g.blank(name)
	r.Status, r.Reason = result.Refused, reason
	r.ApplyScheme(g.assignment.Scheme)
	return r
}

// Warm prepares for more submissions in the background.
func (g *Grader) Warm() { g.examiner.Warm() }

// Checksum identifies all that the checks depend on, apart from the submission and the seed.
func (g *Grader) Checksum() string { return g.sum }

// Toolchain identifies the programs that build and run submissions on this machine.
func (g *Grader) Toolchain() string { return g.examiner.Toolchain() }

// Grade marks a folder, a source file or an archive. An archive that is unsafe
// or passes the limits gives a refused result; a path with nothing that can be
// read as a submission gives an error.
func (g *Grader) Grade(ctx context.Context, path string) (*result.Result, error) {
	s, err := Open(ctx, path)
	if fault, ok := errors.AsType[*archive.Fault](err); ok && fault.Unsafe {
		return g.Refused(Name(path), fault.Reason), nil
	}
	if err != nil {
		return nil, err
	}
	defer s.Close()
	r, err := s.grade(ctx, g, g.assignment.Scheme.HandIn)
	if errors.Is(err, conformance.ErrNoSources) {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, err
}

// GradeOrRefuse is [Grader.Grade] for a course site, which needs a result for
// whatever was handed in. Its error is never the submission's fault.
func (g *Grader) GradeOrRefuse(ctx context.Context, path string) (*result.Result, error) {
	r, err := g.Grade(ctx, path)
	if Ungradable(err) {
		return g.Refused(Name(path), strings.TrimPrefix(err.Error(), path+": ")), nil
	}
	return r, err
}
