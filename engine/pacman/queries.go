package pacman

import (
	"strconv"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
)

// elementQueries give the class rubric its expected values: what the elements
// of a board that was just loaded are worth, and where they head.
func elementQueries() []engine.Query {
	number := strconv.Itoa
	return []engine.Query{
		elementQuery("value", func(_ *engine.Config, m mover) string {
			return number(map[byte]int{dot: dotValue, pill: pillValue}[m.symbol])
		}),
		elementQuery("dx", func(_ *engine.Config, m mover) string { return number(m.dx) }),
		elementQuery("dy", func(_ *engine.Config, m mover) string { return number(m.dy) }),
		elementQuery("freeAhead", func(c *engine.Config, m mover) string {
			return strconv.FormatBool(!isWall(c, m.x+m.dx, m.y+m.dy) && !isMover(c.At(m.x+m.dx, m.y+m.dy)))
		}),
	}
}

func elementQuery(name string, answer func(c *engine.Config, m mover) string) engine.Query {
	return engine.Query{Name: name, Params: []string{"x", "y"}, NeedsGame: true,
		Answer: func(c *engine.Config, args []string, _ engine.Options) (engine.Answer, error) {
			x, y, err := place.Parse(c, args[0], args[1])
			if err != nil {
				return engine.Answer{}, err
			}
			return engine.Answer{Text: answer(c, newMover(c.At(x, y), x, y))}, nil
		}}
}
