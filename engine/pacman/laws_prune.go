package pacman

import (
	"slices"

	"github.com/trenta/trenta/engine"
)

// isImpossible reports whether the last frame breaks a law, whatever came before it and whoever met.
// In a crowd the search could run out of time before it had shown that.
func (m *monitor) isImpossible() bool {
	f, previous := &m.frames[len(m.frames)-1], &m.frames[max(len(m.frames)-2, 0)]
	was, is := f.before.Values[power].N, f.after.Values[power].N
	vanished, pills, allShown := 0, 0, !slices.Contains(f.to[:], nowhere)
	for i, symbol := range f.after.Cells {
		loaded, old := m.frames[0].start.floor[i], f.before.Cells[i]
		if symbol != loaded && (symbol == wall || loaded == wall || isFood(symbol)) {
			return true
		}
		if loaded == pill && symbol != pill {
			pills++
		}
		if isFood(old) && symbol == empty && allShown {
			vanished += dotValue
		}
	}
	mayHavePill := pills > 0 && max(f.gain, previous.gain) >= pillValue
	return f.gain < vanished || f.gain%dotValue != 0 || f.deaths >= len(m.symbols) || f.deaths > 0 && m.mustWin(f.before) ||
		is != max(was-1, 0) && (is < pillTurns-1 || !mayHavePill) || f.gain >= firstGhost && was == 0 && !mayHavePill
}

// isHopeless reports whether a world has too many points or deaths, or a piece astray that nothing can still move.
func (m *monitor) isHopeless(w *world) bool {
	f := &m.frames[w.step]
	if w.deaths > f.deaths || !m.mayGain(w, f.gain-w.gain) {
		return true
	}
	goes := 0
	for i := range m.symbols {
		if w.pieces[i].hasGo {
			goes++
		}
	}
	for i := range m.symbols {
		p := &w.pieces[i]
		if p.away || p.mayLeaveLate() || f.fits(i, p.at) || f.deaths > 0 && f.from[i] != nowhere && f.fits(i, f.from[i]) {
			continue
		}
		// Unless it loses a meeting, each go takes it one cell at most: its own, or that of one who pushes it.
		mayLose := i == 0 && w.deaths < f.deaths || i > 0 && !p.met && (f.gain >= firstGhost || p.eaten || w.chains>>maxGhosts != 0)
		if !mayLose && f.to[i] != nowhere && p.at.distance(f.to[i]) > goes || !p.hasGo && !m.mayBeTouched(w, i) {
			return true
		}
	}
	return false
}

// mayGain reports whether some points can be the worth of food and of the ghosts that Pac-Man has yet to meet in a step.
func (m *monitor) mayGain(w *world, points int) bool {
	if points < firstGhost || points%firstGhost >= pillValue || w.chains>>maxGhosts != 0 {
		return points >= 0
	}
	ghosts := 0
	for _, p := range w.pieces[1:len(m.symbols)] {
		if p.met {
			continue
		}
		ghosts++
		for eaten := range engine.Set(w.chains).All() {
			if p.eaten || eaten+ghosts > maxGhosts || points/firstGhost == (1<<ghosts-1)<<eaten {
				return true
			}
		}
	}
	return false
}

// mayBeTouched reports whether another piece can still push or meet a piece in this step.
func (m *monitor) mayBeTouched(w *world, i int) bool {
	at := w.pieces[i].at
	for j := range m.symbols {
		switch q := &w.pieces[j]; {
		case j == i:
		case q.isAt(at), q.hasGo && !q.away && q.at.distance(at) == 1:
			return true
		case q.away && q.hasGo || q.mayLeaveLate():
			if slices.ContainsFunc(q.homes[:], func(home cell) bool { return home.distance(at) <= 2 }) {
				return true
			}
		}
	}
	return false
}
