package conformance

import (
	"context"

	"github.com/trenta/trenta/conformance/internal/audit"
)

type (
	// MutationBounds say how far the mutation of a reference goes.
	MutationBounds = audit.MutationBounds
	// A Mutation is what an assignment's suites make of one-line changes to its reference.
	Mutation = audit.Mutation
)

// A mutant of the reference is caught by the suites, or else a search tells it from
// the reference: on a case that could be scored, only at an open point, or not at all.
const (
	MutantCaught   = audit.MutantCaught
	MutantSurvived = audit.MutantSurvived
	MutantOpen     = audit.MutantOpen
	MutantAlike    = audit.MutantAlike
)

// MutateReference examines mutants of the assignment's own reference, and for each that the suites miss
// looks for a case that catches it. It returns nil if the assignment has no reference that could be marked.
// Of the options it uses the seed, the class path and the sandbox.
func (a *Assignment) MutateReference(ctx context.Context, o Options, bounds MutationBounds) (*Mutation, error) {
	return audit.MutateReference(ctx, a.current(), o, bounds)
}
