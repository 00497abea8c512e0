package chase

import (
	"slices"
	"strconv"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
	"github.com/trenta/trenta/engine/internal/random"
)

// Opening is the intro screen on the original's display.
func (g game) Opening(engine.Rand) *engine.Config {
	c := g.spec.Format.Blank(60+1, 128+1)
	reset(c)
	c.Values[phaseField].Word = intro
	return c
}

// maxSide is the most points on a side of a graded arena.
const maxSide = 1000

// arenaSize enlarges half of the small arenas, since there everything touches the player at once.
// Some are far larger, and as many are tall as wide.
func arenaSize(r engine.Rand, rows, cols int) (int, int) {
	large := func() int {
		return random.Pick(r, random.Between(r, roomy, 300), random.Between(r, 300, maxSide), maxSide)
	}
	switch {
	case random.OneIn(r, 8):
		rows, cols = random.Pick(r, rows, large(), large()), large()
	case max(rows, cols) < 12 && random.OneIn(r, 2):
		rows, cols = rows+r.Intn(8), cols+random.Between(r, 4, 10)
	case !random.OneIn(r, 4):
		rows, cols = max(rows, 2), max(cols, 2)
	}
	if random.OneIn(r, 2) {
		return cols, rows
	}
	return rows, cols
}

// Deal puts food and enemies where the player soon meets them.
func (g game) Deal(r engine.Rand, rows, cols int) *engine.Config {
	rows, cols = arenaSize(r, rows, cols)
	c := g.spec.Format.Blank(rows, cols)
	v := c.Values
	v[phaseField].Word = play
	if random.OneIn(r, 6) {
		v[phaseField].Word = random.Pick(r, intro, won, lost)
	}
	v[scoreField].N = random.Pick(r, 0, 0, r.Intn(newFood), r.Intn(newFood), r.Intn(120), random.Limit(r))
	player := scatter(c, r, 1)[0]
	if random.OneIn(r, 4) {
		player.X = random.Pick(r, 0, cols-1)
	}
	if random.OneIn(r, 4) {
		player.Y = random.Pick(r, 0, rows-1)
	}
	v[playerField].Points = []engine.Point{player}
	food, enemies := random.Pick(r, 1, 1, 2, 3, random.Between(r, 1, newFood)), r.Intn(newEnemies+1)
	if v[phaseField].Word == won {
		food = 0
	}
	if random.OneIn(r, 8) { // a loaded game may have lists that do not go with its phase, or longer ones than a new game
		food, enemies = random.Pick(r, 0, 1, r.Intn(maxPoints), maxPoints), random.Pick(r, enemies, r.Intn(maxPoints), maxPoints)
	}
	v[foodField].Points = around(c, r, player, food, 0)
	v[enemiesField].Points = around(c, r, player, enemies, random.Pick(r, 0, 8, 8))
	return c
}

// around places n points, some close to the player and some beside each other.
// It tries so many times to keep each from touching him.
func around(c *engine.Config, r engine.Rand, player engine.Point, n, tries int) []engine.Point {
	var points []engine.Point
	for i := range n {
		spread := random.Pick(r, 4, 6, c.Rows+c.Cols)
		p := near(c, r, player, spread)
		for try := 0; try < tries && touch(p, player); try++ {
			p = near(c, r, player, spread)
		}
		if i > 0 && random.OneIn(r, 4) {
			p = near(c, r, points[i-1], 1)
		}
		if random.OneIn(r, 4) {
			p = lookalike(c, r, p)
		}
		points = append(points, p)
	}
	return points
}

// near returns a point of the arena at most spread from p on each axis.
func near(c *engine.Config, r engine.Rand, p engine.Point, spread int) engine.Point {
	return engine.Point{
		X: random.Between(r, max(0, p.X-spread), min(c.Cols-1, p.X+spread)),
		Y: random.Between(r, max(0, p.Y-spread), min(c.Rows-1, p.Y+spread)),
	}
}

// lookalike returns a far point of the arena that has the low bits or the last digits of p, or else p.
func lookalike(c *engine.Config, r engine.Rand, p engine.Point) engine.Point {
	far := place.Toward(p, "URDL"[r.Intn(4)], random.Pick(r, 100, 256, 256, 512))
	if c.Inside(far.X, far.Y) {
		return far
	}
	return p
}

// roomy is the least side of an arena in which a generated game is started.
// The rules let a program keep its random points apart, and that takes room.
const roomy = 9

// maxPoints is the length of a list for which a sketch must have room.
const maxPoints = 32

// setPhase gives a generated game another phase, mostly with food unless it is won.
func setPhase(c *engine.Config, r engine.Rand, phase string) {
	c.Values[phaseField].Word = phase
	if random.OneIn(r, 3) {
		return
	}
	if food := &c.Values[foodField]; phase == won {
		food.Points = nil
	} else if len(food.Points) == 0 {
		food.Points = scatter(c, r, 1)
	}
}

// Input heads for the first piece of food about half of the time.
func (game) Input(c *engine.Config, r engine.Rand) string {
	input := anyInput(c, r)
	if reading, _ := strconv.Atoi(input); pressed(reading).name == start && c.Values[phaseField].Word != play && min(c.Rows, c.Cols) < roomy {
		return button{}.plain()
	}
	return input
}

func anyInput(c *engine.Config, r engine.Rand) string {
	all := buttons()
	b := random.Pick(r, all[:]...)
	food := c.Values[foodField].Points
	switch {
	case random.OneIn(r, 8):
		return anyReading(r)
	case c.Values[phaseField].Word != play:
		b = random.Pick(r, b, startButton())
	case len(food) > 0 && random.OneIn(r, 2):
		player := c.Values[playerField].Points[0]
		next, _ := climb(player, food[0], random.Pick(r, "LRUD", "UDLR"))
		for _, other := range all {
			if other.name != start && place.Toward(player, other.name[0], 1) == next {
				b = other
			}
		}
	}
	return b.press(r)
}

// Usual wants food while play goes on, and room wherever a game may be started.
func (game) Usual(c *engine.Config, steps []engine.Request) bool {
	if c == nil {
		return true
	}
	side, phase := min(c.Rows, c.Cols), c.Values[phaseField].Word
	starts := slices.ContainsFunc(steps, func(r engine.Request) bool {
		reading, _ := strconv.Atoi(r.Input())
		return pressed(reading).name == start
	})
	if phase == play {
		return side >= 2 && len(c.Values[foodField].Points) > 0
	}
	return side >= roomy || side >= 2 && !starts
}
