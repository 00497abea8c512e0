package counterexample

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/attempt"
	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/internal/progress"
)

// playsGames reports whether the assignment has games that the submission can be asked to play.
func (x *search) playsGames() bool {
	a := x.Assignment
	if a.Game == nil && a.Manifest.Board == nil {
		return false
	}
	if x.Library != nil {
		return a.Library.Families[script.Load] != nil && a.Library.Families[script.Move] != nil && a.Library.Families[script.Show] != nil
	}
	return slices.ContainsFunc(x.Planned, func(c *plan.Check) bool { return len(c.Games)+len(c.Generated) > 0 })
}

// searchGames plays generated games until one goes wrong, by the ways that grading takes.
func (x *search) searchGames(q Bounds, found *verdict.Search) error {
	if !x.playsGames() {
		return nil
	}
	spec, v := x.Assignment.Spec, x.GameView(x.graded(x.methodsFor(script.Move, nil)))
	ways := v.First()
	search := fuzz.Search{Referee: x.Plan.Referee, Program: x.Program(blame.Route{Ways: ways}), Seed: x.Options.Seed, Games: q.Games}
	task := progress.Start(x.ctx, "playing games", q.Games)
	defer task.End()
	search.Progress = func(games int) bool {
		task.Set(games)
		return q.Progress == nil || q.Progress(games)
	}
	for _, query := range spec.Queries {
		if query.Draw != nil && slices.Contains(x.Methods, query.Name) {
			search.Queries = append(search.Queries, query.Name)
		}
	}
	// What the suites' cases left behind could not be traced to a game of the search.
	if _, err := x.Send(ways, []fuzz.Run{{Fresh: true}}); err != nil {
		return err
	}
	report, err := x.runSearch(&search)
	if err != nil {
		return err
	}
	isolated := report.Flaky && x.Isolate()
	if isolated {
		return attempt.ErrIsolated
	}
	found.Games, found.Moves = report.Games, report.Moves
	for i, n := range report.Reached {
		found.Reached = append(found.Reached, verdict.Reach{Rule: spec.Rules[i].Name, Games: n})
	}
	if f := report.Finding; f != nil {
		rule, request := f.Rule(spec), f.Request().Name
		if f.InShow {
			request = script.Show
		}
		failure, methods := v.GameFailure(ways, f, nil), x.methodsFor(request, ways)
		failure.Check, failure.Rule, failure.Flaky, failure.Generated = rule.Name, rule.Text, report.Flaky, true
		c := newCounterexample(x.graded(methods), failure, f)
		c.Suite = x.suiteOf(f, methods, rule)
		found.Counterexamples = append(found.Counterexamples, c)
	}
	return nil
}

// runSearch runs a search, with the suites' written games mixed in. A library
// gets no illegal request and no second load: it may refuse by any exception or
// not at all, and may keep in static fields what a new object cannot reset.
func (x *search) runSearch(s *fuzz.Search) (*fuzz.Report, error) {
	library := x.Library != nil
	s.Reloads = !library && (x.Reference == nil || !x.Reference.IsLibrary())
	for c := range suite.Cases(x.Suites) {
		if len(c.Steps) == 0 || library && !plain(c) || c.Suite.Hidden || !x.Scores(c) || !x.Applies(c, s.Referee.Reading) {
			continue
		}
		t, err := x.WrittenGame(s.Referee, c)
		if err != nil {
			return nil, err
		}
		if t == nil {
			continue
		}
		s.Written = append(s.Written, t)
		if c.Varies {
			if report, err := x.playVarying(s, &plan.Game{Trial: t, From: c}); report != nil || err != nil {
				return report, err
			}
		}
	}
	return s.Run(x.ctx)
}

// plain reports whether a written game is a legal load and legal moves.
func plain(c *suite.Case) bool {
	return !slices.ContainsFunc(c.Steps, func(s *suite.Step) bool {
		return s.Refused || s == c.Steps[0] && s.Request.Name != script.Load || s != c.Steps[0] && s.Request.Name != script.Move
	})
}

// playVarying returns a report if each move of a game is right, but all are the same.
func (x *search) playVarying(s *fuzz.Search, g *plan.Game) (*fuzz.Report, error) {
	transcripts, err := s.Program.Run(x.ctx, []fuzz.Run{{Requests: g.Run.Requests, Fresh: true}})
	if err != nil {
		return nil, err
	}
	if wrong, err := s.Referee.Compare(x.ctx, g.Trial, &transcripts[0], true); wrong != nil || err != nil {
		return nil, err // the search will come to it
	}
	f := attempt.Monotony(x.Assignment.Spec.Format, g, &transcripts[0])
	if f == nil {
		return nil, nil
	}
	f.Rules = g.Frames[len(g.Frames)-1].Outcome.Rules
	report := &fuzz.Report{Games: 1, Reached: make([]int, len(x.Assignment.Spec.Rules)), Finding: f}
	for _, frame := range g.Frames {
		if frame.Request.Name == script.Move {
			report.Moves++
		}
	}
	for rule := range g.Reached().All() {
		report.Reached[rule]++
	}
	return report, nil
}
