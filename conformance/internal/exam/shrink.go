package exam

import (
	"errors"

	"github.com/trenta/trenta/conformance/internal/attempt"
	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// gameTries bounds the shrinking of one failure, so that a report is the same on any machine.
const gameTries = 700

// boardReplays is how often a wrong board must repeat before it is shown as steady.
// A program that errs by chance often goes wrong somewhere in a long game once more.
const boardReplays = 3

// shrinkShown replaces each case that shows a failure by the smallest like it that it finds. It changes no mark.
func (x *exam) shrinkShown(d *blame.Decision) error {
	x.log.shown = make([]attempt.Outcome, len(d.Checks))
	// Each try of a failure that ends the program costs a process, so of those only a method's first is shrunk.
	costly := map[string]bool{}
	for i, r := range d.Checks {
		if r.Status != verdict.Failed {
			continue
		}
		o, method := x.log.outcomes[r.Case], x.log.Checks[i].Method
		x.log.shown[i] = o
		if o.Case == nil || o.Flaky || x.log.Late || r.Case.Result > blame.RoundTrip || r.Case.Fatal && costly[method] {
			continue
		}
		costly[method] = costly[method] || r.Case.Fatal
		own := x.log.Checks[i].Rule & r.Case.Rules
		small, err := x.shrink(o, own, r.Broken&^r.Case.Rules)
		if errors.Is(err, target.ErrOutOfTime) {
			continue
		} else if err != nil {
			return err
		}
		x.log.shown[i] = small
	}
	return nil
}

// shrink returns a smaller failure that a fresh program repeats. A game's wrong step keeps one rule, and gains none of some others.
func (x *exam) shrink(o attempt.Outcome, keep, avoid engine.Set) (small attempt.Outcome, err error) {
	if o.Finding != nil {
		small, err = x.shrinkGame(o, func(f *fuzz.Finding) bool { return f.Rules&keep == keep && f.Rules&avoid == 0 })
	} else {
		small, err = x.shrinkScript(o)
	}
	if err != nil {
		return o, err
	}
	wrongBoard, times := o.Finding != nil && o.Fault == nil, 1
	if wrongBoard {
		times = boardReplays
	}
	if small.Case != o.Case {
		// What earlier runs left behind may have misled the shrinker, and its try printed what later steps did too.
		if again, steady, err := x.replay(small, times); steady || err != nil {
			return again, err
		}
	}
	if !wrongBoard {
		return o, nil
	}
	// The board that is shown must say whether it repeats.
	_, steady, err := x.replay(o, times)
	o.Flaky = !steady
	return o, err
}

func (x *exam) shrinkGame(o attempt.Outcome, keep func(*fuzz.Finding) bool) (attempt.Outcome, error) {
	g := o.Case.(*plan.Game)
	if x.Recorded() || g.From.Varies || o.Finding.Case.Config == nil && len(o.Finding.Case.Steps) == 0 {
		return o, nil
	}
	f, err := x.plan.Referee.ShrinkKeeping(x.ctx, through{x, o.Selection}, o.Finding, o.View.Own[script.Show], gameTries, keep)
	if err != nil || f == o.Finding {
		return o, err
	}
	trials, err := x.plan.Referee.Prepare(x.ctx, []fuzz.Case{f.Case})
	if err != nil {
		return o, err
	}
	if small := o.View.GameOutcome(&plan.Game{Trial: trials[0], From: g.From}, o.Selection, f); small.Ending == attempt.Failed {
		return small, nil
	}
	return o, nil
}

// shrinkScript returns a failure of the same case on the smallest board that it finds.
func (x *exam) shrinkScript(o attempt.Outcome) (attempt.Outcome, error) {
	err := x.ShrinkScript(x.plan, o.Case.(*plan.Script), func(candidates []plan.Case) (int, int, error) {
		outcomes, err := x.try(o.View, o.Selection, candidates)
		if err != nil {
			return 0, 0, err
		}
		cost := outcomes[len(outcomes)-1].Fault.Cost()
		for i, smaller := range outcomes {
			if smaller.Ending == attempt.Failed && (smaller.Fault == nil) == (o.Fault == nil) {
				o = smaller
				return i, cost, nil
			}
		}
		return -1, cost, nil
	})
	return o, err
}
