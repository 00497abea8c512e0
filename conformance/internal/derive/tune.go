package derive

import (
	"math"
	"slices"

	"github.com/trenta/trenta/conformance/internal/outline"
)

// ranges narrow or widen what is drawn for one function.
type ranges struct {
	// top is the largest number that is drawn without a clue. wide draws those near the code's constants too.
	top  int
	wide bool
	// Numbers are natural or positive, and below some bound unless that is 0.
	natural, positive bool
	below             int
	// within keeps a number beside a collection within its length.
	within bool
	// Collections are not empty, have the same length as each other, or have one length.
	nonEmpty, same bool
	length         int
	// Texts have only the characters that are known, or are only those of the examples.
	known, samplesOnly bool
}

func (r ranges) least() int {
	if r.positive {
		return 1
	}
	return 0
}

// narrow returns the ranges for an object that steps then work on, which shows more if it is small and not empty.
func (r ranges) narrow() ranges {
	r.top, r.wide, r.nonEmpty = 0, false, true
	return r
}

const (
	// maxLength is the largest constant that is tried as the length of every collection, or as the bound of every number.
	maxLength = 16
	// middleTop and wideTop are the steps by which numbers are widened.
	middleTop, wideTop = 20, 100
	// slack is the share of further accidents that is put up with, rather than give up many values.
	slack = 0.15
)

// A tuner searches for the ranges that suit one function.
type tuner struct {
	*trials
	f       *outline.Function
	best    ranges
	outcome trial
}

// tune finds the ranges that suit a function.
func (t *trials) tune(f *outline.Function) ranges {
	u := &tuner{trials: t, f: f, outcome: t.try(f, t.drawn(f, ranges{}))}
	numbers := cluesOf(t.Outline, f).numbers
	if u.outcome.unanswered > 0 {
		u.findAssumptions(numbers)
	}
	u.widen(float64(slices.Max(append(numbers, samplesTop(f)))))
	return u.best
}

// adopt changes the best ranges, if what the reference makes of that is good enough. It reports whether it did.
func (u *tuner) adopt(change func(r *ranges), enough func(unanswered float64) bool) bool {
	r := u.best
	change(&r)
	outcome := u.try(u.f, u.drawn(u.f, r))
	if outcome.err != nil || !enough(outcome.unanswered) {
		return false
	}
	u.best, u.outcome = r, outcome
	return true
}

// findAssumptions narrows the ranges to spare the reference its accidents, which show what it takes for granted.
// It makes every assumption, and then drops those that are not needed: crashes are slow, and this way has few.
func (u *tuner) findAssumptions(numbers []int) {
	var lengths []int
	for _, n := range numbers {
		if n >= fewTop && n <= maxLength {
			lengths = append(lengths, n, n+1) // the code may name only the last index
		}
	}
	lengths = distinct(slices.Sorted(slices.Values(lengths)))
	safe := ranges{nonEmpty: true, natural: true}
	starts := []ranges{safe, {nonEmpty: true, natural: true, positive: true}}
	if u.outcome.unanswered >= manyUnanswered {
		safe.known, safe.same, safe.within, safe.below = true, true, true, fewTop+1
		positive, samples := safe, safe
		positive.positive, samples.samplesOnly = true, true
		starts = []ranges{safe, positive, samples}
		for _, safe.length = range lengths {
			starts = append(starts, safe)
		}
	}
	for _, start := range starts {
		if u.outcome.unanswered > 0 {
			u.adopt(func(r *ranges) { *r = start }, func(share float64) bool { return share < u.outcome.unanswered/2 })
		}
	}
	least := u.outcome.unanswered
	tolerable := func(share float64) bool { return share <= least+slack }
	if u.best.below > 0 && !u.adopt(func(r *ranges) { r.below = 0 }, tolerable) {
		for _, n := range lengths {
			if n > u.best.below && !u.adopt(func(r *ranges) { r.below = n }, func(share float64) bool { return share <= least }) {
				break
			}
		}
	}
	u.adopt(func(r *ranges) { r.within = false }, tolerable)
	u.adopt(func(r *ranges) { r.same = false }, tolerable)
	u.adopt(func(r *ranges) { r.known = false }, tolerable)
	u.adopt(func(r *ranges) { r.natural = false }, u.isNoWorse)
	u.adopt(func(r *ranges) { r.nonEmpty = false }, u.isNoWorse)
}

// isNoWorse allows for chance.
func (u *tuner) isNoWorse(unanswered float64) bool { return unanswered <= 1.5*u.outcome.unanswered }

// widen draws larger numbers, until the reference has more accidents, or its answers outgrow both the square of the
// numbers and its own largest constant. A right solution of such a function may be slow, or overflow.
func (u *tuner) widen(largest float64) {
	for _, top := range []int{middleTop, wideTop} {
		reached := float64(max(u.best.top, usualTop))
		if u.outcome.largest > max(4*reached*reached, 10*largest) ||
			!u.adopt(func(r *ranges) { r.top, r.wide = top, top == wideTop }, u.isNoWorse) {
			return
		}
	}
}

// samplesTop returns the largest number among a function's examples.
func samplesTop(f *outline.Function) (top int) {
	for i := range f.Params {
		for _, sample := range samplesOf(f, i) {
			top = max(top, int(min(sizeOf(sample), math.MaxInt32)))
		}
	}
	return top
}
