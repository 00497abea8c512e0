package pacman

import "github.com/trenta/trenta/engine"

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

func isWalledIn(c *engine.Config, x, y int) bool {
	return isWall(c, x-1, y) && isWall(c, x+1, y) && isWall(c, x, y-1) && isWall(c, x, y+1)
}

// distance counts steps along the axes, walls aside.
func distance(x1, y1, x2, y2 int) int { return max(x1-x2, x2-x1) + max(y1-y2, y2-y1) }
