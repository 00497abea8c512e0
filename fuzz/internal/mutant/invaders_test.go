package mutant

import (
	"math/rand"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/invaders"
)

func TestInvadersCatalogue(t *testing.T) {
	rare := []string{"three-new-guns-only", "nine-new-guns-only"}
	gridTrial{game: invaders.New(), fill: fillInvadersBoard, rare: rare}.check(t, []engine.Reading{nil})
}

// fillInvadersBoard makes a board that is legal but for one stray symbol in some.
func fillInvadersBoard(r *rand.Rand, c *engine.Config) {
	for range r.Intn(9) {
		x, y, symbol := r.Intn(c.Cols), r.Intn(c.Rows), "AAAsSCR"[r.Intn(7)]
		if (symbol != 'R' || y == 0) && (symbol != 'C' || y < c.Rows-1) {
			c.Put(x, y, symbol)
		}
	}
	if c.Cols > 11 && r.Intn(2) == 0 {
		for x := 1; x < c.Cols-1; x++ {
			c.Put(x, 0, 'A')
		}
	}
	if r.Intn(6) > 0 {
		c.Put(r.Intn(c.Cols), c.Rows-1, 'G')
	}
	if r.Intn(8) == 0 {
		c.Put(r.Intn(c.Cols), r.Intn(c.Rows), "GRCB"[r.Intn(4)])
	}
}
