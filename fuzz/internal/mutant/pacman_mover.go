package mutant

import "slices"

// A pacmanPose is a place and a direction.
type pacmanPose struct{ x, y, dx, dy int }

// A pacmanMover is Pac-Man or a ghost.
type pacmanMover struct {
	pacmanPose
	began          pacmanPose // as this step began
	symbol         byte
	wonAt, backAt  int // the last steps in which it won a meeting, and came back from one, or 0
	startX, startY int
	lostAt         int  // the step in which it left the board, or 0
	restsAt        int  // the last step in which it does not act, or has acted
	worth          int  // what it gave when it was eaten on this pill, or 0
	losses         int  // of meetings
	below          bool // another mover in its cell hides it
}

// stepsSince returns the steps from an event until now, and very many if there was none.
func stepsSince(event, now int) int {
	if event == 0 {
		return pacmanNever
	}
	return now - event
}

func (m *pacmanMover) isPacMan() bool { return m.symbol == 'X' }

// headAfresh gives the mover its first direction.
func (m *pacmanMover) headAfresh(bug bugs) {
	var flipped bool
	switch m.symbol {
	case 'X':
		m.dx, m.dy, flipped = 1, 0, bug.has("pacman-starts-left")
	case 'r':
		m.dx, m.dy, flipped = -1, 0, bug.has("blinky-starts-right")
	case 'p':
		m.dx, m.dy, flipped = -1, 0, bug.has("pinky-starts-right")
	case 'c':
		m.dx, m.dy, flipped = 0, -1, bug.has("inky-starts-down")
	case 'o':
		m.dx, m.dy, flipped = 0, 1, bug.has("clyde-starts-up")
	}
	if flipped {
		m.dx, m.dy = -m.dx, -m.dy
	}
}

func (m *pacmanMover) turn(bug bugs) {
	const left, back, right = 1, 2, 3 // in quarter turns to the left
	quarters := back
	switch s := m.symbol; {
	case s == 'X' && bug.has("pacman-turns-back"):
	case s == 'X' && bug.has("pacman-turns-right"), s == 'r' && bug.has("blinky-turns-right"),
		s == 'o' && bug.has("clyde-turns-right"), s == 'p' && !bug.has("pinky-turns-left"):
		quarters = right
	case s == 'X', s == 'r', s == 'p', s == 'c' && bug.has("inky-turns-left"):
		quarters = left
	}
	if bug.has("down-turns-mirrored") && m.dy > 0 {
		quarters = 4 - quarters
	}
	for range quarters {
		m.dx, m.dy = m.dy, -m.dx
	}
}

// moversAt returns those on the board that stand in a cell, Pac-Man first.
func (g *pacmanGame) moversAt(x, y int) (movers []*pacmanMover) {
	for _, m := range g.movers {
		switch {
		case m.x != x || m.y != y || m.lostAt != 0:
		case m.isPacMan():
			movers = slices.Insert(movers, 0, m)
		default:
			movers = append(movers, m)
		}
	}
	return movers
}

// ahead returns the cell in front of a mover, and whether it is free of walls.
func (g *pacmanGame) ahead(m *pacmanMover) (x, y int, free bool) {
	x, y = m.x+m.dx, m.y+m.dy
	cols := len(g.floor[0])
	switch {
	case g.bug.has("edges-wrap") && cols > 1:
		x = (x + cols) % cols
	case g.bug.has("last-column-is-wall") && x == cols-1, g.bug.has("top-row-is-wall") && y == 0:
		return x, y, false
	case g.bug.has("bottom-edge-crashes") && y == len(g.floor):
		panic("the row is out of bounds")
	}
	return x, y, g.floor.inside(x, y) && (g.floor[y][x] != 'W' || g.bug.has("ghosts-cross-walls") && !m.isPacMan())
}

func (g *pacmanGame) walledIn(m *pacmanMover) bool {
	for _, d := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		if x, y := m.x+d[0], m.y+d[1]; g.floor.inside(x, y) && g.floor[y][x] != 'W' {
			return false
		}
	}
	return true
}

// act lets a mover go ahead or turn, as the reading has it.
func (g *pacmanGame) act(m *pacmanMover) {
	manner := g.reading["turn"]
	if m.symbol == 'c' || m.symbol == 'o' {
		manner = g.reading["turn-back"]
	}
	if g.bug.has("turn-forgotten") {
		m.headAfresh(g.bug)
	}
	if g.bug.has("walled-in-vanishes") && g.walledIn(m) {
		m.lostAt = pacmanNever
		return
	}
	if g.bug.has("walled-in-crashes") && g.walledIn(m) {
		panic("the stack has overflowed")
	}
	for turns := range 4 {
		x, y, free := g.ahead(m)
		if free && g.tryToEnter(m, x, y) || turns == 1 && manner == "once" {
			return
		}
		m.turn(g.bug)
		if manner == "own-step" {
			return
		}
	}
}

// tryToEnter deals with a cell that is no wall. It returns false if the mover is to turn instead.
func (g *pacmanGame) tryToEnter(m *pacmanMover, x, y int) bool {
	others := g.moversAt(x, y)
	if len(others) > 0 && !m.isPacMan() && !others[0].isPacMan() && g.bug.has("ghosts-give-way") {
		g.actOnce(others[0])
		others = g.moversAt(x, y)
	}
	if len(others) > 0 && !m.isPacMan() && !others[0].isPacMan() {
		g.past.ghostsInTheWay++
	}
	kept := func(loser *pacmanMover) bool {
		return stepsSince(loser.lostAt, g.steps) <= 1 && loser.x == x && loser.y == y
	}
	switch {
	case len(others) == 0 && g.bug.has("cell-kept-for-loser") && slices.ContainsFunc(g.movers, kept):
		return false
	case len(others) == 0:
		g.enter(m, x, y)
	case m.isPacMan() != others[0].isPacMan() && (g.isSpared(m) || g.isSpared(others[0])):
	case m.isPacMan() != others[0].isPacMan():
		g.meet(m, others[0])
	case g.bug.has("ghosts-swap"):
		g.swap(m, others[0])
	case g.bug.has("ghost-erases-ghost"):
		others[0].lostAt = pacmanNever
		g.enter(m, x, y)
	case g.bug.has("ghosts-share"):
		g.enter(m, x, y)
	default:
		return g.bug.has("ghosts-queue") || g.bug.has("ghosts-give-way")
	}
	return true
}

// enter puts a mover on top of whatever is in a cell.
func (g *pacmanGame) enter(m *pacmanMover, x, y int) {
	for _, other := range g.moversAt(x, y) {
		other.below = true
	}
	m.x, m.y, m.below = x, y, false
	g.arrive(m, x, y)
}

func (g *pacmanGame) swap(m, other *pacmanMover) {
	x, y := m.x, m.y
	g.enter(m, other.x, other.y)
	g.enter(other, x, y)
}
