package chase

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
	"github.com/trenta/trenta/engine/internal/random"
	"github.com/trenta/trenta/engine/internal/ruling"
)

func queries() []engine.Query {
	return []engine.Query{
		{Name: "checkRange", Params: []string{"value", "low", "high"}, Answer: checkRange, Draw: drawRange},
		pairQuery("checkCollision", []string{"a", "b"}, func(a, b engine.Point, _ engine.Options) (string, int) {
			rule := pointsTouch
			if far := max(place.Apart(a, b)); far == reach || far == reach+1 {
				rule = touchLimit
			}
			return strconv.FormatBool(touch(a, b)), rule
		}),
		pairQuery("manhattanDistance", []string{"a", "b"}, func(a, b engine.Point, _ engine.Options) (string, int) {
			return strconv.Itoa(distance(a, b)), distanceSums
		}),
		{Name: "button", Params: []string{"reading"}, Answer: nameButton, Draw: drawButton},
		pairQuery("climb", []string{"enemy", "player"}, func(enemy, player engine.Point, o engine.Options) (string, int) {
			next, rule := climb(enemy, player, order(o.Reading))
			return place.Text(next), rule
		}),
		{Name: "start", NeedsGame: true, Draw: func(c *engine.Config, r engine.Rand) engine.Request {
			c.Rows, c.Cols = max(c.Rows, roomy+r.Intn(4)), max(c.Cols, roomy+r.Intn(4))
			setPhase(c, r, random.Pick(r, intro, won, lost))
			return engine.Request{Name: "move", Args: []string{startButton().press(r)}}
		}},
		{Name: "screen", NeedsGame: true, Answer: screen, Draw: func(c *engine.Config, r engine.Rand) engine.Request {
			setPhase(c, r, random.Pick(r, intro, play, won, lost))
			return engine.Request{Name: "screen"}
		}},
	}
}

func checkRange(_ *engine.Config, args []string, _ engine.Options) (engine.Answer, error) {
	value, errValue := place.Number("the value", args[0])
	low, errLow := place.Number("the low end", args[1])
	high, errHigh := place.Number("the high end", args[2])
	if err := cmp.Or(errValue, errLow, errHigh); err != nil {
		return engine.Answer{}, err
	}
	rule := rangeHolds
	if value == low || value == high {
		rule = rangeEnds
	}
	return ruling.Say(strconv.FormatBool(low <= value && value <= high), rule)
}

func drawRange(_ *engine.Config, r engine.Rand) engine.Request {
	number := func() int {
		return random.Pick(r, random.Between(r, -2, 9), r.Intn(1025), -r.Intn(1025), random.Between(r, -900000, 900000))
	}
	low := number()
	high := random.Pick(r, low, low+1, low+r.Intn(200), low+r.Intn(200), low-1-r.Intn(4), number(), number())
	middle := (low + high) / 2
	value := random.Pick(r, low-1, low, high, high+1, middle, number(), random.Pick(r, -middle, middle+256, middle+1<<16))
	return engine.Request{Name: "checkRange", Args: []string{strconv.Itoa(value), strconv.Itoa(low), strconv.Itoa(high)}}
}

// maxCoordinate is the largest that the handout allows in a query. Squares of such distances still fit 32 bits.
const maxCoordinate = 30000

// pairQuery makes a query on two points, which are drawn mostly close together.
// Some are the loaded game's own, which must make no difference.
func pairQuery(name string, params []string, answer func(a, b engine.Point, o engine.Options) (string, int)) engine.Query {
	return engine.Query{Name: name, Params: params,
		Answer: func(_ *engine.Config, args []string, o engine.Options) (engine.Answer, error) {
			a, b, err := place.Pair(args[0], args[1])
			if err != nil {
				return engine.Answer{}, err
			}
			return ruling.Say(answer(a, b, o))
		},
		Draw: func(c *engine.Config, r engine.Rand) engine.Request {
			side := random.Pick(r, 4, 10, 10, 129, maxSide, maxCoordinate+1, maxCoordinate+1)
			arena := &engine.Config{Rows: side, Cols: side}
			a := scatter(arena, r, 1)[0]
			b := near(arena, r, a, random.Pick(r, 0, 1, 3, 3, 3, 3, 4, 20, side, side))
			switch r.Intn(8) {
			case 0:
				b = lookalike(arena, r, b)
			case 1:
				b.X = r.Intn(side)
			case 2:
				b.Y = r.Intn(side)
			case 3, 4:
				v := c.Values
				b = v[playerField].Points[0]
				a = random.Pick(r, slices.Concat(v[enemiesField].Points, v[foodField].Points, []engine.Point{b})...)
				a = near(c, r, a, r.Intn(2))
			}
			return engine.Request{Name: name, Args: []string{place.Text(a), place.Text(b)}}
		}}
}

func nameButton(_ *engine.Config, args []string, _ engine.Options) (engine.Answer, error) {
	reading, err := place.Number("a reading", args[0])
	if err != nil {
		return engine.Answer{}, err
	}
	b, rule := pressed(reading), buttonRanges
	if b.name == none {
		rule = buttonNone
	} else if reading == b.readings.Min || reading == b.readings.Max {
		rule = buttonEnds
	}
	return ruling.Say(b.name, rule)
}

func drawButton(_ *engine.Config, r engine.Rand) engine.Request {
	all := buttons()
	return engine.Request{Name: "button", Args: []string{random.Pick(r, anyReading(r), random.Pick(r, all[:]...).press(r))}}
}

func screen(c *engine.Config, _ []string, _ engine.Options) (engine.Answer, error) {
	switch score := c.Values[scoreField].N; c.Values[phaseField].Word {
	case intro:
		return ruling.Say("green\tPress START\tintro", screenIntro)
	case won:
		return ruling.Say(fmt.Sprintf("blue\tAti castigat! :) Scor: %d\tintro", score), screenWon)
	case lost:
		return ruling.Say(fmt.Sprintf("red\tAti pierdut! :( Scor: %d\tfailed", score), screenLost)
	}
	return ruling.Say("green\t\t", screenPlay)
}
