package pacman

import (
	"bytes"
	"hash/maphash"
	"slices"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/ruling"
)

const (
	// returnSteps is how long the loser of a meeting may stay away from a free cell.
	returnSteps = 2
	// reach is more cells than a mover covers in a step, even if it returns beside its cell or is pushed.
	reach = 4
)

// A monitor checks the laws on an implementation's own play. It assumes no reading: it
// searches for a way to play the game, by the rules and with any outcome at each open
// point, that shows the same configurations. A law is broken if there is none.
type monitor struct {
	game
	turning
	afterPill int // what power shows after the step that ate a pill
	loads     int
	done      bool

	symbols    []byte // of the movers, Pac-Man's first
	firstLives int
	// before is the last configuration, and now the world that explains it.
	before *engine.Config
	now    world
	search
}

func (g game) Monitor(o engine.Options) engine.Monitor {
	return &monitor{game: g, turning: g.turning(o.Reading), afterPill: g.afterPill(o.Reading)}
}

func (m *monitor) Load(c *engine.Config) {
	_, outcome := m.Start(c, engine.Options{})
	*m = monitor{game: m.game, turning: m.turning, afterPill: m.afterPill, loads: m.loads + 1,
		done: outcome.Open != 0, before: c, firstLives: c.Values[lives].N, search: search{seed: maphash.MakeSeed()}}
	if !m.done {
		m.symbols, m.now = newWorld(c)
	}
}

func (m *monitor) Step(_ string, after *engine.Config) engine.Observation {
	var o engine.Observation
	if !m.done {
		o = m.check(after)
	}
	// Once the last dot is eaten the maze may start again, at once or in the next step.
	m.done = m.done || o.Breach != nil && m.mayClear() || !m.now.hasDots()
	if m.done {
		return engine.Observation{Done: true}
	}
	if m.loads > 1 {
		o.Rules.Add(loadForgets)
		if breach := o.Breach; breach != nil {
			o.Breach = ruling.Breach(loadForgets, "in the game after a load, %s", breach.Message)
			o.Breach.Suspects = 1<<breach.Rule | breach.Suspects
		}
	}
	m.before = after
	return o
}

// check judges a step. Its result is nil if it threw.
func (m *monitor) check(after *engine.Config) (o engine.Observation) {
	was := m.before.Values[lives].N
	switch {
	case after != nil && after.Values[lives].N < 0:
		o.Breach = ruling.Breach(livesCounted, "lives is %d, and must never fall below 0", after.Values[lives].N)
	case was == 0: // the game may also begin again
		o.Rules.Add(livesCounted)
		m.done = after == nil || after.Values[lives].N > 0
	case after == nil:
		o.Breach, m.done = m.threw(), m.mayEnd()
	case after.Rows != m.before.Rows || after.Cols != m.before.Cols:
		o.Breach, m.done = ruling.Breach(foodStays, "the board has changed its size"), m.mayEnd()
	case after.Values[lives].N > was:
		o.Breach, m.done = ruling.Breach(livesCounted, "lives rose from %d to %d", was, after.Values[lives].N), m.mayEnd()
	case after.Values[lives].N == 0 && m.mayEnd():
		o.Rules.Add(m.lifeRule(m.before))
	default:
		return m.checkPlay(after)
	}
	return o
}

// checkPlay judges a step after which the game goes on.
func (m *monitor) checkPlay(after *engine.Config) engine.Observation {
	if breach := m.checkCast(after); breach != nil {
		return engine.Observation{Breach: breach}
	}
	m.addFrame(after)
	m.budget = searchBudget
	if m.isImpossible() || !m.explain() {
		if m.budget < 0 { // the search was cut short, so some reading may fit
			m.done = true
			return engine.Observation{}
		}
		w := m.nearest(1)
		return engine.Observation{Rules: w.rules, Breach: m.blame(&w)}
	}
	m.now = m.found
	o := engine.Observation{Rules: m.now.rules}
	if m.now.deaths+m.now.meals > 0 {
		o.Wait = returnSteps
	}
	return o
}

// checkCast finds a mover that is doubled, or that was not in the game.
func (m *monitor) checkCast(after *engine.Config) *engine.Breach {
	for _, symbol := range moverSymbols {
		n := bytes.Count(after.Cells, []byte{symbol})
		if n > 1 {
			return ruling.Breach(moversKept, "%s is on the board %d times", m.name(symbol), n)
		}
		if n == 1 && !slices.Contains(m.symbols, symbol) {
			return ruling.Breach(moversKept, "%s is on the board, but was not in this game", m.name(symbol))
		}
	}
	return nil
}

// mustWin reports whether Pac-Man begins a step with the power to win a meeting. Where a
// pill shows 5, its five turns may be counted with the step that ate it, or without.
func (m *monitor) mustWin(c *engine.Config) bool {
	return c.Values[power].N > m.afterPill-(pillTurns-1)
}

// mayEnd reports whether enough ghosts are near Pac-Man to take his last life in the next step.
func (m *monitor) mayEnd() bool {
	near := 0
	for _, ghost := range m.now.pieces[1:len(m.symbols)] {
		if ghost.away || m.now.pieces[0].away || ghost.at.distance(m.now.pieces[0].at) <= reach {
			near++
		}
	}
	return !m.mustWin(m.before) && m.before.Values[lives].N <= near
}

// mayClear reports whether Pac-Man can have eaten the last dot, in the next step or unseen.
func (m *monitor) mayClear() bool {
	floor := []byte(m.now.floor)
	var sweep func(p cell, steps int)
	sweep = func(p cell, steps int) {
		if steps < 0 || p.isWall(m.before) {
			return
		}
		floor[p.index(m.before)] = empty
		for _, h := range compass {
			sweep(p.next(h), steps-1)
		}
	}
	sweep(m.now.pieces[0].at, reach)
	return !slices.Contains(floor, dot) && bytes.Count([]byte(m.now.floor), []byte{dot}) <= len(m.symbols)
}
