// Package player runs submissions that play a game. It makes the mazes and blockers that
// they meet, judges their matches, and enters them in the arena.
package player

import (
	"fmt"
	"math/rand"

	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// framesPerCell is how long a game goes on when winning is not what is checked.
const framesPerCell = 8

// A maze is one game for a player on its own.
type maze struct {
	start *engine.Config
	// waits has, for each blocker, the open ways that the player takes before it comes.
	waits    []int
	blocking int
	// frames is the game's length if nobody wins. With quit, the last of them ends it.
	frames int
	quit   bool
}

// newMaze returns the ith maze of a match, in the given size.
func newMaze(arena engine.Arena, m *suite.Match, r *rand.Rand, i, rows, cols int) maze {
	z := maze{start: arena.Field(r, rows, cols, m.Cycles.Min+r.Intn(m.Cycles.Max-m.Cycles.Min+1), 1), blocking: m.Blocking}
	room := arena.Room(z.start)
	z.frames = framesPerCell * room
	switch {
	case m.Budget > 0:
		z.frames = m.Budget * room
	case m.StopsAfter == engine.GameOver:
		z.frames, z.quit = i+1, true
	}
	for n := range m.Blockers {
		if n == 0 || i%4 > 0 {
			z.waits = append(z.waits, r.Intn(min(room, z.frames)/2+1))
		}
	}
	return z
}

// mazes returns those of a match, the smallest first.
func mazes(arena engine.Arena, m *suite.Match, r *rand.Rand) []maze {
	all := make([]maze, m.Mazes)
	for i := range all {
		grown := func(side engine.Range) int { return side.Min + (side.Max-side.Min)*i/max(1, m.Mazes-1) }
		all[i] = newMaze(arena, m, r, i, grown(m.Rows), grown(m.Cols))
	}
	return all
}

// A playthrough is how a maze was played.
type playthrough struct {
	maze
	end *engine.Config
	// moves has each frame's, and seen what came of it.
	moves, seen []string
	// trail has the player's cell after each frame.
	trail []engine.Point
	// crowded is the game when the first blocker came; blocks tells of them all.
	crowded *engine.Config
	blocks  []string
	fault   *fuzz.Fault
	output  string
}

// last returns what the player saw last, which is empty before the first frame.
func (b *playthrough) last() string {
	if len(b.seen) == 0 {
		return ""
	}
	return b.seen[len(b.seen)-1]
}

// play runs a maze in lock step, up to the frame that ends it. The player is not told of that one.
func (z maze) play(game engine.Game, arena engine.Arena, next func(seen string) (string, *fuzz.Fault, error)) (*playthrough, error) {
	b := &playthrough{maze: z}
	state, _ := game.Start(z.start, engine.Options{})
	crowd := blockers{arena: arena, playthrough: b, taken: map[engine.Point]bool{}}
	for frame := 1; frame <= z.frames && b.last() != engine.Win; frame++ {
		move, fault, err := next(b.last())
		b.fault = fault
		if err != nil {
			return nil, err
		} else if fault != nil {
			break
		}
		if changed := crowd.act(state.Config(), frame, move); changed != nil {
			state, _ = game.Start(changed, engine.Options{})
		}
		moves := []string{move}
		if crowd.until > 0 {
			moves = append(moves, "")
		}
		if _, err := state.Step(arena.Frame(moves, z.quit && frame == z.frames)); err != nil {
			return nil, err
		}
		c := state.Config()
		b.moves, b.seen, b.trail = append(b.moves, move), append(b.seen, arena.Sees(c, 0)), append(b.trail, arena.Where(c, 0))
	}
	b.end = state.Config()
	return b, nil
}

// blockers step into the player's way, one at a time. No two take the same
// cell, so that no way is closed for longer than the suite says.
type blockers struct {
	arena engine.Arena
	*playthrough
	taken map[engine.Point]bool
	// until is the last frame of the one on the board, or 0; passed counts the open ways since the last one.
	until, passed int
}

// act returns the game as a blocker that comes or goes leaves it, or nil if none does.
func (b *blockers) act(c *engine.Config, frame int, move string) *engine.Config {
	if b.until > 0 && frame > b.until {
		b.until = 0
		return b.arena.Leave(c, 1)
	}
	if b.until > 0 || len(b.blocks) == len(b.waits) {
		return nil
	}
	blocked := b.arena.Block(c, 0, move)
	if blocked == nil {
		return nil
	}
	cell := b.arena.Where(blocked, 1)
	b.passed++
	if b.passed <= b.waits[len(b.blocks)] || b.taken[cell] {
		return nil
	}
	if b.crowded == nil {
		b.crowded = blocked
	}
	b.until, b.passed, b.taken[cell] = frame+b.blocking-1, 0, true
	b.blocks = append(b.blocks, fmt.Sprintf("in frames %d to %d another player stood in its way, at row %d, column %d", frame, b.until, cell.Y, cell.X))
	return blocked
}
