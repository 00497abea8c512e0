package mutant

import (
	"errors"
	"slices"
)

// invadersGame is Space Invaders with some bugs.
type invadersGame struct {
	bug       bugs
	grid      runGrid
	army, gun int // headings: -1 is left and 1 is right
	steps     int
	newGuns   int
	turns     int // of the army
}

// An invadersTrip is an element's way in one step.
type invadersTrip struct {
	symbol   byte
	from, to [2]int
}

func (g *invadersGame) load(text string) error {
	_, grid, err := readRunGrid(text, 0, g.bug)
	if err != nil {
		return err
	}
	if !g.legal(grid) {
		return errors.New("the board is not legal")
	}
	g.grid, g.steps, g.newGuns, g.turns = grid, 0, 0, 0
	if !g.bug.has("army-heading-kept") {
		g.army = -1
	}
	if !g.bug.has("gun-heading-kept") {
		g.gun = 1
	}
	switch {
	case g.bug.has("army-starts-right"):
		g.army = 1
	case g.bug.has("gun-starts-left"):
		g.gun = -1
	}
	return nil
}

func (g *invadersGame) legal(grid runGrid) bool {
	last := len(grid) - 1
	return !slices.Contains([]bool{
		grid.count("RAGCsS ") < len(grid)*len(grid[0]) && !g.bug.has("unknown-symbol-accepted"),
		grid.count("G") > 1 && !g.bug.has("second-gun-accepted"),
		grid[1:].count("R") > 0 && !g.bug.has("low-spacecraft-accepted"),
		grid[:last].count("G") > 0 && !g.bug.has("high-gun-accepted"),
		grid[last:].count("C") > 0 && !g.bug.has("low-casemate-accepted"),
		g.bug.has("second-spacecraft-refused") && grid.count("R") > 1,
		g.bug.has("gunless-board-refused") && grid.count("G") == 0,
		g.bug.has("low-alien-refused") && grid[last:].count("A") > 0,
	}, true)
}

func (g *invadersGame) show() string { return g.grid.write(g.bug) }

func (g *invadersGame) move() error {
	g.steps++
	if g.bug.has("stops-after-eight-steps") && g.steps > 8 {
		return nil
	}
	if g.bug.has("both-edges-throws") && g.armyAtEdge(-1) && g.armyAtEdge(1) {
		return errors.New("the army cannot move")
	}
	hadGun := g.grid.count("G") > 0
	if g.bug.has("one-column-throws") && hadGun && len(g.grid[0]) == 1 {
		return errors.New("the gun cannot move")
	}
	g.land(g.trips())
	if g.grid.count("G") == 0 && !g.bug.has("no-new-gun") && (!g.bug.has("new-gun-late") || !hadGun) {
		g.newGun()
	}
	return nil
}

func (g *invadersGame) armyAtEdge(heading int) bool {
	x := 0
	if heading > 0 {
		x = len(g.grid[0]) - 1
	}
	for y, row := range g.grid {
		switch {
		case g.bug.has("bottom-row-cannot-turn-army") && y == len(g.grid)-1:
		case row[x] == 'A',
			g.bug.has("spacecraft-turns-army") && row[x] == 'R',
			g.bug.has("army-turns-early") && x > 0 && row[x-1] == 'A':
			return true
		}
	}
	return false
}

// march turns the army if need be, and returns how far each alien goes.
func (g *invadersGame) march() (dx, dy int) {
	if g.bug.has("army-forgets-turn") {
		g.army = -1
	}
	if !g.armyAtEdge(g.army) || g.bug.has("army-never-turns") || g.bug.has("army-turns-four-times") && g.turns == 4 {
		return g.army, 0
	}
	g.army, g.turns = -g.army, g.turns+1
	switch {
	case g.armyAtEdge(g.army) && !g.bug.has("both-edges-marches"), g.bug.has("army-rests-at-edge"):
		return 0, 0
	case g.bug.has("army-descends"):
		return g.army, 1
	}
	return g.army, 0
}

// patrol turns the gun if need be, and returns its next column.
func (g *invadersGame) patrol(x int) int {
	cols := len(g.grid[0])
	if g.bug.has("gun-forgets-turn") {
		g.gun = 1
	}
	switch {
	case g.grid.inside(x+g.gun, 0):
		return x + g.gun
	case cols == 1, g.bug.has("gun-stops-at-edge"), g.bug.has("gun-turns-once") && x == 0,
		g.bug.has("new-gun-never-turns") && g.newGuns > 0:
		return x
	case g.bug.has("gun-wraps"):
		return (x + g.gun + cols) % cols
	}
	g.gun = -g.gun
	if g.bug.has("gun-rests-at-edge") {
		return x
	}
	return x + g.gun
}

// fly returns the next column of a spacecraft.
func (g *invadersGame) fly(x int) int {
	switch {
	case g.bug.has("spacecraft-follows-army"):
		return x + g.army
	case g.bug.has("spacecraft-wraps") && x == 0:
		return len(g.grid[0]) - 1
	case g.bug.has("spacecraft-sticks") && x == 0:
		return 0
	case g.bug.has("spacecraft-leaves-early") && x == 1:
		return -1
	}
	return x - 1
}

// shoot returns the next row of a shot.
func (g *invadersGame) shoot(symbol byte, y int) int {
	last := len(g.grid) - 1
	if rises := (symbol == 's') != (g.bug.has("shots-swapped")); rises {
		switch {
		case g.bug.has("gun-shot-sticks") && y == 0:
			return 0
		case g.bug.has("gun-shot-leaves-early") && y == 1:
			return -1
		case g.bug.has("gun-shot-crashes") && y == 0:
			panic("index -1 is out of bounds")
		}
		return y - 1
	}
	switch {
	case g.bug.has("alien-shot-sticks") && y == last:
		return y
	case g.bug.has("alien-shot-moves-twice"), g.bug.has("alien-shot-leaves-early") && y == last-1:
		return y + 2
	}
	return y + 1
}

// trips lists, in reading order, the elements that stay on the board.
func (g *invadersGame) trips() []invadersTrip {
	dx, dy := g.march()
	var trips []invadersTrip
	for y, row := range g.grid {
		for x, symbol := range row {
			nx, ny := x, y
			switch {
			case symbol == ' ',
				g.bug.has("casemate-dropped") && symbol == 'C',
				g.bug.has("long-run-loses-alien") && symbol == 'A' && g.grid.runAt(x, y) > 9:
				continue
			case g.bug.has("stops-below-row-thirty") && y >= 30:
			case symbol == 'A':
				nx, ny = x+dx, y+dy
			case symbol == 'G':
				nx = g.patrol(x)
			case symbol == 'R':
				nx = g.fly(x)
			case symbol == 's', symbol == 'S':
				ny = g.shoot(symbol, y)
				if g.bug.has("hits-vacated-cell") && g.grid.inside(x, ny) && g.grid[ny][x] == 'A' {
					nx += dx
				}
			}
			if g.grid.inside(nx, ny) {
				trips = append(trips, invadersTrip{symbol, [2]int{x, y}, [2]int{nx, ny}})
			}
		}
	}
	return trips
}

func (g *invadersGame) newGun() {
	g.newGuns++
	if g.bug.has("three-new-guns-only") && g.newGuns > 3 || g.bug.has("nine-new-guns-only") && g.newGuns > 9 ||
		g.bug.has("no-new-gun-on-even-width") && len(g.grid[0])%2 == 0 {
		return
	}
	if g.bug.has("new-gun-resets-army") {
		g.army = -1
	}
	bottom := g.grid[len(g.grid)-1]
	x := len(bottom) / 2
	switch {
	case g.bug.has("new-gun-at-left"):
		x = 0
	case g.bug.has("centre-rounds-left"):
		x = (len(bottom) - 1) / 2
	}
	if !g.bug.has("new-gun-yields") || bottom[x] == ' ' {
		bottom[x] = 'G'
	}
	if !g.bug.has("new-gun-keeps-heading") {
		g.gun = 1
	}
}
