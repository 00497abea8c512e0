package invaders

import (
	"slices"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/random"
)

// Stage returns a narrow board under heavy fire, on which shots cross and pile up, and gun after gun is lost.
func (g game) Stage(r engine.Rand) (*engine.Config, []engine.Request) {
	c := g.spec.Format.Blank(random.Between(r, 6, 14), random.Between(r, 3, 6))
	symbols := random.Pick(r, "SSS ", "SSSSs   ", "SSSssC    ")
	bottom := c.Rows - 1
	for i := range bottom * c.Cols {
		c.Cells[i] = symbols[r.Intn(len(symbols))]
	}
	c.Put(r.Intn(c.Cols), bottom, gun)
	// Aliens in one column are never at both edges.
	x := r.Intn(c.Cols)
	for range r.Intn(4) {
		c.Put(x, random.Pick(r, bottom, r.Intn(c.Rows)), alien)
	}
	return c, slices.Repeat([]engine.Request{{Name: "move"}}, c.Rows)
}
