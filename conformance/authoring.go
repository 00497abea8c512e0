package conformance

import (
	"context"

	"github.com/trenta/trenta/conformance/internal/audit"
	"github.com/trenta/trenta/conformance/internal/derive"
	"github.com/trenta/trenta/conformance/internal/record"
	"github.com/trenta/trenta/conformance/internal/scaffold"
)

type (
	// An Audit is what an assignment's suites make of programs that are known to be right or wrong.
	Audit = audit.Audit
	// A Witness is one of those programs, with its verdict.
	Witness = audit.Witness
	// A WitnessKind tells where an audited program comes from.
	WitnessKind = audit.WitnessKind

	// A Recording is what the reference would change in an assignment's own suites.
	Recording = record.Recording
	// A Change is one line of a suite, before and after.
	Change = record.Change

	// A Starter is a submission that builds, and does nothing yet.
	Starter = scaffold.Starter
	// A Draft is an assignment that has been written from a reference.
	Draft = derive.Draft
)

// The kinds of audited program. A mutant and a rejected solution must lose marks, and the others none.
const (
	EngineWitness    = audit.EngineWitness
	VariantWitness   = audit.VariantWitness
	MutantWitness    = audit.MutantWitness
	ReferenceWitness = audit.ReferenceWitness
	AcceptedWitness  = audit.AcceptedWitness
	RejectedWitness  = audit.RejectedWitness
)

// Audit builds the cases of both rubrics, and examines the reference, the
// solutions in accepted/ and rejected/, and where the engine is the reference its
// readings, variants and mutants. Of the options it uses the seed, the class path
// and the sandbox. A mistake in the assignment is an error.
func (a *Assignment) Audit(ctx context.Context, o Options) (*Audit, error) {
	return audit.Run(ctx, a.current(), o)
}

// Record asks the reference for the values that the named suites, or else all
// of the folder's own, leave blank or have otherwise. It changes no file. Of the
// options, only the class path counts.
func Record(ctx context.Context, a *Assignment, o Options, names ...string) (*Recording, error) {
	return record.Record(ctx, a.current(), o, names...)
}

// Starter returns the code that a student begins with: the assignment's
// starter/LANGUAGE folder if it has one, or else one made from its rubric.
func (a *Assignment) Starter(language string) (*Starter, error) {
	return scaffold.NewStarter(a.current(), language)
}

// NewGame returns, by path, the files of a small assignment that works as it
// is, for an instructor to edit. The language is one that trenta init --lang takes.
func NewGame(language string) (map[string]string, error) { return scaffold.NewGame(language) }

// NewDraft writes an assignment for the public functions and classes of a solution, which is a file or a folder.
// It runs the solution, unconfined, as it would any reference.
func NewDraft(ctx context.Context, solution string) (*Draft, error) {
	return derive.From(ctx, solution)
}

// NewEdition returns, by path, the files of an assignment that extends this
// one and changes nothing yet. The name is what the new folder calls this one.
func (a *Assignment) NewEdition(name string) (map[string]string, error) {
	return scaffold.NewEdition(a.current(), name)
}
