package pacman

import (
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/verdict"
)

// readHeader works out from the lives and the score whether there was a meeting.
// One step's food is worth less than a ghost, so the two can be told apart.
func (s *step) readHeader() {
	gain := s.after.Values[score].N - s.before.Values[score].N
	s.livesLost = s.before.Values[lives].N - s.after.Values[lives].N
	s.foodPoints = gain % firstGhost
	s.ghostPoints = gain - s.foodPoints
	// A fifth ghost's worth is open, and may be nothing.
	unseen := s.ghostsNear > 0 && s.before.Values[power].N > 0 && s.chains.Has(maxGhosts)
	s.met = s.livesLost > 0 || s.ghostPoints > 0 || unseen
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
	return verdict.Breach(livesCounted, "lives is %d, and must never fall below 0", s.after.Values[lives].N)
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
		return verdict.Breach(livesCounted, "lives rose from %d to %d", was, is)
	case s.ghostsNear == 0:
		return verdict.Breach(livesCounted, "lives fell from %d to %d, though no ghost was near Pac-Man", was, is)
	case s.before.Values[power].N > 1 || s.pillCameFirst():
		return verdict.Breach(ghostEaten, "lives fell from %d to %d, though Pac-Man had power", was, is)
	case s.livesLost > s.ghostsNear:
		return verdict.Breach(s.lifeRule(), "lives fell from %d to %d, and a meeting costs one", was, is)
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

// checkGhostPoints keeps the chains that explain the points for ghosts.
func (s *step) checkGhostPoints() *engine.Breach {
	was, atePill := s.before.Values[power].N, s.foodPoints >= pillValue
	if s.ghostPoints > 0 {
		s.rules.Add(ghostEaten)
	}
	switch gain := s.foodPoints + s.ghostPoints; {
	case gain < 0:
		return verdict.Breach(scoreAddsUp, "the score fell by %d", -gain)
	case s.ghostPoints > 0 && s.ghostsNear == 0:
		return verdict.Breach(scoreAddsUp, "the score rose by %d, though no ghost was near Pac-Man", gain)
	case s.ghostPoints > 0 && was == 0 && !atePill && !s.atePill:
		return verdict.Breach(s.lifeRule(), "the score rose by %d at a meeting without power", gain)
	}
	var chains engine.Set
	pills, from := s.foodPoints/pillValue, s.chains
	if atePill && was == 0 {
		pills, from = pills-1, 1 // no ghost comes before this pill, which starts the chain again
	}
	for eaten := range from.All() {
		chains |= chainsAfter(eaten, s.ghostPoints, s.ghostsNear, pills)
	}
	if s.ghostPoints > firstGhost || s.ghostPoints > 0 && s.everEaten {
		s.rules.Add(ghostChain)
	}
	if chains == 0 {
		return s.wrongGhostPoints(atePill && was == 0)
	}
	s.chains, s.everEaten = chains, s.everEaten || s.ghostPoints > 0
	return nil
}

// chainsAfter returns each number of ghosts that may count as eaten once up to so many
// ghosts have given the points. Each of the pills among them may start the chain again.
func chainsAfter(eaten, points, ghosts, pills int) (chains engine.Set) {
	if pills > 0 {
		chains = chainsAfter(0, points, ghosts, pills-1)
	}
	switch {
	case points == 0:
		chains.Add(eaten)
	case points < 0 || ghosts == 0:
	case eaten == maxGhosts && pills > 0:
		chains = 1<<(maxGhosts+1) - 1
	case eaten == maxGhosts:
		chains.Add(maxGhosts) // the worth of any more is open
	default:
		chains |= chainsAfter(eaten+1, points-firstGhost<<eaten, ghosts-1, pills)
	}
	return chains
}

func (s *step) wrongGhostPoints(freshPill bool) *engine.Breach {
	rule, next := ghostChain, firstGhost<<verdict.Last(s.chains)
	if !s.everEaten && s.ghostsNear == 1 {
		rule = ghostEaten
	}
	if freshPill {
		next = firstGhost
	}
	return verdict.Breach(rule, "ghosts gave %d points; those of one pill are worth 200, 400, 800 and 1600, and the next was worth %d",
		s.ghostPoints, next)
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
		breach = verdict.Breach(powerFromPills, "power is %d after a pill", is)
		breach.Suspects = 1<<eatsPill | 1<<pillRenews
	case atePill || s.atePill && !calm: // a pill that he returns on may show a step late
	case is > was:
		breach = verdict.Breach(powerFromPills, "power rose from %d to %d, though no pill was eaten", was, is)
	case is < max(was-1, 0) || calm && is == was && was > 0:
		breach = verdict.Breach(powerFromPills, "power went from %d to %d, expected %d", was, is, max(was-1, 0))
		breach.Suspects = s.rules & (1 << powerFalls)
	}
	return breach
}
