package pacman

import "slices"

// graceSteps counts the step of a meeting or a return, and the next, in which those that met may rest.
const graceSteps = 2

// runInto tries what can come of piece i going into the cell of piece j.
func (m *monitor) runInto(w world, i, j int) bool {
	a, b := &w.pieces[i], &w.pieces[j]
	ghosts, ghost := i > 0 && j > 0, &w.pieces[max(i, j)]
	if !ghosts && !ghost.met && m.meet(w, i, j) {
		return true
	}
	if !ghosts && !ghost.met && a.grace == 0 && b.grace == 0 {
		return false
	}
	if ghosts {
		w.rules.Add(moversKept)
	} else {
		w.liberties--
	}
	// It keeps its go if it stays, and so it may wait, turn, or let the other move first.
	if !a.touched || !b.touched {
		a.touch()
		b.touch()
		if m.goOn(&w) {
			return true
		}
	}
	w.liberties--
	return m.place(w, i, j, b.at, b.at) || (ghosts || !ghost.met) && m.place(w, i, j, b.at, a.at)
}

// place puts piece i, which ran into piece j, and piece j in two cells.
func (m *monitor) place(w world, i, j int, atI, atJ cell) bool {
	a, b := &w.pieces[i], &w.pieces[j]
	a.hasGo = a.hasGo && (a.away || a.at == atI)
	a.at, b.at, a.queued = atI, atJ, a.queued && a.hasGo
	return m.goOn(&w)
}

// keepOut stops a piece, which may then turn, at a free cell that may be kept for the loser of a meeting.
func (m *monitor) keepOut(w world, i int, at cell) bool {
	p, keeps := &w.pieces[i], func(q piece) bool { return q.lost > 0 && isAwaited(at, q) }
	if p.touched || !slices.ContainsFunc(w.pieces[:], keeps) {
		return false
	}
	walker := mover{symbol: m.symbols[i], heading: heading{int(at.x - p.at.x), int(at.y - p.at.y)}}
	walker.turn()
	p.headings |= walker.set()
	p.touch()
	w.liberties--
	return m.goOn(&w)
}

// meet tries each result of a meeting. Pac-Man may first eat what the ghost covers, if it is he that moves.
func (m *monitor) meet(w world, i, j int) bool {
	at := w.pieces[j].at
	w.pieces[max(i, j)].met = true
	if m.decide(w, i, j) {
		return true
	}
	w.liberties--
	return i == 0 && isFood(w.floor[at.index(m.before)]) && m.decide(m.eat(w, at, false), i, j)
}

// decide tries each winner of a meeting that power allows.
func (m *monitor) decide(w world, i, j int) bool {
	f := &m.frames[w.step]
	mayWin := f.before.Values[power].N > 0 || w.walkedOnPill || w.foundPill || w.latePill > 0
	if mayWin && m.eatGhost(w, i, j) {
		return true
	}
	if w.walkedOnPill || m.mustWin(f.before) {
		return false
	}
	w.deaths++
	w.rules.Add(m.lifeRule(f.before))
	return m.part(w, i, j, 0)
}

// eatGhost tries each worth of a ghost. That of a fifth is open, as is that of one eaten before on this pill.
func (m *monitor) eatGhost(w world, i, j int) bool {
	ghost, chains, gain := max(i, j), w.chains, w.gain
	repeat := w.pieces[ghost].eaten
	w.rules |= 1<<ghostEaten | 1<<powerFromPills
	if w.everEaten {
		w.rules.Add(ghostChain)
	}
	w.meals, w.everEaten, w.pieces[ghost].eaten = w.meals+1, true, true
	const fifth = 1 << maxGhosts
	if repeat || chains&fifth != 0 {
		w.chains = (chains | chains<<1) & (2*fifth - 1)
		for left := m.frames[w.step].gain - gain; ; left = lowerWorth(left) {
			w.gain = gain + max(left-left%firstGhost, 0)
			if m.part(w, i, j, ghost) {
				return true
			}
			if left < firstGhost {
				return false
			}
		}
	}
	for eaten := range maxGhosts {
		w.chains, w.gain = 2<<eaten, gain+firstGhost<<eaten
		if chains>>eaten&1 != 0 && m.part(w, i, j, ghost) {
			return true
		}
	}
	return false
}

// lowerWorth returns the greatest of 0, 200, 400, 800 and so on that is a ghost's worth less than some points.
func lowerWorth(points int) (worth int) {
	for next := firstGhost; next <= points-firstGhost; next *= 2 {
		worth = next
	}
	return worth
}

// part tries where the two can be after a meeting: each in its own cell or the other's, and the loser also away.
func (m *monitor) part(w world, i, j, loser int) bool {
	f, a, b := &m.frames[w.step], w.pieces[i].at, w.pieces[j].at
	if w.gain > f.gain && !m.loose {
		return false
	}
	for _, k := range [...]int{i, j} {
		w.pieces[k].touch()
		w.pieces[k].pause = graceSteps
	}
	p := &w.pieces[loser]
	p.homes = [...]cell{p.at, b, p.at}
	if f.from[loser] != nowhere {
		p.homes[2] = f.from[loser]
	}
	p.grace, p.lost, p.overdue = graceSteps, returnSteps+1, false
	p.headings |= newMover(m.symbols[loser], 0, 0).set()
	gone := w
	gone.pieces[loser].away, gone.pieces[loser].queued = true, false
	if loser == i && (m.place(gone, i, j, a, b) || a != b && m.place(gone, i, j, a, a)) ||
		loser == j && (m.place(gone, i, j, b, b) || a != b && m.place(gone, i, j, a, b)) {
		return true
	}
	if f.to[loser] == nowhere {
		p.homes, p.lost = [3]cell{}, 0 // out of sight, it has no need to leave late
	}
	w.liberties--
	return m.place(w, i, j, a, b) || a != b && (m.place(w, i, j, b, b) || m.place(w, i, j, b, a) || m.place(w, i, j, a, a))
}

// settle tries what can follow from an earlier meeting, at any time in a step.
func (m *monitor) settle(w *world) bool {
	f, pac := &m.frames[w.step], &w.pieces[0]
	if !pac.away && isFood(w.floor[pac.at.index(f.before)]) {
		if fed := m.eat(*w, pac.at, false); m.goOn(&fed) {
			return true
		}
	}
	odd := *w
	odd.liberties--
	calm := !slices.ContainsFunc(w.pieces[:], func(p piece) bool { return p.queued })
	for i := range m.symbols {
		if p := &w.pieces[i]; calm && p.away && f.to[i] == p.at && m.returnAt(*w, i, p.at) {
			return true
		}
	}
	for i := 0; i < len(m.symbols) && odd.liberties >= 0; i++ {
		// A piece that has touched another, or was not shown, may have its go at any time.
		switch p := &w.pieces[i]; {
		case p.away:
			if slices.ContainsFunc(p.homes[:], func(home cell) bool { return m.bringBack(&odd, i, home) }) {
				return true
			}
		case p.hasGo && (p.touched || f.from[i] == nowhere) && m.act(&odd, i),
			i > 0 && !p.met && pac.isAt(p.at) && m.meet(odd, i, 0),
			p.mayLeaveLate() && m.leaveLate(odd, i):
			return true
		}
	}
	return false
}

// leaveLate takes a loser off the board in the step after its meeting.
func (m *monitor) leaveLate(w world, i int) bool {
	w.pieces[i].away, w.pieces[i].queued = true, false
	return m.goOn(&w)
}

// bringBack tries a loser's return on a cell where it stood, and beside that if it is taken.
func (m *monitor) bringBack(w *world, i int, home cell) bool {
	f, taken := &m.frames[w.step], w.isTaken(home, len(m.symbols))
	// In the step of its meeting it has had the chance to share a cell.
	atOnce, to := w.pieces[i].lost > returnSteps, f.to[i]
	if (!taken || !atOnce) && m.returnAt(*w, i, home) {
		return true
	}
	if !taken || to == nowhere && (i == 0 && f.deaths == 0 || i > 0 && atOnce) {
		return false
	}
	isFree := func(at cell) bool { return !at.isWall(f.before) && !w.isTaken(at, len(m.symbols)) }
	crowded := true
	for _, h := range compass {
		at := home.next(h)
		if isFree(at) && m.returnAt(*w, i, at) {
			return true
		}
		crowded = crowded && (!isFree(at) || w.floor[at.index(f.before)] != empty)
	}
	// The nearest empty cell may be further off, and one across a corner counts as near.
	corner := to.distance(home) == 2 && to.x != home.x && to.y != home.y
	return (corner || crowded) && isFree(to) && m.returnAt(*w, i, to)
}

func (m *monitor) returnAt(w world, i int, at cell) bool {
	for j := range m.symbols {
		if w.pieces[j].isAt(at) && m.frames[w.step].to[i] == at { // it may have pushed the other aside
			w.pieces[j].touch()
		}
		if isAwaited(at, w.pieces[j]) { // whose cell is then taken, if only for a moment
			w.pieces[j].overdue = false
		}
	}
	p := &w.pieces[i]
	p.touch()
	p.at, p.homes, p.away, p.overdue = at, [3]cell{}, false, false
	p.pause, p.grace, p.lost = graceSteps, graceSteps, 0
	w.rules.Add(loserReturns)
	if i > 0 {
		w.rules.Add(moversKept)
	}
	return m.goOn(&w)
}

// eat returns a world after Pac-Man has eaten the food in a cell, to which he walked by the rules or came otherwise.
func (m *monitor) eat(w world, at cell, walked bool) world {
	f := &m.frames[w.step]
	i := at.index(f.before)
	food := w.floor[i]
	w.floor = w.floor[:i] + string(empty) + w.floor[i+1:]
	if food == dot {
		w.gain += dotValue
		w.rules |= 1<<scoreAddsUp | 1<<eatsDot
		return w
	}
	w.gain += pillValue
	w.rules |= 1<<scoreAddsUp | 1<<eatsPill | 1<<powerFromPills
	// A pill may start the chain again, and one that is taken without power must.
	w.chains |= 1
	if f.before.Values[power].N == 0 && !w.walkedOnPill && !w.foundPill {
		w.chains = 1
		for i := range w.pieces {
			w.pieces[i].eaten = false
		}
	}
	w.walkedOnPill, w.foundPill = w.walkedOnPill || walked, w.foundPill || !walked
	if !walked && (w.pieces[0].grace > 0 || f.deaths > 0) {
		w.latePill = graceSteps
	}
	return w
}
