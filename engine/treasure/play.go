package treasure

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/random"
)

var _ interface {
	engine.Playable
	engine.Arena
} = game{}

// Pace is a person's; the lecture's programs had 40 ms.
func (game) Pace() time.Duration { return 100 * time.Millisecond }

func (g game) Press(c *engine.Config, b engine.Button) string {
	moves := make([]string, len(c.Values[playersField].Points))
	if len(moves) > 0 {
		moves[0] = g.MoveOf(b)
	}
	return g.Frame(moves, false)
}

func (g game) Display(c *engine.Config) engine.Display {
	players := c.Values[playersField].Points
	d := engine.Display{Status: []engine.Label{{Name: "frame", Value: strconv.Itoa(c.Values[frameField].N)}}, Resting: ended(c)}
	if len(players) > 0 {
		d.Player = players[0]
		d.Status = append(d.Status, engine.Label{Name: "you (1)", Value: players[0].Tag})
	}
	switch winner := slices.IndexFunc(players, func(p engine.Point) bool { return p.Tag == win }); {
	case winner == 0:
		d.Message = "You found the treasure!"
	case winner > 0:
		d.Message = fmt.Sprintf("Player %d found the treasure.", winner+1)
	case d.Resting:
		d.Message = "Game over"
	}
	return d
}

func (g game) Field(r engine.Rand, rows, cols, cycles, players int) *engine.Config {
	side := func(n int) int { return max(3, min(n, engine.MaxSide-1)|1) }
	c := newMaze(g.spec.Format, r, side(rows), side(cols))
	walled, free := walledPassages(c), freeCells(c)
	openSome(c, r, walled, max(0, min(cycles, len(walled))))
	for _, cell := range random.Sample(r, free, max(0, min(players, len(free)))) {
		seat(c, cell, going)
	}
	return c
}

func (game) Moves() []string { return strings.Split(directions, "") }

func (game) MoveOf(b engine.Button) string {
	return [...]string{engine.UpButton: "U", engine.LeftButton: "L", engine.DownButton: "D", engine.RightButton: "R", engine.StartButton: ""}[b]
}

// Frame takes anything but a direction for no move, so that one player cannot spoil another's.
func (game) Frame(moves []string, quit bool) string {
	input := make([]byte, len(moves), len(moves)+1)
	for i, move := range moves {
		input[i] = '-'
		if len(move) == 1 && strings.Contains(directions, move) {
			input[i] = move[0]
		}
	}
	if quit {
		input = append(input, '!')
	}
	return string(input)
}

func (game) Sees(c *engine.Config, seat int) string {
	if players := c.Values[playersField].Points; seat >= 0 && seat < len(players) {
		return players[seat].Tag
	}
	return ""
}
