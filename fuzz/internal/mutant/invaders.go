package mutant

import (
	"bytes"
	"errors"
	"slices"
)

// invadersGame is Space Invaders with at most one bug.
type invadersGame struct {
	bug       string
	grid      runGrid
	army, gun int // headings: -1 is left and 1 is right
	steps     int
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
	g.grid, g.steps = grid, 0
	if g.bug != "army-heading-kept" {
		g.army = -1
	}
	if g.bug != "gun-heading-kept" {
		g.gun = 1
	}
	switch g.bug {
	case "army-starts-right":
		g.army = 1
	case "gun-starts-left":
		g.gun = -1
	}
	return nil
}

func (g *invadersGame) legal(grid runGrid) bool {
	last := len(grid) - 1
	return !slices.Contains([]bool{
		grid.count("RAGCsS ") < len(grid)*len(grid[0]) && g.bug != "unknown-symbol-accepted",
		grid.count("G") > 1 && g.bug != "second-gun-accepted",
		grid[1:].count("R") > 0 && g.bug != "low-spacecraft-accepted",
		grid[:last].count("G") > 0 && g.bug != "high-gun-accepted",
		grid[last:].count("C") > 0 && g.bug != "low-casemate-accepted",
		g.bug == "second-spacecraft-refused" && grid.count("R") > 1,
		g.bug == "gunless-board-refused" && grid.count("G") == 0,
		g.bug == "low-alien-refused" && grid[last:].count("A") > 0,
	}, true)
}

func (g *invadersGame) show() string { return g.grid.write(g.bug) }

func (g *invadersGame) move() error {
	g.steps++
	if g.bug == "stops-after-eight-steps" && g.steps > 8 {
		return nil
	}
	if g.bug == "both-edges-throws" && g.armyAtEdge(-1) && g.armyAtEdge(1) {
		return errors.New("the army cannot move")
	}
	hadGun := g.grid.count("G") > 0
	if g.bug == "one-column-throws" && hadGun && len(g.grid[0]) == 1 {
		return errors.New("the gun cannot move")
	}
	g.land(g.trips())
	if g.grid.count("G") == 0 && g.bug != "no-new-gun" && (g.bug != "new-gun-late" || !hadGun) {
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
		case g.bug == "bottom-row-cannot-turn-army" && y == len(g.grid)-1:
		case row[x] == 'A',
			g.bug == "spacecraft-turns-army" && row[x] == 'R',
			g.bug == "army-turns-early" && x > 0 && row[x-1] == 'A':
			return true
		}
	}
	return false
}

// march turns the army if need be, and returns how far each alien goes.
func (g *invadersGame) march() (dx, dy int) {
	if g.bug == "army-forgets-turn" {
		g.army = -1
	}
	if !g.armyAtEdge(g.army) || g.bug == "army-never-turns" {
		return g.army, 0
	}
	g.army = -g.army
	switch {
	case g.armyAtEdge(g.army), g.bug == "army-rests-at-edge":
		return 0, 0
	case g.bug == "army-descends":
		return g.army, 1
	}
	return g.army, 0
}

// patrol turns the gun if need be, and returns its next column.
func (g *invadersGame) patrol(x int) int {
	cols := len(g.grid[0])
	if g.bug == "gun-forgets-turn" {
		g.gun = 1
	}
	switch {
	case g.grid.inside(x+g.gun, 0):
		return x + g.gun
	case cols == 1, g.bug == "gun-stops-at-edge", g.bug == "gun-turns-once" && x == 0:
		return x
	case g.bug == "gun-wraps":
		return (x + g.gun + cols) % cols
	}
	g.gun = -g.gun
	if g.bug == "gun-rests-at-edge" {
		return x
	}
	return x + g.gun
}

// fly returns the next column of a spacecraft.
func (g *invadersGame) fly(x int) int {
	switch {
	case g.bug == "spacecraft-follows-army":
		return x + g.army
	case g.bug == "spacecraft-wraps" && x == 0:
		return len(g.grid[0]) - 1
	case g.bug == "spacecraft-sticks" && x == 0:
		return 0
	case g.bug == "spacecraft-leaves-early" && x == 1:
		return -1
	}
	return x - 1
}

// shoot returns the next row of a shot.
func (g *invadersGame) shoot(symbol byte, y int) int {
	last := len(g.grid) - 1
	if rises := (symbol == 's') != (g.bug == "shots-swapped"); rises {
		switch {
		case g.bug == "gun-shot-sticks" && y == 0:
			return 0
		case g.bug == "gun-shot-leaves-early" && y == 1:
			return -1
		case g.bug == "gun-shot-crashes" && y == 0:
			panic("index -1 is out of bounds")
		}
		return y - 1
	}
	switch {
	case g.bug == "alien-shot-sticks" && y == last:
		return y
	case g.bug == "alien-shot-moves-twice", g.bug == "alien-shot-leaves-early" && y == last-1:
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
				g.bug == "casemate-dropped" && symbol == 'C',
				g.bug == "long-run-loses-alien" && symbol == 'A' && g.grid.runAt(x, y) > 9:
				continue
			case g.bug == "stops-below-row-thirty" && y >= 30:
			case symbol == 'A':
				nx, ny = x+dx, y+dy
			case symbol == 'G':
				nx = g.patrol(x)
			case symbol == 'R':
				nx = g.fly(x)
			case symbol == 's', symbol == 'S':
				ny = g.shoot(symbol, y)
				if g.bug == "hits-vacated-cell" && g.grid.inside(x, ny) && g.grid[ny][x] == 'A' {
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

// land clears the board and puts the elements where their trips end.
func (g *invadersGame) land(trips []invadersTrip) {
	ends := map[[2]int][2]int{}
	if g.bug == "crossing-destroys" {
		for _, t := range trips {
			ends[t.from] = t.to
		}
	}
	arrivals := map[[2]int][]byte{}
	for _, t := range trips {
		if back, ok := ends[t.to]; !ok || back != t.from || t.from == t.to {
			arrivals[t.to] = append(arrivals[t.to], t.symbol)
		}
	}
	for y, row := range g.grid {
		g.grid[y] = bytes.Repeat([]byte{' '}, len(row))
	}
	for to, symbols := range arrivals {
		g.grid[to[1]][to[0]] = g.survivor(symbols)
	}
}

func (g *invadersGame) survivor(symbols []byte) byte {
	switch {
	case len(symbols) == 1, g.bug == "first-arrival-survives":
		return symbols[0]
	case g.bug == "last-arrival-survives",
		g.bug == "pile-up-in-pairs" && len(symbols)%2 == 1,
		g.bug == "only-shots-destroy" && !bytes.ContainsAny(symbols, "sS"):
		return symbols[len(symbols)-1]
	case g.bug == "casemate-survives" && slices.Contains(symbols, 'C'):
		return 'C'
	case g.bug == "gun-survives" && slices.Contains(symbols, 'G'):
		return 'G'
	}
	return ' '
}

func (g *invadersGame) newGun() {
	bottom := g.grid[len(g.grid)-1]
	x := len(bottom) / 2
	switch g.bug {
	case "new-gun-at-left":
		x = 0
	case "centre-rounds-left":
		x = (len(bottom) - 1) / 2
	}
	if g.bug != "new-gun-yields" || bottom[x] == ' ' {
		bottom[x] = 'G'
	}
	if g.bug != "new-gun-keeps-heading" {
		g.gun = 1
	}
}
