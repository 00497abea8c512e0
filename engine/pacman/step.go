package pacman

import (
	"errors"
	"math"

	"github.com/trenta/trenta/engine"
)

// A cast has room for Pac-Man and every ghost.
type cast [maxGhosts + 1]mover

type state struct {
	turning
	config    *engine.Config
	movers    cast
	count     int // of movers
	dots      int // that are left, under ghosts too
	afterPill int // what power shows after the step that ate a pill
	eaten     int // ghosts eaten on this pill
	everEaten bool

	// The step in progress, or the last one.
	outcome      engine.Outcome
	start        cast
	startPower   int
	atePill, met bool
}

func (g game) Start(c *engine.Config, o engine.Options) (engine.State, engine.Outcome) {
	s := &state{
		config:    c.Clone(),
		turning:   g.turning(o.Reading),
		afterPill: g.afterPill(o.Reading),
	}
	var seen [256]bool
	for i, symbol := range c.Cells {
		if symbol == dot {
			s.dots++
		} else if isMover(symbol) {
			if seen[symbol] {
				s.outcome.Open.Add(oddCast)
			}
			seen[symbol] = true
			s.movers[s.count] = newMover(symbol, i%c.Cols, i/c.Cols)
			s.count++
		}
	}
	if !seen[pacMan] || c.Values[lives].N > maxLives {
		s.outcome.Open.Add(oddCast)
	}
	s.noteEnd()
	return s, s.outcome
}

func (g game) afterPill(r engine.Reading) int { return pillTurns - r.Index(g.spec.Choices[pillChoice]) }

func (s *state) Config() *engine.Config { return s.config }

func (s *state) Step(input string) (engine.Outcome, error) {
	if input != "" {
		return engine.Outcome{}, errors.New("a step of pacman takes no input")
	}
	v := s.config.Values
	s.outcome, s.atePill, s.met = engine.Outcome{}, false, false
	if v[lives].N > 0 {
		s.sortMovers()
		s.start, s.startPower = s.movers, v[power].N
		for i := range s.count {
			if s.movers[i].away == 0 {
				s.act(i)
			}
		}
		s.fadePower()
		s.bringBack()
	}
	s.noteEnd()
	return s.outcome, nil
}

func (s *state) noteEnd() {
	if s.dots == 0 {
		s.outcome.Open.Add(cleared)
	}
	if s.config.Values[lives].N == 0 {
		s.outcome.Open.Add(gameOver)
	}
}

func (s *state) sortMovers() {
	for i := 1; i < s.count; i++ {
		for j := i; j > 0 && s.movers[j].before(&s.movers[j-1]); j-- {
			s.movers[j], s.movers[j-1] = s.movers[j-1], s.movers[j]
		}
	}
}

// act lets a mover go ahead or turn.
func (s *state) act(i int) {
	m := &s.movers[i]
	goes, rules := s.findWay(s.config, m, func(x, y int) bool { return s.blocked(m, x, y) })
	s.outcome.Rules |= rules
	if goes {
		s.advance(i)
	}
}

func (s *state) blocked(m *mover, x, y int) bool {
	if isWall(s.config, x, y) {
		return true
	}
	if m.symbol != pacMan && isGhost(s.config.At(x, y)) {
		s.outcome.Open.Add(ghostMeetsGhost)
		return true
	}
	return false
}

func (s *state) advance(i int) {
	m, c := &s.movers[i], s.config
	x, y := m.x+m.dx, m.y+m.dy
	if isMover(c.At(x, y)) {
		s.meet(i, x, y)
		if m.away > 0 {
			return
		}
	}
	for _, earlier := range s.start[:i] {
		if earlier.x == x && earlier.y == y && earlier.away == 0 && !s.met {
			s.outcome.Rules.Add(readingOrder)
		}
	}
	found := c.At(x, y)
	if m.symbol == pacMan {
		s.outcome.Rules.Add(pacManAdvances)
		s.eat(found)
		found = empty
	} else {
		s.outcome.Rules.Add(ghostAdvances)
		if isFood(found) || isFood(m.under) {
			s.outcome.Rules.Add(ghostLeavesFood)
		}
	}
	c.Put(m.x, m.y, m.under)
	c.Put(x, y, m.symbol)
	m.x, m.y, m.under = x, y, found
}

func (s *state) eat(symbol byte) {
	v := s.config.Values
	switch symbol {
	case dot:
		s.outcome.Rules.Add(eatsDot)
		s.gain(dotValue)
		s.dots--
	case pill:
		s.outcome.Rules.Add(eatsPill)
		if v[power].N > 0 {
			s.outcome.Rules.Add(pillRenews)
		}
		s.gain(pillValue)
		v[power].N, s.atePill = pillTurns, true
		s.endChain()
	}
}

func (s *state) endChain() {
	s.eaten = 0
	for i := range s.count {
		s.movers[i].eaten = false
	}
}

func (s *state) gain(points int) {
	n := &s.config.Values[score].N
	*n += min(points, math.MaxInt32-*n)
}

func (s *state) fadePower() {
	switch n := &s.config.Values[power].N; {
	case s.atePill:
		*n = s.afterPill
	case *n > 0:
		s.outcome.Rules.Add(powerFalls)
		*n--
		if *n == 0 {
			s.endChain()
		}
	}
}

// meet decides the meeting of mover i with the one at x, y, and takes the loser off the board.
func (s *state) meet(i, x, y int) {
	other := s.moverAt(x, y)
	loser, ghost := &s.movers[i], &s.movers[other]
	if ghost.symbol == pacMan {
		loser, ghost = ghost, loser
	}
	s.outcome.Open.Add(aftermath)
	s.met = true
	if v := s.config.Values; v[power].N > 0 {
		loser = ghost
		s.eatGhost(ghost)
	} else {
		s.outcome.Rules.Add(lifeLost)
		v[lives].N--
	}
	s.config.Put(loser.x, loser.y, loser.under)
	loser.away = 1
}

func (s *state) eatGhost(ghost *mover) {
	s.outcome.Rules.Add(ghostEaten)
	if s.startPower == 1 && !s.atePill && s.afterPill == pillTurns {
		s.outcome.Open.Add(lastPower)
	}
	if s.eaten >= maxGhosts || s.eaten == 0 && s.everEaten || ghost.eaten {
		s.outcome.Open.Add(chain)
	}
	if s.eaten > 0 {
		s.outcome.Rules.Add(ghostChain)
	}
	s.gain(firstGhost << min(s.eaten, maxGhosts-1))
	s.eaten++
	s.everEaten, ghost.eaten = true, true
}

// bringBack returns the losers of earlier steps whose cells are free.
func (s *state) bringBack() {
	c := s.config
	for i := range s.count {
		switch m := &s.movers[i]; {
		case m.away == 0 || m.symbol == pacMan && c.Values[lives].N == 0:
		case m.away == 1 || isMover(c.At(m.x, m.y)):
			m.away++
		default:
			s.outcome.Rules.Add(loserReturns)
			m.away, m.under = 0, c.At(m.x, m.y)
			c.Put(m.x, m.y, m.symbol)
		}
	}
}
