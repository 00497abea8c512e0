package mutant

import (
	"math"
	"slices"
)

// pacmanNever is the step of leaving of a mover that does not come back.
const pacmanNever = math.MaxInt

// meet settles what happens when m walks into other.
func (g *pacmanGame) meet(m, other *pacmanMover) {
	pacMan, loser := m, other
	if other.isPacMan() {
		pacMan, loser = other, m
	}
	if g.pacManWins(m) {
		g.eatGhost()
	} else {
		loser = pacMan
		g.loseLife()
	}
	switch g.bug {
	case "they-swap":
		m.x, m.y, other.x, other.y = other.x, other.y, m.x, m.y
		fallthrough
	case "both-stay":
		other.restsAt = g.steps
		return
	case "loser-starts-afresh":
		loser.headAfresh(g.bug)
	}
	loser.lostAt = g.steps
	if g.bug == "pacman-never-returns" && loser == pacMan || g.bug == "ghost-never-returns" && loser != pacMan {
		loser.lostAt = pacmanNever
	}
	if loser == other && g.bug != "winner-waits" {
		g.enter(m, other.x, other.y)
	}
}

func (g *pacmanGame) pacManWins(moved *pacmanMover) bool {
	switch g.bug {
	case "power-ignored":
		return false
	case "pacman-always-wins":
		return true
	case "mover-always-wins":
		return moved.isPacMan()
	case "last-power-loses":
		return g.power > 1
	}
	return g.power > 0
}

func (g *pacmanGame) eatGhost() {
	worth := 200 << min(g.eaten, 3)
	switch g.bug {
	case "ghost-worth-hundred":
		worth /= 2
	case "chain-flat":
		worth = 200
	case "chain-adds":
		worth = 200 * (g.eaten + 1)
	case "chain-goes-on":
		worth = 200 << min(g.eaten, 8)
	}
	g.score += worth
	g.eaten++
}

func (g *pacmanGame) endChain() {
	if g.bug != "chain-goes-on" {
		g.eaten = 0
	}
}

func (g *pacmanGame) loseLife() {
	switch g.bug {
	case "no-life-lost":
		return
	case "two-lives-lost":
		g.lives--
	case "death-clears-score":
		g.score = 0
	case "death-clears-food":
		g.sweep(func(x, y int) bool { return g.floor[y][x] == 'd' })
	}
	g.lives = max(0, g.lives-1)
}

// bringBack returns the losers of earlier steps whose cells are free.
func (g *pacmanGame) bringBack() {
	for _, m := range g.movers {
		if m.lostAt == 0 || m.lostAt >= g.steps {
			continue
		}
		if g.bug == "loser-returns-in-corner" {
			for y, row := range slices.Backward(g.floor) {
				if x := slices.Index(row, ' '); x >= 0 {
					m.x, m.y = x, y
				}
			}
		}
		if g.moverAt(m.x, m.y) == nil {
			m.lostAt = 0
		}
	}
}
