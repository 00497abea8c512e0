package pacman

import (
	"slices"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/ruling"
)

// isCalm reports whether nothing but its own behaviour decides where a mover goes in this step.
func (s *step) isCalm(t *track) bool {
	ghosts := t.groupSize
	if t.group == s.pacMan.group {
		ghosts--
	}
	return t.settled && !s.mayHaveMet(t) && (t.symbol == pacMan || ghosts == 1)
}

// alone returns a mover after a step on a board with no other.
func (s *step) alone(m mover) (mover, engine.Set) {
	goes, rules := s.findWay(s.before, &m, func(x, y int) bool { return isWall(s.before, x, y) })
	if goes {
		m.x, m.y = m.x+m.dx, m.y+m.dy
		rules.Add(advanceRule(m.symbol))
	}
	return m, rules
}

// turnsAhead returns the rules on turning and being walled in that a mover may come to in this step.
func (s *step) turnsAhead(t *track) (rules engine.Set) {
	if t.hidden {
		return 0
	}
	blocked := func(x, y int) bool { return isWall(s.before, x, y) || t.symbol != pacMan && isGhost(s.before.At(x, y)) }
	for _, h := range t.headings {
		m := t.mover(t.at, h)
		goes, touched := turning{}.findWay(s.before, &m, blocked)
		rules |= touched
		if !goes {
			rules.Add(walledIn)
		}
	}
	return rules
}

// checkMovers brings the tracks up to date.
func (s *step) checkMovers() *engine.Breach {
	if breach := s.checkNoMeetingMissed(); breach != nil {
		return breach
	}
	next := slices.Clone(s.tracks)
	for i := range next {
		t := &next[i]
		at, shown := find(s.after, t.symbol)
		if s.mayHaveMet(t) {
			t.recovering = 1 + returnSteps
		}
		var breach *engine.Breach
		switch {
		case s.isCalm(t):
			breach = s.followCalm(t, at, shown)
		case shown:
			breach = s.followShown(t, at)
		default:
			breach = s.followHidden(t)
		}
		if breach != nil {
			return breach
		}
		t.recovering = max(t.recovering-1, 0)
	}
	s.tracks = next
	return nil
}

// checkNoMeetingMissed finds a meeting that has cost no life and given no ghost's points.
// Two movers that walk into each other have met if they pass, or if one is not where it would be alone.
func (s *step) checkNoMeetingMissed() *engine.Breach {
	for i := 1; i < len(s.tracks) && s.isCalm(&s.pacMan); i++ {
		first, second := &s.tracks[0], &s.tracks[i]
		if first.group != second.group {
			continue
		}
		if second.at.before(first.at) {
			first, second = second, first
		}
		firstAt, firstShown := find(s.after, first.symbol)
		secondAt, secondShown := find(s.after, second.symbol)
		passed := s.isCalm(&s.tracks[i]) && firstShown && firstAt == second.at
		stopped := s.isCalm(first) && (!firstShown || !slices.Contains(first.goals, firstAt)) ||
			s.isCalm(second) && (!secondShown || !slices.Contains(second.goals, secondAt))
		collide := slices.ContainsFunc(first.goals, func(p cell) bool { return p == second.at || slices.Contains(second.goals, p) })
		if collide && (passed || stopped) {
			result := "no life was lost"
			if s.before.Values[power].N > 0 {
				result = "the ghost's points are missing"
			}
			return ruling.Breach(s.meetingRule(), "Pac-Man and %s have met, but %s", s.name(s.tracks[i].symbol), result)
		}
	}
	return nil
}

// followCalm keeps the headings that explain where a mover has gone.
func (s *step) followCalm(t *track, at cell, shown bool) *engine.Breach {
	var headings []heading
	var touched engine.Set
	for _, h := range t.headings {
		m, rules := s.alone(t.mover(t.at, h))
		touched |= rules
		if shown && at == (cell{m.x, m.y}) {
			headings = addNew(headings, m.heading)
		}
		if shown && at == t.at && s.livesLost > 0 { // a death may end the step, or undo it
			headings = addNew(addNew(headings, h), m.heading)
		}
	}
	s.rules.Add(movesOn)
	if len(t.headings) == 1 {
		s.rules |= touched
	}
	if headings != nil {
		t.at, t.places, t.headings = at, []cell{at}, headings
		return nil
	}
	breach := ruling.Breach(moversKept, "%s has vanished from %s, though it met nobody", s.name(t.symbol), t.at)
	if shown {
		breach = ruling.Breach(movesOn, "%s went from %s to %s; its behaviour takes it to %s", s.name(t.symbol), t.at, at, t.goals[0])
	}
	breach.Suspects = touched
	return breach
}

// followShown takes a mover wherever some reading may have put it. Its heading is then unknown.
func (s *step) followShown(t *track, at cell) *engine.Breach {
	if t.lost {
		s.rules.Add(loserReturns)
		t.recovering = max(t.recovering, 2) // a return may take this step, and a rest the next
	}
	if t.symbol != pacMan && (t.hidden || t.groupSize > 1 && t.group != s.pacMan.group) {
		s.rules.Add(moversKept)
	}
	switch {
	case s.wonAlone(t) && at.distance(t.at) > 1 && !isMover(s.before.At(at.x, at.y)): // the two may change places
		return ruling.Breach(movesOn, "%s has jumped from %s to %s", s.name(t.symbol), t.at, at)
	case t.mayReach(at):
	case t.hidden || s.mayHaveMet(t):
		return ruling.Breach(loserReturns, "%s is back at %s, but stood at %s", s.name(t.symbol), at, t.at)
	default:
		breach := ruling.Breach(movesOn, "%s has jumped from %s to %s", s.name(t.symbol), t.at, at)
		breach.Suspects.Add(advanceRule(t.symbol))
		return breach
	}
	*t = track{symbol: t.symbol, at: at, places: []cell{at}, headings: allHeadings(t.symbol), recovering: t.recovering}
	return nil
}

// wonAlone reports whether a mover has won a meeting that nothing else came into.
func (s *step) wonAlone(t *track) bool {
	return s.mayHaveMet(t) && t.settled && t.groupSize == 2 && (t.symbol == pacMan) == (s.livesLost == 0)
}

// followHidden looks for a reason why a mover is not shown: it has just lost, or another mover is on its cell.
func (s *step) followHidden(t *track) *engine.Breach {
	involved := s.mayHaveMet(t)
	if !t.hidden {
		t.headings = s.headingsAfterMeeting(t)
	}
	if !t.hidden || involved {
		t.homes = s.meetingCells(t)
	}
	t.covered = s.cover(t)
	t.places = slices.Clone(t.homes)
	for _, m := range t.covered {
		t.places = addNew(t.places, cell{m.x, m.y})
	}
	t.hidden, t.lost = true, t.lost || involved || t.symbol == pacMan
	t.absent++
	t.overdue++
	// A ghost may also be back and eaten again at once, for nothing.
	again := s.wasEaten(t) && s.before.Values[power].N > 0 && s.pacMan.at.distance(t.homes...) <= 2
	if involved || again || len(t.covered) > 0 {
		t.overdue = 0
	}
	switch {
	case t.absent <= returnSteps || t.overdue < returnSteps:
		return nil
	case t.lost:
		return ruling.Breach(loserReturns, "%s is not back %d steps after it left %s, though its cell is free", s.name(t.symbol), t.absent-1, t.at)
	}
	return ruling.Breach(moversKept, "%s was last seen at %s, %d steps ago, and no other mover can be hiding it", s.name(t.symbol), t.at, t.absent)
}

// headingsAfterMeeting returns the headings with which a mover may leave the board: its own, turned or not, or its first.
func (s *step) headingsAfterMeeting(t *track) []heading {
	headings := []heading{newMover(t.symbol, 0, 0).heading}
	for _, h := range t.headings {
		m, _ := s.alone(t.mover(t.at, h))
		headings = addNew(addNew(headings, h), m.heading)
	}
	return headings
}

// meetingCells returns the cells where a mover may have been, or met another, in this step.
func (s *step) meetingCells(t *track) []cell {
	var others []cell
	for i := range s.tracks {
		if other := &s.tracks[i]; other.group == t.group && other.symbol != t.symbol {
			others = append(others, other.places...)
		}
	}
	cells, radius := slices.Clone(t.places), t.groupSize-1
	for _, p := range t.places {
		for y := p.y - radius; y <= p.y+radius; y++ {
			for x := p.x - radius; x <= p.x+radius; x++ {
				if q := (cell{x, y}); !isWall(s.before, x, y) && q.distance(p) <= radius && q.distance(others...) <= 1 {
					cells = addNew(cells, q)
				}
			}
		}
	}
	return cells
}

// cover returns the states in which a hidden mover may be under another, having waited or gone its own way.
func (s *step) cover(t *track) (covered []mover) {
	keep := func(m mover) {
		if isMover(s.after.At(m.x, m.y)) {
			covered = addNew(covered, m)
		}
	}
	states := slices.Clone(t.covered)
	for _, home := range t.homes {
		for _, h := range t.headings {
			states = append(states, t.mover(home, h))
		}
	}
	for _, m := range states {
		keep(m)
		if t.hidden {
			moved, _ := s.alone(m)
			keep(moved)
		}
	}
	return covered
}
