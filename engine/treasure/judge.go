package treasure

import (
	"strconv"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
	"github.com/trenta/trenta/engine/internal/ruling"
)

func (b builder) judgeAdd(c *engine.Config, _ []string, got engine.Answer, _ engine.Options) *engine.Breach {
	if breach := ruling.Shaped(b.format, got.Config, addJoinsLast); breach != nil {
		return breach
	}
	before, after := c.Values[playersField].Points, got.Config.Values[playersField].Points
	if len(after) != len(before)+1 {
		return ruling.Breach(addJoinsLast, "the number of players is %d, expected %d", len(after), len(before)+1)
	}
	joined := after[len(before)]
	want := c.Clone()
	seat(want, joined, going)
	if breach := ruling.Same(b.format, want, got.Config, addJoinsLast); breach != nil {
		return breach
	}
	switch {
	case !isCell(c, joined):
		return ruling.Breach(addFreeCell, "the new player is at %s, which is not a cell", position(joined))
	case occupant(before, joined) >= 0:
		return ruling.Breach(addFreeCell, "the new player is at %s, where another player stands", position(joined))
	case place.Same(joined, c.Values[treasureField].Points[0]):
		return ruling.Breach(addFreeCell, "the new player is at %s, on the treasure", position(joined))
	}
	return nil
}

func (b builder) judgeMaze(_ *engine.Config, args []string, got engine.Answer, _ engine.Options) *engine.Breach {
	rows, cols, err := parseSize(args)
	if err != nil {
		return ruling.Breach(mazeFresh, "expected an error: %v", err)
	}
	c := got.Config
	if breach := ruling.Shaped(b.format, c, mazeFresh); breach != nil {
		return breach
	}
	switch {
	case c.Rows != rows || c.Cols != cols:
		return ruling.Breach(mazeFresh, "the maze is %d × %d, expected %d × %d", c.Rows, c.Cols, rows, cols)
	case c.Values[frameField].N != 0:
		return ruling.Breach(mazeFresh, "frame is %d, expected 0", c.Values[frameField].N)
	case len(c.Values[playersField].Points) > 0:
		return ruling.Breach(mazeFresh, "a new maze has no players, and this has %d", len(c.Values[playersField].Points))
	}
	if err := b.format.Legal(c); err != nil {
		return ruling.Breach(mazeFresh, "%v", err)
	}
	return judgeWays(c)
}

// judgeWays explores the maze from its first cell, which must lead to each other by exactly one way.
func judgeWays(c *engine.Config) *engine.Breach {
	var cycle *engine.Breach
	first := engine.Point{X: 1, Y: 1}
	cameFrom := map[engine.Point]engine.Point{first: first}
	for queue := []engine.Point{first}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		for _, direction := range []byte(directions) {
			next := place.Toward(here, direction, 2)
			if !passable(c, here, direction) || next == cameFrom[here] {
				continue
			}
			if _, seen := cameFrom[next]; !seen {
				cameFrom[next] = here
				queue = append(queue, next)
			} else if cycle == nil {
				cycle = ruling.Breach(mazeNoCycle, "there is more than one way from %s to %s", position(here), position(next))
			}
		}
	}
	for p := range cells(c) {
		if _, seen := cameFrom[p]; !seen {
			return ruling.Breach(mazeConnected, "there is no way from 1,1 to %s", position(p))
		}
	}
	return cycle
}

func (b builder) judgeCycles(c *engine.Config, args []string, got engine.Answer, _ engine.Options) *engine.Breach {
	if breach := ruling.Shaped(b.format, got.Config, cyclesKeepRest); breach != nil {
		return breach
	}
	want, opened := c.Clone(), 0
	if got.Config.Rows == c.Rows && got.Config.Cols == c.Cols {
		for _, i := range walledPassages(c) {
			if got.Config.Cells[i] == empty {
				want.Cells[i] = empty
				opened++
			}
		}
		if i := firstDifference(want.Cells, got.Config.Cells); i >= 0 {
			return ruling.Breach(cyclesKeepRest, "%s has changed, but it is not a walled passage between two cells", position(engine.Point{X: i % c.Cols, Y: i / c.Cols}))
		}
	}
	if breach := ruling.Same(b.format, want, got.Config, cyclesKeepRest); breach != nil {
		return breach
	}
	if n, err := strconv.Atoi(args[0]); err != nil || opened != n {
		return ruling.Breach(cyclesCount, "the number of passages opened is %d, expected %s", opened, args[0])
	}
	return nil
}

func firstDifference(a, b []byte) int {
	for i, symbol := range a {
		if symbol != b[i] {
			return i
		}
	}
	return -1
}
