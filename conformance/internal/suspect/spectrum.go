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
	// scorePower and rarityPower are the logarithms of what a line's weight gains from a score of 1 over one of 0,
	// and from no passing case running it over all doing so.
	scorePower, rarityPower = 5, 3.8
	// sharedFactor raises the weight of a line that every failure of the check has run.
	sharedFactor = 10
	// stuckFactor raises that of a condition which let every trial through.
	stuckFactor = 4.5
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

// spectra are one spectrum whose trials are cases, and one whose trials are steps.
// Whole cases find a fault that lies hidden for some steps, and single steps are sharper for any other.
type spectra struct{ byCase, byStep spectrum }

func (e Evidence) spectra() spectra {
	var byCase, byStep spectrum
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
	return spectra{byCase, byStep}
}

// score says, from 0 to 1, how well passing through a point predicts failure. Like Ochiai's coefficient, it is a
// geometric mean of recall and precision. One more passing trial is assumed, so that a few failures prove less than many.
func (s spectrum) score(p *Point) float64 {
	failing := s.failing.through[p]
	recall := alikeWeight*s.alike.through[p]/s.alike.trials + (1-alikeWeight)*failing/s.failing.trials
	precision := failing / (failing + s.passing.through[p] + 1)
	return math.Pow(recall, recallWeight) * math.Pow(precision, 1-recallWeight)
}

// suspicion returns what coverage says of a line, of which the failure has passed some points.
func (s spectra) suspicion(points []*Point) float64 {
	score, passing, factor := 0.0, 0.0, 1.0
	for _, p := range points {
		score = max(score, (s.byCase.score(p)+s.byStep.score(p))/2)
		passing = max(passing, s.byCase.passing.through[p]/max(s.byCase.passing.trials, 1))
		if s.byCase.alike.through[p] == s.byCase.alike.trials {
			factor = sharedFactor
		}
	}
	return factor * math.Exp(scorePower*score-rarityPower*passing)
}

// stuck returns the factor of each line with a condition that only ever led on to the next line.
// One that never did so is no suspect for that, since it is mostly a guard against what no case has.
func (s spectra) stuck(source func(Line) string) map[Line]float64 {
	seen, outcomes := map[*Point]float64{}, map[Line]int{}
	maps.Copy(seen, s.byCase.failing.through)
	maps.Copy(seen, s.byCase.passing.through)
	ran := map[Line]bool{}
	for p := range seen {
		ran[p.Line] = true
		if p.Branch {
			outcomes[p.Line]++
		}
	}
	factors := map[Line]float64{}
	for line, n := range outcomes {
		if n == 1 && condition.MatchString(code(source(line))) && ran[nextCode(line, source)] {
			factors[line] = stuckFactor
		}
	}
	return factors
}
