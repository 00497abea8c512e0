package invaders_test

import (
	"fmt"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/invaders"
)

// lively is how many steps a game is played for before it starts again. The army soon thins out.
const lively = 16

func TestStepDoesNotAllocate(t *testing.T) {
	game := invaders.New()
	for _, from := range []string{example, "3|3|1 2S$1A1C1 $1G1s1 $"} {
		// AllocsPerRun rounds down, so each run is a whole game; it warms up on the first.
		games := []engine.State{start(t, game, from), start(t, game, from)}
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
	game := invaders.New()
	play(b, game, start(b, game, example).Config())
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "steps/s")
}

// BenchmarkCells shows that a step takes time in proportion to the cells, on the example laid side by side.
func BenchmarkCells(b *testing.B) {
	game := invaders.New()
	tile := start(b, game, example).Config()
	for _, side := range []int{10, 100, 1000} {
		c := game.Spec().Format.Blank(side, side)
		for y := range side - 1 {
			for x := range side {
				c.Put(x, y, tile.At(x%tile.Cols, 1+y%(tile.Rows-2)))
			}
		}
		c.Put(0, side-1, 'G')
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			play(b, game, c)
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*side*side), "ns/cell")
		})
	}
}
