package treasure

import (
	"iter"
	"slices"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
	"github.com/trenta/trenta/engine/internal/random"
)

// position writes a point as row,col.
func position(p engine.Point) string { return place.Text(engine.Point{X: p.Y, Y: p.X}) }

func isCell(c *engine.Config, p engine.Point) bool {
	return c.Inside(p.X, p.Y) && p.X%2 == 1 && p.Y%2 == 1
}

// isPassage reports whether the place lies between two cells.
func isPassage(c *engine.Config, x, y int) bool { return (x+y)%2 == 1 && engine.Interior.Has(c, x, y) }

// cells yields the cells in reading order.
func cells(c *engine.Config) iter.Seq[engine.Point] {
	return func(yield func(engine.Point) bool) {
		for y := 1; y < c.Rows; y += 2 {
			for x := 1; x < c.Cols; x += 2 {
				if !yield(engine.Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

func anyCell(c *engine.Config, r engine.Rand) engine.Point {
	return engine.Point{X: 1 + 2*r.Intn(c.Cols/2), Y: 1 + 2*r.Intn(c.Rows/2)}
}

// passable reports whether an open passage leads that way from one cell to another.
func passable(c *engine.Config, from engine.Point, direction byte) bool {
	between := place.Toward(from, direction, 1)
	return isCell(c, from) && isCell(c, place.Toward(from, direction, 2)) && c.At(between.X, between.Y) != wall
}

// hasGap reports whether a place is open that is neither a cell nor a passage.
func hasGap(c *engine.Config) bool {
	for y := range c.Rows {
		for x := range c.Cols {
			if p := (engine.Point{X: x, Y: y}); c.At(x, y) != wall && !isCell(c, p) && !isPassage(c, x, y) {
				return true
			}
		}
	}
	return false
}

// walledPassages returns their indexes among the board's places.
func walledPassages(c *engine.Config) []int {
	var walled []int
	for i, symbol := range c.Cells {
		if symbol == wall && isPassage(c, i%c.Cols, i/c.Cols) {
			walled = append(walled, i)
		}
	}
	return walled
}

// freeCells returns the cells without a player or the treasure.
func freeCells(c *engine.Config) []engine.Point {
	taken := make([]bool, len(c.Cells))
	for _, p := range slices.Concat(c.Values[treasureField].Points, c.Values[playersField].Points) {
		taken[p.Y*c.Cols+p.X] = true
	}
	var free []engine.Point
	for p := range cells(c) {
		if !taken[p.Y*c.Cols+p.X] {
			free = append(free, p)
		}
	}
	return free
}

// newMaze digs a maze without cycles by a random depth-first walk, and hides the treasure in it.
func newMaze(f *engine.Format, r engine.Rand, rows, cols int) *engine.Config {
	c := f.Blank(rows, cols)
	for i := range c.Cells {
		c.Cells[i] = wall
	}
	trail := []engine.Point{anyCell(c, r)}
	for len(trail) > 0 {
		here := trail[len(trail)-1]
		c.Put(here.X, here.Y, empty)
		undug := make([]byte, 0, len(directions))
		for _, direction := range []byte(directions) {
			if p := place.Toward(here, direction, 2); isCell(c, p) && c.At(p.X, p.Y) == wall {
				undug = append(undug, direction)
			}
		}
		if len(undug) == 0 {
			trail = trail[:len(trail)-1]
			continue
		}
		direction := random.Pick(r, undug...)
		between := place.Toward(here, direction, 1)
		c.Put(between.X, between.Y, empty)
		trail = append(trail, place.Toward(here, direction, 2))
	}
	c.Values[treasureField].Points = []engine.Point{anyCell(c, r)}
	return c
}

// openSome opens n of the walled passages.
func openSome(c *engine.Config, r engine.Rand, walled []int, n int) {
	for _, i := range random.Sample(r, walled, n) {
		c.Cells[i] = empty
	}
}

// seat adds a player.
func seat(c *engine.Config, cell engine.Point, state string) {
	cell.Tag = state
	c.Values[playersField].Points = append(c.Values[playersField].Points, cell)
}
