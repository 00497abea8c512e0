package grader

import (
	"context"
	"errors"

	"github.com/trenta/trenta/conformance"
)

// A Grader marks submissions to one assignment. It is safe for concurrent use.
type Grader struct {
	assignment *conformance.Assignment
	options    conformance.Options
}

// New returns a grader, which must be closed.
func New(ctx context.Context, a *conformance.Assignment, o conformance.Options) (*Grader, error) {
	return &Grader{assignment: a, options: o}, ctx.Err()
}

// Close ends the grader's processes.
func (g *Grader) Close() {}

// gradeFolder marks an unpacked submission.
func (g *Grader) gradeFolder(ctx context.Context, name, dir string) (*Result, error) {
	return nil, errors.ErrUnsupported
}

// refused returns the record of a submission that cannot be graded.
func (g *Grader) refused(name, reason string) *Result {
	r := &Result{Schema: schema, Assignment: g.assignment.Name, Submission: name, Status: Refused, Reason: reason, Seed: g.options.Seed, Checksum: g.checksum()}
	r.applyScheme(g.assignment.Scheme)
	return r
}

func (g *Grader) checksum() string { return "" }

// applyScheme marks the result by a scheme.
func (r *Result) applyScheme(s conformance.Scheme) {
	r.Scoring, r.Pass = s.Scoring, s.Pass
	for i := range r.Methods {
		m := &r.Methods[i]
		rule := s.Methods[m.Name]
		m.Weight, m.Require, m.Uncounted = rule.Weight, rule.Require, rule.Uncounted
	}
	r.score()
}
