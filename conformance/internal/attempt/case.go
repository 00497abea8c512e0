package attempt

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A Case is a planned game or script, with the view through which it reaches a submission.
type Case interface {
	plan.Case
	View() *View
	// Run returns its requests.
	Run(ways script.Selection) (fuzz.Run, error)
	// Observe reads the replies to them.
	Observe(route blame.Route, t *fuzz.Transcript) (*blame.Try, error)
	// Roles says what each request is for, as far as a try's replies were compared.
	Roles(t *blame.Try) []Role
	// Reached returns the rules that its steps touch.
	Reached() engine.Set
	// Size orders cases by the time that they take.
	Size() int
	// Shrink returns the smallest failure like one of its own that it finds. A game's must meet a condition.
	Shrink(t *blame.Try, keep func(*fuzz.Finding) bool) (Attempt, error)
	// Smaller returns the cases on the boards and steps that cut makes of its own, as far as there are such cases.
	Smaller(t *blame.Try, cut func(fuzz.Case) []fuzz.Case) []Case
	// Write writes it as lines of a suite, up to a try's mistake.
	Write(b *strings.Builder, t *blame.Try)

	// needs reports whether it takes a way of a family.
	needs(family string) bool
	// onlyBoard returns its board if it begins by loading one and loads no other, or else "".
	onlyBoard() string
}

// A Role is what a request is for.
type Role struct {
	// SetsUp says that it prepares for the method under test, and Compared that its reply is compared with a wanted one.
	SetsUp, Compared bool
	// Confirms says that it looks at what the set-up did.
	Confirms bool
}

// An Attempt is a try with its case.
type Attempt struct {
	Case Case
	*blame.Try
}

// BindPlanned gives some of a method's cases the ways as they are ranked now. Cases of one kind share a view.
func (r *Runner) BindPlanned(method string, planned []plan.Case) []Case {
	var games, scripts *View
	cases := make([]Case, len(planned))
	for i, c := range planned {
		switch c := c.(type) {
		case *plan.Game:
			if games == nil {
				games = r.GameView(method)
			}
			cases[i] = gameCase{c, games}
		case *plan.Script:
			if scripts == nil {
				scripts = r.scriptView(method)
			}
			cases[i] = scriptCase{c, scripts}
		}
	}
	return cases
}

// Try runs cases once by a route. It returns fewer tries than cases after a fatal fault.
func (r *Runner) Try(route blame.Route, cases ...Case) ([]*blame.Try, error) {
	runs := make([]fuzz.Run, len(cases))
	for i, c := range cases {
		var err error
		if runs[i], err = c.Run(route.Ways); err != nil {
			return nil, err
		}
		runs[i].Fresh = runs[i].Fresh || route.Fresh
	}
	transcripts, err := r.Program(route).Run(r.ctx, runs)
	tries := make([]*blame.Try, len(transcripts))
	for i := 0; i < len(transcripts) && err == nil; i++ {
		tries[i], err = cases[i].Observe(route, &transcripts[i])
	}
	return tries, err
}

// tryStandIns tries a case by a route with stand-ins, and also returns the calls that they were asked about.
func (r *Runner) tryStandIns(route blame.Route, c Case) (*blame.Try, []target.Call, error) {
	run, err := c.Run(route.Ways)
	if err != nil {
		return nil, nil, err
	}
	t, calls, err := r.sendWithStandIns(route, run)
	if err != nil {
		return nil, nil, err
	}
	try, err := c.Observe(route, &t)
	if err == nil {
		try.Answered, try.Unanswered = r.standIns.methods(calls)
	}
	return try, calls, err
}

// Retry runs a case that has gone wrong by another route.
func (r *Runner) Retry(route blame.Route, c Case, wrong *blame.Mistake) (*blame.Try, error) {
	if !route.LoadExpected {
		tries, err := r.Try(route, c)
		if err != nil {
			return nil, err
		}
		return tries[0], nil
	}
	t := &blame.Try{Route: route}
	transcripts, err := r.Send(route.Ways, []fuzz.Run{RoundTrip(wrong.Finding.Want)})
	if err == nil && len(transcripts[0].Replies) == 2 && transcripts[0].Replies[0].Fault == nil {
		t.Shown = &transcripts[0].Replies[1]
	}
	return t, err
}

// RoundTrip returns the run that loads a board and shows it.
func RoundTrip(board string) fuzz.Run {
	return fuzz.Run{Requests: []engine.Request{{Name: script.Load, Args: []string{board}}, {Name: script.Show}}}
}

// Unreachable says why a case cannot be tried, if it needs a way to load or to show and the only ones hang.
func Unreachable(c Case) (reason string) {
	v := c.View()
	for _, family := range []string{script.Load, script.Show} {
		if why := v.Lacks(family); why != "" && !v.Own[family] && c.needs(family) {
			reason = cmp.Or(reason, why)
		}
	}
	return reason
}

// answerOf returns what a failing request gave, in a form that does not depend on the submission's names or spelling.
func (v *View) answerOf(board *engine.Config, text string, f *fuzz.Fault) string {
	switch {
	case f != nil:
		return fmt.Sprint(f.Kind, f.Classes[:min(len(f.Classes), 1)])
	case board != nil:
		return v.Assignment.Spec.Format.Print(board)
	}
	return text
}
