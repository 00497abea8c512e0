package treasure

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
	"github.com/trenta/trenta/engine/internal/ruling"
)

type state struct {
	config *engine.Config
	from   []engine.Point // the players as the frame began
	rules  engine.Set     // those that the frame has touched
}

func (game) Start(c *engine.Config, _ engine.Options) (engine.State, engine.Outcome) {
	var o engine.Outcome
	if hasGap(c) {
		o.Open.Add(gap)
	}
	return &state{config: c.Clone()}, o
}

func (s *state) Config() *engine.Config { return s.config }

func (s *state) Step(input string) (engine.Outcome, error) {
	v := s.config.Values
	players := v[playersField].Points
	letters, quit := strings.CutSuffix(input, "!")
	var open engine.Set
	if len(players) == 0 || ended(s.config) && len(letters) != len(players) {
		open.Add(oddFrame)
	}
	if len(letters) != len(players) || strings.Trim(letters, directions+"-") != "" {
		return engine.Outcome{Open: open}, fmt.Errorf("a frame takes one of U, R, D, L and - for each player (%d here), and then ! to quit, not %.40q", len(players), input)
	}
	if ended(s.config) {
		return ruling.Touch(endedStays), nil
	}
	s.rules, s.from = 0, append(s.from[:0], players...)
	winner := -1
	for i := range players {
		moved := s.move(i, letters)
		switch onTreasure := place.Same(players[i], v[treasureField].Points[0]); {
		case moved && onTreasure:
			winner = i
		case onTreasure:
			s.rules.Add(standingNoWin)
		case moved && winner >= 0:
			s.rules.Add(laterPlayersMove)
		}
	}
	if winner >= 0 || quit {
		s.end(winner, quit)
	}
	s.rules.Add(frameRises)
	v[frameField].N++
	return engine.Outcome{Rules: s.rules, Open: open}, nil
}

func ended(c *engine.Config) bool {
	return slices.ContainsFunc(c.Values[playersField].Points, func(p engine.Point) bool { return p.Tag == win || p.Tag == gameOver })
}

// occupant returns the index of the player in that cell, or -1.
func occupant(players []engine.Point, cell engine.Point) int {
	return slices.IndexFunc(players, func(p engine.Point) bool { return place.Same(p, cell) })
}

// move plays the turn of player i, and reports whether it changed cell.
func (s *state) move(i int, letters string) bool {
	players := s.config.Values[playersField].Points
	if letters[i] == '-' {
		s.rules.Add(idleKeepsState)
		return false
	}
	players[i].Tag = collision
	if !passable(s.config, players[i], letters[i]) {
		s.rules.Add(wallCollides)
		return false
	}
	to := place.Toward(players[i], letters[i], 2)
	if other := occupant(players, to); other >= 0 {
		s.rules.Add(playerCollides)
		if other > i && letters[other] != '-' || !place.Same(s.from[other], to) {
			s.rules.Add(joiningOrder)
		}
		return false
	}
	s.rules.Add(playerMoves)
	if occupant(s.from, to) >= 0 {
		s.rules.Add(vacatedCell)
	}
	to.Tag = going
	players[i] = to
	return true
}

func (s *state) end(winner int, quit bool) {
	players := s.config.Values[playersField].Points
	for i := range players {
		players[i].Tag = gameOver
	}
	if winner < 0 {
		s.rules.Add(quitEnds)
		return
	}
	players[winner].Tag = win
	s.rules.Add(treasureWins)
	if quit {
		s.rules.Add(winBeatsQuit)
	}
}
