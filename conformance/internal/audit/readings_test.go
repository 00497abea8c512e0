package audit

import (
	"reflect"
	"slices"
	"testing"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/exam"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/testdata/testenv"
)

// playAlike reports whether two programs give the same replies in many generated games.
func playAlike(t *testing.T, e auditor, one, other fuzz.Program) bool {
	t.Helper()
	trials, err := fuzz.NewGenerator(e.Referee(e.FirstReading()), 99).Next(t.Context(), "move", 1000)
	if err != nil {
		t.Fatal(err)
	}
	for _, trial := range trials {
		a, _ := one.Run(t.Context(), []fuzz.Run{trial.Run})
		b, _ := other.Run(t.Context(), []fuzz.Run{trial.Run})
		if !reflect.DeepEqual(a, b) {
			return false
		}
	}
	return true
}

// unseenPairs are the mutants and variants that the laws of Pac-Man accept together. Most then play as some allowed reading does.
func unseenPairs() []string {
	return []string{
		// Once the two have changed places, the next ghost meets the first and not Pac-Man.
		"one-meeting-a-step+they-swap",
		// A loser that has just returned may rest, or have its go at any time in the step.
		"returned-loser-goes-last+loser-returns-where-met", "returned-loser-goes-last+loser-returns-first",
		"returned-loser-goes-last+step-of-grace", "returned-loser-goes-last+winner-rests", "returned-loser-goes-last+food-before-meeting",
		// The winner rests on a cell where the loser may wait to return.
		"loser-returns-too-late+winner-rests",
		// Undoing the step gives the ghosts their headings back.
		"death-resets-headings+death-undoes-step",
		// This one is wrong, but the laws let the ghost that is lost travel unseen under the one that came back.
		"one-loser-remembered+winner-rests",
	}
}

// A board that shows a bug under the reference's reading may not come to it under another, as when
// two that meet both stay, and go on meeting. A variant may also leave out the code that has the bug.
func TestNoMutantHidesBehindAFairDifference(t *testing.T) {
	testenv.NeedLong(t)
	eachCatalogue(t, func(t *testing.T, a *assignment.Assignment) {
		mutants, variants := fuzz.Mutants(a.Spec)
		e := boardExaminer(t, a, 1)
		for _, variant := range variants {
			for _, m := range mutants {
				pair := m.With(variant)
				fails, err := exam.Fails(t.Context(), e.Planner, target.InProcess(pair.Program(e.FirstReading())))
				if err != nil {
					t.Fatal(err)
				}
				if known := slices.Contains(unseenPairs(), pair.Name); known && fails {
					t.Errorf("%s is caught now; take it out of unseenPairs", pair.Name)
				} else if !known && !fails && !playAlike(t, e, pair.Program(e.FirstReading()), variant.Program(e.FirstReading())) {
					t.Errorf("%s survives", pair.Name)
				}
			}
		}
	})
}
