package mutant

import (
	"slices"

	"github.com/trenta/trenta/engine"
)

func (m *huntMachine) at(p spot) byte {
	if !m.game.Inside(p.x, p.y) {
		return 'W'
	}
	return m.game.At(p.x, p.y)
}

func (m *huntMachine) free(p spot) bool { return m.at(p) != 'W' && m.at(p) != 'H' }

func (m *huntMachine) index(p spot) int { return p.y*m.game.Cols + p.x }

// cells lists in reading order the cells that fit.
func (m *huntMachine) cells(fits func(p spot) bool) (cells []spot) {
	for y := range m.game.Rows {
		for x := range m.game.Cols {
			if fits(spot{x, y}) {
				cells = append(cells, spot{x, y})
			}
		}
	}
	return cells
}

func (m *huntMachine) nearest(to spot, cells []spot) spot {
	if m.bug.has("nearest-last") {
		cells = slices.Clone(cells)
		slices.Reverse(cells)
	}
	distance := func(p spot) int {
		dx, dy := p.gaps(to)
		return m.unless("nearest-manhattan", dx*dx+dy*dy, dx+dy)
	}
	return slices.MinFunc(cells, func(a, b spot) int { return distance(a) - distance(b) })
}

// spread numbers the cells by breadth-first search, from 1 at the first. Those out of reach have 0.
func (m *huntMachine) spread(first spot, enters func(p spot) bool, depthFirst bool) []int {
	numbers := make([]int, len(m.game.Cells))
	numbers[m.index(first)] = 1
	for waiting := []spot{first}; len(waiting) > 0; {
		here := waiting[0]
		if depthFirst {
			here, waiting = waiting[len(waiting)-1], waiting[:len(waiting)-1]
		} else {
			waiting = waiting[1:]
		}
		for _, letter := range "ULDR" {
			if p := here.ahead(letter, 1); enters(p) && numbers[m.index(p)] == 0 {
				numbers[m.index(p)] = numbers[m.index(here)] + 1
				waiting = append(waiting, p)
			}
		}
	}
	return numbers
}

func (m *huntMachine) survey() {
	c := m.game
	if m.surveyed == c {
		return
	}
	m.surveyed = c
	m.start = m.nearest(spot{c.Cols / 2, 3 * c.Rows / 4}, m.cells(m.free))
	m.reachable = m.spread(m.start, m.free, false)
	reached := m.cells(func(p spot) bool { return m.reachable[m.index(p)] > 0 })
	for i, corner := range []spot{{c.Cols - 1, 0}, {0, 0}, {c.Cols - 1, c.Rows - 1}, {0, c.Rows - 1}} {
		m.corners[i] = m.nearest(corner, reached)
	}
}

func (m *huntMachine) goHome() {
	m.survey()
	house := m.cells(func(p spot) bool { return m.at(p) == 'H' })
	if house == nil {
		house = []spot{{}}
	}
	ghosts := make([]engine.Point, 4)
	for i := range ghosts {
		ghosts[i] = house[m.unless("house-wraps", min(i, len(house)-1), i%len(house))].point("")
	}
	m.game.Values[huntPlayer].Points = []engine.Point{m.start.point("L")}
	m.game.Values[huntGhosts].Points = ghosts
}

func (m *huntMachine) newGame() {
	copy(m.game.Values, []engine.Value{huntLives: {N: 3}})
	m.goHome()
	for _, p := range m.cells(m.free) {
		symbol := byte(' ')
		switch {
		case p == m.start && !m.bug.has("pac-dot-under-player"):
		case slices.Contains(m.corners[:], p):
			symbol = 'P'
		case m.reachable[m.index(p)] > 0 || m.bug.has("pac-dots-everywhere"):
			symbol = 'd'
		}
		m.game.Put(p.x, p.y, symbol)
	}
}

func (m *huntMachine) path(from, to spot) []spot {
	enters := func(p spot) bool {
		return m.free(p) || m.at(p) == 'H' && (!m.bug.has("path-avoids-house") || p == from)
	}
	if !enters(from) || !enters(to) {
		return nil
	}
	numbers := m.spread(to, enters, m.bug.has("path-depth-first"))
	if numbers[m.index(from)] == 0 {
		return nil
	}
	path := []spot{from}
	for here := from; here != to; path = append(path, here) {
		var nearer []spot
		for _, letter := range "ULDR" {
			if p := here.ahead(letter, 1); enters(p) && numbers[m.index(p)] == numbers[m.index(here)]-1 {
				nearer = append(nearer, p)
			}
		}
		here = nearer[m.unless("ties-reversed", m.unless("ties-by-chance", 0, m.rand.Intn(len(nearer))), len(nearer)-1)]
	}
	return path
}
