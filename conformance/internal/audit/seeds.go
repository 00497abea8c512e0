package audit

import (
	"context"
	"sync"
	"time"

	"github.com/trenta/trenta/conformance/internal/counterexample"
	"github.com/trenta/trenta/conformance/internal/exam"
	"github.com/trenta/trenta/conformance/internal/verdict"
)

const (
	// acceptedSeeds is the number of seeds on which an accepted solution is graded.
	acceptedSeeds = 4
	// acceptedGames is the number of games that it then plays, unless they take longer than acceptedTime.
	// A search of that length also generates the suites' other cases ten times over.
	acceptedGames, acceptedTime = 20_000, 2 * time.Second
)

// stress grades an accepted solution on further seeds, and then searches for a case that some other seed could bring.
// It stops at the first fault, so the verdict is that of the seed which shows it.
func (b *bench) stress(ctx context.Context, s *solution) error {
	first := s.Seed
	for seed := first + 1; seed < first+acceptedSeeds && passes(s.Verdict); seed++ {
		if err := b.examine(ctx, s, seed); err != nil {
			return err
		}
	}
	if !passes(s.Verdict) {
		return nil
	}
	s.Seed = first
	return b.with(ctx, s, first, func(e *exam.Examiner, dir string) error {
		if b.assignment.Arena() != nil || e.Planner().Recorded() {
			return nil
		}
		began := sync.OnceValue(time.Now) // when the first games have been played
		inTime := func(int) bool { return time.Since(began()) < acceptedTime }
		found, err := counterexample.SearchFolder(ctx, e, dir, counterexample.Bounds{Games: acceptedGames, Progress: inTime})
		// No suite generates malformed input.
		if err == nil && found.Counterexample != nil && found.Counterexample.Rule != "malformed-input" {
			s.Counterexample = found.Counterexample
		}
		return err
	})
}

func passes(v *verdict.Verdict) bool { return v.NotCompiled+v.Refused == "" && faultless(v) }
