package mutant_test

import (
	"math/rand"
	"slices"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/games"
	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/fuzz/internal/mutant"
)

// steeredTrials returns generated trials for each query of a game, and more for move.
func steeredTrials(t *testing.T, r *fuzz.Referee) []*fuzz.Trial {
	t.Helper()
	dealer := fuzz.NewDealer(r.Spec, r.Game, 1)
	var cases []fuzz.Case
	for range 150 {
		for _, q := range r.Spec.Queries {
			cases = append(cases, dealer.Case(q.Name))
		}
		cases = append(cases, dealer.Case("move"), dealer.Case("move"))
	}
	trials, err := r.Prepare(t.Context(), cases)
	if err != nil {
		t.Fatal(err)
	}
	return trials
}

func steeredFinding(t *testing.T, r *fuzz.Referee, trials []*fuzz.Trial, m mutant.Machine) *fuzz.Finding {
	t.Helper()
	program := fuzz.InProcess(func() func(engine.Request) (string, error) { return m.Do })
	for _, trial := range trials {
		transcripts, err := program.Run(t.Context(), []fuzz.Run{trial.Run})
		if err != nil {
			t.Fatal(err)
		}
		f, err := r.Compare(t.Context(), trial, &transcripts[0], true)
		if err != nil {
			t.Fatal(err)
		}
		if f != nil {
			return f
		}
	}
	return nil
}

func TestSteeredMachinesAgreeWithTheEngineUnlessTheyHaveABug(t *testing.T) {
	// Generated cases are legal, and judge one new game at a time.
	needWrittenCases := []string{"load-checks-nothing", "spare-letters-ignored", "start-always-same"}
	for _, k := range []struct {
		name    string
		reading engine.Reading
	}{{"chase", nil}, {"chase", engine.Reading{"order": "prose"}}, {"treasure", nil}, {"hunt", nil}} {
		t.Run(k.name, func(t *testing.T) {
			game := games.Named(k.name)
			catalogue, _ := mutant.For(k.name)
			r := &fuzz.Referee{Spec: game.Spec(), Game: game, Reading: k.reading}
			trials := steeredTrials(t, r)
			find := func(bug string) *fuzz.Finding {
				o := engine.Options{Reading: k.reading, Rand: rand.New(rand.NewSource(2))}
				return steeredFinding(t, r, trials, catalogue.New(bug, o))
			}
			for _, variant := range append(catalogue.Variants, mutant.Change{}) {
				if f := find(variant.Name); f != nil {
					t.Errorf("variant %q fails %s on %v: got %s, want %s: %v", variant.Name, f.Request(), f.Before, f.Got, f.Want, f.Differences)
				}
			}
			for _, bug := range catalogue.Mutants {
				if !slices.Contains(needWrittenCases, bug.Name) && find(bug.Name) == nil {
					t.Errorf("%s survives", bug.Name)
				}
			}
		})
	}
}

func TestSteeredBugsThatNeedWrittenCases(t *testing.T) {
	const maze = "5W$1W3 1W$5W$"
	load := func(text string) engine.Request { return engine.Request{Name: "load", Args: []string{text}} }
	move := func(input string) engine.Request { return engine.Request{Name: "move", Args: []string{input}} }
	for _, k := range []struct {
		game, bug string
		requests  []engine.Request
	}{
		{"chase", "load-checks-nothing", []engine.Request{load("9|9|play|0|10,0||")}},
		{"treasure", "load-checks-nothing", []engine.Request{load("3|3|0|1,1||3W$3W$3W$")}},
		{"hunt", "load-checks-nothing", []engine.Request{load("1|2|0|0|0|3|0,0,L|1,0;1,0;1,0;1,0|2d$")}},
		{"treasure", "spare-letters-ignored", []engine.Request{load("3|5|0|1,3|1,1,GO|" + maze), move("RR")}},
	} {
		catalogue, _ := mutant.For(k.game)
		for _, bug := range []string{"", k.bug} {
			m := catalogue.New(bug, engine.Options{})
			var err error
			for _, r := range k.requests {
				_, err = m.Do(r)
			}
			if refused := err != nil; refused != (bug == "") {
				t.Errorf("%s with the bug %q answers %v with %v", k.game, bug, k.requests, err)
			}
		}
	}
	catalogue, _ := mutant.For("chase")
	for bug, want := range map[string]int{"": 2, "start-always-same": 1} {
		m, seen := catalogue.New(bug, engine.Options{}), map[string]bool{}
		for range 2 {
			var shown string
			for _, r := range []engine.Request{load("128|60|intro|0|0,0||"), move("300"), {Name: "show"}} {
				shown, _ = m.Do(r)
			}
			seen[shown] = true
		}
		if len(seen) != want {
			t.Errorf("with the bug %q, two starts give %v", bug, seen)
		}
	}
}
