package treasure

import (
	"slices"
	"strings"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
)

func (game) Room(c *engine.Config) int { return (c.Rows / 2) * (c.Cols / 2) }

func (game) Where(c *engine.Config, seat int) engine.Point {
	p := c.Values[playersField].Points[seat]
	return engine.Point{X: p.X, Y: p.Y}
}

func (g game) Block(c *engine.Config, at int, move string) *engine.Config {
	from := g.Where(c, at)
	if len(move) != 1 || !strings.Contains(directions, move) || !passable(c, from, move[0]) {
		return nil
	}
	to := place.Toward(from, move[0], 2)
	if occupant(c.Values[playersField].Points, to) >= 0 || place.Same(to, c.Values[treasureField].Points[0]) {
		return nil
	}
	c = c.Clone()
	seat(c, to, going)
	return c
}

func (game) Leave(c *engine.Config, seat int) *engine.Config {
	c = c.Clone()
	c.Values[playersField].Points = slices.Delete(c.Values[playersField].Points, seat, seat+1)
	return c
}
