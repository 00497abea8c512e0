package conformance

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/counterexample"
	"github.com/trenta/trenta/conformance/internal/exam"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/player"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

type (
	// Options say how submissions are run.
	Options = options.Options
	// A Contestant is a submission that plays one game after another, in a confined process of its own.
	Contestant = player.Contestant
)

var (
	// ErrNoSources says that a folder holds nothing to grade.
	ErrNoSources = target.ErrNoSources
	// ErrCannotPlay says that a submission does not build, or holds no player.
	ErrCannotPlay = player.ErrCannotPlay
)

// An Examiner puts submissions through an assignment's suites. It is safe for concurrent use.
type Examiner struct {
	examiner *exam.Examiner
	identity target.Identity
}

// NewExaminer reads the suites and starts what submissions share. The examiner must be closed.
func NewExaminer(ctx context.Context, a *Assignment, o Options) (*Examiner, error) {
	e, err := exam.New(ctx, a.current(), o)
	if err != nil {
		return nil, err
	}
	return &Examiner{e, e.Identity()}, nil
}

// Close ends the examiner's processes, and removes their files.
func (e *Examiner) Close() { e.examiner.Close() }

// Warm exercises the compiler in the background, so that the next submission
// compiles quickly. It gives way as soon as one comes.
func (e *Examiner) Warm() { e.examiner.Warm() }

// Pinned names the choices and open points that count as fixed.
func (e *Examiner) Pinned() []string {
	p := e.examiner.Planner()
	_, open := p.Assignment.Spec.Touched(engine.Outcome{Open: p.Pinned})
	return append(slices.Sorted(maps.Keys(p.Pins)), open...)
}

// HasHiddenSuites is [Assignment.HasHiddenSuites], without reading the suites again.
func (e *Examiner) HasHiddenSuites() bool { return anyHidden(e.examiner.Planner().Suites) }

// Checksum identifies all that the checks depend on, but the seed and the toolchain. The scheme is no part of it.
func (e *Examiner) Checksum() string { return e.examiner.Planner().Checksum(e.identity.Inputs) }

// Toolchain identifies the programs that build and run submissions on this machine.
func (e *Examiner) Toolchain() string { return e.identity.Toolchain }

// Examine finds out which checks a submission meets. The folder must be a
// private copy, since a build may write in it. A fault of the assignment, of
// trenta or of the machine is an error; one of the submission is part of the verdict.
func (e *Examiner) Examine(ctx context.Context, dir string) (*Verdict, error) {
	return e.examiner.Examine(ctx, dir)
}

// Search tries every method of the submission in a private folder, and plays generated
// games on it until one goes wrong, or so many are played (0 is no bound), or progress returns false.
func (e *Examiner) Search(ctx context.Context, dir string, games int, progress func(games int) bool) (*Search, error) {
	return counterexample.SearchFolder(ctx, e.examiner, dir, counterexample.Bounds{Games: games, Progress: progress})
}

// SearchAll is [Examiner.Search], but goes on past the first finding, for one counterexample of each broken rule.
func (e *Examiner) SearchAll(ctx context.Context, dir string, games int, progress func(games int) bool) (*Search, error) {
	return counterexample.SearchFolder(ctx, e.examiner, dir, counterexample.Bounds{Games: games, Progress: progress, All: true})
}

// Enter builds the player in a private folder. The contestant must be closed.
func (e *Examiner) Enter(ctx context.Context, dir string) (*Contestant, error) {
	return e.examiner.Enter(ctx, dir)
}

// ExaminePrograms finds out which checks of the board rubric some programs in this process meet.
// Of the options it uses the seed, the class path and Strict.
func (a *Assignment) ExaminePrograms(ctx context.Context, o Options, programs ...fuzz.Program) ([]*Verdict, error) {
	p, err := plan.NewAuthor(ctx, a.current(), o)
	if err != nil {
		return nil, err
	}
	defer p.Close()
	if p.Rubric != assignment.BoardRubric {
		return nil, fmt.Errorf("%s has no board rubric, so it cannot grade a program that answers requests", a.Name)
	}
	verdicts := make([]*Verdict, len(programs))
	for i, program := range programs {
		if verdicts[i], err = exam.Run(ctx, p, target.InProcess(program)); err != nil {
			return nil, err
		}
	}
	return verdicts, nil
}
