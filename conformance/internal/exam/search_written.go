package exam

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/fuzz"
)

// runSearch runs a search, with the suites' written games mixed in. Java classes
// get no illegal request and no second load: they may refuse by any exception or
// not at all, and may keep in static fields what a new object cannot reset.
func (x *exam) runSearch(s *fuzz.Search) (*fuzz.Report, error) {
	library := x.isLibrary()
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
		if s.Written = append(s.Written, t); c.Varies {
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
func (x *exam) playVarying(s *fuzz.Search, g *plan.Game) (*fuzz.Report, error) {
	transcripts, err := s.Program.Run(x.ctx, []fuzz.Run{{Requests: g.Run.Requests, Fresh: true}})
	if err != nil {
		return nil, err
	}
	if wrong, err := s.Referee.Compare(x.ctx, g.Trial, &transcripts[0], true); wrong != nil || err != nil {
		return nil, err // the search will come to it
	}
	f := monotony(g, &transcripts[0])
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
