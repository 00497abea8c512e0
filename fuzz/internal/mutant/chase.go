package mutant

import (
	"slices"
	"strconv"

	"github.com/trenta/trenta/engine"
)

func chase() Catalogue {
	return Catalogue{
		Mutants: []Change{
			{"load-checks-nothing", "load accepts a point outside the arena or an unknown phase"},
			{"load-drops-twins", "load keeps one of two equal pieces of food"},
			{"show-sorts-food", "show lists the food from left to right"},
			{"range-open-below", "checkRange leaves out the low end"},
			{"range-open-above", "checkRange leaves out the high end"},
			{"touch-short", "points touch only up to 1 apart"},
			{"touch-diamond", "points touch by Manhattan distance"},
			{"distance-signed", "manhattanDistance forgets the absolute value of dy"},
			{"down-ends-early", "the DOWN range ends at 1023"},
			{"left-starts-early", "the LEFT range starts at 189"},
			{"climb-longer-axis", "an enemy closes the longer gap first"},
			{"climb-off-player", "an enemy on the player's point steps off it"},
			{"start-keeps-score", "a new game keeps the old score"},
			{"start-rounds-up", "the middle is rounded up"},
			{"start-six-food", "a new game has 6 pieces of food"},
			{"start-off-arena", "random points may lie one beyond the arena"},
			{"start-always-same", "every new game has the same points"},
			{"screen-swaps-leds", "the LED is red for a win and blue for a loss"},
			{"screen-won-silent", "a win plays no tune"},
			{"start-in-play", "START begins again in the middle of a game"},
			{"moves-after-end", "directions still act after a loss"},
			{"edge-too-near", "the player cannot reach maxX"},
			{"edge-moves-enemies", "enemies move when the edge stops the player"},
			{"idle-moves-enemies", "enemies move when no button is pressed"},
			{"eats-one", "one piece of food is eaten a step"},
			{"loss-before-win", "an enemy's touch beats eating the last food"},
			{"late-touch-kills", "an enemy that steps up to the player ends the game"},
			{"enemies-move-at-end", "enemies move in the step that ends the game"},
			{"enemies-block", "an enemy does not step onto another"},
		},
		Variants: []Change{
			{"start-spares-player", "a new game's points are drawn again if they touch the player"},
		},
		New: func(name string, o engine.Options) Machine {
			m := &chaseMachine{steeredMachine: newSteeredMachine("chase", name, o), order: "LUDR"}
			if o.Reading["order"] == "prose" {
				m.order = "UDLR"
			}
			m.requests = m.table()
			return m
		},
	}
}

// The fields of a configuration.
const (
	chasePhase = iota
	chaseScore
	chasePlayer
	chaseFood
	chaseEnemies
)

type chaseMachine struct {
	steeredMachine
	order    string
	requests map[string]steeredRequest
}

func (m *chaseMachine) Do(r engine.Request) (string, error) { return m.dispatch(r, m.requests) }

func (m *chaseMachine) table() map[string]steeredRequest {
	pure := func(shape string, answer func(n []int) string) steeredRequest {
		return steeredRequest{shape, false, func(_ []string, n []int) (string, error) { return answer(n), nil }}
	}
	return map[string]steeredRequest{
		"load": m.loading(func(c *engine.Config) {
			if m.bug.has("load-drops-twins") {
				c.Values[chaseFood].Points = slices.Compact(c.Values[chaseFood].Points)
			}
		}),
		"show": m.showing(func(c *engine.Config) {
			if m.bug.has("show-sorts-food") {
				slices.SortStableFunc(c.Values[chaseFood].Points, func(a, b engine.Point) int { return a.X - b.X })
			}
		}),
		"checkRange":        pure("nnn", func(n []int) string { return strconv.FormatBool(m.inRange(n[0], n[1], n[2])) }),
		"checkCollision":    pure("pp", func(n []int) string { return strconv.FormatBool(m.touch(spot{n[0], n[1]}, spot{n[2], n[3]})) }),
		"manhattanDistance": pure("pp", func(n []int) string { return strconv.Itoa(m.distance(spot{n[0], n[1]}, spot{n[2], n[3]})) }),
		"button":            pure("n", func(n []int) string { return m.button(n[0]) }),
		"climb":             pure("pp", func(n []int) string { return m.climb(spot{n[0], n[1]}, spot{n[2], n[3]}).String() }),
		"screen":            {"", true, func([]string, []int) (string, error) { return m.screen(), nil }},
		"move": {"n", true, func(_ []string, n []int) (string, error) {
			m.move(m.button(n[0]))
			return "", nil
		}},
	}
}

func (m *chaseMachine) inRange(value, low, high int) bool {
	return value >= m.unless("range-open-below", low, low+1) && value <= m.unless("range-open-above", high, high-1)
}

func (m *chaseMachine) touch(a, b spot) bool {
	dx, dy := a.gaps(b)
	return m.unless("touch-diamond", max(dx, dy), dx+dy) <= m.unless("touch-short", 2, 1)
}

func (m *chaseMachine) distance(a, b spot) int {
	dx, dy := a.gaps(b)
	return dx + m.unless("distance-signed", dy, b.y-a.y)
}

func (m *chaseMachine) button(reading int) string {
	switch {
	case m.inRange(reading, 120, 170):
		return "UP"
	case m.inRange(reading, m.unless("left-starts-early", 190, 189), 230):
		return "LEFT"
	case m.inRange(reading, 260, 330):
		return "START"
	case m.inRange(reading, 420, 500):
		return "RIGHT"
	case m.inRange(reading, 900, m.unless("down-ends-early", 1024, 1023)):
		return "DOWN"
	}
	return "NONE"
}

func (m *chaseMachine) climb(enemy, player spot) spot {
	order := m.order
	if dx, dy := enemy.gaps(player); m.bug.has("climb-longer-axis") && dx > dy {
		order = "LRUD"
	}
	for _, letter := range order {
		if next := enemy.ahead(letter, 1); m.distance(next, player) < m.distance(enemy, player) {
			return next
		}
	}
	return enemy.ahead('R', m.unless("climb-off-player", 0, 1))
}

func (m *chaseMachine) screen() string {
	score := strconv.Itoa(m.game.Values[chaseScore].N)
	winLight, lossLight, winTune := "blue", "red", "intro"
	switch {
	case m.bug.has("screen-swaps-leds"):
		winLight, lossLight = lossLight, winLight
	case m.bug.has("screen-won-silent"):
		winTune = ""
	}
	return map[string]string{
		"intro": "green\tPress START\tintro",
		"play":  "green\t\t",
		"won":   winLight + "\tAti castigat! :) Scor: " + score + "\t" + winTune,
		"lost":  lossLight + "\tAti pierdut! :( Scor: " + score + "\tfailed",
	}[m.game.Values[chasePhase].Word]
}
