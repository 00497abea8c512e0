package exam

import (
	"errors"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// gameTries and scriptTries bound the shrinking of one failure, so that a report is the same on any machine.
const gameTries, scriptTries = 700, 200

// shrinkShown replaces each case that shows a failure by the smallest like it that it finds. It changes no mark.
func (x *exam) shrinkShown(d *blame.Decision) error {
	x.log.shown = make([]outcome, len(d.Checks))
	for i, r := range d.Checks {
		if r.Status != verdict.Failed {
			continue
		}
		o := x.log.outcomes[r.Case]
		x.log.shown[i] = o
		if o.testCase == nil || o.flaky || x.log.Late || r.Case.Result > blame.RoundTrip {
			continue
		}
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
func (x *exam) shrink(o outcome, keep, avoid engine.Set) (small outcome, err error) {
	if o.finding != nil {
		small, err = x.shrinkGame(o, func(f *fuzz.Finding) bool { return f.Rules&keep == keep && f.Rules&avoid == 0 })
	} else {
		small, err = x.shrinkScript(o)
	}
	if err != nil || small.testCase == o.testCase {
		return o, err
	}
	// What earlier runs left behind may have misled the shrinker.
	_, steady, err := x.replay(o.view, small)
	if !steady {
		return o, err
	}
	return small, err
}

func (x *exam) shrinkGame(o outcome, keep func(*fuzz.Finding) bool) (outcome, error) {
	g := o.testCase.(*plan.Game)
	if x.Recorded() || g.From.Varies || o.finding.Case.Config == nil && len(o.finding.Case.Steps) == 0 {
		return o, nil
	}
	f, err := x.plan.Referee.ShrinkKeeping(x.ctx, through{x, o.selection}, o.finding, o.view.own[script.Show], gameTries, keep)
	if err != nil || f == o.finding {
		return o, err
	}
	trials, err := x.plan.Referee.Prepare(x.ctx, []fuzz.Case{f.Case})
	if err != nil {
		return o, err
	}
	if small := x.gameOutcome(&plan.Game{Trial: trials[0], From: g.From}, o.view, o.selection, f); small.ending == failed {
		return small, nil
	}
	return o, nil
}

// shrinkScript returns a failure of the same case on the smallest board that it finds.
func (x *exam) shrinkScript(o outcome) (outcome, error) {
	c := o.testCase.(*plan.Script)
	if !x.Shrinkable(c) {
		return o, nil
	}
	_, err := fuzz.Shrink(x.Assignment.Spec.Format, nil, fuzz.Case{Config: c.Config}, scriptTries, func(candidates []fuzz.Case) (*fuzz.Case, int, error) {
		cases, err := x.ScriptsLike(x.plan, c, candidates)
		if err != nil || len(cases) == 0 {
			return nil, len(candidates), err
		}
		outcomes, err := x.try(o.view, o.selection, cases)
		if err != nil {
			return nil, 0, err
		}
		cost := len(candidates) + outcomes[len(outcomes)-1].fault.Cost()
		for _, smaller := range outcomes {
			if smaller.ending == failed && (smaller.fault == nil) == (o.fault == nil) {
				o = smaller
				return &fuzz.Case{Config: o.testCase.(*plan.Script).Config}, cost, nil
			}
		}
		return nil, cost, nil
	})
	return o, err
}
