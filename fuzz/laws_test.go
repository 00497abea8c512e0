package fuzz_test

import (
	"math/rand"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// findings plays each trial on a fresh program, and returns up to n findings.
func findings(t *testing.T, r *fuzz.Referee, p fuzz.Program, trials []*fuzz.Trial, n int) (found []*fuzz.Finding) {
	t.Helper()
	for _, trial := range trials {
		transcripts, err := p.Run(t.Context(), []fuzz.Run{{Requests: trial.Run.Requests, Fresh: true}})
		if err != nil {
			t.Fatal(err)
		}
		f, err := r.Compare(t.Context(), trial, &transcripts[0], true)
		if err != nil {
			t.Fatal(err)
		}
		if f != nil {
			found = append(found, f)
		}
		if len(found) == n {
			break
		}
	}
	return found
}

func generated(t *testing.T, r *fuzz.Referee, seed int64, n int) []*fuzz.Trial {
	t.Helper()
	trials, err := fuzz.NewGenerator(r, seed).Next(t.Context(), "move", n)
	if err != nil {
		t.Fatal(err)
	}
	return trials
}

// staged returns games in which the laws are at stake, uncut.
func staged(t *testing.T, r *fuzz.Referee, random *rand.Rand, n int) (trials []*fuzz.Trial) {
	for range n {
		c, steps := r.Game.(engine.Stager).Stage(random)
		trials = append(trials, prepare(t, r, fuzz.Case{Config: c, Steps: steps}))
	}
	return trials
}

func named(t *testing.T, r *fuzz.Referee, name string) fuzz.Mutant {
	t.Helper()
	wrong, variants := fuzz.Mutants(r.Spec)
	all := slices.Concat(wrong, variants)
	i := slices.IndexFunc(all, func(m fuzz.Mutant) bool { return m.Name == name })
	if i < 0 {
		t.Fatalf("there is no mutant %s", name)
	}
	return all[i]
}

func story(f *fuzz.Finding) string {
	return f.Frames[0].Request.String() + ", then " + f.Got + ": " + strings.Join(f.Differences, "; ")
}

func TestEveryMixOfReadingsKeepsTheLaws(t *testing.T) {
	for game, rounds := range map[string]int{"pacman": 18, "invaders": 3} {
		r, random := referee(game), rand.New(rand.NewSource(1))
		_, variants := fuzz.Mutants(r.Spec)
		for round := range rounds {
			r.Reading = engine.Reading{}
			for _, c := range r.Spec.Choices {
				r.Reading[c.Name] = c.Values[random.Intn(len(c.Values))]
			}
			trials := slices.Concat(staged(t, r, random, 50), generated(t, r, int64(round), 50))
			for range 8 {
				mix := variants[random.Intn(len(variants))]
				for range random.Intn(8) {
					mix = mix.With(variants[random.Intn(len(variants))])
				}
				for _, f := range findings(t, r, mix.Program(r.Reading), trials, 1) {
					t.Errorf("step %d: %s\nby %s under %v", f.Steps(), story(f), mix.Name, r.Reading)
				}
			}
		}
	}
}

func TestABreachNamesItsLawAndShrinks(t *testing.T) {
	for game, laws := range map[string]map[string]string{
		"pacman": {
			"no-life-lost": "life-lost", "death-crashes": "life-lost", "ghost-worth-hundred": "ghost-eaten",
			"chain-flat": "ghost-chain", "chain-goes-on": "ghost-chain",
			"ghost-never-returns":    "loser-returns",
			"eaten-ghost-takes-food": "food-stays", "no-points-after-death": "score-adds-up",
			"ghost-erases-ghost": "movers-kept", "ghost-returns-as-blinky": "movers-kept",
			"only-first-death-counts": "lives-counted", "ghost-renews-power": "power-from-pills",
			"load-keeps-eaten": "load-forgets",
		},
		"invaders": {
			"three-new-guns-only": "one-gun", "no-new-gun-on-even-width": "one-gun",
			"crossing-turns-shot": "nothing-created", "pile-up-clears-row": "play-goes-on",
		},
	} {
		r := referee(game)
		for seed := range int64(3) {
			trials := generated(t, r, seed, 1050)
			for name, law := range laws {
				program := named(t, r, name).Program(nil)
				found := findings(t, r, program, trials, 5)
				i := slices.IndexFunc(found, func(f *fuzz.Finding) bool { return f.Rule(r.Spec).Name == law })
				if i < 0 {
					t.Errorf("%s, seed %d: none of %d findings names %s", name, seed, len(found), law)
				}
				if i < 0 || seed > 0 {
					continue
				}
				small, err := r.Shrink(t.Context(), program, found[i], true, 700)
				if err != nil {
					t.Fatal(err)
				}
				if c := small.Case.Config; len(c.Cells) > 24 {
					t.Errorf("%s shrinks only to %s", name, story(small))
				}
			}
		}
	}
}

func TestOrdinaryGames(t *testing.T) {
	for _, game := range []string{"invaders", "pacman", "chase", "treasure", "hunt"} {
		r := referee(game)
		trials, err := fuzz.NewGenerator(r, 1).Ordinary(t.Context(), 200)
		if err != nil || len(trials) != 200 {
			t.Fatalf("%s: %d games, %v", game, len(trials), err)
		}
		for _, trial := range trials {
			if n := len(trial.Frames) - 1; n < 5 || n > 12 {
				t.Fatalf("%s: a game has %d steps", game, n)
			}
		}
		if game != "invaders" {
			continue
		}
		wrong := len(findings(t, r, named(t, r, "army-never-turns").Program(nil), trials, len(trials)))
		if wrong < 110 || wrong > 150 {
			t.Errorf("an army that never turns is wrong in %d of 200 games, want a little over half", wrong)
		}
	}
}
