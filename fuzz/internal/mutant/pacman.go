package mutant

import (
	"errors"
	"slices"
	"strings"

	"github.com/trenta/trenta/engine"
)

// pacmanGame is Pac-Man with some bugs.
type pacmanGame struct {
	bug     bugs
	reading engine.Reading
	// floor is the board without its movers.
	floor               runGrid
	movers              []*pacmanMover
	power, score, lives int
	steps               int
	eaten               int        // ghosts, on this pill
	ate                 byte       // what Pac-Man ate in this step
	past, began         pacmanPast // now, and as this step began
	loaded              string
	spared              bool // the last step cost a life
}

// pacmanPast counts what has happened since the load.
type pacmanPast struct{ deaths, meals, pills, ghostsInTheWay int }

func (g *pacmanGame) load(text string) error {
	header, grid, err := readRunGrid(text, 3, g.bug)
	if err != nil {
		return err
	}
	if header[0] > 5 || grid.count("X") > 1 || grid.count("rpco") > 4 || grid.count("XrpcodPW ") < len(grid)*len(grid[0]) {
		return errors.New("the configuration is not legal")
	}
	if g.bug.has("odd-cast-refused") && (grid.count("X") == 0 || header[2] > 3 ||
		max(grid.count("r"), grid.count("p"), grid.count("c"), grid.count("o")) > 1) {
		return errors.New("the cast is odd")
	}
	g.liftMovers(grid)
	g.power, g.score, g.lives, g.steps, g.past, g.loaded = header[0], header[1], header[2], 0, pacmanPast{}, text
	g.spared = g.spared && g.bug.has("load-keeps-grace")
	if !g.bug.has("load-keeps-chain") {
		g.eaten = 0
	}
	switch {
	case g.bug.has("power-not-loaded"):
		g.power = 0
	case g.bug.has("score-not-loaded"):
		g.score = 0
	}
	return nil
}

// liftMovers takes the movers off a board, and keeps the rest as the floor.
func (g *pacmanGame) liftMovers(grid runGrid) {
	earlier := g.movers
	g.floor, g.movers = grid, nil
	for _, m := range earlier {
		if g.bug.has("load-keeps-eaten") && m.lostAt != 0 && grid.inside(m.x, m.y) {
			m.lostAt, m.restsAt = -1, 0
			g.movers = append(g.movers, m)
		}
	}
	for y, row := range grid {
		for x, symbol := range row {
			if strings.IndexByte("Xrpco", symbol) < 0 {
				continue
			}
			m := &pacmanMover{symbol: symbol, pacmanPose: pacmanPose{x: x, y: y}, startX: x, startY: y}
			m.headAfresh(g.bug)
			if i := slices.IndexFunc(earlier, (*pacmanMover).isPacMan); g.bug.has("heading-kept") && m.isPacMan() && i >= 0 {
				m.dx, m.dy = earlier[i].dx, earlier[i].dy
			}
			g.movers, row[x] = append(g.movers, m), ' '
		}
	}
}

func (g *pacmanGame) show() string {
	grid := make(runGrid, len(g.floor))
	for y, row := range g.floor {
		grid[y] = slices.Clone(row)
	}
	for _, m := range g.movers {
		if m.lostAt == 0 && (!m.below || grid[m.y][m.x] == g.floor[m.y][m.x]) {
			grid[m.y][m.x] = m.symbol
		}
	}
	if g.bug.has("score-and-lives-swapped") {
		return grid.write(g.bug, g.power, g.lives, g.score)
	}
	return grid.write(g.bug, g.power, g.score, g.lives)
}

func (g *pacmanGame) move() error {
	if g.bug.has("cleared-throws") && g.floor.count("d") == 0 || g.bug.has("game-over-throws") && g.lives == 0 {
		return errors.New("the game is over")
	}
	if g.bug.has("covered-dot-not-counted") && !strings.Contains(g.show(), "d") {
		return errors.New("the maze is cleared")
	}
	if g.bug.has("cleared-starts-again") && g.floor.count("d") == 0 || g.bug.has("game-over-starts-again") && g.lives == 0 {
		return g.load(g.loaded)
	}
	g.steps++
	over := g.lives == 0 && !g.bug.has("game-over-ghosts-go-on") && !g.bug.has("lives-go-negative")
	if over || g.bug.has("stops-after-eight-steps") && g.steps > 8 {
		return nil
	}
	g.ate = ' '
	if g.bug.has("loser-returns-first") {
		g.bringBack()
	}
	if g.steps == 1 || !g.bug.has("sorted-once") {
		g.sortMovers()
	}
	for _, m := range g.movers {
		m.began = m.pacmanPose
	}
	was := g.past
	g.began = was
	waiting := g.bug.has("ghosts-wait-for-loser") && slices.ContainsFunc(g.movers, func(m *pacmanMover) bool { return m.lostAt != 0 })
	for _, m := range g.movers {
		if g.bug.has("death-ends-step") && g.past.deaths > was.deaths || g.bug.has("meal-ends-step") && g.past.meals > was.meals ||
			g.bug.has("ghosts-meeting-ends-step") && g.past.ghostsInTheWay > was.ghostsInTheWay {
			break
		}
		if !waiting || m.isPacMan() {
			g.actOnce(m)
		}
	}
	for _, m := range g.movers {
		if g.bug.has("death-undoes-step") && g.past.deaths > was.deaths && !m.isPacMan() {
			m.pacmanPose = m.began
		}
	}
	if !g.bug.has("loser-returns-first") {
		g.bringBack()
	}
	if !g.bug.has("meeting-stops-power") || !g.met() {
		g.fadePower()
	}
	g.spared = g.past.deaths > was.deaths
	if g.bug.has("long-run-loses-wall") {
		g.sweep(func(x, y int) bool { return g.floor[y][x] == 'W' && g.floor.runAt(x, y) > 9 })
	}
	return nil
}

// met reports whether there has been a meeting in this step.
func (g *pacmanGame) met() bool { return g.past.meals+g.past.deaths > g.began.meals+g.began.deaths }

// actOnce lets a mover act, unless it is away or has acted in this step.
func (g *pacmanGame) actOnce(m *pacmanMover) {
	if m.lostAt != 0 || m.restsAt >= g.steps || g.bug.has("stops-below-row-thirty") && m.y >= 30 {
		return
	}
	m.restsAt = g.steps
	x, y, meals := m.x, m.y, g.past.meals
	g.act(m)
	if g.bug.has("moved-twice") && m.lostAt == 0 && (m.x > x || m.y > y) ||
		g.bug.has("returned-loser-goes-twice") && m.lostAt == 0 && stepsSince(m.backAt, g.steps) == 1 ||
		g.bug.has("winner-hurries") && m.lostAt == 0 && stepsSince(m.wonAt, g.steps) == 1 ||
		g.bug.has("winner-goes-twice") && m.isPacMan() && g.past.meals > meals && (m.x != x || m.y != y) {
		g.act(m)
	}
}

func (g *pacmanGame) sortMovers() {
	rank := func(m *pacmanMover) int {
		cell := m.y*len(g.floor[0]) + m.x
		switch {
		case g.bug.has("reverse-order"):
			return -cell
		case g.bug.has("pacman-acts-first") && m.isPacMan():
			return -1
		case g.bug.has("column-order"):
			return m.x*len(g.floor) + m.y
		case g.bug.has("returned-loser-goes-last") && stepsSince(m.backAt, g.steps) == 1:
			return pacmanNever
		case g.bug.has("tenth-column-first") && m.x >= 10:
			return m.y*len(g.floor[0]) + 1
		}
		return cell
	}
	slices.SortStableFunc(g.movers, func(a, b *pacmanMover) int { return rank(a) - rank(b) })
}

// sweep empties the cells of the floor that the test picks.
func (g *pacmanGame) sweep(picks func(x, y int) bool) {
	for y, row := range g.floor {
		for x := range row {
			if picks(x, y) {
				row[x] = ' '
			}
		}
	}
}
