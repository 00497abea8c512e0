package invaders

import (
	"errors"

	"github.com/trenta/trenta/engine"
)

const (
	left  = -1
	right = 1
	gone  = -1 // the destination of an element that leaves the board
)

type state struct {
	config    *engine.Config
	army, gun int    // headings
	march     int    // how far the aliens go in this step
	newGuns   int    // since the load
	turned    bool   // the army has, since the load
	next      []byte // the board being filled
	arrivals  []byte // how many elements came to each of its cells
	outcome   engine.Outcome
}

func (game) Start(c *engine.Config, _ engine.Options) (engine.State, engine.Outcome) {
	return newState(c), engine.Outcome{}
}

func newState(c *engine.Config) *state {
	n := len(c.Cells)
	scratch := make([]byte, 2*n)
	return &state{config: c.Clone(), army: left, gun: right, next: scratch[:n:n], arrivals: scratch[n:]}
}

func (s *state) Config() *engine.Config { return s.config }

func (s *state) Step(input string) (engine.Outcome, error) {
	if input != "" {
		return engine.Outcome{}, errors.New("a step of invaders takes no input")
	}
	c := s.config
	s.outcome = engine.Outcome{}
	s.turnArmy()
	for i := range s.next {
		s.next[i], s.arrivals[i] = empty, 0
	}
	gunCell := gone
	for y, from := 0, 0; y < c.Rows; y++ {
		for x := 0; x < c.Cols; x, from = x+1, from+1 {
			if c.Cells[from] == empty {
				continue
			}
			to, rule := s.destination(x, y)
			s.outcome.Rules.Add(rule)
			if c.Cells[from] == gun {
				gunCell = to
			}
			if to != gone {
				s.arrive(from, to)
			}
		}
	}
	s.keepGun(gunCell)
	c.Cells, s.next = s.next, c.Cells
	return s.outcome, nil
}

// turnArmy turns every alien round if one of them stands at the edge ahead.
func (s *state) turnArmy() {
	s.march = s.army
	if !armyAtEdge(s.config, s.army) {
		return
	}
	s.outcome.Rules.Add(armyTurns)
	s.army, s.turned = -s.army, true
	s.march = s.army
	if armyAtEdge(s.config, s.army) {
		s.outcome.Open.Add(bothEdges)
		s.march = 0
	}
}

func armyAtEdge(c *engine.Config, heading int) bool {
	x := 0
	if heading == right {
		x = c.Cols - 1
	}
	for y := range c.Rows {
		if c.At(x, y) == alien {
			return true
		}
	}
	return false
}

// destination returns the cell that the element at x, y goes to, and the rule that sends it there.
func (s *state) destination(x, y int) (cell, rule int) {
	c := s.config
	fly := func(dx, dy, flies, leaves int) (int, int) {
		if !c.Inside(x+dx, y+dy) {
			return gone, leaves
		}
		return (y+dy)*c.Cols + x + dx, flies
	}
	switch here := y*c.Cols + x; c.Cells[here] {
	case spacecraft:
		return fly(left, 0, spacecraftFlies, spacecraftLeaves)
	case gunShot:
		return fly(0, -1, gunShotRises, gunShotLeaves)
	case alienShot:
		return fly(0, 1, alienShotFalls, alienShotLeaves)
	case alien:
		return here + s.march, armyMarches
	case gun:
		if c.Cols == 1 {
			return here, gunMoves
		}
		if !c.Inside(x+s.gun, y) {
			return here - s.gun, gunTurns
		}
		return here + s.gun, gunMoves
	default:
		return here, casemateStays
	}
}

// arrive puts an element on the new board, where two in one cell both vanish.
func (s *state) arrive(from, to int) {
	c := s.config
	if to != from && c.Cells[to] != empty {
		if back, _ := s.destination(to%c.Cols, to/c.Cols); back == from {
			s.outcome.Open.Add(crossing)
		} else if back != to {
			s.outcome.Rules.Add(vacatedCell)
		}
	}
	s.arrivals[to]++
	switch s.arrivals[to] {
	case 1:
		s.next[to] = c.Cells[from]
	case 2:
		s.next[to] = empty
		s.outcome.Rules.Add(collision)
	default:
		s.outcome.Open.Add(pileUp)
	}
}

// keepGun notes the gun's heading if it came to its cell unhurt, and otherwise brings in a new one.
func (s *state) keepGun(cell int) {
	c := s.config
	if cell != gone && c.Cols == 1 {
		s.outcome.Open.Add(oneColumn)
	}
	if cell != gone && s.next[cell] == gun {
		if s.outcome.Rules.Has(gunTurns) {
			s.gun = -s.gun
		}
		return
	}
	s.outcome.Rules.Add(gunAppears)
	s.newGuns++
	if s.newGuns > 1 {
		s.outcome.Rules.Add(oneGun)
	}
	if cell != gone {
		s.outcome.Rules.Add(gunDestroyed)
	}
	if c.Cols%2 == 0 {
		s.outcome.Open.Add(evenCentre)
	}
	centre := (c.Rows-1)*c.Cols + c.Cols/2
	if s.next[centre] != empty {
		s.outcome.Rules.Add(gunTakesCell)
	}
	s.next[centre], s.gun = gun, right
}
