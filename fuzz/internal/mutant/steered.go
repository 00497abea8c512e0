package mutant

import (
	"errors"
	"math/rand"
	"strconv"
	"strings"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/games"
)

var errIllegalRequest = errors.New("illegal request")

// A spot is a place in one of the steered games.
type spot struct{ x, y int }

func spotOf(p engine.Point) spot { return spot{p.X, p.Y} }

func (s spot) point(tag string) engine.Point { return engine.Point{X: s.x, Y: s.y, Tag: tag} }

func (s spot) String() string { return strconv.Itoa(s.x) + "," + strconv.Itoa(s.y) }

// ahead returns the place n steps away in a direction, given by its letter.
func (s spot) ahead(letter rune, n int) spot {
	switch letter {
	case 'U':
		return spot{s.x, s.y - n}
	case 'D':
		return spot{s.x, s.y + n}
	case 'L':
		return spot{s.x - n, s.y}
	}
	return spot{s.x + n, s.y}
}

// gaps returns the absolute differences on the two axes.
func (s spot) gaps(t spot) (dx, dy int) { return max(s.x-t.x, t.x-s.x), max(s.y-t.y, t.y-s.y) }

// A steeredMachine is what the machines of the steered games share: the bug, the game, and load and show.
type steeredMachine struct {
	bug    bugs
	format *engine.Format
	rand   engine.Rand
	game   *engine.Config
}

func newSteeredMachine(game, bug string, o engine.Options) steeredMachine {
	if o.Rand == nil {
		o.Rand = rand.New(rand.NewSource(1))
	}
	return steeredMachine{bug: parseBugs(bug), format: games.Named(game).Spec().Format, rand: o.Rand}
}

// unless returns the right value, or the wrong one if the bug is on.
func (m *steeredMachine) unless(bug string, right, wrong int) int {
	if m.bug.has(bug) {
		return wrong
	}
	return right
}

// A steeredRequest answers one kind of request.
type steeredRequest struct {
	// shape has a letter for each field: n for a number, p for a point, t for text.
	shape     string
	needsGame bool
	// answer gets the fields, and in order the numbers that were read from them.
	answer func(fields []string, n []int) (string, error)
}

func (m *steeredMachine) dispatch(r engine.Request, requests map[string]steeredRequest) (string, error) {
	request, known := requests[r.Name]
	if !known {
		return "", engine.ErrMissing
	}
	if r.Name == "move" && len(r.Args) == 0 {
		r.Args = []string{""}
	}
	if len(r.Args) != len(request.shape) || request.needsGame && m.game == nil {
		return "", errIllegalRequest
	}
	var numbers []int
	for i, kind := range request.shape {
		var parts []string
		switch kind {
		case 'n':
			parts = r.Args[i : i+1]
		case 'p':
			x, y, _ := strings.Cut(r.Args[i], ",")
			parts = []string{x, y}
		}
		for _, part := range parts {
			n, err := strconv.Atoi(part)
			if err != nil {
				return "", err
			}
			numbers = append(numbers, n)
		}
	}
	return request.answer(r.Args, numbers)
}

// loading returns the load request, which lets the bugs alter what was read.
func (m *steeredMachine) loading(alter func(c *engine.Config)) steeredRequest {
	return steeredRequest{"t", false, func(fields []string, _ []int) (string, error) {
		c, err := m.format.Parse(fields[0])
		if err != nil && m.bug.has("load-checks-nothing") {
			c, _, err = m.format.Scan(fields[0])
		}
		if err != nil {
			return "", err
		}
		alter(c)
		m.game = c
		return "", nil
	}}
}

// showing returns the show request, which lets the bugs alter a copy of the game.
func (m *steeredMachine) showing(alter func(c *engine.Config)) steeredRequest {
	return steeredRequest{"", true, func([]string, []int) (string, error) {
		c := m.game.Clone()
		alter(c)
		return m.format.Print(c), nil
	}}
}
