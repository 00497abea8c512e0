package invariant

import (
	"slices"

	"github.com/trenta/trenta/engine"
)

func chase() []rule {
	const phase, score, player, food, enemies = 0, 1, 2, 3, 4
	playing := func(c *engine.Config) bool { return c.Values[phase].Word == "play" }
	inPlay := func(holds func(step) bool) func(step) bool {
		return func(s step) bool { return !playing(s.before) || holds(s) }
	}
	return []rule{
		{"outside play nothing changes, unless a game begins", func(s step) bool {
			return playing(s.before) || playing(s.after) || s.after.Equal(s.before)
		}},
		{"a game begins with no score, 7 pieces of food and 4 enemies", func(s step) bool {
			v := s.after.Values
			return playing(s.before) || !playing(s.after) || v[score].N == 0 && len(v[food].Points) == 7 && len(v[enemies].Points) == 4
		}},
		{"the score rises by exactly what was eaten", inPlay(func(s step) bool {
			before, after := s.points(food)
			return s.rise(score) == len(before)-len(after)
		})},
		{"food that is left keeps its place and its order", inPlay(func(s step) bool {
			rest, after := s.points(food)
			return every(after, func(p engine.Point) bool {
				i := slices.Index(rest, p)
				rest = rest[i+1:]
				return i >= 0
			})
		})},
		{"nobody goes more than one unit", inPlay(func(s step) bool { return s.pairs(player, adjacent) && s.pairs(enemies, adjacent) })},
		{"no enemy moves away from the player", inPlay(func(s step) bool {
			p := s.after.Values[player].Points[0]
			return s.pairs(enemies, func(from, to engine.Point) bool { return distance(to, p) <= distance(from, p) })
		})},
		{"nothing happens while the player stands still", inPlay(func(s step) bool {
			return !slices.Equal(s.points(player)) || s.after.Equal(s.before)
		})},
		{"a move wins the game if it leaves no food, and only then", inPlay(func(s step) bool {
			v := s.after.Values
			return slices.Equal(s.points(player)) || (v[phase].Word == "won") == (len(v[food].Points) == 0)
		})},
	}
}
