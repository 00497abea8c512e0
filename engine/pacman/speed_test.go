package pacman_test

import (
	"fmt"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/pacman"
)

// lively is how many steps a game is played for before it starts again. No life runs out so soon.
const lively = 8

func TestStepDoesNotAllocate(t *testing.T) {
	game := pacman.New()
	for _, from := range []string{example, "1|7|5|0|3|1X1r1P1o1p1W1d$"} {
		// AllocsPerRun rounds down, so each run is a whole game; it warms up on the first.
		games := make([]engine.State, 2)
		for i := range games {
			games[i], _ = game.Start(parse(t, game, from), engine.Options{})
		}
		allocations := testing.AllocsPerRun(1, func() {
			for range 100 {
				step(t, games[0])
			}
			games = games[1:]
		})
		if allocations != 0 {
			t.Errorf("100 steps from %s allocate %v times", from, allocations)
		}
	}
}

// play times b.N steps on games that start from c. They are started in batches, outside the timer.
func play(b *testing.B, game engine.Game, c *engine.Config) {
	b.ReportAllocs()
	games := make([]engine.State, max(1, 20000/len(c.Cells)))
	for n := range b.N {
		if n%(lively*len(games)) == 0 {
			b.StopTimer()
			for i := range games {
				games[i], _ = game.Start(c, engine.Options{})
			}
			b.StartTimer()
		}
		step(b, games[n/lively%len(games)])
	}
}

func BenchmarkStep(b *testing.B) {
	game := pacman.New()
	play(b, game, parse(b, game, example))
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "steps/s")
	state, _ := game.Start(parse(b, game, example), engine.Options{})
	for range lively {
		if step(b, state).Rules == 0 {
			b.Fatal("the timed steps include those of a game that is over")
		}
	}
}

// BenchmarkCells shows that time grows no faster than the cells. A step looks
// only at the movers, so each round also starts the game, which reads the board.
func BenchmarkCells(b *testing.B) {
	game := pacman.New()
	tile := parse(b, game, example)
	for _, side := range []int{10, 100, 1000} {
		c := game.Spec().Format.Blank(side, side)
		c.Values = tile.Values
		for i := range c.Cells {
			c.Cells[i] = 'd'
			if x, y := i%side, i/side; tile.Inside(x, y) {
				c.Cells[i] = tile.At(x, y)
			}
		}
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			for b.Loop() {
				state, _ := game.Start(c, engine.Options{})
				step(b, state)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*side*side), "ns/cell")
		})
	}
}
