package mutant

import (
	"errors"
	"slices"
	"strings"

	"github.com/trenta/trenta/engine"
)

// pacmanGame is Pac-Man with at most one bug.
type pacmanGame struct {
	bug     string
	reading engine.Reading
	// floor is the board without its movers.
	floor               runGrid
	movers              []*pacmanMover
	power, score, lives int
	steps               int
	eaten               int  // ghosts, on this pill
	ate                 byte // what Pac-Man ate in this step
}

func (g *pacmanGame) load(text string) error {
	header, grid, err := readRunGrid(text, 3, g.bug)
	if err != nil {
		return err
	}
	if header[0] > 5 || grid.count("X") > 1 || grid.count("rpco") > 4 || grid.count("XrpcodPW ") < len(grid)*len(grid[0]) {
		return errors.New("the configuration is not legal")
	}
	if g.bug == "odd-cast-refused" && (grid.count("X") == 0 || header[2] > 3 ||
		max(grid.count("r"), grid.count("p"), grid.count("c"), grid.count("o")) > 1) {
		return errors.New("the cast is odd")
	}
	g.liftMovers(grid)
	g.power, g.score, g.lives, g.steps, g.eaten = header[0], header[1], header[2], 0, 0
	switch g.bug {
	case "power-not-loaded":
		g.power = 0
	case "score-not-loaded":
		g.score = 0
	}
	return nil
}

// liftMovers takes the movers off a board, and keeps the rest as the floor.
func (g *pacmanGame) liftMovers(grid runGrid) {
	earlier := g.movers
	g.floor, g.movers = grid, nil
	for y, row := range grid {
		for x, symbol := range row {
			if strings.IndexByte("Xrpco", symbol) < 0 {
				continue
			}
			m := &pacmanMover{symbol: symbol, x: x, y: y}
			m.headAfresh(g.bug)
			if i := slices.IndexFunc(earlier, (*pacmanMover).isPacMan); g.bug == "heading-kept" && m.isPacMan() && i >= 0 {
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
		if m.lostAt == 0 {
			grid[m.y][m.x] = m.symbol
		}
	}
	if g.bug == "score-and-lives-swapped" {
		return grid.write(g.bug, g.power, g.lives, g.score)
	}
	return grid.write(g.bug, g.power, g.score, g.lives)
}

func (g *pacmanGame) move() error {
	if g.bug == "cleared-throws" && g.floor.count("dP") == 0 || g.bug == "game-over-throws" && g.lives == 0 {
		return errors.New("the game is over")
	}
	g.steps++
	if g.lives == 0 || g.bug == "stops-after-eight-steps" && g.steps > 8 {
		return nil
	}
	if g.bug == "loser-returns-first" {
		g.bringBack()
	}
	g.ate = ' '
	g.sortMovers()
	for _, m := range g.movers {
		if m.lostAt != 0 || m.restsAt == g.steps || g.bug == "stops-below-row-thirty" && m.y >= 30 {
			continue
		}
		x, y := m.x, m.y
		g.act(m)
		if g.bug == "moved-twice" && m.lostAt == 0 && (m.x > x || m.y > y) {
			g.act(m)
		}
	}
	g.fadePower()
	if g.bug != "loser-returns-first" {
		g.bringBack()
	}
	if g.bug == "long-run-loses-wall" {
		g.sweep(func(x, y int) bool { return g.floor[y][x] == 'W' && g.floor.runAt(x, y) > 9 })
	}
	return nil
}

func (g *pacmanGame) sortMovers() {
	rank := func(m *pacmanMover) int {
		cell := m.y*len(g.floor[0]) + m.x
		switch {
		case g.bug == "reverse-order":
			return -cell
		case g.bug == "pacman-acts-first" && m.isPacMan():
			return -1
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

// arrive lets a mover do what it does to the floor under it.
func (g *pacmanGame) arrive(m *pacmanMover) {
	cell := &g.floor[m.y][m.x]
	switch {
	case m.isPacMan():
		g.eat(*cell)
		if g.bug != "dots-stay" || *cell != 'd' {
			*cell = ' '
		}
	case g.bug == "ghost-loses-dot" && *cell == 'd', g.bug == "ghost-loses-pill" && *cell == 'P':
		*cell = ' '
	case g.bug == "pill-becomes-dot" && *cell == 'P':
		*cell = 'd'
	case g.bug == "ghost-scores":
		g.score += g.value(*cell)
	}
}

func (g *pacmanGame) value(food byte) int {
	switch {
	case food == 'd' && g.bug == "dot-worth-one":
		return 1
	case food == 'd', food == 'P' && g.bug == "pill-worth-ten":
		return 10
	case food == 'P':
		return 50
	}
	return 0
}

func (g *pacmanGame) eat(food byte) {
	g.score += g.value(food)
	if food == ' ' || food == 'P' && g.bug == "pill-does-not-renew" && g.power > 0 {
		return
	}
	g.ate = food
	if food == 'P' {
		g.power = 5
		if g.bug == "pill-lasts-three" {
			g.power = 3
		}
		g.endChain()
	}
}

func (g *pacmanGame) fadePower() {
	switch {
	case g.ate == 'P' && g.reading["pill"] != "4",
		g.bug == "power-never-falls",
		g.bug == "dot-keeps-power" && g.ate == 'd',
		g.bug == "power-sticks-at-one" && g.power == 1:
	case g.power > 0, g.bug == "power-goes-negative":
		g.power--
		if g.power == 0 {
			g.endChain()
		}
	}
}
