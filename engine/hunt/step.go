package hunt

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
)

// The inputs other than directions.
const (
	noInput = "-"
	restart = "restart"
)

type state struct {
	config *engine.Config
	layout *layout
	food   int // how many dots and power dots are left
	finder finder
	rules  engine.Set // those that the tick has touched
}

func (game) Start(c *engine.Config, _ engine.Options) (engine.State, engine.Outcome) {
	return newState(c), engine.Outcome{}
}

func newState(c *engine.Config) *state {
	return &state{config: c.Clone(), layout: survey(c), food: countFood(c)}
}

func countFood(c *engine.Config) (n int) {
	for _, symbol := range c.Cells {
		if isFood(symbol) {
			n++
		}
	}
	return n
}

func (s *state) Config() *engine.Config { return s.config }

func isDirection(input string) bool { return len(input) == 1 && strings.Contains(directions, input) }

func checkInput(input string) error {
	if !isDirection(input) && input != noInput && input != restart {
		return fmt.Errorf("a tick takes U, L, D, R, - or restart, not %.20q", input)
	}
	return nil
}

func (s *state) Step(input string) (engine.Outcome, error) {
	if err := checkInput(input); err != nil {
		return engine.Outcome{}, err
	}
	if s.playerTurn(input) {
		var next [ghostCount]engine.Point
		for ghost := range next {
			var touched engine.Set
			next[ghost], touched = s.ghostStep(ghost)
			s.rules |= touched
		}
		s.finish(next)
	}
	return engine.Outcome{Rules: s.rules}, nil
}

// playerTurn plays a tick up to the ghosts' moves, and reports whether it goes on.
func (s *state) playerTurn(input string) bool {
	s.rules = 0
	if s.food == 0 || s.config.Values[livesField].N < 0 {
		if input != restart {
			s.rules.Add(endedStays)
			return false
		}
		s.rules.Add(restarts)
		s.layout.newGame(s.config)
		s.food = countFood(s.config)
		return false
	}
	s.steer(input)
	s.eat(s.walk())
	if s.food == 0 {
		s.rules.Add(gameWon)
		return false
	}
	return !s.hit(walksIntoGhost)
}

func (s *state) steer(input string) {
	player := &s.config.Values[playerField].Points[0]
	if input == restart {
		s.rules.Add(earlyRestart)
	}
	if !isDirection(input) || input == player.Tag {
		return
	}
	switch at(s.config, place.Toward(*player, input[0], 1)) {
	case wall:
		s.rules.Add(turnForgotten)
	case house:
		s.rules.Add(houseShut)
	default:
		s.rules.Add(playerTurns)
		player.Tag = input
	}
}

// walk reports whether the player moved.
func (s *state) walk() bool {
	player := &s.config.Values[playerField].Points[0]
	switch ahead := place.Toward(*player, player.Tag[0], 1); at(s.config, ahead) {
	case wall:
		s.rules.Add(playerStops)
	case house:
		s.rules.Add(houseShut)
	default:
		s.rules.Add(playerWalks)
		*player = ahead
		return true
	}
	return false
}

func (s *state) eat(moved bool) {
	v := s.config.Values
	under := &s.config.Cells[index(s.config, v[playerField].Points[0])]
	switch *under {
	case dot:
		s.rules.Add(dotEaten)
		v[scoreField].N += dotScore
	case power:
		s.rules.Add(powerEaten)
		v[scoreField].N += powerScore
		v[frightField].N = frightTicks
	default:
		return
	}
	*under = empty
	s.food--
	if !moved {
		s.rules.Add(eatsStanding)
	}
}

// hit costs the player a life, under the given rule, if he shares a cell with a ghost that is not afraid.
func (s *state) hit(rule int) bool {
	v := s.config.Values
	if !slices.ContainsFunc(v[ghostsField].Points, s.onPlayer) {
		return false
	}
	if v[frightField].N > 0 {
		s.rules.Add(ghostHarmless)
		return false
	}
	s.rules.Add(rule)
	v[livesField].N--
	v[aliveField].N = 0
	s.layout.sendHome(s.config)
	return true
}

func (s *state) onPlayer(p engine.Point) bool {
	return place.Same(p, s.config.Values[playerField].Points[0])
}

// ghostStep returns where a ghost goes in this tick, and the rules that send it there.
func (s *state) ghostStep(ghost int) (engine.Point, engine.Set) {
	c := s.config
	here := c.Values[ghostsField].Points[ghost]
	if c.Values[aliveField].N < releaseTicks*ghost {
		return here, 1 << ghostWaits
	}
	target, rule := s.layout.target(c, ghost)
	switch {
	case here == target:
		return idle(c, here), 1 << ghostIdles
	case s.finder.find(c, here, target):
		return s.finder.after(c, here), 1<<ghostSteps | 1<<rule
	}
	return here, 1 << ghostStranded
}

func idle(c *engine.Config, here engine.Point) engine.Point {
	for i := range len(directions) {
		if p := place.Toward(here, directions[i], 1); at(c, p) != wall {
			return p
		}
	}
	return here
}

// finish moves the ghosts and plays the rest of the tick.
func (s *state) finish(ghosts [ghostCount]engine.Point) {
	v := s.config.Values
	copy(v[ghostsField].Points, ghosts[:])
	if s.hit(ghostCatches) {
		return
	}
	s.rules.Add(clockRuns)
	v[aliveField].N++
	if v[frightField].N > 0 {
		s.rules.Add(frightFades)
		v[frightField].N--
	}
}
