package pacman

import (
	"slices"

	"github.com/trenta/trenta/engine"
)

// takeTurn gives the next piece in reading order its go, or ends the step if none is left.
func (m *monitor) takeTurn(w *world) bool {
	f := &m.frames[w.step]
	died := w.deaths > 0 && f.deaths > 0
	for _, i := range f.order[:len(m.symbols)] {
		p := &w.pieces[i]
		if !p.queued || p.away {
			continue
		}
		if m.act(w, int(i)) {
			return true
		}
		passed := *w
		passed.pieces[i].queued = false
		if p.touched || died { // a death may end the step
			return m.goOn(&passed)
		}
		passed.liberties--
		return p.pause > 0 && m.goOn(&passed)
	}
	return m.end(*w) || died && m.end(m.undone(*w))
}

// undone returns a world in which a death has put back each ghost that may be where it began the step.
func (m *monitor) undone(w world) world {
	f := &m.frames[w.step]
	for i := 1; i < len(m.symbols); i++ {
		if p := &w.pieces[i]; f.from[i] != nowhere && f.fits(i, f.from[i]) {
			p.at, p.headings = f.from[i], p.headings|p.startHeadings
		}
	}
	return w
}

// A course is where a piece's go takes it, if no mover is in the way.
type course struct {
	to       cell
	headings headings
	rules    engine.Set
	// own says that it follows from a heading that the piece has by its behaviour.
	own bool
}

// act gives a piece its go, with each heading that it may have.
func (m *monitor) act(w *world, i int) bool {
	f, p := &m.frames[w.step], &w.pieces[i]
	courses := make([]course, 0, len(compass))
	for k, h := range compass {
		own := p.headings>>k&1 != 0
		// Inky and Clyde leave their column only to step round another mover.
		if !own && (!p.adrift || keepsColumn(m.symbols[i]) && h.dx != 0 && (!p.touched || f.to[i] == nowhere)) {
			continue
		}
		c := m.course(f.before, m.symbols[i], p.at, h)
		// A piece that stays out of sight under one mover does so by its own heading, and not by luck.
		if !own && f.from[i] == nowhere && f.to[i] == nowhere && c.to.in(f.after) == p.at.in(f.before) && !f.scoresMeeting() {
			continue
		}
		c.own = own
		if same := slices.IndexFunc(courses, func(d course) bool { return d.to == c.to }); same < 0 {
			courses = append(courses, c)
		} else {
			courses[same].headings |= c.headings
			courses[same].own = courses[same].own || own
		}
	}
	return slices.ContainsFunc(courses, func(c course) bool { return c.to == f.to[i] && m.follow(*w, i, c) }) ||
		slices.ContainsFunc(courses, func(c course) bool { return c.to != f.to[i] && m.follow(*w, i, c) })
}

func (m *monitor) course(c *engine.Config, symbol byte, at cell, h heading) course {
	walker := mover{symbol: symbol, x: int(at.x), y: int(at.y), heading: h}
	goes, rules := m.findWay(c, &walker, func(x, y int) bool { return isWall(c, x, y) })
	if goes {
		at = at.next(walker.heading)
		rules.Add(advanceRule(symbol))
	}
	if keepsColumn(symbol) && h.dx != 0 {
		return course{to: at, headings: upOrDown, rules: rules}
	}
	return course{to: at, headings: walker.set(), rules: rules}
}

// follow takes a piece along a course.
func (m *monitor) follow(w world, i int, c course) bool {
	p := &w.pieces[i]
	if !p.touched {
		w.rules.Add(movesOn)
	}
	if !p.adrift {
		w.rules |= c.rules
	}
	if !c.own && (i == 0 || !p.touched) {
		w.liberties--
	}
	if c.to == p.at || !w.isTaken(c.to, len(m.symbols)) {
		return m.walk(w, i, c) || c.to != p.at && m.keepOut(w, i, c.to)
	}
	p.headings |= c.headings
	if !p.adrift {
		p.headings = c.headings
	}
	f := &m.frames[w.step]
	for j := range m.symbols {
		// A ghost that shares Pac-Man's cell keeps others from him only if it may be on top.
		under := j > 0 && w.pieces[0].isAt(c.to) && f.from[j] != c.to && f.to[j] != c.to && (f.to[j] == nowhere || !w.pieces[j].met)
		if w.pieces[j].isAt(c.to) && !under && m.runInto(w, i, j) {
			return true
		}
	}
	return false
}

// walk ends a go in which no mover is in the way.
func (m *monitor) walk(w world, i int, c course) bool {
	f, p := &m.frames[w.step], &w.pieces[i]
	enters := c.to != p.at
	p.at, p.headings, p.adrift, p.hasGo, p.queued = c.to, c.headings, p.touched, false, false
	food := w.floor[c.to.index(f.before)]
	if i > 0 || !enters || !isFood(food) {
		return m.goOn(&w)
	}
	// A death may undo his go, and a ghost that is away may keep what it covered.
	optional := food == dot && f.deaths > 0 || isAwaited(c.to, w.pieces[1:]...) && c.to.in(f.before) != food
	fed := m.eat(w, c.to, p.grace < graceSteps)
	return m.goOn(&fed) || optional && m.goOn(&w)
}
