package hunt

import (
	"container/heap"
	"math"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
)

// A finder finds shortest paths for ghosts by A*. It keeps its buffers from
// one search to the next, so it serves boards of one size.
type finder struct {
	nodes  []node
	search uint64 // counts the searches, so that nodes need no clearing
	open   frontier
}

// A node is what the search of that number knows of a cell.
type node struct {
	search uint64
	steps  int32 // to the goal
	next   int32 // the cell one step nearer to the goal
}

// find searches backwards from the goal, so that each cell of a shortest path
// points to the next. It reports whether there is a path.
func (f *finder) find(c *engine.Config, from, goal engine.Point) bool {
	if at(c, from) == wall || at(c, goal) == wall {
		return false
	}
	if f.nodes == nil {
		f.nodes = make([]node, len(c.Cells))
	}
	f.search++
	f.nodes[index(c, goal)] = node{search: f.search}
	f.open = append(f.open[:0], candidate{cell: int32(index(c, goal))})
	for len(f.open) > 0 {
		best := f.open.take()
		here := point(c, int(best.cell))
		if place.Same(here, from) {
			return true
		}
		if best.steps > f.nodes[best.cell].steps {
			continue // a shorter way to this cell was found later
		}
		for i := range len(directions) {
			p := place.Toward(here, directions[i], 1)
			if at(c, p) == wall {
				continue
			}
			if n, steps := &f.nodes[index(c, p)], best.steps+1; n.search != f.search || steps < n.steps {
				*n = node{f.search, steps, best.cell}
				f.open.add(candidate{float64(steps) + math.Sqrt(float64(squaredDistance(p, from))), int32(index(c, p)), steps})
			}
		}
	}
	return false
}

// after returns the cell after p on the path that was last found.
func (f *finder) after(c *engine.Config, p engine.Point) engine.Point {
	return point(c, int(f.nodes[index(c, p)].next))
}

// path returns a shortest path with both its ends, or nil.
func (f *finder) path(c *engine.Config, from, goal engine.Point) []engine.Point {
	if !f.find(c, from, goal) {
		return nil
	}
	path := []engine.Point{from}
	for !place.Same(from, goal) {
		from = f.after(c, from)
		path = append(path, from)
	}
	return path
}

type candidate struct {
	estimate    float64 // the steps so far plus the straight-line distance left
	cell, steps int32
}

// A frontier is a heap of candidates. Its add and take go through heap.Fix,
// because heap.Push and heap.Pop would allocate for each candidate.
type frontier []candidate

func (h *frontier) add(c candidate) {
	*h = append(*h, c)
	heap.Fix(h, len(*h)-1)
}

func (h *frontier) take() candidate {
	best, last := (*h)[0], len(*h)-1
	(*h)[0] = (*h)[last]
	*h = (*h)[:last]
	if last > 0 {
		heap.Fix(h, 0)
	}
	return best
}

func (h *frontier) Len() int           { return len(*h) }
func (h *frontier) Less(i, j int) bool { return (*h)[i].estimate < (*h)[j].estimate }
func (h *frontier) Swap(i, j int)      { (*h)[i], (*h)[j] = (*h)[j], (*h)[i] }
func (h *frontier) Push(c any)         { *h = append(*h, c.(candidate)) }

func (h *frontier) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
