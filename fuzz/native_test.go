package fuzz_test

import (
	"math/rand"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/games"
	"github.com/trenta/trenta/fuzz/internal/invariant"
)

// FuzzParser checks each game's codec: it never panics, what it accepts prints
// and parses back equal, and every split of runs is the same board.
func FuzzParser(f *testing.F) { fuzzEngines(f, invariant.Parser) }

// FuzzMove checks the invariants of each game's step.
func FuzzMove(f *testing.F) { fuzzEngines(f, invariant.Move) }

// fuzzEngines gives each input to every game. An engine has no excuse at an open point.
func fuzzEngines(f *testing.F, check func(engine.Game, []byte, invariant.Loader) *invariant.Breach) {
	all := games.All()
	f.Fuzz(func(t *testing.T, data []byte, choices uint16) {
		for _, g := range all {
			reading, rest := engine.Reading{}, int(choices)
			for _, c := range g.Spec().Choices {
				reading[c.Name], rest = c.Values[rest%len(c.Values)], rest/len(c.Values)
			}
			if b := check(g, data, engineLoader(g, reading)); b != nil {
				t.Errorf("%s %v: %v", g.Spec().Name, reading, b)
			}
		}
	})
}

func engineLoader(g engine.Game, reading engine.Reading) invariant.Loader {
	format := g.Spec().Format
	return func(config string) (invariant.Play, error) {
		c, err := format.Parse(config)
		if err != nil {
			return invariant.Play{}, err
		}
		state, _ := g.Start(c, engine.Options{Reading: reading, Rand: rand.New(rand.NewSource(1))})
		return invariant.Play{
			Show: func() string { return format.Print(state.Config()) },
			Move: func(input string) error {
				_, err := state.Step(input)
				return err
			},
		}, nil
	}
}
