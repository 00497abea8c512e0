package mutant

import (
	"math/rand"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/pacman"
)

func TestPacmanCatalogue(t *testing.T) {
	game := pacman.New()
	var readings []engine.Reading
	manners := game.Spec().Choices[0].Values
	for _, turn := range manners {
		for _, back := range manners {
			for _, pill := range []string{"5", "4"} {
				readings = append(readings, engine.Reading{"turn": turn, "turn-back": back, "pill": pill})
			}
		}
	}
	rare := []string{"chain-adds", "chain-stops-at-800", "chain-goes-on", "one-loser-remembered", "eaten-ghost-takes-food",
		"pill-acts-late", "load-keeps-chain", "tenth-column-first", "one-meeting-a-step", "one-ghost-paid-a-step", "no-meal-after-meal",
		"returned-loser-goes-last", "load-keeps-grace", "extra-life", "ghost-returns-once"}
	gridTrial{game: game, fill: fillPacmanBoard, rare: rare}.check(t, readings)
}

// fillPacmanBoard makes a legal board. Half have no food but a dot that is
// walled off in the last corner, where meetings can be scored.
func fillPacmanBoard(r *rand.Rand, c *engine.Config) {
	c.Values[0].N, c.Values[1].N, c.Values[2].N = []int{0, 0, 1, 2, 3, 4, 5, 5}[r.Intn(8)], 10*r.Intn(50), 1+r.Intn(3)
	bare, symbols := r.Intn(2) == 0, "    WddP"
	if bare {
		symbols = "      W"
	}
	for i := range c.Cells {
		c.Cells[i] = symbols[r.Intn(len(symbols))]
	}
	if c.Cols > 11 && c.Rows > 1 {
		for x := range c.Cols {
			c.Put(x, 0, 'W')
		}
	}
	if last := len(c.Cells) - 1; bare && last > 0 {
		c.Cells[max(0, last-c.Cols)], c.Cells[last-1], c.Cells[last] = 'W', 'W', 'd'
	}
	share := 1 + r.Intn(4)
	for _, symbol := range []byte("rpcoX") {
		if symbol == 'X' || r.Intn(4) < share {
			c.Cells[r.Intn(len(c.Cells))] = symbol
		}
	}
	if r.Intn(40) == 0 {
		c.Values[2].N = 4
	}
}
