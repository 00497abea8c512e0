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
}

// mayHaveMet reports whether a mover may have taken part in a meeting in this step.
func (s *step) mayHaveMet(t *track) bool { return s.met && t.group == s.pacMan.group }

// mustWin reports whether Pac-Man has the power to win a meeting. Where a pill
// shows 5, its five turns may be counted with the step that ate it, or without.
func (s *step) mustWin() bool { return s.before.Values[power].N > s.afterPill-(pillTurns-1) }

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

// mayBeLastLife reports whether the game may end in this step.
func (s *step) mayBeLastLife() bool {
	return !s.mustWin() && s.before.Values[lives].N <= s.ghostsNear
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
	case s.mustWin() || s.pillCameFirst():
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

// returnedOnPill reports whether Pac-Man got the points for a pill as the loser of a meeting.
func (s *step) returnedOnPill() bool {
	return s.foodPoints >= pillValue && (s.pacMan.hidden || s.pacMan.recovering > 0 || s.livesLost > 0)
}

func (s *step) checkPower() *engine.Breach {
	was, is := s.before.Values[power].N, s.after.Values[power].N
	atePill, calm, fallen := s.foodPoints >= pillValue, s.isCalm(&s.pacMan), max(was-1, 0)
	if atePill || s.met && was > 0 {
		s.rules.Add(powerFromPills)
	}
	if calm && !atePill && was > 0 {
		s.rules.Add(powerFalls)
	}
	var breach *engine.Breach
	switch renewed := is == pillTurns || is == pillTurns-1; {
	case renewed && (atePill && !calm || s.pillPending): // around a meeting, a pill may count before the step's fall or after it
	case atePill && is != s.afterPill && (is != fallen || !s.returnedOnPill()):
		breach = ruling.Breach(powerFromPills, "power is %d after a pill, expected %d", is, s.afterPill)
		breach.Suspects = 1<<eatsPill | 1<<pillRenews
	case atePill:
	case is > was:
		breach = ruling.Breach(powerFromPills, "power rose from %d to %d, though no pill was eaten", was, is)
	case is != fallen:
		breach = ruling.Breach(powerFromPills, "power went from %d to %d, expected %d", was, is, fallen)
		breach.Suspects = s.rules & (1 << powerFalls)
	}
	return breach
}
