package pacman

import (
	"hash/maphash"
	"slices"

	"github.com/trenta/trenta/engine"
)

const (
	// searchBudget is the most situations that are looked at for one step. Past it the game goes unjudged.
	searchBudget = 20_000
	// fewLiberties is the most that the search allows a step before it allows any number.
	fewLiberties = 4
	anyLiberties = 100
)

// A search plays the frames depth first. Its functions each take a world, try the ways in which it can
// go on, and report whether one of them explains every frame. A way that the reference would not
// take uses up a liberty. Few are allowed at first, which is quick, and finds a plain explanation.
type search struct {
	frames    []frame
	liberties int // for each step
	budget    int
	// dead holds the hashes of situations that explain nothing, each with one more than the liberties that it had.
	dead map[uint64]int
	seed maphash.Seed
	// widest holds the most leeway that the search has had, by the places of the pieces.
	widest map[uint64]*situation
	// found is the world after the last frame, and faults how it differs from that frame.
	found  world
	faults faults
	// loose makes the search keep the world with the fewest faults, and stop at one with no more than tolerance.
	loose     bool
	tolerance int
}

func (m *monitor) addFrame(after *engine.Config) {
	b := m.before
	f := frame{before: b, after: after, start: m.now,
		gain: after.Values[score].N - b.Values[score].N, deaths: b.Values[lives].N - after.Values[lives].N}
	for i, symbol := range m.symbols {
		f.from[i], f.to[i], f.order[i] = shownAt(b, symbol), shownAt(after, symbol), int8(i)
	}
	slices.SortFunc(f.order[:len(m.symbols)], func(i, j int8) int { return f.from[i].index(b) - f.from[j].index(b) })
	m.frames = append(m.frames, f)
}

// explain plays the last frame. If that fails, an earlier one may have gone otherwise than it seemed.
func (m *monitor) explain() bool {
	last := len(m.frames) - 1
	for effort := range fewLiberties + 1 {
		for back := range min(effort, last) + 1 {
			m.liberties = effort - back
			if m.begin(m.frames[last-back].start) {
				return true
			}
		}
	}
	m.liberties, m.widest = anyLiberties, map[uint64]*situation{}
	for i := last; i >= 0; i-- {
		if m.begin(m.frames[i].start) {
			return true
		}
	}
	return false
}

// nearest returns the first world that misses the last frame by no more than some faults, or else the nearest.
func (m *monitor) nearest(tolerance int) world {
	m.loose, m.tolerance, m.budget, m.dead, m.faults = true, tolerance, searchBudget/10, nil, allFaults
	for m.liberties = range fewLiberties {
		if m.begin(m.now) {
			break
		}
	}
	return m.found
}

// begin starts the next step.
func (m *monitor) begin(w world) bool {
	m.frames[w.step+1].start = w
	w.step, w.liberties = w.step+1, m.liberties
	w.gain, w.deaths, w.meals, w.rules, w.walkedOnPill, w.foundPill = 0, 0, 0, 0, false, false
	w.latePill = max(w.latePill-1, 0)
	for i := range m.symbols {
		p := &w.pieces[i]
		p.hasGo, p.touched, p.met, p.startHeadings = true, false, false, p.headings
		p.queued = m.frames[w.step].from[i] != nowhere
		p.pause, p.grace, p.lost = max(p.pause-1, 0), max(p.grace-1, 0), max(p.lost-1, 0)
		if !p.away && p.lost < returnSteps {
			p.homes, p.lost = [3]cell{}, 0
		}
	}
	return m.goOn(&w)
}

// goOn tries all that can happen next in a step.
func (m *monitor) goOn(w *world) bool {
	if m.budget < 0 || w.liberties < 0 || !m.loose && m.isHopeless(w) {
		return false
	}
	if m.liberties == anyLiberties {
		wide, isNew := m.widen(*w)
		return isNew && m.expand(&wide)
	}
	if m.dead != nil && m.dead[m.hash(&w.situation)] > w.liberties {
		return false
	}
	if m.expand(w) {
		return true
	}
	if m.dead == nil {
		m.dead = map[uint64]int{}
	}
	m.dead[m.hash(&w.situation)] = w.liberties + 1
	return false
}

func (m *monitor) expand(w *world) bool {
	m.budget--
	return m.takeTurn(w) || m.settle(w)
}

func (m *monitor) hash(s *situation) uint64 { return maphash.Comparable(m.seed, *s) }

// widen gives a world the leeway of all before it that had their pieces in the same places, and reports
// whether it brings any of its own. So a search of every way does not try every mix of their details.
func (m *monitor) widen(w world) (wide world, isNew bool) {
	places := w.situation
	places.chains, places.latePill = 0, 0
	for i, p := range w.pieces {
		places.pieces[i] = piece{at: p.at, homes: p.homes, away: p.away, overdue: p.overdue, lost: p.lost,
			hasGo: p.hasGo, met: p.met}
		if m.frames[w.step].to[i] == nowhere { // with the heading of another it could hide under that for good
			places.pieces[i].headings = p.headings
		}
	}
	key := m.hash(&places)
	widest := m.widest[key]
	if widest == nil {
		widest = new(situation)
		*widest, m.widest[key] = w.situation, widest
		return w, true
	}
	w.chains, w.latePill = w.chains|widest.chains, max(w.latePill, widest.latePill)
	for i, q := range widest.pieces {
		p := &w.pieces[i]
		p.headings, p.startHeadings = p.headings|q.headings, p.startHeadings|q.startHeadings
		p.adrift, p.touched = p.adrift || q.adrift, p.touched || q.touched
		p.eaten, p.queued = p.eaten || q.eaten, p.queued && q.queued
		p.pause, p.grace = max(p.pause, q.pause), max(p.grace, q.grace)
	}
	isNew, *widest = *widest != w.situation, w.situation
	return w, isNew
}

// end compares a world with its frame, and goes on to the next.
func (m *monitor) end(w world) bool {
	faults := m.compare(&w)
	if faults == 0 && w.step < len(m.frames)-1 && !m.loose {
		return m.begin(w)
	}
	if faults == 0 || m.loose && faults.count() < m.faults.count() {
		m.found, m.faults = w, faults
	}
	return faults.count() <= m.tolerance
}
