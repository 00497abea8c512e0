package invaders

import (
	"strconv"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
)

// elementQueries give the class rubric its expected values: what the elements
// of a board that was just loaded would do, each on its own.
func elementQueries() []engine.Query {
	return []engine.Query{
		elementQuery("canMove", func(_ *engine.Config, from, to int) string { return strconv.FormatBool(to != from) }),
		elementQuery("nextX", func(c *engine.Config, _, to int) string { return strconv.Itoa(to % c.Cols) }),
		elementQuery("nextY", func(c *engine.Config, _, to int) string { return strconv.Itoa(to / c.Cols) }),
		{Name: "allAlienCanMove", NeedsGame: true, Answer: func(c *engine.Config, _ []string, _ engine.Options) (engine.Answer, error) {
			return engine.Answer{Text: strconv.FormatBool(!armyAtEdge(c, left))}, nil
		}},
	}
}

// elementQuery makes a query on the element at x, y. One that cannot move stays in its cell.
func elementQuery(name string, answer func(c *engine.Config, from, to int) string) engine.Query {
	return engine.Query{Name: name, Params: []string{"x", "y"}, NeedsGame: true,
		Answer: func(c *engine.Config, args []string, _ engine.Options) (engine.Answer, error) {
			x, y, err := place.Parse(c, args[0], args[1])
			if err != nil {
				return engine.Answer{}, err
			}
			s := state{config: c, gun: right}
			if x > 0 {
				s.march = left
			}
			from := y*c.Cols + x
			to, _ := s.destination(x, y)
			if to == gone {
				to = from
			}
			a := engine.Answer{Text: answer(c, from, to)}
			if c.Cells[from] == gun && c.Cols == 1 {
				a.Outcome.Open.Add(oneColumn)
			}
			return a, nil
		}}
}
