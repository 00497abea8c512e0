package audit

import (
	"flag"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/counterexample"
	"github.com/trenta/trenta/conformance/internal/exam"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/testdata/testenv"
)

// auditSeeds is the number of seeds on which no mutant may survive, and searchGames the games in which a search must find each.
const auditSeeds, searchGames = 10, 2000

var searchSeeds = flag.Int64("search-seeds", 1, "the number of seeds on which each mutant is searched for")

// The plans live as long as a test, so collecting less often saves scanning them, as in the command.
func TestMain(m *testing.M) {
	debug.SetGCPercent(400)
	m.Run()
}

// eachCatalogue runs a test for each built-in game. Only the quickest is in the short tier.
func eachCatalogue(t *testing.T, test func(t *testing.T, a *assignment.Assignment)) {
	for _, name := range []string{"invaders", "pacman", "chase", "treasure", "hunt"} {
		t.Run(name, func(t *testing.T) {
			if name != "treasure" {
				testenv.NeedLong(t)
			}
			t.Parallel()
			a, err := assignment.Load(os.DirFS("../../assignments"), name)
			if err != nil {
				t.Fatal(err)
			}
			test(t, a)
		})
	}
}

func boardExaminer(t *testing.T, a *assignment.Assignment, seed int64) auditor {
	t.Helper()
	e, err := plan.NewAuthor(t.Context(), a, options.Options{Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(e.Close)
	return auditor{e}
}

func TestAuditOfEachBuiltInGame(t *testing.T) {
	eachCatalogue(t, func(t *testing.T, a *assignment.Assignment) {
		audit, err := Run(t.Context(), a, options.Options{Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		if len(audit.Unreached) > 0 {
			t.Errorf("no case reaches %v", audit.Unreached)
		}
		mutants := 0
		for _, w := range audit.Witnesses {
			if w.Kind == MutantWitness {
				mutants++
			}
			if faultless(w.Verdict) == (w.Kind == MutantWitness) {
				t.Errorf("the %s %s is misjudged: %+v", w.Kind, w.Name, w.Verdict.Methods)
			}
			for choice, value := range w.Reading {
				if w.Verdict.Choices[choice] != value {
					t.Errorf("the %s %s is held to %v", w.Kind, w.Name, w.Verdict.Choices)
				}
			}
		}
		if least := map[bool]int{true: 30, false: 15}[a.Name == "invaders" || a.Name == "pacman"]; mutants < least {
			t.Errorf("%d mutants, want at least %d", mutants, least)
		}
	})
}

// The audit above has the first seed. Written cases are the same on every seed, so a mutant that fails one is settled.
func TestNoMutantSurvivesOtherSeeds(t *testing.T) {
	testenv.NeedLong(t)
	eachCatalogue(t, func(t *testing.T, a *assignment.Assignment) {
		mutants, _ := fuzz.Mutants(a.Spec)
		for seed := int64(2); seed <= auditSeeds && len(mutants) > 0; seed++ {
			e := boardExaminer(t, a, seed)
			var leftToSeed []fuzz.Mutant
			for _, m := range mutants {
				log, err := exam.Observe(t.Context(), e.Planner, target.InProcess(m.Program(e.FirstReading())), exam.Scope{FirstFailure: true})
				if err != nil {
					t.Fatal(err)
				}
				if !blame.Decide(&log.Observations).Fails() {
					t.Errorf("%s survives the seed %d", m.Name, seed)
				}
				if !slices.ContainsFunc(log.Failures(""), func(c *blame.Case) bool { return !c.Generated }) {
					leftToSeed = append(leftToSeed, m)
				}
			}
			mutants = leftToSeed
		}
	})
}

func searchFor(t *testing.T, e auditor, p fuzz.Program) *verdict.Search {
	t.Helper()
	s, err := counterexample.Search(t.Context(), e.Planner, target.InProcess(p), counterexample.Bounds{Games: searchGames})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func median(numbers []int) int { return slices.Sorted(slices.Values(numbers))[len(numbers)/2] }

func TestSearchFindsAndShrinksEachMutant(t *testing.T) {
	eachCatalogue(t, func(t *testing.T, a *assignment.Assignment) {
		mutants, _ := fuzz.Mutants(a.Spec)
		var games, cells, steps []int
		for seed := range *searchSeeds {
			e := boardExaminer(t, a, seed+1)
			for _, m := range mutants {
				s := searchFor(t, e, m.Program(e.FirstReading()))
				c := s.Counterexample
				if c == nil || c.Flaky {
					t.Errorf("seed %d: %s gives no steady finding: %.300s", seed+1, m.Name, fmt.Sprintf("%+v", c))
					continue
				}
				games, steps = append(games, s.Games), append(steps, c.Steps)
				if config, _, err := a.Spec.Format.Scan(c.Config); err == nil {
					cells = append(cells, config.Rows*config.Cols)
				}
			}
		}
		t.Logf("%d mutants; games: median %d, most %d; median counterexample: %d cells, %d steps", len(mutants), median(games), slices.Max(games), median(cells), median(steps))
		if most := map[bool]int{true: 12, false: 25}[a.Name == "invaders" || a.Name == "pacman"]; median(cells) > most || median(steps) > 2 {
			t.Errorf("the median counterexample has %d cells and %d steps, want at most %d and 2", median(cells), median(steps), most)
		}
	})
}

func TestSearchRaisesNoFalseAlarm(t *testing.T) {
	testenv.NeedLong(t)
	eachCatalogue(t, func(t *testing.T, a *assignment.Assignment) {
		e := boardExaminer(t, a, 2)
		programs := map[string]fuzz.Program{}
		for _, reading := range e.readings() {
			programs[readingName(reading)] = e.engineProgram(reading)
		}
		_, variants := fuzz.Mutants(a.Spec)
		for _, m := range variants {
			programs[m.Name] = m.Program(e.FirstReading())
		}
		for name, p := range programs {
			if s := searchFor(t, e, p); s.Counterexample != nil || s.Games != searchGames {
				t.Errorf("%s, after %d games: %+v", name, s.Games, s.Counterexample)
			}
		}
	})
}

func TestExactMinima(t *testing.T) {
	testenv.NeedLong(t)
	for _, k := range []struct{ game, mutant, rule, calls string }{
		{"invaders", "no-new-gun", "one-gun", "load 1|2|2 $; move"},
		{"invaders", "gun-stops-at-edge", "gun-turns", "load 1|2|1 1G$; move"},
		{"invaders", "run-of-ten", "show", "load 1|10|9 1 $; show"},
		{"invaders", "split-run-refused", "load", "load 1|2|1 1 $"},
		{"invaders", "long-run-loses-alien", "", "load 1|11|9A1A1 $; move"},
		{"invaders", "stops-after-eight-steps", "", "load 1|2|2 $; move  // 8 times; move"},
		{"invaders", "army-heading-kept", "", "load 1|3|1A2 $; move; load 1|3|1 1A1 $; move"},
		{"pacman", "pill-worth-ten", "eats-pill", "load 2|2|0|0|1|1P1d$1X1W$; move"},
		{"pacman", "stops-below-row-thirty", "", "load 31|1|"},
		{"chase", "left-starts-early", "no-button", "load 1|1|play|0|1,1|1,1|; move 189"},
		{"treasure", "maze-one-loop", "maze-no-cycle", "generate 5 5"},
		{"hunt", "tile-rounds", "tile-of-pixel", "tile 0,13"},
	} {
		a, err := assignment.Load(os.DirFS("../../assignments"), k.game)
		if err != nil {
			t.Fatal(err)
		}
		e := boardExaminer(t, a, 1)
		mutants, _ := fuzz.Mutants(a.Spec)
		m := mutants[slices.IndexFunc(mutants, func(m fuzz.Mutant) bool { return m.Name == k.mutant })]
		c := searchFor(t, e, m.Program(e.FirstReading())).Counterexample
		if c == nil {
			t.Fatalf("%s is not found", k.mutant)
		}
		if calls := strings.Join(c.Failure.Calls, "; "); !strings.Contains(calls, k.calls) || k.rule != "" && c.Rule != k.rule {
			t.Errorf("%s gives %s: %s, want %s: %s", k.mutant, c.Rule, calls, k.rule, k.calls)
		}
	}
}
