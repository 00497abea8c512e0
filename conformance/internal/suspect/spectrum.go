package suspect

import (
	"maps"
	"math"
	"slices"
)

const (
	// alikeWeight is how much the failures of the same check count by themselves, beside all failures together.
	alikeWeight = 0.4
	// recallWeight is how much it matters that every failure passes a point, beside few passing trials doing so.
	recallWeight = 0.4
	// sharpness is the power that turns a score into a weight: a tenth less in score is half the weight.
	sharpness = 7
	// stuckFactor raises the weight of a line with a condition that came out the same way in every trial.
	stuckFactor = 1.5
)

// A tally counts trials, and for each point those that passed through it.
type tally struct {
	trials  float64
	through map[*Point]float64
}

func (t *tally) add(steps ...[]*Point) {
	if t.through == nil {
		t.through = map[*Point]float64{}
	}
	t.trials++
	for _, p := range distinct(steps...) {
		t.through[p]++
	}
}

// A spectrum tallies trials by their result. Those in alike are in failing too.
type spectrum struct{ alike, failing, passing tally }

// spectra returns one spectrum whose trials are cases, and one whose trials are steps.
func (e Evidence) spectra() (byCase, byStep spectrum) {
	for i, c := range slices.Concat([]Case{e.Failure}, e.Alike, e.Others) {
		if len(c) == 0 {
			continue
		}
		last := len(c) - 1
		byCase.failing.add(c...)
		byStep.failing.add(c[last])
		if i <= len(e.Alike) {
			byCase.alike.add(c...)
			byStep.alike.add(c[last])
		}
		for _, step := range c[:last] {
			byStep.passing.add(step)
		}
	}
	for _, c := range e.Passing {
		byCase.passing.add(c...)
		for _, step := range c {
			byStep.passing.add(step)
		}
	}
	return byCase, byStep
}

// score says, from 0 to 1, how well passing through a point predicts failure. Like Ochiai's coefficient, it is a
// geometric mean of recall and precision. One more passing trial is assumed, so that a few failures prove less than many.
func (s spectrum) score(p *Point) float64 {
	failing := s.failing.through[p]
	recall := alikeWeight*s.alike.through[p]/s.alike.trials + (1-alikeWeight)*failing/s.failing.trials
	precision := failing / (failing + s.passing.through[p] + 1)
	return math.Pow(recall, recallWeight) * math.Pow(precision, 1-recallWeight)
}

// stuck returns the factor of each line that showed an odd number of outcomes, since each condition has two.
func (s spectrum) stuck() map[Line]float64 {
	seen, outcomes := map[*Point]float64{}, map[Line]int{}
	maps.Copy(seen, s.failing.through)
	maps.Copy(seen, s.passing.through)
	for p := range seen {
		if p.Branch {
			outcomes[p.Line]++
		}
	}
	factors := map[Line]float64{}
	for line, n := range outcomes {
		if n%2 == 1 {
			factors[line] = stuckFactor
		}
	}
	return factors
}
