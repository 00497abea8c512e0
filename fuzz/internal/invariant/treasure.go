package invariant

import (
	"slices"

	"github.com/trenta/trenta/engine"
)

func treasure() []rule {
	const frame, prize, players = 0, 1, 2
	over := func(p engine.Point) bool { return p.Tag == "WIN" || p.Tag == "GAME_OVER" }
	ended := func(c *engine.Config) bool { return slices.ContainsFunc(c.Values[players].Points, over) }
	return []rule{
		{"the walls and the treasure never change", func(s step) bool { return s.keeps("W") && slices.Equal(s.points(prize)) }},
		{"an ended game stays as it is", func(s step) bool { return !ended(s.before) || s.after.Equal(s.before) }},
		{"each frame of a running game is counted", func(s step) bool { return ended(s.before) || s.rise(frame) == 1 }},
		{"a player stays, or goes through one open passage", func(s step) bool {
			return s.pairs(players, func(from, to engine.Point) bool {
				return distance(from, to) <= 2 && has(s.before, (from.X+to.X)/2, (from.Y+to.Y)/2, " ")
			})
		}},
		{"a player that has moved has not collided", func(s step) bool {
			return s.pairs(players, func(from, to engine.Point) bool { return distance(from, to) == 0 || to.Tag != "COLLISION" })
		}},
		{"the winner is whoever has just come to the treasure", func(s step) bool {
			return ended(s.before) || s.pairs(players, func(from, to engine.Point) bool {
				return (to.Tag == "WIN") == (distance(from, to) > 0 && distance(to, s.after.Values[prize].Points[0]) == 0)
			})
		}},
		{"a game ends for all players at once", func(s step) bool {
			return ended(s.before) || !ended(s.after) || every(s.after.Values[players].Points, over)
		}},
	}
}
