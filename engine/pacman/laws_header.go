package pacman

import (
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/ruling"
)

// readHeader works out from the lives and the score whether there was a meeting.
// One step's food is worth less than a ghost, so the two can be told apart.
func (s *step) readHeader() {
	gain := s.after.Values[score].N - s.before.Values[score].N
	s.livesLost = s.before.Values[lives].N - s.after.Values[lives].N
	s.foodPoints = gain % firstGhost
	s.ghostPoints = gain - s.foodPoints
	s.met = s.livesLost > 0 || s.ghostPoints > 0 || s.mayEatForNothing()
	if s.met {
		s.unsettled = 1 + returnSteps
	}
}

// meetingRule returns the rule that decides a meeting in this step.
func (s *step) meetingRule() int {
	if s.before.Values[power].N > 0 {
		return s.ghostRule()
	}
	return s.lifeRule()
}

func (s *step) lifeRule() int {
	if s.before.Values[lives].N == s.firstLives {
		return lifeLost
	}
	return livesCounted
}

func (s *step) ghostRule() int {
	if s.chains == 1 {
		return ghostEaten
	}
	return ghostChain
}

// mayBeLastLife reports whether the game may end in this step. With power 1 either may win a meeting.
func (s *step) mayBeLastLife() bool {
	return s.before.Values[power].N <= 1 && s.before.Values[lives].N <= s.ghostsNear
}

func (s *step) negativeLives() *engine.Breach {
	return ruling.Breach(livesCounted, "lives is %d, and must never fall below 0", s.after.Values[lives].N)
}

func (s *step) checkLives() *engine.Breach {
	was, is := s.before.Values[lives].N, s.after.Values[lives].N
	if s.livesLost > 0 {
		s.rules.Add(s.lifeRule())
	}
	switch {
	case is < 0:
		return s.negativeLives()
	case is == was:
		return nil
	case is > was:
		s.done = s.mayBeLastLife() // a new game may begin at once
		return ruling.Breach(livesCounted, "lives rose from %d to %d", was, is)
	case s.ghostsNear == 0:
		return ruling.Breach(livesCounted, "lives fell from %d to %d, though no ghost was near Pac-Man", was, is)
	case s.before.Values[power].N > 1 || s.pillCameFirst():
		return ruling.Breach(ghostEaten, "lives fell from %d to %d, though Pac-Man had power", was, is)
	case s.livesLost > s.ghostsNear:
		return ruling.Breach(s.lifeRule(), "lives fell from %d to %d, and a meeting costs one", was, is)
	}
	return nil
}

// pillCameFirst reports whether Pac-Man ate a pill before any ghost near him had acted.
func (s *step) pillCameFirst() bool {
	if s.foodPoints < pillValue || s.pacMan.hidden || !s.pacMan.settled {
		return false
	}
	for _, t := range s.tracks[1:] {
		if t.group == s.pacMan.group && (t.at.before(s.pacMan.at) || t.at.distance(s.pacMan.at) == 1 || s.food.at(t.at) == pill) {
			return false
		}
	}
	return true
}

func (s *step) checkPower() *engine.Breach {
	was, is := s.before.Values[power].N, s.after.Values[power].N
	atePill, calm := s.foodPoints >= pillValue, s.isCalm(&s.pacMan)
	if atePill || s.ghostPoints > 0 && was < pillTurns-1 {
		s.rules.Add(powerFromPills)
	}
	if calm && !atePill && was > 0 {
		s.rules.Add(powerFalls)
	}
	var breach *engine.Breach
	switch {
	case atePill && calm && is < pillTurns-1:
		breach = ruling.Breach(powerFromPills, "power is %d after a pill", is)
		breach.Suspects = 1<<eatsPill | 1<<pillRenews
	case atePill || s.atePill && !calm: // a pill that he returns on may show a step late
	case is > was:
		breach = ruling.Breach(powerFromPills, "power rose from %d to %d, though no pill was eaten", was, is)
	case is < max(was-1, 0) || calm && is == was && was > 0:
		breach = ruling.Breach(powerFromPills, "power went from %d to %d, expected %d", was, is, max(was-1, 0))
		breach.Suspects = s.rules & (1 << powerFalls)
	}
	return breach
}
