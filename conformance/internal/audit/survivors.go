package audit

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/trenta/trenta/conformance/internal/counterexample"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
)

const (
	// survivorGames is the number of games that a survivor plays, unless they take longer than survivorTime.
	survivorGames, survivorTime = 1000, 3 * time.Second
	// survivorScale multiplies the boards that the suites generate.
	survivorScale = 4
)

// A searcher looks for cases that tell mutants from the reference. It is safe for concurrent use.
type searcher struct {
	// wider is made for the first mutant that the suites miss.
	wider func() (*widerPlan, error)
}

// A widerPlan has the suites with more generated cases, and the variations of their cases.
type widerPlan struct {
	planner *plan.Planner
	// pinned scores every open point. It is nil if the planner does so already.
	pinned *plan.Planner
	// ownFault is the rule that the reference itself breaks in a search, as by hanging on malformed input.
	ownFault string
}

func newSearcher(ctx context.Context, m *mutator) *searcher {
	return &searcher{sync.OnceValues(func() (*widerPlan, error) {
		variations, err := m.planner.VariedSuites()
		if err != nil {
			return nil, err
		}
		w := &widerPlan{planner: m.planner.Scaled(survivorScale)}
		w.planner.Suites = slices.Concat(m.planner.Suites, variations)
		if open := m.planner.Unpinned(); open != 0 {
			w.pinned = m.planner.Scaled(1)
			w.pinned.Pinned |= open
		}
		return w, m.with(ctx, nil, func(s *target.Submission) error {
			c, err := search(ctx, w.planner, s)
			if c != nil {
				w.ownFault = c.Rule
			}
			return err
		})
	})}
}

// tell returns the status of a mutant that the suites miss, and a survivor's case.
func (r *searcher) tell(ctx context.Context, s *target.Submission) (MutantStatus, *verdict.Counterexample, error) {
	w, err := r.wider()
	if err != nil {
		return "", nil, err
	}
	c, err := search(ctx, w.planner, s)
	if err != nil {
		return "", nil, err
	}
	if c != nil && c.Rule != w.ownFault {
		c.Failure.Suite = ""                       // the case is in no suite yet
		_, c.Suite, _ = strings.Cut(c.Suite, "\n") // the comment that names trenta fuzz
		return MutantSurvived, c, nil
	}
	if w.pinned == nil {
		return MutantAlike, nil, nil
	}
	c, err = search(ctx, w.pinned, s)
	if c != nil && c.Rule != w.ownFault {
		return MutantOpen, nil, err
	}
	return MutantAlike, nil, err
}

// search returns a small case on which a program departs from the reference, or nil.
func search(ctx context.Context, p *plan.Planner, s *target.Submission) (*verdict.Counterexample, error) {
	began := sync.OnceValue(time.Now) // when the first games have been played
	inTime := func(int) bool { return time.Since(began()) < survivorTime }
	found, err := counterexample.Search(ctx, p, s, counterexample.Bounds{Games: survivorGames, Progress: inTime})
	if err != nil {
		return nil, err
	}
	return found.Counterexample, nil
}
