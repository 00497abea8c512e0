package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/exam"
	"github.com/trenta/trenta/conformance/internal/launch"
	"github.com/trenta/trenta/conformance/internal/mutate"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/internal/progress"
)

const (
	// triesPerMutant bounds the changes that are tried for each mutant, since some do not build.
	triesPerMutant = 4
	// limitShare is the part of the call limit that a mutant gets, so that one which hangs costs little.
	limitShare = 0.25
)

// MutationBounds say how far the mutation of a reference goes.
type MutationBounds struct {
	// Mutants is the max number of mutants that build.
	Mutants int
	// Time, unless zero, is the time after which no further mutant is begun.
	Time time.Duration
}

// A Mutation is what an assignment's suites make of one-line changes to its reference.
type Mutation struct {
	// Mutants are sorted by file and line.
	Mutants []Mutant
	// OutOfTime says that the bound on time left some out.
	OutOfTime bool
}

// A Mutant is the reference with one line changed.
type Mutant struct {
	// File is a path in the folder that has the reference.
	File     string
	Line     int
	Old, New string
	Status   MutantStatus
	// Case tells a survivor from the reference.
	Case *verdict.Counterexample
}

// A MutantStatus tells how a mutant of the reference fared.
type MutantStatus string

// A mutant is caught by the suites, or else a search tells it from the reference: on
// a case that could be scored, only at an open point, or not at all.
const (
	MutantCaught   MutantStatus = "caught"
	MutantSurvived MutantStatus = "survived"
	MutantOpen     MutantStatus = "open-point"
	MutantAlike    MutantStatus = "alike"
)

// MutateReference examines mutants of an assignment's own reference, and for each that the suites miss
// looks for a case that catches it. It returns nil if the assignment has no reference that could be marked.
func MutateReference(ctx context.Context, a *assignment.Assignment, o options.Options, bounds MutationBounds) (*Mutation, error) {
	p := a.Manifest.Reference
	if p == nil || a.Manifest.Recorded || a.Arena() != nil || p.Stdio+p.Exec != "" && len(a.Manifest.Rubrics.Board) == 0 {
		return nil, nil
	}
	o = options.Options{Seed: o.Seed, ClassPath: o.ClassPath, Sandbox: o.Sandbox,
		Stdio: p.Stdio, Exec: p.Exec, Build: p.Build, Jobs: runtime.GOMAXPROCS(0), Many: true}
	m := &mutator{bounds: bounds, began: time.Now(), folder: assignment.ReferencePath(p)}
	var err error
	if m.files, err = fs.Sub(a.ReferenceOwner().Files, m.folder); err != nil {
		return nil, err
	}
	if m.launcher, err = launch.New(ctx, forMutants(a), o); err != nil {
		return nil, err
	}
	defer m.launcher.Close()
	if m.planner, err = plan.New(ctx, a, o, m.launcher); err != nil {
		return nil, err
	}
	defer m.planner.Close()
	m.searcher = newSearcher(ctx, m)
	return m.run(ctx)
}

// forMutants returns the assignment under which mutants are built and run.
func forMutants(a *assignment.Assignment) *assignment.Assignment {
	other, m := *a, *a.Manifest
	m.Limits.CallSeconds = a.Limits().Call.Seconds() * limitShare
	if builder, ok := launch.Language[target.PartialBuilder](m.Kind().Table); ok {
		builder.BuildWhole(&m) // a mutant that builds only in part would count as caught
	}
	other.Manifest = &m
	return &other
}

// A mutator builds and examines the mutants of one reference. They share its launcher and its plan.
type mutator struct {
	bounds   MutationBounds
	began    time.Time
	folder   string
	files    fs.FS
	launcher target.Launcher
	planner  *plan.Planner
	searcher *searcher
}

func (m *mutator) outOfTime() bool { return m.bounds.Time > 0 && time.Since(m.began) > m.bounds.Time }

// run examines the first changes that build. Which those are does not depend on the number of processors.
func (m *mutator) run(ctx context.Context) (*Mutation, error) {
	changes, err := m.changes()
	if err == nil {
		err = m.validateUnchanged(ctx)
	}
	if err != nil {
		return nil, err
	}
	task := progress.Start(ctx, "trying mutants", min(m.bounds.Mutants, len(changes)))
	defer task.End()
	result := &Mutation{}
	for tried := 0; len(result.Mutants) < m.bounds.Mutants && tried < len(changes) && tried/triesPerMutant < m.bounds.Mutants; {
		batch := changes[tried:][:min(m.bounds.Mutants-len(result.Mutants), len(changes)-tried)]
		mutants, err := m.examineAll(ctx, batch, task)
		if err != nil {
			return nil, err
		}
		tried += len(batch)
		result.Mutants = append(result.Mutants, mutants...)
		if m.outOfTime() {
			result.OutOfTime = len(result.Mutants) < m.bounds.Mutants
			break
		}
	}
	slices.SortStableFunc(result.Mutants, func(a, b Mutant) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return result, nil
}

// changes lists the changes to the reference, but for those to a file that a support file replaces.
func (m *mutator) changes() ([]mutate.Change, error) {
	isMain := func(method string) bool { return method == "main" || strings.HasSuffix(method, ".main") }
	runsMain := m.planner.SpeaksProtocol() || slices.ContainsFunc(m.planner.Methods, isMain)
	changes, err := mutate.Changes(m.files, uint64(m.planner.Options.Seed), runsMain)
	if err != nil {
		return nil, err
	}
	if len(changes) == 0 {
		return nil, fmt.Errorf("%s has no source in a language that trenta can mutate", m.folder)
	}
	support, err := m.planner.Assignment.Support()
	if support == nil {
		return changes, err
	}
	return slices.DeleteFunc(changes, func(c mutate.Change) bool {
		_, err := fs.Stat(support, c.File)
		return err == nil
	}), nil
}

// validateUnchanged refuses a reference that fails when it is run as its mutants are, since each would seem caught.
func (m *mutator) validateUnchanged(ctx context.Context) error {
	return m.with(ctx, nil, func(s *target.Submission) error {
		fails, err := s.Unrunnable() != "", error(nil)
		if !fails {
			fails, err = exam.Fails(ctx, m.planner, s)
		}
		if fails {
			return errors.New("the reference itself loses marks when it is confined and has a quarter of call_seconds, " +
				"as its mutants would; if it is right, raise call_seconds under [limits] or give --sandbox off")
		}
		return err
	})
}

// examineAll returns the mutants that build, and that there is time for. It counts them in a task.
func (m *mutator) examineAll(ctx context.Context, changes []mutate.Change, task *progress.Task) ([]Mutant, error) {
	mutants := make([]Mutant, len(changes))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(m.planner.Options.Jobs)
	for i, c := range changes {
		mutants[i] = Mutant{File: path.Join(m.folder, c.File), Line: c.Line, Old: c.Old, New: c.New}
		group.Go(func() error {
			if m.outOfTime() || ctx.Err() != nil {
				return ctx.Err()
			}
			err := m.with(ctx, &c, func(s *target.Submission) error { return m.examine(ctx, s, &mutants[i]) })
			if mutants[i].Status != "" {
				task.Add(1)
			}
			return err
		})
	}
	err := group.Wait()
	return slices.DeleteFunc(mutants, func(m Mutant) bool { return m.Status == "" }), err
}

// examine gives a mutant its status, unless it does not build.
func (m *mutator) examine(ctx context.Context, s *target.Submission, mutant *Mutant) error {
	if s.Unrunnable() != "" {
		return nil
	}
	fails, err := exam.Fails(ctx, m.planner, s)
	if fails || err != nil {
		mutant.Status = MutantCaught
		return err
	}
	mutant.Status, mutant.Case, err = m.searcher.tell(ctx, s)
	return err
}

// with builds a copy of the reference, with a change unless that is nil, and hands it to a function.
func (m *mutator) with(ctx context.Context, c *mutate.Change, use func(*target.Submission) error) error {
	dir, err := os.MkdirTemp("", "trenta-mutant-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }() // nothing to be done about a failure
	if err := os.CopyFS(dir, m.files); err != nil {
		return err
	}
	if c != nil {
		text, err := fs.ReadFile(m.files, c.File)
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, filepath.FromSlash(c.File)), []byte(c.Apply(string(text))), 0o666)
		}
		if err != nil {
			return err
		}
	}
	s, err := m.launcher.Launch(ctx, target.Job{Dir: dir, Library: m.planner.Rubric == assignment.ClassRubric, Roots: m.planner.Roots})
	if err != nil {
		return err
	}
	defer s.Close()
	return use(s)
}
