package treasure

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
	"github.com/trenta/trenta/engine/internal/random"
	"github.com/trenta/trenta/engine/internal/ruling"
)

// A builder answers and judges the requests that make or change a maze.
type builder struct{ format *engine.Format }

func queries(f *engine.Format) []engine.Query {
	b, way := builder{f}, []string{"position", "letter"}
	return []engine.Query{
		{Name: "go", Params: way, Answer: goTo, Draw: drawGo},
		{Name: "pass", Params: way, NeedsGame: true, Answer: pass, Draw: drawPass},
		{Name: "add", NeedsGame: true, Changes: true, Answer: add, Judge: b.judgeAdd, Draw: drawAdd},
		{Name: "generate", Params: []string{"rows", "cols"}, Changes: true, Answer: b.generate, Judge: b.judgeMaze, Draw: drawGenerate},
		{Name: "cycles", Params: []string{"n"}, NeedsGame: true, Changes: true, Answer: cycles, Judge: b.judgeCycles, Draw: drawCycles},
	}
}

func parseWay(args []string) (from engine.Point, direction byte, err error) {
	p, err := place.Point(args[0])
	if err != nil {
		return p, 0, err
	}
	if len(args[1]) != 1 || !strings.Contains(directions, args[1]) {
		return p, 0, fmt.Errorf("a direction is U, R, D or L, not %.20q", args[1])
	}
	return engine.Point{X: p.Y, Y: p.X}, args[1][0], nil
}

func goTo(_ *engine.Config, args []string, _ engine.Options) (engine.Answer, error) {
	from, direction, err := parseWay(args)
	if err != nil {
		return engine.Answer{}, err
	}
	return ruling.Say(position(place.Toward(from, direction, 2)), goTwoPlaces)
}

func pass(c *engine.Config, args []string, _ engine.Options) (engine.Answer, error) {
	from, direction, err := parseWay(args)
	if err != nil {
		return engine.Answer{}, err
	}
	switch to := place.Toward(from, direction, 2); {
	case !c.Inside(from.X, from.Y) || !isCell(c, from):
		return engine.Answer{Text: "false", Outcome: engine.Outcome{Open: 1 << notACell}}, nil
	case !c.Inside(to.X, to.Y):
		return ruling.Say("false", passOffBoard)
	case !passable(c, from, direction):
		return ruling.Say("false", passWalled)
	case occupant(c.Values[playersField].Points, to) >= 0:
		return ruling.Say("true", passIgnoresPlayers)
	}
	return ruling.Say("true", passOpen)
}

func add(c *engine.Config, _ []string, o engine.Options) (engine.Answer, error) {
	free := freeCells(c)
	if len(free) == 0 {
		return ruling.Refuse(addNoRoom, errors.New("every cell holds a player or the treasure"))
	}
	if o.Rand == nil {
		return engine.Answer{}, random.ErrNoChance
	}
	c = c.Clone()
	seat(c, random.Pick(o.Rand, free...), going)
	return engine.Answer{Config: c, Outcome: ruling.Touch(addJoinsLast, addFreeCell)}, nil
}

func parseSize(args []string) (rows, cols int, err error) {
	var size [2]int
	for i, name := range []string{"rows", "cols"} {
		n, err := strconv.Atoi(args[i])
		if err != nil || n < 3 || n > engine.MaxSide || n%2 == 0 {
			return 0, 0, fmt.Errorf("%s must be an odd number from 3 to %d, not %.20q", name, engine.MaxSide-1, args[i])
		}
		size[i] = n
	}
	return size[0], size[1], nil
}

func (b builder) generate(_ *engine.Config, args []string, o engine.Options) (engine.Answer, error) {
	rows, cols, err := parseSize(args)
	if err != nil {
		return engine.Answer{Outcome: engine.Outcome{Open: 1 << mazeSize}}, err
	}
	if o.Rand == nil {
		return engine.Answer{}, random.ErrNoChance
	}
	return engine.Answer{Config: newMaze(b.format, o.Rand, rows, cols), Outcome: ruling.Touch(mazeFresh, mazeConnected, mazeNoCycle)}, nil
}

func cycles(c *engine.Config, args []string, o engine.Options) (engine.Answer, error) {
	n, err := strconv.Atoi(args[0])
	if err != nil || n < 0 {
		return engine.Answer{}, fmt.Errorf("the number of cycles must be a whole number from 0 up, not %.20q", args[0])
	}
	walled := walledPassages(c)
	if n > len(walled) {
		return ruling.Refuse(cyclesTooFew, fmt.Errorf("this maze has room for at most %d more cycles, not %d", len(walled), n))
	}
	if o.Rand == nil {
		return engine.Answer{}, random.ErrNoChance
	}
	c = c.Clone()
	openSome(c, o.Rand, walled, n)
	return engine.Answer{Config: c, Outcome: ruling.Touch(cyclesCount, cyclesKeepRest)}, nil
}
