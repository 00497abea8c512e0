package grader

import (
	"context"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/gradebook"
	"github.com/trenta/trenta/grader/internal/submission"
)

// A Batch marks the submissions in Class into the folder Out. Run again, it grades only what is missing or has changed.
type Batch gradebook.Batch

// Run marks the class. It sets the options' Seed and Many, and adds to Hide. A
// fault of the kit on one submission is in the outcome, and does not stop the rest.
func (b Batch) Run(ctx context.Context, a *conformance.Assignment, o conformance.Options) (*Outcome, error) {
	return gradebook.Batch(b).Run(ctx, a, o, func(o conformance.Options) (submission.Marker, error) {
		return submission.New(ctx, a, o, Version())
	})
}

type (
	// A Report merges output folders and marks their results again, without running anything.
	Report = gradebook.Report
	// An Outcome sums up a batch or a report.
	Outcome = gradebook.Outcome
	// A Shard is one of several parts of a class, counted from 1. The zero Shard is the whole class.
	Shard = gradebook.Shard
)
