// Package tournament plays matches between players, and ranks them.
package tournament

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/submission"
	"github.com/trenta/trenta/internal/progress"
)

// An Entry is a player that is put forward for a tournament.
type Entry struct {
	// Player is the name of a built-in player, or the path of a submission.
	Player string
	// Stdio and Build are its commands, if it has its own.
	Stdio, Build string
}

// A Tournament says who plays, and how.
type Tournament struct {
	Entries []Entry
	// Options give the seed and the confinement. Their commands are for submissions that have neither their own nor any Java.
	Options conformance.Options
	// Matches is rounded up, so that every player has every seat in every maze.
	Matches            int
	Rows, Cols, Cycles int
	// Seats is the most players in one match.
	Seats int
	// Frames is the length at which a match is drawn; 0 means 16 for each cell.
	Frames int
	// Frame is the time that a frame lasts; 0 means lock step.
	Frame time.Duration
	// Replay, unless 0, is the only match that is played, counting from 1.
	Replay int
	// Progress, unless nil, is called after each match.
	Progress func(done, all int)
}

const framesPerCell = 16

// A participant is an entry that can play.
type participant struct {
	*Standing
	// builtIn names it if it has no contestant.
	builtIn    string
	contestant *conformance.Contestant
	// byMaze has its wins in each maze; hangs counts its time-outs.
	byMaze []int
	hangs  int
}

// A contest is a tournament under way.
type contest struct {
	Tournament
	assignment   *conformance.Assignment
	arena        engine.Arena
	participants []*participant
	ranking      *Ranking
	examiners    map[[2]string]*conformance.Examiner // by commands
	closers      []func()
}

// Play runs the tournament by the rules of an assignment for players.
func (t Tournament) Play(ctx context.Context, a *conformance.Assignment) (*Ranking, error) {
	c := &contest{Tournament: t, assignment: a, arena: a.Arena(), examiners: map[[2]string]*conformance.Examiner{},
		ranking: &Ranking{Schema: result.Schema, Seed: t.Options.Seed, FrameMillis: t.Frame.Seconds() * 1000, LeftOut: []Absence{}}}
	if c.arena == nil || a.Engine() == nil {
		return nil, fmt.Errorf("%s is not an assignment for players", a.Name)
	}
	defer func() {
		for _, done := range slices.Backward(c.closers) {
			done()
		}
	}()
	if err := c.admit(ctx); err != nil {
		return nil, err
	}
	if err := c.run(ctx); err != nil {
		return nil, err
	}
	c.rank()
	return c.ranking, nil
}

// admit builds the entries, and lists those that cannot play.
func (c *contest) admit(ctx context.Context) error {
	c.Options.Hide = slices.Clone(c.Options.Hide)
	for _, e := range c.Entries {
		if path, err := filepath.Abs(e.Player); err == nil && !slices.Contains(c.arena.Players(), e.Player) {
			c.Options.Hide = append(c.Options.Hide, path)
		}
	}
	task := progress.Start(ctx, "building players", len(c.Entries))
	defer task.End()
	taken := map[string]int{}
	for _, e := range c.Entries {
		r := &participant{Standing: &Standing{Name: e.Player}, builtIn: e.Player}
		var err error
		if !slices.Contains(c.arena.Players(), e.Player) {
			r.Name, r.builtIn = submission.Name(e.Player), ""
			err = c.enter(ctx, r, e)
		}
		task.Add(1)
		taken[r.Name]++
		if taken[r.Name] > 1 {
			r.Name += fmt.Sprintf(" (%d)", taken[r.Name])
		}
		switch {
		case submission.Ungradable(err) || errors.Is(err, conformance.ErrCannotPlay):
			c.ranking.LeftOut = append(c.ranking.LeftOut, Absence{r.Name, strings.TrimPrefix(err.Error(), conformance.ErrCannotPlay.Error()+": ")})
		case err != nil:
			return err
		default:
			c.participants = append(c.participants, r)
		}
	}
	if len(c.participants) == 0 {
		reasons := []error{errors.New("no player can play")}
		for _, a := range c.ranking.LeftOut {
			reasons = append(reasons, fmt.Errorf("%s: %s", a.Name, a.Reason))
		}
		return errors.Join(reasons...)
	}
	return nil
}

func (c *contest) enter(ctx context.Context, r *participant, e Entry) error {
	s, err := submission.Open(ctx, e.Player)
	if err != nil {
		return err
	}
	c.closers = append(c.closers, s.Close)
	o := c.Options
	if e.Stdio == "" && holdsJava(s.Dir) {
		o.Stdio, o.Build = "", ""
	}
	o.Stdio, o.Build = cmp.Or(e.Stdio, o.Stdio), cmp.Or(e.Build, o.Build)
	key := [2]string{o.Stdio, o.Build}
	if c.examiners[key] == nil {
		if c.examiners[key], err = conformance.NewExaminer(ctx, c.assignment, o); err != nil {
			return fmt.Errorf("%s: %w", e.Player, err)
		}
		c.closers = append(c.closers, c.examiners[key].Close)
	}
	if r.contestant, err = c.examiners[key].Enter(ctx, s.Dir); err == nil {
		r.Class, r.Warnings = r.contestant.Class, slices.Concat(s.Warnings, r.contestant.Warnings)
		c.closers = append(c.closers, r.contestant.Close)
	}
	return err
}

func holdsJava(dir string) (found bool) {
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error { // what cannot be read is no Java
		found = found || slices.Contains([]string{".java", ".class"}, strings.ToLower(filepath.Ext(path)))
		return nil
	})
	return found
}

// run plays the matches. In each maze the players stand in a ring, shuffled anew, which
// turns by one place for each match: so each has every start and every place in the joining order once.
func (c *contest) run(ctx context.Context) error {
	n, r := len(c.participants), c.ranking
	r.Mazes = (max(c.Matches, 1) + n - 1) / n
	r.Matches = r.Mazes * n
	if c.Replay > r.Matches {
		return fmt.Errorf("there is no match %d to replay, since the tournament has %d; see --matches", c.Replay, r.Matches)
	}
	task := progress.Start(ctx, "playing matches", r.Matches)
	defer task.End()
	random := rand.New(rand.NewSource(c.Options.Seed))
	for maze := range r.Mazes {
		start := c.arena.Field(random, c.Rows, c.Cols, c.Cycles, min(n, max(c.Seats, 1)))
		for r.Seats = 0; c.arena.Sees(start, r.Seats) != ""; {
			r.Seats++
		}
		if r.Seats == 0 {
			return errors.New("the maze has no room for a player; give a larger --size")
		}
		r.Rows, r.Cols, r.Cycles, r.Frames = start.Rows, start.Cols, c.Cycles, cmp.Or(c.Frames, framesPerCell*c.arena.Room(start))
		seed, ring := random.Int63(), random.Perm(n)
		for _, p := range c.participants {
			p.byMaze = append(p.byMaze, 0)
		}
		for turn := range n {
			seated := make([]*participant, r.Seats)
			for seat := range seated {
				seated[seat] = c.participants[ring[(turn+seat)%n]]
			}
			if number := maze*n + turn + 1; c.Replay == 0 || c.Replay == number {
				if err := c.match(ctx, number, start, seed, seated); err != nil {
					return err
				}
			}
			task.Add(1)
		}
	}
	return nil
}

// match plays and scores one match.
func (c *contest) match(ctx context.Context, number int, start *engine.Config, seed int64, seated []*participant) error {
	for _, p := range c.participants {
		// A class has more players than the machine has room for processes.
		if p.contestant != nil && len(c.participants) > 2*len(seated) && !slices.Contains(seated, p) {
			p.contestant.Rest()
		}
	}
	m := &match{contest: c, record: Match{Number: number, Config: c.assignment.Spec.Format.Print(start)}}
	for i, p := range seated {
		s := &seat{participant: p, replies: make(chan decision, 1)}
		if p.contestant == nil {
			// Chance belongs to the seat, so that two of a kind fare alike.
			s.player = c.arena.Player(p.builtIn, rand.New(rand.NewSource(seed+int64(i))))
		}
		m.seats, m.record.Players = append(m.seats, s), append(m.record.Players, p.Name)
		p.Played++
	}
	if err := m.play(ctx, start); err != nil {
		return err
	}
	if m.record.Winner == "" {
		c.ranking.Drawn++
	}
	c.ranking.Results = append(c.ranking.Results, m.record)
	if c.Progress != nil {
		c.Progress(number, c.ranking.Matches)
	}
	return nil
}
