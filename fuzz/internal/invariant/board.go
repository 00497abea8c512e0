package invariant

import (
	"slices"
	"strings"

	"github.com/trenta/trenta/engine"
)

// places lists the cells that hold one of the symbols.
func places(c *engine.Config, symbols string) (points []engine.Point) {
	for i, symbol := range c.Cells {
		if strings.IndexByte(symbols, symbol) >= 0 {
			points = append(points, engine.Point{X: i % c.Cols, Y: i / c.Cols})
		}
	}
	return points
}

// has reports whether a place is on the board and holds one of the symbols.
func has(c *engine.Config, x, y int, symbols string) bool {
	return c.Inside(x, y) && strings.IndexByte(symbols, c.At(x, y)) >= 0
}

// distance is the number of steps between two places on an empty board.
func distance(a, b engine.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }

// near reports whether one of the symbols could meet what is at p in the next step.
func near(c *engine.Config, p engine.Point, symbols string) bool {
	for y := p.Y - 2; y <= p.Y+2; y++ {
		for x := p.X - 2; x <= p.X+2; x++ {
			if d := distance(p, engine.Point{X: x, Y: y}); 0 < d && d <= 2 && has(c, x, y, symbols) {
				return true
			}
		}
	}
	return false
}

func every[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

// keeps reports whether each of the symbols is exactly where it was.
func (s step) keeps(symbols ...string) bool {
	return every(symbols, func(symbol string) bool { return slices.Equal(places(s.before, symbol), places(s.after, symbol)) })
}

// rise is the change in a header field's number.
func (s step) rise(field int) int { return s.after.Values[field].N - s.before.Values[field].N }

// points returns a header field's points, before and after.
func (s step) points(field int) (before, after []engine.Point) {
	return s.before.Values[field].Points, s.after.Values[field].Points
}

// pairs reports whether a header field keeps its number of points, and something holds of each.
func (s step) pairs(field int, holds func(from, to engine.Point) bool) bool {
	before, after := s.points(field)
	return slices.EqualFunc(before, after, holds)
}

func adjacent(from, to engine.Point) bool { return distance(from, to) <= 1 }

// worth is the score for eating a symbol, in both games that have dots.
func worth(symbol byte) int { return map[byte]int{'d': 10, 'P': 50}[symbol] }
