package mutant

// A pacmanMover is Pac-Man or a ghost.
type pacmanMover struct {
	symbol       byte
	x, y, dx, dy int
	lostAt       int // the step in which it left the board, or 0
	restsAt      int // a step in which it does not act
}

func (m *pacmanMover) isPacMan() bool { return m.symbol == 'X' }

// headAfresh gives the mover its first direction.
func (m *pacmanMover) headAfresh(bug string) {
	var flipped bool
	switch m.symbol {
	case 'X':
		m.dx, m.dy, flipped = 1, 0, bug == "pacman-starts-left"
	case 'r':
		m.dx, m.dy, flipped = -1, 0, bug == "blinky-starts-right"
	case 'p':
		m.dx, m.dy, flipped = -1, 0, bug == "pinky-starts-right"
	case 'c':
		m.dx, m.dy, flipped = 0, -1, bug == "inky-starts-down"
	case 'o':
		m.dx, m.dy, flipped = 0, 1, bug == "clyde-starts-up"
	}
	if flipped {
		m.dx, m.dy = -m.dx, -m.dy
	}
}

func (m *pacmanMover) turn(bug string) {
	const left, back, right = 1, 2, 3 // in quarter turns to the left
	quarters := back
	switch s := m.symbol; {
	case s == 'X' && bug == "pacman-turns-back":
	case s == 'X' && bug == "pacman-turns-right", s == 'r' && bug == "blinky-turns-right",
		s == 'o' && bug == "clyde-turns-right", s == 'p' && bug != "pinky-turns-left":
		quarters = right
	case s == 'X', s == 'r', s == 'p', s == 'c' && bug == "inky-turns-left":
		quarters = left
	}
	if bug == "down-turns-mirrored" && m.dy > 0 {
		quarters = 4 - quarters
	}
	for range quarters {
		m.dx, m.dy = m.dy, -m.dx
	}
}

func (g *pacmanGame) moverAt(x, y int) *pacmanMover {
	for _, m := range g.movers {
		if m.x == x && m.y == y && m.lostAt == 0 {
			return m
		}
	}
	return nil
}

// ahead returns the cell in front of a mover, and whether it is free of walls.
func (g *pacmanGame) ahead(m *pacmanMover) (x, y int, free bool) {
	x, y = m.x+m.dx, m.y+m.dy
	cols := len(g.floor[0])
	switch {
	case g.bug == "edges-wrap" && cols > 1:
		x = (x + cols) % cols
	case g.bug == "last-column-is-wall" && x == cols-1, g.bug == "top-row-is-wall" && y == 0:
		return x, y, false
	case g.bug == "bottom-edge-crashes" && y == len(g.floor):
		panic("the row is out of bounds")
	}
	return x, y, g.floor.inside(x, y) && (g.floor[y][x] != 'W' || g.bug == "ghosts-cross-walls" && !m.isPacMan())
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
	if g.bug == "turn-forgotten" {
		m.headAfresh(g.bug)
	}
	if g.bug == "walled-in-vanishes" && g.walledIn(m) {
		m.lostAt = pacmanNever
		return
	}
	for turns := range 4 {
		x, y, free := g.ahead(m)
		switch other := g.moverAt(x, y); {
		case free && other == nil:
			g.enter(m, x, y)
			return
		case free && m.isPacMan() != other.isPacMan():
			g.meet(m, other)
			return
		case free && g.bug == "ghosts-queue", turns == 1 && manner == "once":
			return
		}
		m.turn(g.bug)
		if manner == "own-step" {
			return
		}
	}
}

func (g *pacmanGame) enter(m *pacmanMover, x, y int) {
	m.x, m.y = x, y
	g.arrive(m)
}
