package invaders

import (
	"fmt"
	"strconv"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
)

// elementQueries give the class rubric its expected values on a board that was just loaded.
func elementQueries() []engine.Query {
	query := func(name string, params ...string) engine.Query {
		return engine.Query{Name: name, Params: params, NeedsGame: true,
			Answer: func(c *engine.Config, args []string, _ engine.Options) (engine.Answer, error) {
				return newState(c).Answer(engine.Request{Name: name, Args: args})
			}}
	}
	return []engine.Query{query("canMove", "x", "y"), query("nextX", "x", "y"), query("nextY", "x", "y"), query("allAlienCanMove")}
}

// Answer does what the class rubric's methods do to a game in progress, so that suites can mix them with its steps.
func (s *state) Answer(r engine.Request) (a engine.Answer, err error) {
	switch request := fmt.Sprint(r.Name, "/", len(r.Args)); request {
	case "allAlienCanMove/0":
		a.Text = strconv.FormatBool(!armyAtEdge(s.config, s.army))
	case "allAlienInvert/0":
		s.army, s.turned = -s.army, true
	case "armyHasTurned/0":
		a.Text = strconv.FormatBool(s.turned)
	case "canMove/2", "nextX/2", "nextY/2", "put/3":
		x, y, err := place.Parse(s.config, r.Args[0], r.Args[1])
		if err != nil {
			return a, err
		}
		if r.Name == "put" {
			return s.put(x, y, r.Args[2])
		}
		return s.look(r.Name, x, y), nil
	default:
		return a, engine.ErrMissing
	}
	return a, nil
}

// look says what the element in a cell would do on its own. One that cannot move stays in its cell.
func (s *state) look(name string, x, y int) (a engine.Answer) {
	c, alone := s.config, *s
	alone.march = 0
	if c.Inside(x+s.army, y) {
		alone.march = s.army
	}
	from := y*c.Cols + x
	to, _ := alone.destination(x, y)
	if to == gone {
		to = from
	}
	a.Text = map[string]string{"canMove": strconv.FormatBool(to != from), "nextX": strconv.Itoa(to % c.Cols), "nextY": strconv.Itoa(to / c.Cols)}[name]
	if c.Cells[from] == gun && c.Cols == 1 {
		a.Outcome.Open.Add(oneColumn)
	}
	return a
}

// put replaces what a cell holds by a new element.
func (s *state) put(x, y int, symbol string) (a engine.Answer, err error) {
	if err := place.Put(New().Spec().Format, s.config, x, y, symbol); err != nil {
		return a, err
	}
	if symbol[0] == gun {
		s.gun = right
	}
	if symbol[0] == alien && s.turned {
		a.Outcome.Open.Add(lateAlien)
	}
	return a, nil
}
