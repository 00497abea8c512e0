package pacman

import (
	"math/bits"
	"slices"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/ruling"
)

// faults is the set of things in which a world differs from a frame's result.
type faults uint16

const (
	wrongLives faults = 1 << iota
	wrongScore
	wrongFloor
	wrongPower
	wrongPiece // Pac-Man; each ghost has one of the next bits

	allFaults = ^faults(0)
)

func (f faults) count() int { return bits.OnesCount16(uint16(f)) }

// compare ends a world's step, and returns its faults.
func (m *monitor) compare(w *world) (found faults) {
	f := &m.frames[w.step]
	if w.deaths != f.deaths {
		found |= wrongLives
	}
	if w.gain != f.gain {
		found |= wrongScore
	}
	if !m.powerFits(w) {
		found |= wrongPower
	}
	for i := range m.symbols {
		p := &w.pieces[i]
		taken := func(home cell) bool { return isMover(home.in(f.after)) }
		free := p.away && p.lost <= returnSteps && !slices.ContainsFunc(p.homes[:], taken)
		if p.away && (f.to[i] != nowhere || free && p.overdue) || !p.away && !m.isSeen(w, i) {
			found |= wrongPiece << i
		}
		p.overdue = free
		if from := f.from[i]; i > 0 && from != nowhere && isFood(w.floor[from.index(f.before)]) {
			w.rules.Add(foodStays)
		}
	}
	if (found == 0 || m.loose) && m.wrongCell(w) >= 0 {
		found |= wrongFloor
	}
	if f.before.Values[power].N > 0 && !w.rules.Has(powerFromPills) {
		w.rules.Add(powerFalls)
	}
	return found
}

// isSeen reports whether a piece is shown where it stands, or is under one that is.
func (m *monitor) isSeen(w *world, i int) bool {
	f, at := &m.frames[w.step], w.pieces[i].at
	for j := range m.symbols {
		if f.to[j] == at && (j == i || f.to[i] == nowhere && w.pieces[j].isAt(at)) {
			return true
		}
	}
	return false
}

// powerFits reports whether power is as it must be. A pill that Pac-Man comes to by a
// meeting may count before the step's fall or after it, and one that he returns on a step late.
func (m *monitor) powerFits(w *world) bool {
	f := &m.frames[w.step]
	was, is := f.before.Values[power].N, f.after.Values[power].N
	switch {
	case (w.foundPill || w.latePill > 0) && (is == pillTurns || is == pillTurns-1):
		return true
	case w.walkedOnPill:
		return is == m.afterPill
	}
	return is == max(was-1, 0) && (!w.foundPill || w.latePill == graceSteps)
}

// wrongCell returns the index of a cell whose floor is not as shown, or -1. A ghost that is away may keep what it covered.
func (m *monitor) wrongCell(w *world) int {
	after := m.frames[w.step].after
	for i, is := range after.Cells {
		was := w.floor[i]
		if is == was || isMover(is) && was != wall {
			continue
		}
		if is != empty || !isFood(was) || !isAwaited(cellOf(i, after.Cols), w.pieces[1:]...) {
			return i
		}
	}
	return -1
}

// blame names the law that the last frame breaks, by the first fault of the nearest world.
func (m *monitor) blame(w *world) *engine.Breach {
	f := &m.frames[w.step]
	switch first := m.faults & -m.faults; first {
	case wrongLives:
		return m.blameLives(w, f)
	case wrongScore:
		return m.blameScore(w, f)
	case wrongFloor:
		i := m.wrongCell(w)
		return ruling.Breach(foodStays, "at %s, expected %s, got %s",
			cellOf(i, f.after.Cols), m.name(w.floor[i]), m.name(f.after.Cells[i]))
	case wrongPower:
		return m.blamePower(w, f)
	default:
		return m.blamePiece(w, f, (first/wrongPiece - 1).count())
	}
}

func (m *monitor) blameLives(w *world, f *frame) *engine.Breach {
	rule, why := livesCounted, "though Pac-Man met no ghost"
	switch {
	case f.deaths == 0:
		return ruling.Breach(m.lifeRule(f.before), "Pac-Man and %s have met, but no life was lost", m.metGhost(w))
	case w.meals > 0:
		rule, why = ghostEaten, "though Pac-Man had power"
	case w.deaths > 0:
		rule, why = m.lifeRule(f.before), "and each meeting costs one"
	}
	return ruling.Breach(rule, "lives fell from %d to %d, %s", f.before.Values[lives].N, f.after.Values[lives].N, why)
}

func (m *monitor) blameScore(w *world, f *frame) *engine.Breach {
	switch {
	case w.meals > 0 && f.gain >= 0 && (f.gain/firstGhost != w.gain/firstGhost || !w.rules.Has(scoreAddsUp)):
		return ruling.Breach(ruling.Last(w.rules&(1<<ghostEaten|1<<ghostChain)),
			"Pac-Man and %s have met, so the score must rise by %d, not by %d; the ghosts of one pill are worth 200, 400, 800 and 1600",
			m.metGhost(w), w.gain, f.gain)
	case w.deaths > 0 && f.gain >= firstGhost:
		return ruling.Breach(m.lifeRule(f.before), "the score rose by %d at a meeting without power", f.gain)
	}
	breach := ruling.Breach(scoreAddsUp, "the score changed by %d, but what Pac-Man ate is worth %d", f.gain, w.gain)
	return suspect(w.rules&(1<<eatsDot|1<<eatsPill), breach)
}

func (m *monitor) blamePower(w *world, f *frame) *engine.Breach {
	was, is := f.before.Values[power].N, f.after.Values[power].N
	if w.walkedOnPill || w.foundPill {
		breach := ruling.Breach(powerFromPills, "power is %d after a pill, expected %d", is, m.afterPill)
		return suspect(1<<eatsPill|1<<pillRenews, breach)
	}
	breach := ruling.Breach(powerFromPills, "power went from %d to %d, expected %d", was, is, max(was-1, 0))
	return suspect(w.rules&(1<<powerFalls), breach)
}

func (m *monitor) blamePiece(w *world, f *frame, i int) *engine.Breach {
	p, name, from, to := &w.pieces[i], m.name(m.symbols[i]), f.from[i], f.to[i]
	switch {
	case to == nowhere && (p.away || p.grace > 0):
		return ruling.Breach(loserReturns, "%s is not back at %s within %d steps, though that cell is free", name, p.at, returnSteps)
	case to == nowhere:
		breach := ruling.Breach(moversKept, "%s has vanished, though it lost no meeting and no other mover hides it", name)
		return suspect(w.rules&turnRules, breach)
	case p.away || from == nowhere || p.lost > returnSteps:
		return ruling.Breach(loserReturns, "%s is back at %s, but stood at %s", name, to, p.at)
	}
	suspects := w.rules & (1 << advanceRule(m.symbols[i]))
	for k, h := range compass {
		if p.startHeadings>>k&1 != 0 {
			suspects |= m.course(f.before, m.symbols[i], from, h).rules
		}
	}
	return suspect(suspects, ruling.Breach(movesOn, "%s went from %s to %s; its behaviour takes it to %s", name, from, to, p.at))
}

// turnRules are those on turning and being walled in.
const turnRules engine.Set = 1<<walledIn | 1<<pacManTurns | 1<<blinkyTurns | 1<<pinkyTurns | 1<<turnsBack

// threw charges an exception to the law that was at stake in the reference's way to play the step.
func (m *monitor) threw() *engine.Breach {
	m.addFrame(m.before)
	w, rule := m.nearest(allFaults.count()), movesOn
	switch meetings := w.rules & (1<<lifeLost | 1<<livesCounted | 1<<ghostEaten | 1<<ghostChain); {
	case meetings != 0:
		rule = ruling.Last(meetings)
	case slices.ContainsFunc(w.pieces[:], func(p piece) bool { return p.away }):
		rule = loserReturns
	case w.rules.Has(moversKept):
		rule = moversKept
		w.rules.Add(walledIn)
	}
	return suspect(w.rules&turnRules, ruling.Breach(rule, "the game must go on here, since lives and dots are left"))
}

func suspect(rules engine.Set, breach *engine.Breach) *engine.Breach {
	breach.Suspects = rules
	return breach
}

// lifeRule returns the rule by which Pac-Man loses his next life.
func (m *monitor) lifeRule(c *engine.Config) int {
	if c.Values[lives].N == m.firstLives {
		return lifeLost
	}
	return livesCounted
}

// metGhost names the last ghost that Pac-Man has met in a world's step.
func (m *monitor) metGhost(w *world) string {
	var symbol byte
	for i, p := range w.pieces {
		if p.met {
			symbol = m.symbols[i]
		}
	}
	return m.name(symbol)
}

func (g game) name(symbol byte) string {
	for _, s := range g.spec.Format.Symbols {
		if s.Char == symbol {
			return s.Name
		}
	}
	return string(symbol)
}
