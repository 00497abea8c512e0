package pacman

import (
	"bytes"
	"fmt"

	"github.com/trenta/trenta/engine"
)

// returnSteps is how long the loser of a meeting may stay away.
const returnSteps = 2

// A watch holds an implementation to what every reading of the aftermath of
// its first meeting agrees on.
type watch struct {
	meeting
	expected *engine.Config // the reference's board after the meeting
	before   [3]int         // the header as the step began
	loser    mover          // as the step began
	// alone says that no food is next to Pac-Man and no second ghost is near.
	alone bool
	// chained is the number of steps after the meeting in which only ghosts can add to the score.
	chained int
	// farFood says that a way leads to food, though too long a one for a cell a step.
	farFood bool
}

// Watch scores the first meeting, on boards where the open points cannot change the answer.
func (s *state) Watch() *engine.Watch {
	if s.outcome.Open&^s.pinned != 1<<aftermath || s.outcome.Open.Has(gameOver) || s.everEaten && s.eaten != s.meetings {
		return nil
	}
	w := &watch{meeting: s.meeting, expected: s.config.Clone(), before: s.header, loser: s.start[s.meeting.loser], alone: s.alone(), chained: -1}
	result := &engine.Watch{Judge: w.judge}
	if w.alone {
		result.Steps = returnSteps
		result.Rules = s.outcome.Rules&(1<<lifeLost|1<<ghostEaten) | 1<<loserReturns
	}
	// The last turn of power is an open point, so the chain is followed up to it.
	if steps := s.header[power] - 2; steps >= 0 && !s.foodWithin(s.start[s.meeting.pacMan], steps+2) {
		w.chained = steps
		w.farFood = s.foodWithin(s.start[s.meeting.pacMan], len(s.config.Cells))
		result.Steps = max(result.Steps, steps)
		result.Rules.Add(ghostChain)
	}
	if result.Rules == 0 {
		return nil
	}
	return result
}

func (s *state) alone() bool {
	pac := s.start[s.meeting.pacMan]
	for i := range s.count {
		if i == s.meeting.pacMan || i == s.meeting.ghost {
			continue
		}
		for _, m := range [...]mover{s.start[i], s.movers[i]} {
			if distance(m.x, m.y, pac.x, pac.y) <= 2 || distance(m.x, m.y, s.meeting.x, s.meeting.y) <= 2 {
				return false
			}
		}
	}
	return s.meetings == 1 && !s.foodWithin(pac, 1) && !s.foodWithin(mover{x: s.meeting.x, y: s.meeting.y}, 1)
}

// foodWithin reports whether the mover could reach food in so many steps, or Pac-Man has just eaten some.
func (s *state) foodWithin(from mover, steps int) bool {
	if s.outcome.Rules.Has(eatsDot) || s.outcome.Rules.Has(eatsPill) {
		return true
	}
	seen := map[engine.Point]bool{}
	front := []engine.Point{{X: from.x, Y: from.y}}
	for range steps + 1 {
		var next []engine.Point
		for _, p := range front {
			if seen[p] || isWall(s.config, p.X, p.Y) {
				continue
			}
			seen[p] = true
			if s.foodAt(p.X, p.Y) {
				return true
			}
			next = append(next, engine.Point{X: p.X - 1, Y: p.Y}, engine.Point{X: p.X + 1, Y: p.Y},
				engine.Point{X: p.X, Y: p.Y - 1}, engine.Point{X: p.X, Y: p.Y + 1})
		}
		front = next
	}
	return false
}

func (s *state) foodAt(x, y int) bool {
	for _, m := range s.movers[:s.count] {
		if m.x == x && m.y == y && isFood(m.under) {
			return true
		}
	}
	return isFood(s.config.At(x, y))
}

func (w *watch) judge(frames []*engine.Config) (int, *engine.Breach) {
	for i, c := range frames {
		if c != nil && (c.Rows != w.expected.Rows || c.Cols != w.expected.Cols) {
			return i, &engine.Breach{Rule: w.rule(), Message: "the board has changed its size"}
		}
		// An exception is fair once the game may be over, or the food gone.
		if c == nil && i > 0 && frames[i-1].Values[lives].N > 1 && foodOn(frames[i-1]) > 1 {
			return i, &engine.Breach{Rule: loserReturns, Message: "the game does not go on after the meeting"}
		}
	}
	if w.alone && len(frames) > 0 && frames[0] != nil {
		if b := w.settled(frames[0]); b != nil {
			return 0, b
		}
		if i, b := w.returned(frames); b != nil {
			return i, b
		}
	}
	return w.chain(frames)
}

func foodOn(c *engine.Config) int {
	return bytes.Count(c.Cells, []byte{dot}) + bytes.Count(c.Cells, []byte{pill})
}

func (w *watch) rule() int {
	if w.loser.symbol == pacMan {
		return lifeLost
	}
	return ghostEaten
}

// settled checks the lives, the score, the food and the walls after the meeting.
func (w *watch) settled(c *engine.Config) *engine.Breach {
	for i, name := range [...]string{score: "score", lives: "lives"} {
		if want, got := w.expected.Values[i].N, c.Values[i].N; name != "" && got != want {
			return &engine.Breach{Rule: w.rule(), Message: fmt.Sprintf("%s is %d, expected %d", name, got, want)}
		}
	}
	for i, want := range w.expected.Cells {
		got := c.Cells[i]
		if got != want && (want == wall || got == wall || !isMover(want) && !isMover(got)) {
			return &engine.Breach{Rule: w.rule(), Message: fmt.Sprintf("column %d, row %d has changed, though a meeting leaves walls and food alone", i%c.Cols, i/c.Cols)}
		}
	}
	return nil
}

// returned checks that the loser shows again in time, near where it stood. It
// gives up where the loser's cell may be taken, or the two may have met again.
func (w *watch) returned(frames []*engine.Config) (int, *engine.Breach) {
	for i, c := range frames[:min(len(frames), returnSteps+1)] {
		if c == nil || c.Values[score].N != frames[0].Values[score].N || c.Values[lives].N != frames[0].Values[lives].N {
			break
		}
		if at := bytes.IndexByte(c.Cells, w.loser.symbol); at >= 0 {
			x, y := at%c.Cols, at/c.Cols
			if min(distance(x, y, w.loser.x, w.loser.y), distance(x, y, w.x, w.y)) > i+1 {
				return i, &engine.Breach{Rule: loserReturns, Message: fmt.Sprintf("the loser is back at column %d, row %d, but it stood at column %d, row %d", x, y, w.loser.x, w.loser.y)}
			}
			break
		}
		if i > 0 && (isMover(c.At(w.x, w.y)) || isMover(c.At(w.loser.x, w.loser.y))) {
			break
		}
		if i == returnSteps {
			return i, &engine.Breach{Rule: loserReturns, Message: "the loser is not back two steps after the meeting, though its cell is free"}
		}
	}
	return 0, nil
}

// chain checks that the points won so far are those of the first few ghosts.
func (w *watch) chain(frames []*engine.Config) (int, *engine.Breach) {
	for i, c := range frames[:min(len(frames), w.chained+1)] {
		if c == nil {
			break
		}
		gain, sum := c.Values[score].N-w.before[score], firstGhost
		if w.farFood && i > 0 && gain%(2*pillValue) != 0 {
			break // meetings that swap the two can carry Pac-Man to food that far
		}
		for ghost := 1; ghost < maxGhosts && sum < gain; ghost++ {
			sum += firstGhost << ghost
		}
		if gain < sum {
			return i, &engine.Breach{Rule: ghostChain, Message: fmt.Sprintf("the ghosts eaten so far gave %d points; the sums can only be 200, 600, 1400 or 3000", gain)}
		}
		if c.Values[lives].N != w.before[lives] {
			return i, &engine.Breach{Rule: ghostEaten, Message: fmt.Sprintf("lives is %d, expected %d: power has not run out", c.Values[lives].N, w.before[lives])}
		}
		if gain > sum {
			// Only a fifth ghost can pass 3000, and it is worth at least the first.
			if gain < sum+firstGhost {
				return i, &engine.Breach{Rule: ghostChain, Message: fmt.Sprintf("the ghosts eaten so far gave %d points; four give 3000", gain)}
			}
			break
		}
	}
	return 0, nil
}
