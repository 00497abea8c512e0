package exam

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// Search plays generated games on a submission until one goes wrong, or so many
// are played (0 is no bound), or progress returns false.
func Search(ctx context.Context, e *plan.Planner, s *target.Submission, games int, progress func(int) bool) (*verdict.Search, error) {
	x := newExam(ctx, e, s)
	if err := x.probe(); err != nil {
		return nil, err
	}
	reading, err := x.detect()
	if err != nil {
		return nil, err
	}
	selection, err := x.preferred()
	if err != nil {
		return nil, err
	}
	search := fuzz.Search{Referee: e.Referee(reading), Program: through{x, selection}, Seed: e.Options.Seed, Games: games, Progress: progress}
	for _, q := range e.Assignment.Spec.Queries {
		if q.Draw != nil && slices.Contains(e.Methods, q.Name) {
			search.Queries = append(search.Queries, q.Name)
		}
	}
	report, err := x.runSearch(&search)
	if err != nil {
		return nil, err
	}
	found := &verdict.Search{Games: report.Games, Moves: report.Moves, Seed: e.Options.Seed, Choices: e.Relevant(reading), Warnings: s.Warnings, Reached: []verdict.Reach{}}
	for i, n := range report.Reached {
		found.Reached = append(found.Reached, verdict.Reach{Rule: e.Assignment.Spec.Rules[i].Name, Games: n})
	}
	if f := report.Finding; f != nil {
		found.Counterexample = x.counterexample(selection, f, report.Flaky)
	}
	return found, nil
}

// preferred returns the first ways to load and to show that the submission has
// at all. A search does not go round their bugs, since it is there to find them.
func (x *exam) preferred() (script.Selection, error) {
	s := script.Selection{}
	boards, err := x.Boards()
	if !x.isLibrary() || err != nil || len(boards) == 0 {
		return s, err
	}
	run := fuzz.Run{Requests: []engine.Request{{Name: script.Load, Args: []string{x.Assignment.Spec.Format.Print(boards[0])}}, {Name: script.Show}}}
	for {
		transcripts, err := x.send(s, []fuzz.Run{run})
		if err != nil {
			return nil, err
		}
		at := slices.IndexFunc(transcripts[0].Replies, func(r fuzz.Reply) bool { return r.Fault != nil })
		if at < 0 || transcripts[0].Replies[at].Fault.Kind != fuzz.Missing {
			return s, nil
		}
		family := run.Requests[at].Name
		if s[family]+1 == len(x.Assignment.Library.Families[family].Ways) {
			return script.Selection{}, nil
		}
		s = script.Selection{script.Load: s[script.Load], script.Show: s[script.Show]}
		s[family]++
	}
}

func (x *exam) counterexample(s script.Selection, f *fuzz.Finding, flaky bool) *verdict.Counterexample {
	rule := f.Rule(x.Assignment.Spec)
	told := x.gameFailure(x.view("", true), s, f, nil)
	told.Check, told.Rule, told.Flaky, told.Generated = rule.Name, rule.Text, flaky, true
	c := &verdict.Counterexample{Config: told.Config, Steps: told.Steps, Expected: told.Expected, Actual: told.Actual, Rule: rule.Name, Flaky: flaky, Failure: told}
	if c.Actual == "" && told.Fault != nil {
		c.Actual = told.Fault.Message
	}
	for _, frame := range f.Frames {
		if frame.Request.Name == script.Move && len(frame.Request.Args) > 0 {
			c.Inputs = append(c.Inputs, frame.Request.Input())
		}
	}
	c.Suite = x.suiteOf(f, rule)
	return c
}

// suiteOf writes a finding as a suite, for the methods that stand for its request in each rubric.
func (x *exam) suiteOf(f *fuzz.Finding, rule engine.Rule) string {
	role := f.Request().Name
	if f.InShow {
		role = script.Show
	}
	var methods []string
	if uses := x.Assignment.Library.UsedBy(role, 0); len(uses) > 0 {
		methods = uses[len(uses)-1:]
	}
	if slices.Contains(x.Assignment.Manifest.Rubrics.Board, role) {
		methods = append(methods, role)
	}
	if len(methods) == 0 {
		methods = x.Methods[len(x.Methods)-1:]
	}
	var b strings.Builder
	fmt.Fprintf(&b, "# Found by trenta fuzz with the seed %d.\nmethod %s\n\ncheck %s %s\n", x.Options.Seed, strings.Join(methods, " "), rule.Name, suite.Quote(rule.Text))
	// Expected boards are written down only where they hold under every reading.
	suite.WriteGame(&b, f.Frames, len(x.Free()) == 0 && f.Frames[len(f.Frames)-1].Outcome.Open == 0 && !x.Assignment.HasSeveralAnswers())
	return b.String()
}

// searchable says why an assignment's submissions cannot be searched, if they cannot.
func searchable(p *plan.Planner) error {
	a := p.Assignment
	switch families := a.Library.Families; {
	case a.Arena() != nil:
		return fmt.Errorf("a player has no rules to depart from: trenta grade %s PATH --seed N tries other mazes for each N, and trenta arena plays it against others", a.Name)
	case p.Recorded():
		return fmt.Errorf("%s has no reference to play against: its suites hold all its expected values, so use trenta grade", a.Name)
	case p.Rubric == assignment.ClassRubric && (families[script.Load] == nil || families[script.Move] == nil || families[script.Show] == nil):
		return fmt.Errorf("%s does not say how to load, move and show a game under [java.ways], so there are no games to play; use trenta grade", a.Name)
	}
	return nil
}
