package invariant

import "github.com/trenta/trenta/engine"

func hunt() []rule {
	const alive, fright, score, lives, player, ghosts = 0, 1, 2, 3, 4, 5
	ended := func(c *engine.Config) bool { return c.Values[lives].N < 0 || places(c, "dP") == nil }
	running := func(holds func(step) bool) func(step) bool {
		return func(s step) bool { return ended(s.before) || holds(s) }
	}
	return []rule{
		{"the walls and the house never change", func(s step) bool { return s.keeps("W", "H") }},
		{"only restart changes an ended game", func(s step) bool {
			return !ended(s.before) || s.input == "restart" || s.after.Equal(s.before)
		}},
		{"the score rises by exactly what was eaten", running(func(s step) bool {
			eaten := 0
			for i, symbol := range s.before.Cells {
				eaten += worth(symbol) - worth(s.after.Cells[i])
			}
			return s.rise(score) == eaten
		})},
		{"a cell changes only when the player empties it", running(func(s step) bool {
			at := s.after.Values[player].Points[0]
			return every(places(s.before, " dP"), func(p engine.Point) bool {
				now := s.after.At(p.X, p.Y)
				return now == s.before.At(p.X, p.Y) || now == ' ' && (distance(p, at) == 0 || s.rise(lives) < 0)
			})
		})},
		{"lives change only by one, lost without fright, and then the clock starts again", running(func(s step) bool {
			return s.rise(lives) == 0 || s.rise(lives) == -1 && s.before.Values[fright].N == 0 && s.after.Values[alive].N == 0
		})},
		{"nobody goes more than one cell, unless a life is lost", running(func(s step) bool {
			return s.rise(lives) < 0 || s.pairs(player, adjacent) && s.pairs(ghosts, adjacent)
		})},
		{"fright rises on a power dot, and otherwise runs out", running(func(s step) bool {
			if !s.keeps("P") {
				return s.after.Values[fright].N >= 29
			}
			return ended(s.after) || s.after.Values[fright].N == max(s.before.Values[fright].N-1, 0)
		})},
	}
}
