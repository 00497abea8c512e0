package conformance

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math/rand"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

const (
	// smallest is the side from which smaller mazes are tried after a failure, and smallTries the number of each size.
	smallest, smallTries = 5, 16
	// leastMazes are played for each case, however slow the player is.
	leastMazes = 4
	// movesTold is the number of last moves in a failure.
	movesTold = 5
)

// vetMatches refuses matches that the assignment, or the way of running submissions, cannot play.
func (e *Examiner) vetMatches() error {
	a := e.assignment
	if a.Arena() != nil && e.options.Exec != "" {
		return fmt.Errorf("--exec cannot run a player of %s, since each request depends on the last reply: use --stdio, and flush after each line", a.Name)
	}
	for c := range suite.Cases(e.suites) {
		switch m := c.Match; {
		case m == nil:
		case a.Arena() == nil:
			return c.Suite.Fault(c.Line, "this case needs players: a game that has them, and the way %s under [java.ways]", playRequest)
		case m.Way != "" && a.library.Families[m.Way] == nil:
			return c.Suite.Fault(c.Line, "there is no way %s under [java.ways]", m.Way)
		}
	}
	return nil
}

// fits reports whether a match is for this kind of submission.
func (e *Examiner) fits(m *suite.Match) bool {
	return m.Mazes > 0 || m.Opens == (e.rubric == boardRubric)
}

// playMatches puts the submission through the matches of every check.
func (x *exam) playMatches() error {
	if x.assignment.Arena() == nil {
		return nil
	}
	p, err := x.choosePlayer()
	if err != nil {
		return err
	}
	for _, r := range x.results {
		for i := 0; i < len(r.matches) && r.failure == nil; i++ {
			held, f, err := x.tryMatch(p, r.matches[i], true)
			if err != nil {
				return err
			}
			if r.tally[passed] += held; f != nil {
				f.Check, f.Rule, f.Hidden, r.failure = r.Name, r.Text, r.suite.Hidden, f
				if f.Fault != nil {
					x.flagStandIns(f.Fault.Message)
				}
			} else if held == 0 {
				r.excuse = "the player played no game as far as " + r.matches[i].Match.StopsAfter
			}
		}
	}
	return nil
}

// tryMatch returns the number of games in which a case held, and its first failure.
func (x *exam) tryMatch(p *Contestant, c *suite.Case, shrink bool) (held int, f *Failure, err error) {
	m := c.Match
	if m.Mazes == 0 {
		if f, err = x.tryStart(p, c); f == nil {
			held = 1
		}
		return held, f, err
	}
	hash := fnv.New64a()
	fmt.Fprintln(hash, x.options.Seed, suiteName(c.Suite.Name), *m)
	r := rand.New(rand.NewSource(int64(hash.Sum64() >> 1)))
	for i, z := range mazes(p.arena, m, r) {
		if i >= leastMazes && x.overdue() {
			break
		}
		b, end, err := x.tryMaze(p, m, z)
		if err == nil && end == failed && shrink {
			b, err = x.shrinkBout(p, m, b, r)
		}
		switch {
		case err != nil:
			return 0, nil, err
		case end == failed:
			return held, x.boutFailure(p, c, b), nil
		case end == passed:
			held++
		case b.fault.Fatal(): // not this check's business, and each costs a process
			return held, nil, nil
		}
	}
	return held, nil, nil
}

// tryStart makes the one request of a match without mazes.
func (x *exam) tryStart(p *Contestant, c *suite.Case) (*Failure, error) {
	var reply fuzz.Reply
	var err error
	f := &Failure{Suite: place(c, c.Line), Calls: []string{playRequest}, Expected: "a move"}
	if c.Match.Opens {
		_, reply.Fault, err = p.move(x.ctx, "")
	} else {
		f.Calls, f.Expected = []string{fmt.Sprintf("%s(%s)", c.Match.Way, simpleName(p.Class))}, "no fault"
		reply, err = p.begin(x.ctx, c.Match.Way)
	}
	f.Fault, f.Output = x.describe(reply.Fault), clip(p.output)
	if err = cmp.Or(err, p.Leave(x.ctx, "")); err != nil || reply.Fault == nil {
		return nil, err
	}
	return f, nil
}

// tryMaze plays one game. It is blocked if it does not come to the ending that is checked.
func (x *exam) tryMaze(p *Contestant, m *suite.Match, z maze) (*bout, ending, error) {
	b, err := z.play(x.assignment.game, p.arena, func(seen string) (string, *fuzz.Fault, error) { return p.move(x.ctx, seen) })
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
		if b.fault, err = p.end(x.ctx, b.last()); b.fault != nil {
			end = failed
		}
	}
	b.output = p.output
	return b, end, cmp.Or(err, p.Leave(x.ctx, b.last()))
}

// shrinkBout returns a failure of the same kind in the smallest maze where it finds one.
func (x *exam) shrinkBout(p *Contestant, m *suite.Match, b *bout, r *rand.Rand) (*bout, error) {
	if b.fault != nil && b.fault.Kind == fuzz.Timeout && p.hopeless == nil {
		return b, nil
	}
	for rows, cols := smallest, smallest; rows*cols < min(b.start.Rows*b.start.Cols, 400) && !x.overdue(); rows, cols = cols, rows+2 {
		small := *m
		small.Cycles.Max = max(m.Cycles.Min, min(m.Cycles.Max, rows*cols/25))
		for i := range smallTries {
			other, end, err := x.tryMaze(p, m, newMaze(p.arena, &small, r, i, rows, cols))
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

func (x *exam) boutFailure(p *Contestant, c *suite.Case, b *bout) *Failure {
	f := &Failure{Suite: place(c, c.Line), Config: x.assignment.Spec.Format.Print(b.start), Steps: len(b.moves), Generated: true,
		Fault: x.describe(b.fault), Output: clip(b.output), Boards: x.pictures(cmp.Or(b.crowded, b.start), nil, b.end), Calls: []string{playRequest}}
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
	if f.Expected = fmt.Sprintf("%s within %d frames, for %d cells", engine.Win, b.frames, room); b.fault == nil {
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
func (b *bout) round() []string {
	half := len(b.moves) / 2
	for n := 1; n <= half; n++ {
		if slices.Equal(b.moves[half:], b.moves[half-n:len(b.moves)-n]) && slices.Equal(b.trail[half:], b.trail[half-n:len(b.trail)-n]) {
			return slices.DeleteFunc(slices.Clone(b.moves[len(b.moves)-n:]), func(move string) bool { return move == "" })
		}
	}
	return nil
}
