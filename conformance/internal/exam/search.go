package exam

import (
	"context"
	"fmt"
	"slices"

	"github.com/trenta/trenta/conformance/internal/blame"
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

// Search looks for cases on which a submission is wrong. It runs the suites of every
// method with more generated cases, plays games, and gives the loader malformed input.
func Search(ctx context.Context, p *plan.Planner, s *target.Submission, q Bounds) (found *verdict.Search, err error) {
	rounds := min(q.Games/gamesPerRound, maxRounds)
	if q.Games == 0 {
		rounds = openRounds
	}
	if rounds > 1 {
		p = p.Scaled(rounds)
	}
	x := newExam(ctx, p, s, scope{firstFailure: !q.All, public: true})
	err = isolating(func() error {
		found, err = x.search(q)
		return err
	})
	return found, err
}

func (x *exam) search(q Bounds) (*verdict.Search, error) {
	if err := x.observe(); err != nil {
		return nil, err
	}
	d := blame.Decide(&x.log.Observations)
	found := &verdict.Search{Seed: x.Options.Seed, Choices: x.Relevant(x.plan.Referee.Reading), Warnings: x.submission.Warnings,
		Reached: []verdict.Reach{}, Methods: x.tried(d), Counterexamples: []*verdict.Counterexample{}}
	// Games come first in the report, since they are shrunk furthest.
	if err := x.searchGames(q, found); err != nil {
		return nil, err
	}
	steady := func(c *verdict.Counterexample) bool { return !c.Flaky }
	if q.All || !slices.ContainsFunc(found.Counterexamples, steady) {
		if err := x.addFailures(d, found); err != nil {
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
func (x *exam) addFailures(d *blame.Decision, found *verdict.Search) error {
	if err := x.shrinkShown(d); err != nil {
		return err
	}
	for i, r := range d.Checks {
		check := x.log.checks[i]
		known := slices.ContainsFunc(found.Counterexamples, func(c *verdict.Counterexample) bool {
			return c.Method == check.Method && c.Rule == check.Name && !c.Flaky
		})
		if r.Status != verdict.Failed || known {
			continue
		}
		o := x.log.shown[i]
		c := newCounterexample(check.Method, x.failure(i, r), o.Finding)
		if s, isScript := o.Case.(*plan.Script); isScript {
			b := x.suiteHead([]string{check.Method}, engine.Rule{Name: check.Name, Text: check.Text})
			x.WriteScript(b, s)
			c.Suite = b.String()
		} else {
			c.Suite = x.suiteOf(o.Finding, o.Case.Origin().Suite.Methods, engine.Rule{Name: check.Name, Text: check.Text})
		}
		found.Counterexamples = append(found.Counterexamples, c)
	}
	return nil
}

// tried says how far each method of the rubric was tried.
func (x *exam) tried(d *blame.Decision) (methods []verdict.Tried) {
	for _, method := range x.Methods {
		t := verdict.Tried{Method: method, Reason: "its suites are hidden"}
		for i, check := range x.log.checks {
			if check.Method != method {
				continue
			}
			t.Cases += x.log.Checks[i].Passed + x.log.Checks[i].Doubtful
			t.Generated = t.Generated || slices.ContainsFunc(slices.Concat(check.Scripts, check.Generated), plan.Case.IsGenerated)
			t.Reason = "the search ended at its first finding"
			if d.Checks[i].Status == verdict.Blocked {
				t.Reason = x.whyBlocked(i, d.Checks[i])
			}
		}
		for range x.log.wrongCases(method) {
			t.Cases++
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
