// Package counterexample looks for cases on which a submission is wrong, beyond those that grading runs.
package counterexample

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/trenta/trenta/conformance/internal/attempt"
	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/exam"
	"github.com/trenta/trenta/conformance/internal/explain"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
)

const (
	// gamesPerRound is the number of games for which a search generates the suites' other cases once more.
	gamesPerRound = 2000
	// maxRounds bounds that, and openRounds is the number for a search that only time bounds.
	maxRounds, openRounds = 20, 5
)

// Bounds say how far a search goes.
type Bounds struct {
	// Games bounds the generated games; 0 is no bound.
	Games int
	// Progress, if set, is told the games so far, and returns false to stop them.
	Progress func(games int) bool
	// All goes on past the first finding, for one counterexample of each broken rule.
	All bool
}

// A search is one pass over a submission, after its exam.
type search struct {
	*attempt.Log
	ctx context.Context
}

// SearchFolder is [Search] on the submission in a private folder.
func SearchFolder(ctx context.Context, e *exam.Examiner, dir string, q Bounds) (*verdict.Search, error) {
	if err := searchable(e.Planner()); err != nil {
		return nil, err
	}
	p, s, err := e.Open(ctx, dir)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	return Search(ctx, p, s, q)
}

// Search runs the suites of every method with more generated cases, plays games, and gives the loader malformed input.
func Search(ctx context.Context, p *plan.Planner, s *target.Submission, q Bounds) (*verdict.Search, error) {
	rounds := min(q.Games/gamesPerRound, maxRounds)
	if q.Games == 0 {
		rounds = openRounds
	}
	if rounds > 1 {
		p = p.Scaled(rounds)
	}
	for {
		log, err := exam.Observe(ctx, p, s, exam.Scope{FirstFailure: !q.All, Public: true})
		if err != nil {
			return nil, err
		}
		found, err := (&search{log, ctx}).run(q, s.Warnings)
		if !errors.Is(err, attempt.ErrIsolated) {
			return found, err
		}
	}
}

func (x *search) run(q Bounds, warnings []string) (*verdict.Search, error) {
	found := &verdict.Search{Seed: x.Options.Seed, Choices: x.Relevant(x.Plan.Referee.Reading), Warnings: warnings,
		Reached: []verdict.Reach{}, Methods: x.tried(), Counterexamples: []*verdict.Counterexample{}}
	// Games come first in the report, since they are shrunk furthest.
	if err := x.searchGames(q, found); err != nil {
		return nil, err
	}
	steady := func(c *verdict.Counterexample) bool { return !c.Flaky }
	if q.All || !slices.ContainsFunc(found.Counterexamples, steady) {
		if err := x.addFailures(found); err != nil {
			return nil, err
		}
	}
	if i := slices.IndexFunc(found.Counterexamples, steady); i > 0 {
		found.Counterexamples[0], found.Counterexamples[i] = found.Counterexamples[i], found.Counterexamples[0]
	}
	if q.All || len(found.Counterexamples) == 0 {
		if err := x.searchParser(found); err != nil {
			return nil, err
		}
	}
	if len(found.Counterexamples) > 0 {
		found.Counterexample = found.Counterexamples[0]
	}
	if !q.All {
		found.Counterexamples = found.Counterexamples[:min(len(found.Counterexamples), 1)]
	}
	return found, nil
}

// addFailures adds a counterexample for each failed check that has none yet.
func (x *search) addFailures(found *verdict.Search) error {
	e, err := explain.New(x.ctx, x.Log)
	if err != nil {
		return err
	}
	for i, r := range e.Checks {
		check := x.Planned[i]
		known := slices.ContainsFunc(found.Counterexamples, func(c *verdict.Counterexample) bool {
			return c.Method == check.Method && c.Rule == check.Name && !c.Flaky
		})
		if r.Status != verdict.Failed || known {
			continue
		}
		shown, methods := e.Shown[i], []string{check.Method}
		game := shown.First().Finding
		if game != nil {
			methods = shown.Case.Origin().Suite.Methods
		}
		c, b := newCounterexample(check.Method, e.Failure(i), game), x.suiteHead(methods, engine.Rule{Name: check.Name, Text: check.Text})
		shown.Case.Write(b, shown.Try)
		c.Suite = b.String()
		found.Counterexamples = append(found.Counterexamples, c)
	}
	return nil
}

// tried says how far each method of the rubric was tried.
func (x *search) tried() (methods []verdict.Tried) {
	d := blame.Decide(&x.Observations)
	for _, method := range x.Methods {
		t := verdict.Tried{Method: method, Reason: "its suites are hidden"}
		for i, check := range x.Planned {
			if check.Method != method {
				continue
			}
			for _, c := range x.Checks[i].Cases {
				if status := c.Status(); status == verdict.Held || status == verdict.Failed {
					t.Cases++
				}
			}
			t.Generated = t.Generated || slices.ContainsFunc(slices.Concat(check.Scripts, check.Generated), plan.Case.IsGenerated)
			t.Reason = "the search ended at its first finding"
			if d.Checks[i].Status == verdict.Blocked {
				t.Reason = explain.WhyBlocked(x.Log, i, d.Checks[i])
			}
		}
		if t.Cases > 0 {
			t.Reason = ""
		}
		methods = append(methods, t)
	}
	return methods
}

// searchable says why an assignment's submissions cannot be searched, if they cannot.
func searchable(p *plan.Planner) error {
	switch a := p.Assignment; {
	case a.Arena() != nil:
		return fmt.Errorf("a player has no rules to depart from: trenta grade %s PATH --seed N tries other mazes for each N, and trenta arena plays it against others", a.Name)
	case p.Recorded():
		return fmt.Errorf("%s has no reference to play against: its suites hold all its expected values, so use trenta grade", a.Name)
	}
	return nil
}
