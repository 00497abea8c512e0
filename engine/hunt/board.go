package hunt

import (
	"math"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
)

// at returns the symbol at p. Off the board is wall.
func at(c *engine.Config, p engine.Point) byte {
	if !c.Inside(p.X, p.Y) {
		return wall
	}
	return c.At(p.X, p.Y)
}

func isFree(symbol byte) bool { return symbol != wall && symbol != house }

func notWall(symbol byte) bool { return symbol != wall }

func isFood(symbol byte) bool { return symbol == dot || symbol == power }

func free(c *engine.Config, p engine.Point) bool { return isFree(at(c, p)) }

func index(c *engine.Config, p engine.Point) int { return p.Y*c.Cols + p.X }

func point(c *engine.Config, i int) engine.Point { return engine.Point{X: i % c.Cols, Y: i / c.Cols} }

func squaredDistance(a, b engine.Point) int {
	dx, dy := place.Apart(a, b)
	return dx*dx + dy*dy
}

// nearest returns the fitting cell nearest to p, and of equals the first in reading order.
func nearest(c *engine.Config, p engine.Point, fits func(cell int) bool) engine.Point {
	best, least := p, math.MaxInt
	for y := range c.Rows {
		for x := range c.Cols {
			q := engine.Point{X: x, Y: y}
			if d := squaredDistance(p, q); d < least && fits(y*c.Cols+x) {
				best, least = q, d
			}
		}
	}
	return best
}

// flood returns for each cell how many cells a shortest way from p to it has, or 0 if there is none.
func flood(c *engine.Config, p engine.Point, enters func(symbol byte) bool) []int32 {
	lengths := make([]int32, len(c.Cells))
	lengths[index(c, p)] = 1
	queue := append(make([]int32, 0, len(c.Cells)), int32(index(c, p)))
	for ; len(queue) > 0; queue = queue[1:] {
		here := point(c, int(queue[0]))
		for i := range len(directions) {
			if next := place.Toward(here, directions[i], 1); enters(at(c, next)) && lengths[index(c, next)] == 0 {
				lengths[index(c, next)] = lengths[queue[0]] + 1
				queue = append(queue, int32(index(c, next)))
			}
		}
	}
	return lengths
}

// A layout is what follows from the walls and the house alone.
type layout struct {
	start          engine.Point
	homes, corners [ghostCount]engine.Point
	reach          []int32 // above 0 where the player can go from his start
}

func idealStart(c *engine.Config) engine.Point { return engine.Point{X: c.Cols / 2, Y: 3 * c.Rows / 4} }

func idealCorners(c *engine.Config) [ghostCount]engine.Point {
	right, bottom := c.Cols-1, c.Rows-1
	return [...]engine.Point{blinky: {X: right}, pinky: {}, inky: {X: right, Y: bottom}, clyde: {Y: bottom}}
}

func survey(c *engine.Config) *layout {
	l := &layout{start: nearest(c, idealStart(c), func(i int) bool { return isFree(c.Cells[i]) })}
	l.start.Tag = "L"
	l.reach = flood(c, l.start, isFree)
	for ghost, p := range idealCorners(c) {
		l.corners[ghost] = nearest(c, p, func(i int) bool { return l.reach[i] > 0 })
	}
	for i, housed := 0, 0; i < len(c.Cells) && housed < ghostCount; i++ {
		if c.Cells[i] == house {
			for ghost := housed; ghost < ghostCount; ghost++ {
				l.homes[ghost] = point(c, i)
			}
			housed++
		}
	}
	return l
}

// sendHome puts the player and the ghosts where they start.
func (l *layout) sendHome(c *engine.Config) {
	player, ghosts := &c.Values[playerField], &c.Values[ghostsField]
	player.Points = append(player.Points[:0], l.start)
	ghosts.Points = append(ghosts.Points[:0], l.homes[:]...)
}

// newGame begins a game on the walls of c, and returns the rules that shaped it.
func (l *layout) newGame(c *engine.Config) (touched engine.Set) {
	touched.Add(pacNewGame)
	v := c.Values
	v[aliveField].N, v[frightField].N, v[scoreField].N, v[livesField].N = 0, 0, 0, newLives
	l.sendHome(c)
	for i, symbol := range c.Cells {
		if l.reach[i] > 0 {
			c.Cells[i] = dot
		} else if isFree(symbol) {
			c.Cells[i] = empty
			touched.Add(unreachableEmpty)
		}
	}
	for _, p := range l.corners {
		c.Put(p.X, p.Y, power)
	}
	c.Put(l.start.X, l.start.Y, empty)
	if !place.Same(l.start, idealStart(c)) {
		touched.Add(startNearest)
	}
	if l.homes[clyde] == l.homes[inky] {
		touched.Add(houseShared)
	}
	return touched
}

// target returns where a ghost is heading, and the rule that says so.
func (l *layout) target(c *engine.Config, ghost int) (engine.Point, int) {
	player, ghosts := c.Values[playerField].Points[0], c.Values[ghostsField].Points
	heading := player.Tag[0]
	player.Tag = ""
	switch {
	case c.Values[frightField].N > 0:
		return l.corners[ghost], frightRetreat
	case c.Values[aliveField].N%cycleTicks >= retreatFrom:
		return l.corners[ghost], timedRetreat
	case ghost == blinky:
		return player, blinkyChases
	case ghost == pinky:
		return pinkyTarget(c, player, heading)
	case ghost == inky:
		return inkyTarget(c, player, ghosts[blinky])
	case squaredDistance(ghosts[clyde], player) <= clydeShyness*clydeShyness:
		return l.corners[clyde], clydeShies
	}
	return player, clydeChases
}

func pinkyTarget(c *engine.Config, player engine.Point, heading byte) (engine.Point, int) {
	for n, rule := pinkyLead, pinkyLeads; n > 0; n, rule = n-1, pinkyFallsBack {
		if p := place.Toward(player, heading, n); free(c, p) {
			return p, rule
		}
	}
	return player, pinkyFallsBack
}

func inkyTarget(c *engine.Config, player, from engine.Point) (engine.Point, int) {
	vx, vy := 2*(player.X-from.X), 2*(player.Y-from.Y)
	n := max(vx, -vx, vy, -vy)
	for k, rule := n, inkyDoubles; k > 0; k, rule = k-1, inkyShortens {
		if p := (engine.Point{X: from.X + vx*k/n, Y: from.Y + vy*k/n}); free(c, p) {
			return p, rule
		}
	}
	return player, inkyFallsBack
}
