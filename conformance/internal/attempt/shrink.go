package attempt

import (
	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/fuzz"
)

// gameTries bounds the shrinking of one game, so that a report is the same on any machine.
const gameTries = 700

func (g gameCase) Shrink(t *blame.Try, keep func(*fuzz.Finding) bool) (Attempt, error) {
	v, found, whole := g.view, t.Mistake.Finding, Attempt{g, t}
	if v.Recorded() || g.From.Varies || g.From.Goal != "" || found.Case.Config == nil && len(found.Case.Steps) == 0 {
		return whole, nil
	}
	f, err := v.Plan.Referee.ShrinkKeeping(v.ctx, v.Program(t.Again()), found, v.Own[script.Show], gameTries, keep)
	if err != nil || f == found {
		return whole, err
	}
	trials, err := v.Plan.Referee.Prepare(v.ctx, []fuzz.Case{f.Case})
	if err != nil {
		return whole, err
	}
	small := gameCase{&plan.Game{Trial: trials[0], From: g.From}, v}
	if try := small.tryOf(t.Again(), f); try.Status() == verdict.Failed {
		return Attempt{small, try}, nil
	}
	return whole, nil
}

func (c scriptCase) Shrink(t *blame.Try, _ func(*fuzz.Finding) bool) (Attempt, error) {
	return c.shrinkWhile(t, func(smaller Attempt) bool { return smaller.Status() == verdict.Failed })
}

// shrinkWhile returns the smallest attempt that it finds which goes wrong like a try, and meets a condition.
func (c scriptCase) shrinkWhile(t *blame.Try, keep func(Attempt) bool) (Attempt, error) {
	v, small := c.view, Attempt{c, t}
	err := v.ShrinkScript(v.Plan, c.Script, func(candidates []plan.Case) (int, int, error) {
		cases := v.scriptCases(candidates)
		tries, err := v.Try(t.Again(), cases...)
		if err != nil {
			return 0, 0, err
		}
		cost := 0
		if last := tries[len(tries)-1]; last.Fatal() {
			cost = last.Mistake.Fault.Cost()
		}
		for i, try := range tries {
			if try.Mistake != nil && (try.Mistake.Fault == nil) == (t.Mistake.Fault == nil) && keep(Attempt{cases[i], try}) {
				small = Attempt{cases[i], try}
				return i, cost, nil
			}
		}
		return -1, cost, nil
	})
	return small, err
}

func (g gameCase) Smaller(t *blame.Try, cut func(fuzz.Case) []fuzz.Case) (cases []Case) {
	v := g.view
	if v.Recorded() || g.From.Goal != "" {
		return nil
	}
	trials, _ := v.Plan.Referee.Prepare(v.ctx, cut(t.First().Finding.Case)) // where the reference has an error, there are none
	for _, trial := range trials {
		cases = append(cases, gameCase{&plan.Game{Trial: trial, From: g.From}, v})
	}
	return cases
}

func (c scriptCase) Smaller(_ *blame.Try, cut func(fuzz.Case) []fuzz.Case) []Case {
	v := c.view
	if !v.Shrinkable(c.Script) {
		return nil
	}
	scripts, _ := v.ScriptsLike(v.Plan, c.Script, cut(fuzz.Case{Config: c.Config})) // as for a game
	return v.scriptCases(scripts)
}

func (v *View) scriptCases(scripts []plan.Case) []Case {
	cases := make([]Case, len(scripts))
	for i, s := range scripts {
		cases[i] = scriptCase{s.(*plan.Script), v}
	}
	return cases
}
