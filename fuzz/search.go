package fuzz

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/trenta/trenta/engine"
)

const (
	// searchBatch is the number of games that a program gets at once, after a few smaller batches.
	searchBatch = 1024
	// writtenBatch is the size of the batch that the written games follow. Generated ones go first, since they say more about moves.
	writtenBatch = 64
	// splitEvery is the number of games for each whose board is split.
	splitEvery = 32
)

// A Search looks for a game on which a program departs from the rules.
type Search struct {
	Referee *Referee
	Program Program
	Seed    int64
	// Games bounds the search; 0 means no bound.
	Games int
	// Queries are requests to try besides moves, in a quarter of the games.
	Queries []string
	// Written are games to mix in, for what generated ones do seldom or never, such as an illegal request.
	Written []*Trial
	// Reloads says that a load must wipe out the game before, so a finding may consist of two games.
	Reloads bool
	// Progress, if set, is told the games so far, and returns false to stop the search.
	Progress func(games int) bool
}

// A Report is the result of a search.
type Report struct {
	Games, Moves int
	// Reached counts, for each rule of the spec, the games that checked it.
	Reached []int
	// Finding is nil if every game agreed.
	Finding *Finding
	// Flaky says that the finding did not happen every time. It is then not shrunk.
	Flaky bool

	// neighbours are the games around the finding's, the nearest earlier one first.
	neighbours []*Trial
}

type batch struct {
	trials      []*Trial
	transcripts []Transcript
}

// Run plays until the first finding, which it confirms and shrinks.
func (s *Search) Run(ctx context.Context) (*Report, error) {
	report := &Report{Reached: make([]int, len(s.Referee.Spec.Rules))}
	err := s.find(ctx, report)
	if err != nil || report.Finding == nil {
		return report, err
	}
	return report, s.confirm(ctx, report)
}

// find generates the next batch, and compares the last, while the program plays one.
func (s *Search) find(ctx context.Context, report *Report) error {
	generated, played, done := make(chan []*Trial, 1), make(chan batch, 1), make(chan struct{})
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		defer close(generated)
		return s.generate(ctx, generated, done)
	})
	group.Go(func() error {
		defer close(played)
		return s.play(ctx, generated, played, done)
	})
	group.Go(func() error {
		defer close(done)
		for l := range played {
			if err := s.compare(ctx, l, report); err != nil || report.Finding != nil || s.Progress != nil && !s.Progress(report.Games) {
				return err
			}
		}
		return nil
	})
	return group.Wait()
}

func (s *Search) generate(ctx context.Context, generated chan<- []*Trial, done <-chan struct{}) error {
	g := NewGenerator(s.Referee, s.Seed)
	// The batches have the same sizes whatever the bound, so that a seed always means the same games.
	for games, size := 0, 32; s.Games == 0 || games < s.Games; size = min(2*size, searchBatch) {
		trials, err := g.Next(ctx, "move", size)
		for i := 0; i < len(s.Queries) && err == nil; i++ {
			var more []*Trial
			more, err = g.Next(ctx, s.Queries[i], max(size/3/len(s.Queries), 1))
			trials = append(trials, more...)
		}
		if err == nil {
			err = s.splitSome(ctx, trials)
		}
		if err != nil {
			return err
		}
		if size == writtenBatch {
			trials = append(trials, s.Written...)
		}
		if s.Games > 0 {
			trials = trials[:min(len(trials), s.Games-games)]
		}
		select {
		case generated <- trials:
			games += len(trials)
		case <-done:
			return nil
		}
	}
	return nil
}

// splitSome writes the boards of a few trials in other runs than trenta's own, which the built-in games allow.
func (s *Search) splitSome(ctx context.Context, trials []*Trial) error {
	for i := splitEvery - 1; i < len(trials) && s.Referee.Game != nil; i += splitEvery {
		t := trials[i]
		if t.Case.Config == nil || t.Case.Config.Cells == nil {
			continue
		}
		load := engine.Request{Name: "load", Args: []string{splitRuns(t.Frames[0].Request.Input())}}
		split, err := s.Referee.Prepare(ctx, []Case{{Steps: append([]engine.Request{load}, t.Case.Steps...)}})
		if err != nil {
			return err
		}
		if split[0].Frames[0].Refusal == "" {
			trials[i] = split[0]
		}
	}
	return nil
}

func (s *Search) play(ctx context.Context, generated <-chan []*Trial, played chan<- batch, done <-chan struct{}) error {
	for trials := range generated {
		for len(trials) > 0 {
			transcripts, err := s.Program.Run(ctx, runsOf(trials))
			if err != nil {
				return err
			}
			select {
			case played <- batch{trials[:len(transcripts)], transcripts}:
			case <-done:
				return nil
			}
			// A hang is costly, so do not risk another while this one is being looked at.
			last := len(transcripts) - 1
			if transcripts[last].Fatal() != nil {
				if f, err := s.Referee.Compare(ctx, trials[last], &transcripts[last], true); f != nil || err != nil {
					return err
				}
			}
			trials = trials[len(transcripts):]
		}
	}
	return nil
}

func (s *Search) compare(ctx context.Context, l batch, report *Report) (err error) {
	for i, t := range l.trials {
		report.Games++
		for j := range t.Frames {
			if t.Frames[j].Request.Name == "move" {
				report.Moves++
			}
		}
		for rule := range t.Reached().All() {
			report.Reached[rule]++
		}
		report.Finding, err = s.Referee.Compare(ctx, t, &l.transcripts[i], true)
		if report.Finding != nil || err != nil {
			report.neighbours = slices.Concat(l.trials[:i], l.trials[i+1:])
			slices.Reverse(report.neighbours[:i])
			return err
		}
	}
	return nil
}
