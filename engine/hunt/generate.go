package hunt

import (
	"slices"
	"strings"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
	"github.com/trenta/trenta/engine/internal/random"
)

// Deal returns a game in progress, often a few ticks short of a hit, a win or a change of the ghosts' minds.
func (g game) Deal(r engine.Rand, rows, cols int) *engine.Config {
	c := randomWalls(g.spec.Format, r, rows, cols)
	l := survey(c)
	l.newGame(c)
	if random.OneIn(r, 12) {
		return c
	}
	v := c.Values
	early := random.Pick(r, 0, 0, 1, 2, 3)
	v[aliveField].N = random.Pick(r, releaseTicks*random.Between(r, 1, clyde)-early, random.Between(r, 30, 60), random.Between(r, 30, 60),
		cycleTicks*r.Intn(3)+retreatFrom-early, cycleTicks*random.Between(r, 1, 3)-early, r.Intn(3*cycleTicks))
	if random.OneIn(r, 4) {
		v[frightField].N = random.Pick(r, 1, 2, random.Between(r, 1, frightTicks-1))
	}
	v[scoreField].N = dotScore * r.Intn(random.Pick(r, 1, 20, 500))
	v[livesField].N = r.Intn(newLives + 1)
	if random.OneIn(r, 20) {
		v[livesField].N = random.Pick(r, -1, -1, -2, -random.Limit(r))
	}
	if random.OneIn(r, 6) { // a loaded game may have numbers that play does not reach, or only late
		v[random.Pick(r, aliveField, frightField, scoreField, livesField)].N = random.Pick(r, random.Limit(r), r.Intn(2*frightTicks), r.Intn(5000))
	}
	player := random.Pick(r, cellsWith(c, isFree)...)
	player.Tag = anyDirection(r)
	v[playerField].Points[0] = player
	open := cellsWith(c, notWall)
	for ghost := range v[ghostsField].Points {
		switch p := &v[ghostsField].Points[ghost]; r.Intn(6) {
		case 0:
			*p = ringCell(c, r, player, 1, 9)
		case 1, 2, 3:
			*p = random.Pick(r, open...)
		case 4: // close to its target, a ghost's step shows where exactly that is
			target, _ := l.target(c, ghost)
			*p = ringCell(c, r, target, 0, 2)
		}
	}
	placeFood(c, r, player)
	if random.OneIn(r, 8) {
		stageTarget(c, r, r.Intn(ghostCount))
	}
	return c
}

// randomWalls returns a board of walls and a house, with at least one free cell.
func randomWalls(f *engine.Format, r engine.Rand, rows, cols int) *engine.Config {
	if rows*cols == 1 || rows*cols < 6 && !random.OneIn(r, 8) {
		cols += 2
	}
	c := f.Blank(rows, cols)
	border, pillars := min(rows, cols) > 4 && random.OneIn(r, 3), random.OneIn(r, 3)
	percent := random.Pick(r, 0, 10, 20, 30)
	for i := range c.Cells {
		p := point(c, i)
		if border && engine.Border.Has(c, p.X, p.Y) || pillars && p.X%2 == 0 && p.Y%2 == 0 || r.Intn(100) < percent {
			c.Cells[i] = wall
		}
	}
	if random.OneIn(r, 3) {
		for _, p := range idealCorners(c) {
			wallRound(c, r, p)
		}
		wallRound(c, r, idealStart(c))
	}
	home := r.Intn(len(c.Cells))
	p := point(c, home)
	if random.OneIn(r, 5) { // the start and the corners are then far from where they would be
		for i := range c.Cells {
			if max(place.Apart(p, point(c, i))) > 4 {
				c.Cells[i] = wall
			}
		}
	}
	for range random.Between(r, 1, min(9, 1+len(c.Cells)/4)) {
		c.Put(p.X, p.Y, house)
		if q := place.Toward(p, anyDirection(r)[0], 1); c.Inside(q.X, q.Y) {
			p = q
		}
	}
	if random.OneIn(r, 6) { // a house may be in several pieces
		c.Cells[r.Intn(len(c.Cells))] = house
	}
	if !slices.ContainsFunc(c.Cells, isFree) {
		c.Cells[(home+1)%len(c.Cells)] = empty
	}
	return c
}

// wallRound walls in a disc round p, so that the cells nearest to p tie, or nearly do.
func wallRound(c *engine.Config, r engine.Rand, p engine.Point) {
	limit := r.Intn(2 + len(c.Cells)/12) // of the squared distance
	for i := range c.Cells {
		if squaredDistance(p, point(c, i)) < limit {
			c.Cells[i] = wall
		}
	}
}

// placeFood thins out the dots, at times to the last few, and puts some next to the player or under him.
func placeFood(c *engine.Config, r engine.Rand, player engine.Point) {
	percent := random.Pick(r, 0, 30, 60, 100, 100)
	for i, symbol := range c.Cells {
		if isFood(symbol) && r.Intn(100) >= percent || symbol == power && random.OneIn(r, 2) {
			c.Cells[i] = empty
		}
	}
	if random.OneIn(r, 4) { // a loaded game may have food where a new one has none
		p := random.Pick(r, cellsWith(c, isFree)...)
		c.Put(p.X, p.Y, random.Pick[byte](r, dot, power))
	}
	c.Put(player.X, player.Y, empty)
	for range random.Between(r, 1, 3) {
		if p := ringCell(c, r, player, 0, 4); free(c, p) {
			c.Put(p.X, p.Y, random.Pick[byte](r, dot, dot, dot, dot, power))
		}
	}
}

func cellsWith(c *engine.Config, fits func(symbol byte) bool) []engine.Point {
	points := make([]engine.Point, 0, len(c.Cells))
	for i, symbol := range c.Cells {
		if fits(symbol) {
			points = append(points, point(c, i))
		}
	}
	return points
}

// ringCell returns a cell that is no wall, if possible with its squared distance from p in the range, which ends by 36.
func ringCell(c *engine.Config, r engine.Rand, p engine.Point, low, high int) engine.Point {
	const radius = 6
	var ring []engine.Point
	for y := p.Y - radius; y <= p.Y+radius; y++ {
		for x := p.X - radius; x <= p.X+radius; x++ {
			q := engine.Point{X: x, Y: y}
			if d := squaredDistance(p, q); low <= d && d <= high && at(c, q) != wall {
				ring = append(ring, q)
			}
		}
	}
	if ring == nil {
		ring = cellsWith(c, notWall)
	}
	return random.Pick(r, ring...)
}

func anyDirection(r engine.Rand) string {
	i := r.Intn(len(directions))
	return directions[i : i+1]
}

// Input mostly picks a way that is free, and soon restarts a game that has ended.
func (game) Input(c *engine.Config, r engine.Rand) string {
	ended := c.Values[livesField].N < 0 || !slices.ContainsFunc(c.Cells, isFood)
	if ended && random.OneIn(r, 2) || random.OneIn(r, 25) {
		return restart
	}
	if random.OneIn(r, 4) {
		return noInput
	}
	input := anyDirection(r)
	if !free(c, place.Toward(c.Values[playerField].Points[0], input[0], 1)) {
		return anyDirection(r)
	}
	return input
}

func (game) Spell(word string) string {
	if letter, ok := place.Letter(word); ok {
		return letter
	}
	if strings.EqualFold(word, restart) {
		return restart
	}
	return word
}

func (game) Simpler(input string) []string {
	if input == noInput {
		return nil
	}
	return []string{noInput}
}

// Usual wants something left to eat, so that a shrunk game is not one that has been won.
func (game) Usual(c *engine.Config, _ []engine.Request) bool { return c == nil || countFood(c) > 0 }
