// Package exam puts one submission through the suites. It runs the cases in an order that spends little time on hangs,
// lets package blame decide what they prove, and writes the verdict.
package exam

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/trenta/trenta/conformance/internal/attempt"
	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/calibrate"
	"github.com/trenta/trenta/conformance/internal/explain"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/internal/progress"
)

// An exam is one submission's way through the suites.
type exam struct {
	*attempt.Log
	ctx        context.Context
	submission *target.Submission
	scope      Scope
	lists      []lists
	// running counts the cases whose turn has come.
	running *progress.Task
	// noBoard says that no board could be loaded and shown again.
	noBoard bool
	flags   []string
}

// A Scope narrows an exam.
type Scope struct {
	// FirstFailure ends it at the first check with a failed case.
	FirstFailure bool
	// Public leaves out hidden suites.
	Public bool
}

// Run finds out which checks a submission meets. A fault of the assignment, of
// trenta or of the machine is an error; one of the submission is part of the verdict.
func Run(ctx context.Context, p *plan.Planner, s *target.Submission) (*verdict.Verdict, error) {
	if s.Unrunnable() != "" {
		return unexamined(p, s)
	}
	s.SetBudget(p.Assignment.Limits().Total)
	x, err := observe(ctx, p, s, Scope{})
	if err != nil {
		return nil, err
	}
	e, err := explain.New(ctx, x.Log)
	if err != nil {
		return nil, err
	}
	defer progress.Start(ctx, "finding suspect lines", 0).End()
	e.FindCauses()
	return x.verdict(e), nil
}

// Fails is [Run] up to the first check that has a failed case. It reports whether any check fails.
func Fails(ctx context.Context, p *plan.Planner, s *target.Submission) (bool, error) {
	log, err := Observe(ctx, p, s, Scope{FirstFailure: true})
	if err != nil {
		return false, err
	}
	return blame.Decide(&log.Observations).Fails(), nil
}

// Observe runs the cases, and returns what they did.
func Observe(ctx context.Context, p *plan.Planner, s *target.Submission, scope Scope) (*attempt.Log, error) {
	x, err := observe(ctx, p, s, scope)
	return x.Log, err
}

// observe begins again whenever the submission has had to be isolated.
func observe(ctx context.Context, p *plan.Planner, s *target.Submission, scope Scope) (*exam, error) {
	for {
		x := &exam{ctx: ctx, submission: s, scope: scope}
		err := x.observeOnce(attempt.NewRunner(ctx, p, s.Target))
		if errors.Is(err, target.ErrOutOfTime) && x.Log != nil {
			x.Late = true
			x.flags = append(x.flags, fmt.Sprintf("it used up its %v, so some cases were not run and earn nothing; "+
				"raise total_seconds under [limits] to run them all", p.Assignment.Limits().Total))
			return x, nil
		}
		if !errors.Is(err, attempt.ErrIsolated) {
			return x, err
		}
		// From the retries it may have learnt which of its answers were wrong. One public case tells it nothing of use.
		if x.Log != nil && (len(x.Missed) > 1 || slices.ContainsFunc(x.Missed, func(c *blame.Case) bool { return c.Hidden })) {
			s.Stop()
		}
	}
}

func (x *exam) observeOnce(r *attempt.Runner) (err error) {
	task := progress.Start(x.ctx, "trying the first cases", 0)
	found, calibrating := calibrate.Run(x.ctx, r)
	task.End()
	if calibrating != nil && !errors.Is(calibrating, target.ErrOutOfTime) {
		return calibrating
	}
	x.noBoard = found.NoBoard
	if r.Plan, err = r.Planner.Plan(found.Reading); err != nil {
		return err
	}
	x.Log = attempt.NewLog(r, slices.DeleteFunc(slices.Clone(r.Plan.Checks), func(c *plan.Check) bool { return x.scope.Public && c.Suite.Hidden }))
	x.Partial = len(r.Options.Only) > 0
	x.addCases()
	switch {
	case calibrating != nil:
		return calibrating
	case r.Assignment.Arena() != nil:
		return x.playMatches()
	}
	return x.runStages()
}
