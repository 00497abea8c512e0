package pacman_test

import (
	"fmt"
	"math/rand"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/gametest"
	"github.com/trenta/trenta/engine/pacman"
)

// lively is how many steps a game is played for before it starts again. No life runs out so soon.
const lively = 8

func TestStepDoesNotAllocate(t *testing.T) {
	gametest.NoAllocation(t, pacman.New(), example, "1|7|5|0|3|1X1r1P1o1p1W1d$")
}

func BenchmarkStep(b *testing.B) {
	game := pacman.New()
	gametest.Play(b, game, gametest.Parse(b, game, example), lively)
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "steps/s")
	state, _ := game.Start(gametest.Parse(b, game, example), engine.Options{})
	for range lively {
		if gametest.Step(b, state).Rules == 0 {
			b.Fatal("the timed steps include those of a game that is over")
		}
	}
}

// BenchmarkCells shows that time grows no faster than the cells. A step looks
// only at the movers, so each round also starts the game, which reads the board.
func BenchmarkCells(b *testing.B) {
	game := pacman.New()
	tile := gametest.Parse(b, game, example)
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
				gametest.Step(b, state)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*side*side), "ns/cell")
		})
	}
}

// BenchmarkMonitor checks the reference's play of staged games, as the planning of a grade does.
func BenchmarkMonitor(b *testing.B) {
	game, r := pacman.New(), rand.New(rand.NewSource(1))
	games, steps := make([][]*engine.Config, 500), 0
	for i := range games {
		c, requests := game.(engine.Stager).Stage(r)
		state, _ := game.Start(c, engine.Options{})
		games[i] = []*engine.Config{c}
		for range requests {
			gametest.Step(b, state)
			games[i] = append(games[i], state.Config().Clone())
		}
		steps += len(requests)
	}
	for b.Loop() {
		for _, shown := range games {
			monitor := game.(engine.Monitored).Monitor(engine.Options{})
			monitor.Load(shown[0])
			for _, c := range shown[1:] {
				if breach := monitor.Step("", c).Breach; breach != nil {
					b.Fatal(breach.Message)
				}
			}
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*steps), "ns/step")
}
