package player

import (
	"cmp"
	"context"
	"fmt"
	"hash/fnv"
	"math/rand"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

const (
	// smallest is the side from which smaller mazes are tried after a failure, and smallTries the number of each size.
	smallest, smallTries = 5, 16
	// movesTold is the number of last moves in a failure.
	movesTold = 5
)

// A result is how one game went.
type result int

const (
	passed result = iota
	failed
	// blocked is a game that did not come to the ending that is checked.
	blocked
)

// A Judge puts one submission through matches.
type Judge struct {
	ctx        context.Context
	planner    *plan.Planner
	submission *target.Submission
	player     *Contestant
}

// NewJudge finds the submission's player, and adds a warning to the submission if it had several.
func NewJudge(ctx context.Context, p *plan.Planner, s *target.Submission) (_ *Judge, err error) {
	j := &Judge{ctx: ctx, planner: p, submission: s}
	j.player, err = j.choosePlayer()
	return j, err
}

// Try returns the number of games in which a case held, and its first failure.
func (j *Judge) Try(c *suite.Case) (held int, f *verdict.Failure, err error) {
	return j.tryMatch(j.player, c, true)
}

// tryMatch returns the number of games in which a case held, and its first failure.
func (j *Judge) tryMatch(p *Contestant, c *suite.Case, shrinks bool) (held int, f *verdict.Failure, err error) {
	m := c.Match
	if m.Mazes == 0 {
		f, err = j.tryStart(p, c)
		if f == nil {
			held = 1
		}
		return held, f, err
	}
	hash := fnv.New64a()
	fmt.Fprintln(hash, j.planner.Options.Seed, assignment.SuiteName(c.Suite.Name), *m)
	r := rand.New(rand.NewSource(int64(hash.Sum64() >> 1)))
	for _, z := range mazes(p.arena, m, r) {
		b, end, err := j.tryMaze(p, m, z)
		if err == nil && end == failed && shrinks {
			b, err = j.shrink(p, m, b, r)
		}
		switch {
		case err != nil:
			return 0, nil, err
		case end == failed:
			return held, j.failure(p, c, b), nil
		case end == passed:
			held++
		case b.fault.Fatal(): // not this check's business, and each costs a process
			return held, nil, nil
		}
	}
	return held, nil, nil
}

// tryStart makes the one request of a match without mazes.
func (j *Judge) tryStart(p *Contestant, c *suite.Case) (*verdict.Failure, error) {
	var reply fuzz.Reply
	var err error
	f := &verdict.Failure{Suite: suite.Place(c, c.Line), Calls: []string{assignment.PlayRequest}, Expected: "a move"}
	if c.Match.Opens {
		_, reply.Fault, err = p.move(j.ctx, "")
	} else {
		f.Calls, f.Expected = []string{fmt.Sprintf("%s(%s)", c.Match.Way, simpleName(p.Class))}, "no fault"
		reply, err = p.begin(j.ctx, c.Match.Way)
	}
	f.Fault, f.Output = target.Describe(j.submission, reply.Fault), verdict.Clip(p.output)
	if err = cmp.Or(err, p.Leave(j.ctx, "")); err != nil || reply.Fault == nil {
		return nil, err
	}
	return f, nil
}

// tryMaze plays one game. It is blocked if it does not come to the ending that is checked.
func (j *Judge) tryMaze(p *Contestant, m *suite.Match, z maze) (*playthrough, result, error) {
	b, err := z.play(j.planner.Assignment.Game, p.arena, func(seen string) (string, *fuzz.Fault, error) { return p.move(j.ctx, seen) })
	if err != nil {
		return nil, 0, err
	}
	end := passed
	switch {
	case m.Budget > 0 && b.last() != engine.Win:
		end = failed
	case m.Budget > 0:
	case b.last() != m.StopsAfter:
		end = blocked
	default:
		b.fault, err = p.end(j.ctx, b.last())
		if b.fault != nil {
			end = failed
		}
	}
	b.output = p.output
	return b, end, cmp.Or(err, p.Leave(j.ctx, b.last()))
}

// shrink returns a failure of the same kind in the smallest maze where it finds one.
func (j *Judge) shrink(p *Contestant, m *suite.Match, b *playthrough, r *rand.Rand) (*playthrough, error) {
	if b.fault != nil && b.fault.Kind == fuzz.Timeout && p.permanent == nil {
		return b, nil
	}
	for rows, cols := smallest, smallest; rows*cols < min(b.start.Rows*b.start.Cols, 400); rows, cols = cols, rows+2 {
		small := *m
		small.Cycles.Max = max(m.Cycles.Min, min(m.Cycles.Max, rows*cols/25))
		for i := range smallTries {
			other, end, err := j.tryMaze(p, m, newMaze(p.arena, &small, r, i, rows, cols))
			switch alike := err == nil && (other.fault == nil) == (b.fault == nil) && (b.fault == nil || other.fault.Kind == b.fault.Kind); {
			case err != nil || end == failed && alike:
				return other, err
			case other.fault.Fatal():
				return b, nil
			}
		}
	}
	return b, nil
}

func (j *Judge) failure(p *Contestant, c *suite.Case, b *playthrough) *verdict.Failure {
	f := &verdict.Failure{Suite: suite.Place(c, c.Line), Config: j.planner.Assignment.Spec.Format.Print(b.start), Steps: len(b.moves), Generated: true,
		Fault: target.Describe(j.submission, b.fault), Output: verdict.Clip(b.output), Boards: verdict.NewBoards(j.planner.Assignment.Spec.Format, cmp.Or(b.crowded, b.start), nil, b.end), Calls: []string{assignment.PlayRequest}}
	if len(b.moves) == 0 {
		f.Boards.Actual = nil
	}
	from := 0
	if len(b.moves) > movesTold+1 {
		from = len(b.moves) - movesTold
		f.Calls[0] += fmt.Sprintf(", and frames 1 to %d", from)
	}
	for i := from; i < len(b.moves); i++ {
		f.Calls = append(f.Calls, fmt.Sprintf("frame %d: %s gives %s", i+1, cmp.Or(b.moves[i], "no move"), b.seen[i]))
	}
	if c.Match.Budget == 0 {
		f.Expected = "it stops after " + b.last()
		return f
	}
	room := p.arena.Room(b.start)
	f.Expected = fmt.Sprintf("%s within %d frames, for %d cells", engine.Win, b.frames, room)
	if b.fault == nil {
		visited := map[engine.Point]bool{p.arena.Where(b.start, 0): true}
		for _, cell := range b.trail {
			visited[cell] = true
		}
		f.Actual = fmt.Sprintf("still searching, having been in %d of them", len(visited))
		if round := b.round(); len(round) > 0 {
			f.Differences = append(f.Differences, fmt.Sprintf("it repeats the same moves for ever: %.80s", strings.Join(round, " ")))
		}
	}
	f.Differences = append(f.Differences, b.blocks...)
	return f
}

// round returns the moves that bring the player back to where it was, over and over, for the whole second half of the game.
func (b *playthrough) round() []string {
	half := len(b.moves) / 2
	for n := 1; n <= half; n++ {
		if slices.Equal(b.moves[half:], b.moves[half-n:len(b.moves)-n]) && slices.Equal(b.trail[half:], b.trail[half-n:len(b.trail)-n]) {
			return slices.DeleteFunc(slices.Clone(b.moves[len(b.moves)-n:]), func(move string) bool { return move == "" })
		}
	}
	return nil
}
