package pacman

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/trenta/trenta/engine"
)

// A cell is a place on the board.
type cell struct{ x, y int }

func cellOf(i, cols int) cell { return cell{i % cols, i / cols} }

func (p cell) String() string { return fmt.Sprintf("column %d, row %d", p.x, p.y) }

func (p cell) before(q cell) bool { return p.y < q.y || p.y == q.y && p.x < q.x }

// distance counts the steps along the axes to the nearest of some cells, walls aside.
func (p cell) distance(cells ...cell) int {
	nearest := 2 * engine.MaxSide
	for _, q := range cells {
		nearest = min(nearest, max(p.x-q.x, q.x-p.x)+max(p.y-q.y, q.y-p.y))
	}
	return nearest
}

// A track is what an implementation's configurations tell of one mover.
type track struct {
	symbol byte
	// at is where it was last seen, and headings the ways that it may have headed there.
	at       cell
	headings []heading
	// places are the cells where it may be: at, unless it is hidden.
	places []cell

	// hidden says that the last configuration did not show it, and lost that a meeting may be why.
	hidden, lost bool
	// homes are the cells where a hidden mover may be waiting to return.
	homes []cell
	// covered are the states in which it may be sharing another mover's cell.
	covered []mover
	// absent counts the configurations in a row without it, and overdue those with no excuse for that.
	absent, overdue int
	// recovering is the number of steps, this one included, in which a meeting or a return may still hold it up.
	recovering int

	// goals are the cells to which its behaviour may take it in this step.
	goals []cell
	// The movers of one group may touch each other in this step. The rest are bystanders to them.
	group, groupSize int
	// settled says that all of its group are shown, and that none of them is recovering.
	settled bool
}

// newTracks returns a track for each mover of a game that was just loaded, Pac-Man's first.
func newTracks(c *engine.Config) (tracks []track) {
	for _, symbol := range [...]byte{pacMan, blinky, pinky, inky, clyde} {
		if at, shown := find(c, symbol); shown {
			tracks = append(tracks, track{symbol: symbol, at: at, places: []cell{at}, headings: []heading{newMover(symbol, 0, 0).heading}})
		}
	}
	return tracks
}

func find(c *engine.Config, symbol byte) (at cell, shown bool) {
	i := bytes.IndexByte(c.Cells, symbol)
	return cellOf(i, c.Cols), i >= 0
}

// allHeadings returns the ways that a mover can ever head.
func allHeadings(symbol byte) []heading {
	if keepsColumn(symbol) {
		return []heading{{0, -1}, {0, 1}}
	}
	return []heading{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}
}

func (t *track) mover(at cell, h heading) mover {
	return mover{symbol: t.symbol, x: at.x, y: at.y, heading: h}
}

// mayReach reports whether the mover can come to a cell in this step, under
// any reading: it goes one cell, each other mover of its group may push it one
// further, and it may return beside a cell that is taken.
func (t *track) mayReach(p cell) bool { return p.distance(t.places...) <= t.groupSize+1 }

// addNew appends an item unless the list has it.
func addNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
