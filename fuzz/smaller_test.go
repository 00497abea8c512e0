package fuzz_test

import (
	"bytes"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

func TestShrinkReachesTheMinimum(t *testing.T) {
	const (
		field = "4|9|8 1R$2 3A1 1A2 $1 2C1 1s2 1S1 $4 1G4 $"
		maze  = "3|6|4|1230|3|1X2d1W1r1 $1 1W1P2 1c$2d1o3W$"
	)
	count := func(symbol byte, n int) func(*engine.Config) bool {
		return func(c *engine.Config) bool { return bytes.Count(c.Cells, []byte{symbol}) >= n }
	}
	for _, c := range []struct {
		name, game, from string
		fails            func(*engine.Config) bool
		want             string
	}{
		{"anything", "invaders", field, func(*engine.Config) bool { return true }, "1|1|1 $"},
		{"one element", "invaders", field, count('S', 1), "1|1|1S$"},
		{"a run", "invaders", field, count('A', 3), "1|3|3A$"},
		{"stays legal", "invaders", field, count('C', 1), "2|1|1C$1 $"},
		{"a width", "invaders", field, func(c *engine.Config) bool { return c.Cols >= 7 }, "1|7|7 $"},
		{"a number", "pacman", maze, func(c *engine.Config) bool { return c.Values[1].N > 1000 }, "1|1|0|1001|1|1 $"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := referee(c.game)
			got, err := fuzz.Shrink(r.Spec.Format, nil, moves(t, r, c.from, 1), 5000, func(cases []fuzz.Case) (*fuzz.Case, int, error) {
				for i := range cases {
					if c.fails(cases[i].Config) {
						return &cases[i], i + 1, nil
					}
				}
				return nil, len(cases), nil
			})
			if text := r.Spec.Format.Print(got.Config); err != nil || text != c.want {
				t.Errorf("got %s (%v), want %s", text, err, c.want)
			}
		})
	}
}
