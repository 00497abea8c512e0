package pacman

import (
	"errors"
	"slices"
	"strconv"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
)

// elementQueries give the class rubric its expected values on a board that was just loaded.
func elementQueries() (queries []engine.Query) {
	for _, name := range []string{"value", "dx", "dy", "freeAhead"} {
		queries = append(queries, engine.Query{Name: name, Params: []string{"x", "y"}, NeedsGame: true,
			Answer: func(c *engine.Config, args []string, o engine.Options) (engine.Answer, error) {
				s, _ := New().Start(c, o)
				return s.(*state).Answer(engine.Request{Name: name, Args: args})
			}})
	}
	return queries
}

// Answer tells of a cell of a game in progress, or changes it, so that suites can mix the class rubric's methods with its steps.
func (s *state) Answer(r engine.Request) (a engine.Answer, err error) {
	arity := map[string]int{"value": 2, "dx": 2, "dy": 2, "freeAhead": 2, "replaceable": 2, "put": 3}[r.Name]
	if arity == 0 || arity != len(r.Args) {
		return a, engine.ErrMissing
	}
	c := s.config
	x, y, err := place.Parse(c, r.Args[0], r.Args[1])
	if err != nil {
		return a, err
	}
	m, at := newMover(c.At(x, y), x, y), s.moverAt(x, y)
	if at >= 0 {
		m = s.movers[at]
	}
	switch r.Name {
	case "value":
		a.Text = strconv.Itoa(map[byte]int{dot: dotValue, pill: pillValue}[m.symbol])
	case "dx":
		a.Text = strconv.Itoa(m.dx)
	case "dy":
		a.Text = strconv.Itoa(m.dy)
	case "freeAhead":
		a.Text = strconv.FormatBool(!isWall(c, x+m.dx, y+m.dy) && !isMover(c.At(x+m.dx, y+m.dy)))
	case "replaceable":
		a.Text = strconv.FormatBool(s.replaceable(m))
	case "put":
		return s.put(m, r.Args[2])
	}
	return a, nil
}

func (s *state) moverAt(x, y int) int {
	return slices.IndexFunc(s.movers[:s.count], func(m mover) bool { return m.x == x && m.y == y && m.away == 0 })
}

// replaceable reports whether the rules say how a game goes on once an element is replaced.
// They do not for a ghost that covers food, nor for a wall from which a mover may have turned away already.
func (s *state) replaceable(e mover) bool {
	beside := s.moverAt(e.x-1, e.y) >= 0 || s.moverAt(e.x+1, e.y) >= 0 || s.moverAt(e.x, e.y-1) >= 0 || s.moverAt(e.x, e.y+1) >= 0
	return e.symbol != pacMan && !s.anyAway() && e.under == empty && (e.symbol != wall || !beside)
}

func (s *state) anyAway() bool {
	return slices.ContainsFunc(s.movers[:s.count], func(m mover) bool { return m.away > 0 })
}

// put replaces an element by a new one, which covers nothing. A new Pac-Man takes the old one off the board.
func (s *state) put(old mover, symbol string) (a engine.Answer, err error) {
	if s.anyAway() || old.symbol == pacMan && symbol != string(pacMan) {
		return a, errors.New("put cannot leave the board without Pac-Man, nor change it while the loser of a meeting is away")
	}
	if at, shown := find(s.config, pacMan); shown && symbol == string(pacMan) {
		s.config.Put(at.x, at.y, empty)
		s.remove(at.x, at.y)
	}
	if err := place.Put(format(), s.config, old.x, old.y, symbol); err != nil {
		return a, err
	}
	s.remove(old.x, old.y)
	if isMover(symbol[0]) {
		s.movers[s.count] = newMover(symbol[0], old.x, old.y)
		s.count++
	}
	if old.symbol == dot || old.under == dot {
		s.dots--
	}
	if symbol[0] == dot {
		s.dots++
	}
	s.outcome = engine.Outcome{}
	s.noteEnd()
	return engine.Answer{Outcome: s.outcome}, nil
}

// remove forgets the mover in a cell, if there is one.
func (s *state) remove(x, y int) {
	if at := s.moverAt(x, y); at >= 0 {
		s.count = len(slices.Delete(s.movers[:s.count], at, at+1))
	}
}
