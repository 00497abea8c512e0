package fuzz

import (
	"context"
	"slices"

	"github.com/trenta/trenta/engine"
)

const (
	// searchTries bounds the shrinking of a finding, and freshTries the shrinking that starts the program again and again.
	searchTries, freshTries = 6000, 1500
	// confirmations is how often a finding is played again, each time on a fresh program.
	confirmations = 3
	// maxNeighbours bounds the games that are tried ahead of one that fails only in company.
	maxNeighbours = 64
)

// confirm replaces a report's finding by the smallest that replays alone, or else calls it flaky.
func (s *Search) confirm(ctx context.Context, report *Report) error {
	f, err := s.alone(ctx, report.Finding)
	if f != nil {
		small, err := s.Referee.Shrink(ctx, s.Program, f, true, searchTries)
		if err != nil {
			return err
		}
		if sure, err := s.sure(ctx, report, small); sure || err != nil {
			return err
		}
		// What earlier games left behind has misled the shrinker.
	} else {
		report.Flaky = true
		if err != nil || report.Finding.Fault.Cost() >= hangCost {
			return err
		}
		if f, err = s.inCompany(ctx, report); err != nil {
			return err
		}
	}
	tries := freshTries
	if f == nil { // a bug in a random choice may still show every time on a smaller board
		f, tries = report.Finding, freshTries/4
	}
	if f, err = s.Referee.shrink(ctx, s.Program, f, shrinking{strict: true, fresh: true}, tries); err != nil {
		return err
	}
	_, err = s.sure(ctx, report, f)
	return err
}

// sure makes a shrunk finding the report's, unless it is flaky. Among the many
// tries of shrinking, a failure that depends on chance may have looked steady.
func (s *Search) sure(ctx context.Context, report *Report, f *Finding) (bool, error) {
	again, err := s.steady(ctx, f.Case, f)
	if again != nil && f.Fault.Cost() < hangCost {
		again, err = s.steady(ctx, f.Case, f)
	}
	report.Flaky = again == nil
	if report.Flaky {
		return false, err
	}
	if slices.ContainsFunc(f.Frames[1:], func(f Frame) bool { return isLoad(f.Request) && f.Refusal == "" }) {
		f.Differences = append(f.Differences, "it takes two games to show this, so look for something that outlasts a load")
	}
	report.Finding = f
	return true, nil
}

// alone returns the finding as it replays on a fresh program, or nil. Where
// steps have several right results, it first starts from the program's own last one.
func (s *Search) alone(ctx context.Context, f *Finding) (*Finding, error) {
	if _, judged := s.Referee.Game.(engine.Judge); judged && f.Steps() > 1 && f.Before != nil && s.Referee.Spec.Format.Legal(f.Before) == nil && !isLoad(f.Request()) {
		if again, err := s.steady(ctx, Case{f.Before, []engine.Request{f.Request()}}, f); again != nil || err != nil {
			return again, err
		}
	}
	return s.steady(ctx, f.Case, f)
}

// inCompany looks for a game after which the finding's fails every time.
func (s *Search) inCompany(ctx context.Context, report *Report) (*Finding, error) {
	if !s.Reloads {
		return nil, nil
	}
	var last []engine.Request
	for _, frame := range report.Finding.Frames {
		last = append(last, frame.Request)
	}
	for _, t := range report.neighbours[:min(len(report.neighbours), maxNeighbours)] {
		both := t.caseUpTo(t.Scored)
		if t.Watched() {
			both = t.caseUpTo(len(t.Frames)) // what is left behind may come from the open point, as a loser that is away does
		}
		both.Steps = slices.Concat(both.Steps, last)
		if f, err := s.steady(ctx, both, report.Finding); f != nil || err != nil {
			return f, err
		}
	}
	return nil, nil
}

// steady returns the finding of a case that fails like f every time on a fresh program, or else nil.
func (s *Search) steady(ctx context.Context, c Case, f *Finding) (*Finding, error) {
	trials, err := s.Referee.Prepare(ctx, []Case{c})
	if err != nil {
		return nil, err
	}
	return s.Referee.confirm(ctx, s.Program, trials[0], true, f, confirmations)
}
