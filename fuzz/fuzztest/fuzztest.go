// Package fuzztest puts your own Go parser and move through the checks that
// trenta's engines get from go test -fuzz. Each function turns the fuzzer's
// bytes into a legal game, and returns an error that tells what went wrong on it.
//
//	func FuzzMove(f *testing.F) {
//		f.Add([]byte("any seed"))
//		f.Fuzz(func(t *testing.T, data []byte) {
//			if err := fuzztest.Move("invaders", data, Parse, (*Game).Move); err != nil {
//				t.Fatal(err)
//			}
//		})
//	}
//
// The checks allow every reading of the rules, and anything but a panic after
// an open point. They are invariants, so passing them does not earn a mark:
// trenta fuzz compares a program with the rules themselves.
package fuzztest

import (
	"fmt"
	"strings"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/games"
	"github.com/trenta/trenta/fuzz/internal/invariant"
)

// Parser checks a parser of the named built-in game, whose result prints its
// configuration. It must never panic, must read a legal configuration however
// its runs are split, and must parse back equal whatever it accepts and prints.
func Parser[G fmt.Stringer](game string, data []byte, parse func(config string) (G, error)) error {
	return check(invariant.Parser, game, data, loader(parse, nil))
}

// Move checks what each step must conserve, such as the walls, and that its
// result is legal. The input is empty in a game whose steps take none.
func Move[G fmt.Stringer](game string, data []byte, parse func(config string) (G, error), move func(g G, input string) error) error {
	return check(invariant.Move, game, data, loader(parse, move))
}

func loader[G fmt.Stringer](parse func(string) (G, error), move func(G, string) error) invariant.Loader {
	return func(config string) (invariant.Play, error) {
		g, err := parse(config)
		return invariant.Play{Show: func() string { return g.String() }, Move: func(input string) error { return move(g, input) }}, err
	}
}

func check(invariants func(engine.Game, []byte, invariant.Loader) *invariant.Breach, game string, data []byte, load invariant.Loader) error {
	var names []string
	for _, g := range games.All() {
		names = append(names, g.Spec().Name)
		if g.Spec().Name != game {
			continue
		}
		if b := invariants(g, data, load); b != nil && !b.Excused(g) {
			return b
		}
		return nil
	}
	return fmt.Errorf("unknown game %q; the games are %s", game, strings.Join(names, ", "))
}
