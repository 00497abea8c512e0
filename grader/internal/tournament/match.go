package tournament

import (
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

const (
	// maxHangs is the number of time-outs after which a player forfeits the rest of its matches.
	maxHangs = 3
	// finishGrace is how long a player that is thinking when a match ends has, before its process is ended.
	finishGrace = 100 * time.Millisecond
)

// A match is one game among the players in its seats. Each is asked for one
// move at a time, and only what it has answered is played, so none can move twice in a frame.
type match struct {
	*contest
	// seats has those still on the board, in joining order.
	seats  []*seat
	record Match
	state  engine.State
}

type seat struct {
	*participant
	player engine.Player // nil for a submission
	seen   string
	// thinking says that it owes a decision, which comes through replies.
	thinking bool
	replies  chan decision
	// decided is a decision that has come and is not yet played.
	decided *decision
}

type decision struct {
	move  string
	fault *conformance.Fault
	err   error
}

// ask has a seat begin to decide its next move, unless it is at it already.
func (s *seat) ask(ctx context.Context) {
	switch seen := s.seen; {
	case s.thinking || s.decided != nil:
	case s.player != nil:
		s.decided = &decision{move: s.player.Move(seen)}
	case s.hangs >= maxHangs:
		s.decided = &decision{fault: s.Fault}
	default:
		s.thinking = true
		go func() {
			var d decision
			d.move, d.fault, d.err = s.contestant.Move(ctx, seen)
			s.replies <- d
		}()
	}
}

// listen takes a seat's decision if it has come, or with wait, when it comes.
func (s *seat) listen(wait bool) {
	if s.thinking && (wait || len(s.replies) > 0) {
		s.decided, s.thinking = new(<-s.replies), false
	}
}

func (m *match) play(ctx context.Context, start *engine.Config) error {
	asking, stop := context.WithCancel(ctx)
	defer stop()
	everybody := slices.Clone(m.seats)
	m.state, _ = m.assignment.Engine().Start(start, engine.Options{})
	m.film()
	err := m.frames(asking)
	defer time.AfterFunc(finishGrace, stop).Stop()
	var leaving errgroup.Group
	for _, s := range everybody {
		if s.contestant != nil {
			leaving.Go(func() error {
				s.listen(true)
				return s.contestant.Leave(ctx, s.seen)
			})
		}
	}
	return errors.Join(err, leaving.Wait())
}

func (m *match) frames(ctx context.Context) error {
	for m.record.Frames < m.ranking.Frames && m.record.Winner == "" {
		for _, s := range m.seats {
			s.ask(ctx)
		}
		// The clock starts once everybody has a first move, since starting a process is no part of the game.
		wait := m.Frame == 0 || m.record.Frames == 0
		if !wait {
			select {
			case <-time.After(m.Frame):
			case <-ctx.Done():
			}
		}
		for _, s := range m.seats {
			s.listen(wait)
		}
		if err := errors.Join(ctx.Err(), m.dropFaulty()); err != nil || len(m.seats) == 0 {
			return err
		}
		if err := m.step(); err != nil {
			return err
		}
	}
	return nil
}

// dropFaulty takes players that cannot go on off the board, where they would block a corridor for good.
func (m *match) dropFaulty() error {
	for i, s := range slices.Backward(m.seats) {
		switch d := s.decided; {
		case d != nil && d.err != nil:
			return d.err
		case d == nil || d.fault == nil:
			continue
		case d.fault.Kind == string(fuzz.Timeout):
			s.hangs++
		}
		s.Faults++
		if s.Fault == nil || s.hangs == maxHangs {
			s.Fault, s.Forfeited = s.decided.fault, s.hangs == maxHangs
		}
		m.record.Dropped = append(m.record.Dropped, s.Name)
		m.state, _ = m.assignment.Engine().Start(m.arena.Leave(m.state.Config(), i), engine.Options{})
		m.seats = slices.Delete(m.seats, i, i+1)
	}
	return nil
}

// step plays one frame with the moves that have been decided.
func (m *match) step() error {
	moves := make([]string, len(m.seats))
	for i, s := range m.seats {
		if s.decided != nil {
			moves[i] = s.decided.move
		} else {
			s.Missed++
		}
	}
	m.record.Frames++
	if _, err := m.state.Step(m.arena.Frame(moves, m.record.Frames == m.ranking.Frames)); err != nil {
		return err
	}
	for i, s := range m.seats {
		s.seen, s.decided = m.arena.Sees(m.state.Config(), i), nil
		if s.seen == engine.Win {
			m.record.Winner = s.Name
			s.Wins++
			s.byMaze[len(s.byMaze)-1]++
		}
	}
	m.film()
	return nil
}

// film keeps the present frame of a match that is to be replayed.
func (m *match) film() {
	if m.Replay == 0 {
		return
	}
	shot := Shot{Config: m.assignment.Spec.Format.Print(m.state.Config())}
	for _, s := range m.seats {
		shot.Players = append(shot.Players, s.Name)
	}
	m.record.Film = append(m.record.Film, shot)
}
