package explain

import (
	"cmp"
	"slices"

	"github.com/trenta/trenta/conformance/internal/attempt"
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
	attempt.Case
	check int
	ways  script.Selection
}

func sampleOf(check int, a attempt.Attempt) sample { return sample{a.Case, check, a.Ways} }

// samples returns the cases to compare a check's failure with, the most telling first.
func (e *Explanation) samples(check int) []sample {
	shown, method := e.Shown[check], e.log.Planned[check].Method
	var neighbours, knownWrong, otherFailures, sameMethod, otherChecks []sample
	for _, c := range e.neighbours(shown.Attempt) {
		neighbours = append(neighbours, sample{c, check, shown.Ways})
	}
	for _, c := range e.log.Failures(method) {
		if a := e.log.Wrong(c); a.Case != nil && a.Case != shown.Case && !c.Fatal() {
			knownWrong = append(knownWrong, sampleOf(c.Check, a))
		}
	}
	for i, r := range e.Checks {
		if i == check {
			continue
		}
		if a := e.Shown[i]; r.Status == verdict.Failed && a.Case != nil && !a.Fatal() {
			otherFailures = append(otherFailures, sampleOf(i, a.Attempt))
		}
		if e.log.Planned[i].Method == method {
			sameMethod = append(sameMethod, e.planned(i, 4)...)
		} else if r.Status == verdict.Held {
			otherChecks = append(otherChecks, e.planned(i, 1)...)
		}
	}
	all := slices.Concat(spread(otherFailures, maxOtherFailures), neighbours, e.planned(check, maxOfSameCheck),
		spread(smallerHalf(knownWrong, maxKnownWrong), maxKnownWrong), spread(sameMethod, maxOfSameMethod), spread(otherChecks, maxOfOtherChecks))
	return slices.DeleteFunc(all, func(s sample) bool { return e.log.Planned[s.check].Suite.Hidden || s.Origin().Suite.Hidden })
}

// neighbours returns cases that are one cut smaller than a failure: a cell, a row or a step less.
// The failure was shrunk, so they pass, and what it runs and they do not stands out.
func (e *Explanation) neighbours(a attempt.Attempt) []attempt.Case {
	cuts := func(c fuzz.Case) (smaller []fuzz.Case) {
		// The test finds no failure and has no error, so the shrinker only lists its candidates.
		_, _ = fuzz.Shrink(e.log.Assignment.Spec.Format, nil, c, 4*maxNeighbours, func(candidates []fuzz.Case) (*fuzz.Case, int, error) {
			smaller = append(smaller, candidates...)
			return nil, len(candidates), nil
		})
		return spread(smaller, maxNeighbours)
	}
	return spread(a.Case.Smaller(a.Try, cuts), maxNeighbours)
}

// planned returns up to n of a check's small cases.
func (e *Explanation) planned(check, n int) []sample {
	c := e.log.Planned[check]
	var all []sample
	for _, bound := range e.log.BindPlanned(c.Method, slices.Concat(c.Scripts, c.Games, c.Generated)) {
		all = append(all, sample{Case: bound, check: check})
	}
	picked := spread(smallerHalf(all, n), n)
	for i, s := range picked {
		picked[i].ways = s.View().First()
	}
	return slices.DeleteFunc(picked, func(s sample) bool { return attempt.Unreachable(s.Case) != "" })
}

// smallerHalf leaves out the larger half of some cases, but keeps at least n. A large case is slow, and runs nearly every line.
func smallerHalf(samples []sample, n int) []sample {
	slices.SortStableFunc(samples, func(a, b sample) int { return cmp.Compare(a.Size(), b.Size()) })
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
