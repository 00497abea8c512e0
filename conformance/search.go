package conformance

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A Search is what playing generated games on a submission found.
type Search struct {
	Games   int            `json:"games"`
	Moves   int            `json:"moves"`
	Seed    int64          `json:"seed"`
	Choices engine.Reading `json:"choices"`
	// Reached counts the games that checked each rule.
	Reached        []Reach         `json:"reached"`
	Counterexample *Counterexample `json:"counterexample"`
	Warnings       []string        `json:"warnings,omitempty"`
}

// A Reach says how many games checked a rule.
type Reach struct {
	Rule  string `json:"rule"`
	Games int    `json:"games"`
}

// A Counterexample is a game on which a submission departs from the rules.
type Counterexample struct {
	// Config is empty for a request that needs no game.
	Config string `json:"config"`
	Steps  int    `json:"steps"`
	// Inputs has each step's, in a game whose steps have one.
	Inputs   []string `json:"inputs,omitempty"`
	Expected string   `json:"expected"`
	Actual   string   `json:"actual"`
	Rule     string   `json:"rule"`
	Flaky    bool     `json:"flaky"`
	Failure  Failure  `json:"failure"`
	// Suite is the game as a .txtar file that an assignment can include.
	Suite string `json:"-"`
}

// Search plays generated games on the submission in a private folder until one
// goes wrong, or so many are played (0 is no bound), or progress returns false.
func (e *Examiner) Search(ctx context.Context, dir string, games int, progress func(games int) bool) (*Search, error) {
	if e.assignment.Arena() != nil {
		return nil, fmt.Errorf("a player has no rules to depart from: trenta grade %s PATH --seed N tries other mazes for each N, and trenta arena plays it against others", e.assignment.Name)
	}
	if e.recorded() {
		return nil, fmt.Errorf("%s has no reference to play against: its suites hold all its expected values, so use trenta grade", e.assignment.Name)
	}
	if e.rubric == classRubric && (e.assignment.library.Families[script.Load] == nil || e.assignment.library.Families[script.Move] == nil || e.assignment.library.Families[script.Show] == nil) {
		return nil, fmt.Errorf("%s does not say how to load, move and show a game under [java.ways], so there are no games to play; use trenta grade", e.assignment.Name)
	}
	e.pending.Go(func() { _, _ = e.ballots() }) // the error comes again when they are needed
	l := *e.launcher
	l.lasting = true
	s, err := l.launch(ctx, dir)
	if err != nil {
		return nil, err
	}
	defer s.close()
	if reason := cmp.Or(s.refused, s.notBuilt); reason != "" {
		return nil, fmt.Errorf("the submission cannot be run:\n%s", reason)
	}
	return e.search(ctx, s, games, progress)
}

func (e *Examiner) search(ctx context.Context, s *subject, games int, progress func(int) bool) (*Search, error) {
	x := e.newExam(ctx, s)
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
	search := fuzz.Search{Referee: e.referee(reading), Program: through{x, selection}, Seed: e.options.Seed, Games: games, Progress: progress}
	for _, q := range e.assignment.Spec.Queries {
		if q.Draw != nil && slices.Contains(e.methods, q.Name) {
			search.Queries = append(search.Queries, q.Name)
		}
	}
	report, err := x.runSearch(&search)
	if err != nil {
		return nil, err
	}
	found := &Search{Games: report.Games, Moves: report.Moves, Seed: e.options.Seed, Choices: e.relevant(reading), Warnings: s.warnings, Reached: []Reach{}}
	for i, n := range report.Reached {
		found.Reached = append(found.Reached, Reach{e.assignment.Spec.Rules[i].Name, n})
	}
	if f := report.Finding; f != nil && f.Fault != nil && f.Fault.Kind == kitFault {
		return nil, kitError(f.Fault)
	} else if f != nil {
		found.Counterexample = x.counterexample(selection, f, report.Flaky)
	}
	return found, nil
}

// preferred returns the first ways to load and to show that the submission has
// at all. A search does not go round their bugs, since it is there to find them.
func (x *exam) preferred() (script.Selection, error) {
	s := script.Selection{}
	boards, err := x.boards()
	if x.subject.java == nil || err != nil || len(boards) == 0 {
		return s, err
	}
	run := fuzz.Run{Requests: []engine.Request{{Name: script.Load, Args: []string{x.assignment.Spec.Format.Print(boards[0])}}, {Name: script.Show}}}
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
		if s[family]+1 == len(x.assignment.library.Families[family].Ways) {
			return script.Selection{}, nil
		}
		s = script.Selection{script.Load: s[script.Load], script.Show: s[script.Show]}
		s[family]++
	}
}

func (x *exam) counterexample(s script.Selection, f *fuzz.Finding, flaky bool) *Counterexample {
	rule := f.Rule(x.assignment.Spec)
	told := x.gameFailure(x.view("", true), s, f, nil)
	told.Check, told.Rule, told.Flaky, told.Generated = rule.Name, rule.Text, flaky, true
	c := &Counterexample{Config: told.Config, Steps: told.Steps, Expected: told.Expected, Actual: told.Actual, Rule: rule.Name, Flaky: flaky, Failure: told}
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
	if uses := x.assignment.library.UsedBy(role, 0); len(uses) > 0 {
		methods = uses[len(uses)-1:]
	}
	if slices.Contains(x.assignment.manifest.Rubrics.Board, role) {
		methods = append(methods, role)
	}
	if len(methods) == 0 {
		methods = x.methods[len(x.methods)-1:]
	}
	var b strings.Builder
	fmt.Fprintf(&b, "# Found by trenta fuzz with the seed %d.\nmethod %s\n\ncheck %s %s\n", x.options.Seed, strings.Join(methods, " "), rule.Name, quote(rule.Text))
	// Expected boards are written down only where they hold under every reading.
	writeGame(&b, f.Frames, len(x.free()) == 0 && f.Frames[len(f.Frames)-1].Outcome.Open == 0 && !x.assignment.hasSeveralAnswers())
	return b.String()
}
