package mutant

import (
	"math"
	"slices"
)

// pacmanNever is the step of leaving of a mover that does not come back.
const pacmanNever = math.MaxInt32

// isSpared reports whether a mover stops its enemies, and is stopped by them, without a meeting.
func (g *pacmanGame) isSpared(m *pacmanMover) bool {
	back, won := stepsSince(m.backAt, g.steps), stepsSince(m.wonAt, g.steps)
	return g.bug.has("step-of-grace") && back <= 1 || m.isPacMan() && (g.bug.has("two-steps-of-grace") && back <= 2 ||
		g.bug.has("one-meeting-a-step") && g.met() || g.bug.has("no-meal-after-meal") && won == 1 ||
		g.bug.has("load-keeps-grace") && g.spared && g.steps == 1)
}

// meet decides what happens when m walks into other.
func (g *pacmanGame) meet(m, other *pacmanMover) {
	pacMan, ghost := m, other
	if other.isPacMan() {
		pacMan, ghost = other, m
	}
	if g.bug.has("food-before-meeting") && m.isPacMan() {
		g.arrive(m, other.x, other.y)
	}
	winner, loser := pacMan, ghost
	if g.pacManWins(m) {
		g.eatGhost(ghost)
	} else {
		winner, loser = ghost, pacMan
		g.loseLife(m)
	}
	loser.losses, winner.wonAt = loser.losses+1, g.steps
	g.disturb(pacMan, ghost)
	if g.bug.has("loser-starts-afresh") {
		loser.headAfresh(g.bug)
	} else if g.bug.has("loser-turns-round") {
		loser.dx, loser.dy = -loser.dx, -loser.dy
	}
	switch {
	case g.bug.has("they-swap"):
		g.swap(m, other)
		other.restsAt = g.steps
	case g.bug.has("both-stay"):
		other.restsAt = g.steps
	case g.bug.has("they-share"):
		g.enter(m, other.x, other.y)
		winner.below, loser.below, loser.restsAt = false, true, g.steps
	default:
		g.remove(loser, m, other)
	}
	if g.bug.has("winner-stops") {
		winner.restsAt = g.steps
	}
	if g.bug.has("winner-rests") {
		winner.restsAt = g.steps + 1
	} else if g.bug.has("winner-rests-twice") {
		winner.restsAt = g.steps + 2
	}
}

// disturb does what a meeting does to the other ghosts that are near.
func (g *pacmanGame) disturb(pacMan, ghost *pacmanMover) {
	for _, m := range g.movers {
		switch {
		case m == pacMan || m == ghost || m.lostAt != 0 || max(m.x-ghost.x, ghost.x-m.x)+max(m.y-ghost.y, ghost.y-m.y) > 2:
		case g.bug.has("neighbour-loses-go"):
			m.restsAt = g.steps
		case g.bug.has("neighbour-turns-round"):
			m.dx, m.dy = -m.dx, -m.dy
		}
	}
}

// remove takes the loser off the board, after m has walked into other.
func (g *pacmanGame) remove(loser, m, other *pacmanMover) {
	if g.bug.has("eaten-ghost-takes-food") && !loser.isPacMan() {
		g.floor[loser.y][loser.x] = ' '
	}
	if g.bug.has("eaten-ghost-pays-food") && other.isPacMan() && loser == m {
		g.arrive(other, loser.x, loser.y)
	}
	for _, earlier := range g.movers {
		if g.bug.has("one-loser-remembered") && earlier.lostAt != 0 {
			earlier.lostAt = pacmanNever
		}
	}
	loser.lostAt = g.steps
	switch {
	case g.bug.has("pacman-never-returns") && loser.isPacMan(), g.bug.has("ghost-never-returns") && !loser.isPacMan(),
		g.bug.has("ghost-returns-once") && !loser.isPacMan() && loser.losses > 1:
		loser.lostAt = pacmanNever
	case g.bug.has("loser-returns-late"):
		loser.lostAt++
	case g.bug.has("loser-returns-too-late"):
		loser.lostAt += 2
	}
	if loser == m && g.bug.has("loser-returns-where-met") {
		m.x, m.y = other.x, other.y
	}
	if loser == other && !g.bug.has("winner-waits") {
		g.enter(m, other.x, other.y)
	}
	if g.bug.has("loser-returns-where-it-began") {
		loser.x, loser.y = loser.began.x, loser.began.y
	}
}

func (g *pacmanGame) pacManWins(moved *pacmanMover) bool {
	switch {
	case g.bug.has("power-ignored"), g.bug.has("pill-acts-late") && g.ate == 'P':
		return false
	case g.bug.has("pacman-always-wins"):
		return true
	case g.bug.has("mover-always-wins"):
		return moved.isPacMan()
	case g.bug.has("last-power-loses") && g.reading["pill"] != "4", g.bug.has("pill-lasts-four"):
		return g.power > 1
	}
	return g.power > 0
}

func (g *pacmanGame) eatGhost(ghost *pacmanMover) {
	g.past.meals++
	if g.bug.has("fifth-ghost-crashes") && g.past.meals == 5 {
		panic("index 4 is out of bounds")
	}
	worth := 200 << min(g.eaten, 3)
	switch {
	case g.bug.has("ghost-worth-hundred"):
		worth /= 2
	case g.bug.has("chain-flat"):
		worth = 200
	case g.bug.has("chain-adds"):
		worth = 200 * (g.eaten + 1)
	case g.bug.has("chain-stops-at-800"):
		worth = min(worth, 800)
	case g.bug.has("chain-wraps"):
		worth = 200 << (g.eaten % 4)
	case g.bug.has("chain-doubles-on"):
		worth = 200 << min(g.eaten, 8)
	}
	switch {
	case ghost.worth > 0 && g.bug.has("repeat-gives-nothing"), g.bug.has("one-ghost-paid-a-step") && g.past.meals > g.began.meals+1:
	case ghost.worth > 0 && g.bug.has("repeat-gives-the-same"):
		g.score += ghost.worth
	default:
		g.score, g.eaten, ghost.worth = g.score+worth, g.eaten+1, worth
	}
	switch {
	case g.bug.has("ghost-renews-power"):
		g.power = 5
	case g.bug.has("ghost-ends-power"):
		g.power = 0
	case g.bug.has("ghost-returns-as-blinky"):
		ghost.symbol = 'r'
	}
}

func (g *pacmanGame) endChain() {
	if !g.bug.has("chain-goes-on") {
		g.eaten = 0
	}
	for _, m := range g.movers {
		m.worth = 0
	}
}

func (g *pacmanGame) loseLife(moved *pacmanMover) {
	g.past.deaths++
	switch {
	case g.bug.has("no-life-lost"), g.bug.has("only-first-death-counts") && g.past.deaths > 1, g.bug.has("last-life-kept") && g.lives == 1,
		g.bug.has("no-death-after-meal") && g.past.meals > 0:
		return
	case g.bug.has("death-resets-headings"):
		for _, m := range g.movers {
			m.headAfresh(g.bug)
		}
	case g.bug.has("death-crashes") && moved.isPacMan():
		panic("Pac-Man is null")
	case g.bug.has("two-lives-lost"):
		g.lives--
	case g.bug.has("death-clears-score"):
		g.score = 0
	case g.bug.has("death-clears-food"):
		g.sweep(func(x, y int) bool { return g.floor[y][x] == 'd' })
	}
	g.lives--
	if !g.bug.has("lives-go-negative") {
		g.lives = max(0, g.lives)
	}
}

// bringBack returns the losers of earlier steps whose cells are free.
func (g *pacmanGame) bringBack() {
	for _, m := range g.movers {
		if m.lostAt == 0 || m.lostAt >= g.steps || m.isPacMan() && g.lives == 0 && !g.bug.has("lives-go-negative") {
			continue
		}
		g.pickReturnCell(m)
		if len(g.moversAt(m.x, m.y)) > 0 {
			continue
		}
		m.lostAt, m.backAt = 0, g.steps
		g.enter(m, m.x, m.y)
		if g.bug.has("loser-never-moves") {
			m.restsAt = pacmanNever
		} else if g.bug.has("loser-rests") {
			m.restsAt = g.steps + 1
		}
	}
}

func (g *pacmanGame) pickReturnCell(m *pacmanMover) {
	if g.bug.has("loser-returns-at-start") {
		m.x, m.y = m.startX, m.startY
	}
	for y, row := range slices.Backward(g.floor) {
		if x := slices.Index(row, ' '); x >= 0 && g.bug.has("loser-returns-in-corner") {
			m.x, m.y = x, y
		}
	}
	if !g.bug.has("loser-returns-beside") || len(g.moversAt(m.x, m.y)) == 0 {
		return
	}
	for _, d := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		if x, y := m.x+d[0], m.y+d[1]; g.floor.inside(x, y) && g.floor[y][x] == ' ' && len(g.moversAt(x, y)) == 0 {
			m.x, m.y = x, y
			return
		}
	}
}
