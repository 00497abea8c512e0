package hunt

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
	"github.com/trenta/trenta/engine/internal/random"
	"github.com/trenta/trenta/engine/internal/ruling"
)

func queries(f *engine.Format) []engine.Query {
	return []engine.Query{
		pacQuery(f),
		{Name: "tile", Params: []string{"pixel"}, Answer: tile, Draw: drawTile},
		{Name: "path", Params: []string{"from", "to"}, NeedsGame: true, Answer: path, Judge: judgePath, Draw: drawPath},
		targetQuery(blinky), targetQuery(pinky), targetQuery(inky), targetQuery(clyde),
	}
}

func pacQuery(f *engine.Format) engine.Query {
	return engine.Query{Name: "pac", Params: []string{"text"}, Changes: true,
		Answer: func(_ *engine.Config, args []string, _ engine.Options) (engine.Answer, error) {
			var outcome engine.Outcome
			if !usualShape(args[0]) {
				outcome.Open.Add(pacShape)
			}
			c, err := readPac(f, args[0])
			if err != nil {
				outcome.Rules.Add(pacRefused)
				return engine.Answer{Outcome: outcome}, err
			}
			outcome.Rules = survey(c).newGame(c)
			return engine.Answer{Config: c, Outcome: outcome}, nil
		},
		Draw: func(_ *engine.Config, r engine.Rand) engine.Request {
			text := pacText(randomPac(f, r))
			if random.OneIn(r, 10) {
				text = random.Pick(r, strings.ReplaceAll(text, "2", "0"), strings.ReplaceAll(text, "0", "1"))
			}
			return engine.Request{Name: "pac", Args: []string{text[:len(text)-r.Intn(2)]}}
		}}
}

// usualShape reports whether a text has the lines and digits that the rules describe.
func usualShape(text string) bool {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	return len(lines) == pacSide && !slices.ContainsFunc(lines, func(line string) bool {
		return len(line) != pacSide || strings.Trim(line, "012") != ""
	})
}

// randomPac returns a maze of the usual size. Most are solid but for a small part, which is easier to follow.
func randomPac(f *engine.Format, r engine.Rand) *engine.Config {
	if random.OneIn(r, 4) {
		return randomWalls(f, r, pacSide, pacSide)
	}
	part, c := randomWalls(f, r, random.Between(r, 2, 9), random.Between(r, 2, 9)), f.Blank(pacSide, pacSide)
	for i := range c.Cells {
		c.Cells[i] = wall
	}
	ideal := idealStart(c)
	left := random.Pick(r, ideal.X-r.Intn(part.Cols), r.Intn(pacSide-part.Cols+1))
	top := random.Pick(r, min(ideal.Y-r.Intn(part.Rows), pacSide-part.Rows), r.Intn(pacSide-part.Rows+1))
	for i, symbol := range part.Cells {
		p := point(part, i)
		c.Put(left+p.X, top+p.Y, symbol)
	}
	return c
}

// pacText writes a board that has only walls, house and empty cells.
func pacText(c *engine.Config) string {
	var text strings.Builder
	for row := range slices.Chunk(c.Cells, c.Cols) {
		for _, symbol := range row {
			text.WriteByte(byte('0' + strings.IndexByte(pacSymbols, symbol)))
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func tile(_ *engine.Config, args []string, _ engine.Options) (engine.Answer, error) {
	p, err := place.Point(args[0])
	if err != nil {
		return engine.Answer{}, err
	}
	if min(p.X, p.Y) < 0 || max(p.X, p.Y) >= screenPixels {
		return ruling.Refuse(tileOffScreen, fmt.Errorf("%s is off the screen, whose pixels go from 0 to %d", place.Text(p), screenPixels-1))
	}
	return ruling.Say(place.Text(engine.Point{X: p.X / tilePixels, Y: p.Y / tilePixels}), tileOfPixel)
}

func drawTile(_ *engine.Config, r engine.Rand) engine.Request {
	coordinate := func() int {
		if random.OneIn(r, 4) {
			return random.Pick(r, -1, 0, screenPixels-1, screenPixels, -random.Between(r, 1, 60), screenPixels+r.Intn(60))
		}
		return tilePixels*r.Intn(screenPixels/tilePixels) + random.Pick(r, 0, tilePixels-1, r.Intn(tilePixels))
	}
	return engine.Request{Name: "tile", Args: []string{place.Text(engine.Point{X: coordinate(), Y: coordinate()})}}
}

func path(c *engine.Config, args []string, _ engine.Options) (engine.Answer, error) {
	from, to, err := place.Pair(args[0], args[1])
	if err != nil {
		return engine.Answer{}, err
	}
	if at(c, from) == wall || at(c, to) == wall {
		return engine.Answer{Outcome: engine.Outcome{Open: 1 << pathFromNowhere}}, nil
	}
	found := new(finder).path(c, from, to)
	return ruling.Say(join(found, ";"), pathRule(c, found))
}

func pathRule(c *engine.Config, path []engine.Point) int {
	switch {
	case len(path) == 0:
		return pathNone
	case len(path) == 1:
		return pathOnePoint
	case slices.ContainsFunc(path, func(p engine.Point) bool { return at(c, p) == house }):
		return pathThroughHouse
	}
	return pathShortest
}

// drawPath prefers far ends, since near ones have only shortest paths to offer.
func drawPath(c *engine.Config, r engine.Rand) engine.Request {
	open := cellsWith(c, notWall)
	from, to := random.Pick(r, open...), random.Pick(r, open...)
	switch lengths := flood(c, from, notWall); r.Intn(16) {
	case 0:
		to = from
	case 1, 2, 3, 4, 5, 6, 7:
		to = point(c, slices.Index(lengths, slices.Max(lengths)))
	}
	return engine.Request{Name: "path", Args: []string{place.Text(from), place.Text(to)}}
}

func targetQuery(ghost int) engine.Query {
	name := strings.ToLower(ghostName(ghost))
	return engine.Query{Name: name, NeedsGame: true,
		Answer: func(c *engine.Config, _ []string, _ engine.Options) (engine.Answer, error) {
			target, rule := survey(c).target(c, ghost)
			return ruling.Say(place.Text(target), rule)
		},
		Draw: func(c *engine.Config, r engine.Rand) engine.Request {
			stageTarget(c, r, ghost)
			return engine.Request{Name: name}
		}}
}

// stageTarget brings the game close to the limits at which the ghost's target changes.
func stageTarget(c *engine.Config, r engine.Rand, ghost int) {
	v := c.Values
	v[aliveField].N = cycleTicks*random.Pick(r, 0, 1, 2, r.Intn(1000)) + random.Pick(r, 0, retreatFrom-1, retreatFrom, cycleTicks-1, r.Intn(retreatFrom), r.Intn(retreatFrom), r.Intn(cycleTicks))
	v[frightField].N = 0
	if random.OneIn(r, 6) {
		v[frightField].N = random.Pick(r, 1, frightTicks, random.Between(r, 1, 2*frightTicks))
	}
	player := &v[playerField].Points[0]
	switch {
	case ghost == pinky:
		for try := 0; try < 3 && !free(c, place.Toward(*player, player.Tag[0], pinkyLead)); try++ {
			player.Tag = anyDirection(r)
		}
	case ghost == inky && random.OneIn(r, 4):
		v[ghostsField].Points[blinky] = ringCell(c, r, *player, 0, 13)
	case ghost == inky && random.OneIn(r, 3):
		v[ghostsField].Points[blinky] = random.Pick(r, cellsWith(c, notWall)...)
	case ghost == inky: // only a slanting line that is cut short has fractions to drop
		for range 8 {
			from := ringCell(c, r, *player, 5, 36)
			target, rule := inkyTarget(c, *player, from)
			if dx, dy := place.Apart(from, *player); rule == inkyShortens && dx != dy && dx*dy != 0 && !place.Same(target, *player) {
				v[ghostsField].Points[blinky] = from
			}
		}
	case ghost == clyde && !random.OneIn(r, 4):
		v[ghostsField].Points[clyde] = ringCell(c, r, *player, random.Pick(r, 17, 25, 25), random.Pick(r, 26, 26, 36))
	}
}
