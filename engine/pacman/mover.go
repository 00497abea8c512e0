package pacman

import (
	"bytes"

	"github.com/trenta/trenta/engine"
)

// A heading is a step of one cell.
type heading struct{ dx, dy int }

// A mover is Pac-Man or a ghost.
type mover struct {
	symbol byte
	x, y   int
	heading
	under byte // what the cell holds without it
	// away counts the ends of steps since it lost a meeting, from 1; it is 0 on the board.
	away int
	// eaten says that it is a ghost that has been eaten on this pill.
	eaten bool
}

func newMover(symbol byte, x, y int) mover {
	m := mover{symbol: symbol, x: x, y: y, under: empty}
	switch symbol {
	case pacMan:
		m.dx = 1
	case blinky, pinky:
		m.dx = -1
	case inky:
		m.dy = -1
	case clyde:
		m.dy = 1
	}
	return m
}

// find returns the mover that a configuration shows by a symbol, as if it had just been loaded.
func find(c *engine.Config, symbol byte) (m mover, shown bool) {
	i := bytes.IndexByte(c.Cells, symbol)
	return newMover(symbol, i%c.Cols, i/c.Cols), i >= 0
}

// turn turns the mover in its own manner, and returns the rule for that.
func (m *mover) turn() int {
	switch m.symbol {
	case pacMan:
		m.heading = heading{m.dy, -m.dx}
		return pacManTurns
	case blinky:
		m.heading = heading{m.dy, -m.dx}
		return blinkyTurns
	case pinky:
		m.heading = heading{-m.dy, m.dx}
		return pinkyTurns
	}
	m.heading = heading{-m.dx, -m.dy}
	return turnsBack
}

func (m *mover) before(other *mover) bool {
	return m.y < other.y || m.y == other.y && m.x < other.x
}

func isWall(c *engine.Config, x, y int) bool { return !c.Inside(x, y) || c.At(x, y) == wall }

// keepsColumn reports whether a mover only ever goes up and down.
func keepsColumn(symbol byte) bool { return symbol == inky || symbol == clyde }

// isWalledIn reports whether every way that the mover can take is a wall.
func (m *mover) isWalledIn(c *engine.Config) bool {
	return isWall(c, m.x, m.y-1) && isWall(c, m.x, m.y+1) &&
		(keepsColumn(m.symbol) || isWall(c, m.x-1, m.y) && isWall(c, m.x+1, m.y))
}

// turning holds the values of the two choices on turning.
type turning struct{ turn, turnBack int }

func (g game) turning(r engine.Reading) turning {
	return turning{r.Index(g.spec.Choices[turnChoice]), r.Index(g.spec.Choices[turnBackChoice])}
}

// findWay turns a mover that is blocked, as the reading has it, and reports whether it then goes ahead.
func (t turning) findWay(c *engine.Config, m *mover, blocked func(x, y int) bool) (goes bool, rules engine.Set) {
	manner := t.turn
	if keepsColumn(m.symbol) {
		manner = t.turnBack
	}
	if m.isWalledIn(c) {
		return false, 1 << walledIn
	}
	for turns := 0; blocked(m.x+m.dx, m.y+m.dy); turns++ {
		if turns == 4 || turns == 1 && manner == once {
			return false, rules
		}
		rules.Add(m.turn())
		if manner == ownStep {
			return false, rules
		}
	}
	return true, rules
}

// advanceRule returns the rule by which a mover goes ahead.
func advanceRule(symbol byte) int {
	if symbol == pacMan {
		return pacManAdvances
	}
	return ghostAdvances
}
