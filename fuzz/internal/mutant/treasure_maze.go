package mutant

import (
	"slices"

	"github.com/trenta/trenta/engine"
)

// inner lists the places inside the border that fit.
func (m *treasureMachine) inner(fits func(p spot) bool) (places []spot) {
	for y := 1; y < m.game.Rows-1; y++ {
		for x := 1; x < m.game.Cols-1; x++ {
			if fits(spot{x, y}) {
				places = append(places, spot{x, y})
			}
		}
	}
	return places
}

func (m *treasureMachine) walled() []spot {
	return m.inner(func(p spot) bool {
		return m.game.At(p.x, p.y) == 'W' && ((p.x+p.y)%2 == 1 || m.bug.has("cycles-any-wall"))
	})
}

func (m *treasureMachine) choose(n int) int { return m.unless("first-choice", m.rand.Intn(n), 0) }

func (m *treasureMachine) add() error {
	players := &m.game.Values[treasurePlayers]
	free := m.inner(func(p spot) bool {
		return p.x%2 == 1 && p.y%2 == 1 &&
			(p != spotOf(m.game.Values[treasurePlace].Points[0]) || m.bug.has("add-on-treasure")) &&
			(!treasureTaken(players.Points, p) || m.bug.has("add-on-player"))
	})
	if len(free) == 0 && m.bug.has("add-full-is-fine") {
		return nil
	} else if len(free) == 0 {
		return errIllegalRequest
	}
	players.Points = slices.Insert(players.Points, m.unless("add-first", len(players.Points), 0), free[m.choose(len(free))].point("GO"))
	return nil
}

// generate joins each cell to the one above it or to its left, which leaves one way between any two.
func (m *treasureMachine) generate(rows, cols int) error {
	if min(rows, cols) < 3 || max(rows, cols) > engine.MaxSide || rows%2 == 0 || cols%2 == 0 {
		return errIllegalRequest
	}
	if m.bug.has("maze-swaps-sides") {
		rows, cols = cols, rows
	}
	c := m.format.Blank(rows, cols)
	c.Cells, m.game = slices.Repeat([]byte{'W'}, rows*cols), c
	places := m.inner(func(p spot) bool { return p.x%2 == 1 && p.y%2 == 1 })
	for i, p := range places {
		c.Put(p.x, p.y, ' ')
		switch {
		case i == 0 || i == len(places)-1 && m.bug.has("maze-cut-off"):
		case p.x == 1 || p.y > 1 && (m.bug.has("comb-maze") || m.rand.Intn(2) == 0):
			c.Put(p.x, p.y-1, ' ')
		default:
			c.Put(p.x-1, p.y, ' ')
		}
	}
	if walled := m.walled(); m.bug.has("maze-one-loop") && len(walled) > 0 {
		c.Put(walled[0].x, walled[0].y, ' ')
	}
	if m.bug.has("maze-treasure-anywhere") {
		places = m.inner(func(p spot) bool { return c.At(p.x, p.y) == ' ' })
	}
	c.Values[treasurePlace].Points = []engine.Point{places[m.unless("comb-maze", m.rand.Intn(len(places)), len(places)-1)].point("")}
	return nil
}

func (m *treasureMachine) cycles(n int) error {
	walled := m.walled()
	n = m.unless("cycles-as-many-as-fit", n, min(n, len(walled)))
	if n < 0 || n > m.unless("cycles-spares-last", len(walled), len(walled)-1) {
		return errIllegalRequest
	}
	for range n {
		i := m.choose(len(walled))
		m.game.Put(walled[i].x, walled[i].y, ' ')
		if !m.bug.has("cycles-repeat") {
			walled = slices.Delete(walled, i, i+1)
		}
	}
	return nil
}
