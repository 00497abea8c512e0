package pacman

import (
	"slices"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/random"
)

// Stage returns a long game with many meetings, or now and then two short games in a row.
func (g game) Stage(r engine.Rand) (*engine.Config, []engine.Request) {
	if random.OneIn(r, 5) {
		return g.stageTwoGames(r)
	}
	return g.stageRoom(r), moves(random.Between(r, 12, 24))
}

func moves(n int) []engine.Request { return slices.Repeat([]engine.Request{{Name: "move"}}, n) }

// stageRoom returns a small room full of movers and food. A dot behind a wall keeps it from being cleared.
func (g game) stageRoom(r engine.Rand) *engine.Config {
	rows, cols := random.Between(r, 1, 4), random.Between(r, 4, 7)
	c := g.spec.Format.Blank(rows, cols+2)
	c.Values[power].N, c.Values[score].N, c.Values[lives].N = random.Pick(r, 0, 0, 0, 3, 5, 5), 10*r.Intn(100), maxLives
	floor := random.Pick(r, "     ", "  d d", " dddP", "  dPP", "   dPW")
	var room []engine.Point
	for y := range rows {
		for x := range cols {
			c.Put(x, y, floor[r.Intn(len(floor))])
			room = append(room, engine.Point{X: x, Y: y})
		}
		c.Put(cols, y, wall)
		c.Put(cols+1, y, dot)
	}
	ghosts := []byte{blinky, pinky, inky, clyde}
	if rows == 1 {
		ghosts = ghosts[:2] // the others could not move
	}
	movers := append(random.Sample(r, ghosts, random.Between(r, 1, len(ghosts))), pacMan)
	for i, p := range random.Sample(r, room, min(len(movers), len(room))) {
		c.Put(p.X, p.Y, movers[len(movers)-1-i])
	}
	return c
}

// stageTwoGames returns a game that ends with a meeting, and the load of one
// like it in another row. Nobody turns, so few other rules are needed.
func (g game) stageTwoGames(r engine.Rand) (*engine.Config, []engine.Request) {
	ghost, turns := random.Pick[byte](r, blinky, pinky), random.Pick(r, 0, pillTurns)
	duel := func(y int) (*engine.Config, []engine.Request) {
		c := g.spec.Format.Blank(2, 11)
		c.Values[power].N, c.Values[lives].N = turns, maxLives
		x, steps := random.Between(r, 1, 2), random.Between(r, 1, 3)
		c.Put(x, y, pacMan)
		c.Put(x+2*steps, y, ghost)
		c.Put(c.Cols-1, y, dot)
		return c, moves(steps)
	}
	first, firstMoves := duel(0)
	second, secondMoves := duel(1)
	return first, slices.Concat(firstMoves, []engine.Request{{Name: "load", Args: []string{g.spec.Format.Print(second)}}}, secondMoves)
}
