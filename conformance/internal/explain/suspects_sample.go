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
	maxKnownWrong    = 16
	maxOtherFailures = 16
	maxOfSameMethod  = 40
	maxOfOtherChecks = 60
)

// A sample is a case of a check that is to be traced, with the ways to take.
type sample struct {
	attempt.Case
	check int
	ways  script.Selection
	// right says that it is known to pass.
	right bool
}

func sampleOf(check int, a attempt.Attempt) sample {
	return sample{Case: a.Case, check: check, ways: a.Ways}
}

// samples returns the cases to compare a check's failure with, the most telling first.
func (e *Explanation) samples(check int) []sample {
	shown, method := e.Shown[check], e.log.Planned[check].Method
	var neighbours, knownWrong, otherFailures, sameMethod, otherChecks []sample
	for i, r := range e.Checks {
		if i == check {
			continue
		}
		if a := e.Shown[i]; r.Status == verdict.Failed && a.Case != nil && !a.Fatal() {
			otherFailures = append(otherFailures, sampleOf(i, a.Attempt))
		}
		if e.log.Planned[i].Method == method {
			sameMethod = append(sameMethod, e.passed(i, 4)...)
		} else {
			otherChecks = append(otherChecks, e.passed(i, 1)...)
		}
	}
	sameCheck := e.passed(check, maxOfSameCheck)
	if len(sameCheck)+len(sameMethod) > 0 { // or else it fails whatever it is given, as in a starter
		for _, c := range e.neighbours(shown.Attempt) {
			neighbours = append(neighbours, sample{Case: c, check: check, ways: shown.Ways})
		}
		for _, c := range e.log.Failures(method) {
			if a := e.log.Wrong(c); a.Case != nil && a.Case != shown.Case && !c.Fatal() {
				knownWrong = append(knownWrong, sampleOf(c.Check, a))
			}
		}
	}
	all := slices.Concat(spread(otherFailures, maxOtherFailures), neighbours, sameCheck, pickSmall(knownWrong, maxKnownWrong),
		spread(sameMethod, maxOfSameMethod), spread(otherChecks, maxOfOtherChecks))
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

// passed returns up to n of a check's small cases that passed.
func (e *Explanation) passed(check, n int) []sample {
	var all []sample
	for _, record := range e.log.Checks[check].Cases {
		if c := e.log.CaseOf(record); c != nil && record.Best != nil && record.Best.Passed() && len(record.Best.StandIns) == 0 {
			all = append(all, sample{c, check, record.Best.Ways, true})
		}
	}
	return pickSmall(all, n)
}

// pickSmall returns up to n cases, from the smaller half if that has enough. A large case is slow, and runs nearly every line.
func pickSmall(samples []sample, n int) []sample {
	slices.SortStableFunc(samples, func(a, b sample) int { return cmp.Compare(a.Size(), b.Size()) })
	return spread(samples[:min(len(samples), max(n, len(samples)/2))], n)
}

// spread returns up to n items at even distances.
func spread[T any](items []T, n int) []T {
	picked := make([]T, min(n, len(items)))
	for i := range picked {
		picked[i] = items[(2*i+1)*len(items)/(2*len(picked))]
	}
	return picked
}
