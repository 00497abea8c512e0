package exam

import (
	"cmp"
	"slices"

	"github.com/trenta/trenta/conformance/internal/attempt"
	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/fuzz"
)

// The most cases of each kind that a failure is compared with. More cost time, and rank lines no better.
const (
	maxNeighbours    = 12
	maxOfSameCheck   = 16
	maxKnownWrong    = 12
	maxOtherFailures = 16
	maxOfSameMethod  = 40
	maxOfOtherChecks = 60
)

// A sample is a case of a check that is to be traced, with the ways to take.
type sample struct {
	check     int
	testCase  plan.Case
	view      *attempt.View
	selection script.Selection
}

func sampleOf(check int, o attempt.Outcome) sample { return sample{check, o.Case, o.View, o.Selection} }

// samples returns the cases to compare a check's failure with, the most telling first.
func (x *exam) samples(d *blame.Decision, check int) []sample {
	shown := x.log.shown[check]
	var neighbours, knownWrong, otherFailures, sameMethod, otherChecks []sample
	for _, c := range x.neighbours(shown) {
		neighbours = append(neighbours, sample{check, c, shown.View, shown.Selection})
	}
	for c := range x.log.wrongCases(d.ShownBy) {
		if o := x.log.outcomes[c]; o.Case != nil && o.Case != shown.Case && !c.Fatal {
			knownWrong = append(knownWrong, sampleOf(c.Check, o))
		}
	}
	for i, r := range d.Checks {
		if i == check {
			continue
		}
		if o := x.log.shown[i]; r.Status == verdict.Failed && o.Case != nil && !o.Fault.Fatal() {
			otherFailures = append(otherFailures, sampleOf(i, o))
		}
		if x.log.checks[i].Method == d.ShownBy {
			sameMethod = append(sameMethod, x.planned(i, 4)...)
		} else if r.Status == verdict.Held {
			otherChecks = append(otherChecks, x.planned(i, 1)...)
		}
	}
	all := slices.Concat(spread(otherFailures, maxOtherFailures), neighbours, x.planned(check, maxOfSameCheck),
		spread(smallerHalf(knownWrong, maxKnownWrong), maxKnownWrong), spread(sameMethod, maxOfSameMethod), spread(otherChecks, maxOfOtherChecks))
	return slices.DeleteFunc(all, func(s sample) bool { return x.log.checks[s.check].Suite.Hidden || s.testCase.Origin().Suite.Hidden })
}

// neighbours returns cases that are one cut smaller than a failure: a cell, a row or a step less.
// The failure was shrunk, so they pass, and what it runs and they do not stands out.
func (x *exam) neighbours(o attempt.Outcome) (cases []plan.Case) {
	cuts := func(c fuzz.Case) (smaller []fuzz.Case) {
		// The test finds no failure and has no error, so the shrinker only lists its candidates.
		_, _ = fuzz.Shrink(x.Assignment.Spec.Format, nil, c, 4*maxNeighbours, func(candidates []fuzz.Case) (*fuzz.Case, int, error) {
			smaller = append(smaller, candidates...)
			return nil, len(candidates), nil
		})
		return spread(smaller, maxNeighbours)
	}
	// Where the reference has an error, there are just no neighbours.
	if s, isScript := o.Case.(*plan.Script); isScript && x.Shrinkable(s) {
		cases, _ = x.ScriptsLike(x.plan, s, cuts(fuzz.Case{Config: s.Config}))
	} else if o.Finding != nil && !x.Recorded() {
		trials, _ := x.plan.Referee.Prepare(x.ctx, cuts(o.Finding.Case))
		for _, t := range trials {
			cases = append(cases, &plan.Game{Trial: t, From: o.Case.Origin()})
		}
	}
	return spread(cases, maxNeighbours)
}

// planned returns up to n of a check's small cases.
func (x *exam) planned(check, n int) []sample {
	c := x.log.checks[check]
	var all []sample
	for _, testCase := range slices.Concat(c.Scripts, c.Games, c.Generated) {
		all = append(all, sample{check: check, testCase: testCase})
	}
	picked := spread(smallerHalf(all, n), n)
	for i, s := range picked {
		_, isGame := s.testCase.(*plan.Game)
		v := x.view(c.Method, isGame)
		picked[i].view, picked[i].selection = v, v.First()
	}
	return slices.DeleteFunc(picked, func(s sample) bool { return s.view.NeedsDead(s.testCase) != "" })
}

// smallerHalf leaves out the larger half of some cases, but keeps at least n. A large case is slow, and runs nearly every line.
func smallerHalf(samples []sample, n int) []sample {
	size := func(s sample) int {
		if g, isGame := s.testCase.(*plan.Game); isGame && len(g.Frames) > 0 {
			return len(g.Frames) * len(g.Frames[0].Shown)
		}
		if c, isScript := s.testCase.(*plan.Script); isScript && c.Config != nil {
			return len(c.Config.Cells)
		}
		return 0
	}
	slices.SortStableFunc(samples, func(a, b sample) int { return cmp.Compare(size(a), size(b)) })
	return samples[:min(len(samples), max(n, len(samples)/2))]
}

// spread returns up to n items at even distances.
func spread[T any](items []T, n int) []T {
	picked := make([]T, min(n, len(items)))
	for i := range picked {
		picked[i] = items[(2*i+1)*len(items)/(2*len(picked))]
	}
	return picked
}
