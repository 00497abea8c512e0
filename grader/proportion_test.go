package grader

import (
	"flag"
	"math/rand"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/testdata/testenv"
)

var pairs = flag.Int("pairs", 12, "the number of pairs of mutants that are marked for each game")

// A catalogue is a built-in game with its mutants.
type catalogue struct {
	*conformance.Assignment
	mutants []fuzz.Mutant
}

func openCatalogue(t *testing.T, game string) catalogue {
	t.Helper()
	a, err := conformance.Load(game)
	if err != nil {
		t.Fatal(err)
	}
	mutants, _ := fuzz.Mutants(a.Spec)
	return catalogue{a, mutants}
}

// named returns a mutant, or the one that has the bugs of several whose names are joined by +.
func (c catalogue) named(names string) fuzz.Mutant {
	name, rest, more := strings.Cut(names, "+")
	m := c.mutants[slices.IndexFunc(c.mutants, func(m fuzz.Mutant) bool { return m.Name == name })]
	if more {
		return m.With(c.named(rest))
	}
	return m
}

// mark returns the results of programs in this process.
func (c catalogue) mark(t *testing.T, seed int64, programs ...fuzz.Program) (results []*Result) {
	t.Helper()
	verdicts, err := c.ExaminePrograms(t.Context(), conformance.Options{Seed: seed}, programs...)
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range verdicts {
		r := &result.Result{Status: Graded, Marking: result.Marking}
		for _, f := range v.Methods {
			r.Methods = append(r.Methods, Method{Finding: f})
		}
		r.ApplyScheme(c.Scheme)
		results = append(results, (*Result)(r))
	}
	return results
}

// hides reports whether a pair of bugs plays some game right that one of them plays wrongly.
func (c catalogue) hides(t *testing.T, pair, one fuzz.Mutant) bool {
	t.Helper()
	referee := &fuzz.Referee{Spec: c.Spec, Game: c.Engine()}
	trials, err := fuzz.NewGenerator(referee, 99).Next(t.Context(), "move", 1000)
	if err != nil {
		t.Fatal(err)
	}
	wrong := func(m fuzz.Mutant, trial *fuzz.Trial) bool {
		transcripts, _ := m.Program(nil).Run(t.Context(), []fuzz.Run{trial.Run})
		f, _ := referee.Compare(t.Context(), trial, &transcripts[0], true)
		return f != nil
	}
	return slices.ContainsFunc(trials, func(trial *fuzz.Trial) bool { return wrong(one, trial) && !wrong(pair, trial) })
}

func TestTwoBugsNeverEarnMoreThanOne(t *testing.T) {
	testenv.NeedLong(t)
	for _, game := range []string{"invaders", "pacman"} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			c, random := openCatalogue(t, game), rand.New(rand.NewSource(1))
			var mutants []fuzz.Mutant
			var programs []fuzz.Program
			for range *pairs {
				picks := random.Perm(len(c.mutants))
				a, b := c.mutants[picks[0]], c.mutants[picks[1]]
				mutants, programs = append(mutants, a, b, a.With(b)), append(programs, a.Program(nil), b.Program(nil), a.With(b).Program(nil))
			}
			results := c.mark(t, 1, programs...)
			for pair := 2; pair < len(results); pair += 3 {
				for one := pair - 2; one < pair; one++ {
					if got, alone := *results[pair].Mark, *results[one].Mark; got > alone+1 && !c.hides(t, mutants[pair], mutants[one]) {
						t.Errorf("%s gets %d, and %s alone %d", mutants[pair].Name, got, mutants[one].Name, alone)
					}
				}
			}
		})
	}
}

func TestMarksAreInProportion(t *testing.T) {
	t.Parallel()
	for game, bugs := range map[string][]struct {
		mutant      string
		least, most int
		broken      []string
	}{
		"invaders": {
			{"army-never-turns", 15, 21, []string{"army-turns"}},
			{"last-arrival-survives", 12, 21, []string{"collision"}},
			{"last-arrival-survives+no-new-gun+army-never-turns", 5, 15, []string{"collision", "gun-appears", "army-turns"}},
		},
		"pacman": {{"moved-twice", 0, 15, nil}, {"death-crashes", 24, 29, []string{"life-lost"}}},
	} {
		c := openCatalogue(t, game)
		var programs []fuzz.Program
		for _, b := range bugs {
			programs = append(programs, c.named(b.mutant).Program(nil))
		}
		for i, r := range c.mark(t, 2, programs...) {
			b, move := bugs[i], r.Methods[len(r.Methods)-1]
			if move.Mark < b.least || move.Mark > b.most || move.Blocked != "" {
				t.Errorf("%s: move gets %d, want %d to %d; blocked: %q", b.mutant, move.Mark, b.least, b.most, move.Blocked)
			}
			for _, rule := range b.broken {
				if !slices.ContainsFunc(move.Failures, func(f conformance.Failure) bool { return f.Check == rule }) {
					t.Errorf("%s: the rule %s is not named", b.mutant, rule)
				}
			}
		}
	}
}

func TestATableOfRepliesFailsUnderAnotherSeed(t *testing.T) {
	t.Parallel()
	c, table := openCatalogue(t, "invaders"), map[string]string{}
	// A reply is looked up by the requests since the last load.
	lookUp := func(learning bool) fuzz.Program {
		return fuzz.InProcess(func() func(engine.Request) (string, error) {
			history, rules := "", engine.NewSession(c.Engine(), c.Spec.Format, engine.Options{})
			return func(r engine.Request) (string, error) {
				if r.Name == "load" {
					history = ""
				}
				history += r.String()
				if !learning {
					return table[history], nil
				}
				answer, err := rules.Do(r)
				table[history] = answer.Text
				return answer.Text, err
			}
		})
	}
	if r := c.mark(t, 1, lookUp(true))[0]; *r.Mark != top {
		t.Fatalf("the engine gets %d", *r.Mark)
	}
	if r := c.mark(t, 2, lookUp(false))[0]; r.Passed {
		t.Errorf("the table passes:\n%s", fullReport(r))
	}
}

func TestRunningOutOfTimeNeverLeaves30(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	slow := patched(t, "invaders/correct", edit{"BattleField.java", "void move() {", "void move() {\n java.util.concurrent.locks.LockSupport.parkNanos(50_000_000);"})
	g := javaGrader(t, edition(t, "invaders", "[limits]\ntotal_seconds = 1.5\n"), conformance.Options{Only: []string{"BattleField.move"}})
	r := gradePath(t, g, slow)
	if move := r.Methods[0]; *r.Mark == top || !strings.Contains(move.Unproven, "used up") || len(r.Flags) != 1 || r.Next != move.Name {
		t.Errorf("flags %q:\n%s", r.Flags, fullReport(r))
	}
}
