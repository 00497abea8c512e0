package grader

import (
	"context"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/desk"
	"github.com/trenta/trenta/grader/internal/gradebook"
	"github.com/trenta/trenta/grader/internal/scratch"
	"github.com/trenta/trenta/grader/internal/submission"
)

// A Batch marks the submissions in Class into the folder Out. Run again, it grades only what is missing or has changed.
type Batch gradebook.Batch

// Run marks the class. It sets the options' Seed and Many, and adds to Hide. A
// fault of trenta on one submission is in the outcome, and does not stop the rest.
func (b Batch) Run(ctx context.Context, a *conformance.Assignment, o conformance.Options) (*Outcome, error) {
	return gradebook.Batch(b).Run(ctx, a, o, func(o conformance.Options) (submission.Marker, error) {
		return submission.New(ctx, a, o, Version())
	})
}

// GatherTemporaryFiles points the process's TMPDIR at a folder of its own, until remove is called.
// If the process is killed, the next run removes that folder.
func GatherTemporaryFiles() (remove func()) { return scratch.Adopt() }

type (
	// A Report merges output folders and marks their results again, without running anything.
	Report = gradebook.Report
	// A Desk serves an output folder to a browser on this machine, for marking by hand.
	Desk = desk.Desk
	// An Outcome sums up a batch or a report.
	Outcome = gradebook.Outcome
	// A Shard is one of several parts of a class, counted from 1. The zero Shard is the whole class.
	Shard = gradebook.Shard
)
