package exam

import (
	"fmt"
	"strings"

	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// An ending is how a case went. Of several tries, the lowest tells most.
type ending int

const (
	passed ending = iota
	failed
	// doubtful is a pass whose set-up did not look right.
	doubtful
	// blocked is a case that could not be set up or observed.
	blocked
)

// An outcome is one try of one case.
type outcome struct {
	ending    ending
	testCase  plan.Case
	view      *view
	selection script.Selection
	// requests counts those up to the one that went wrong, and answer is what that gave, whatever its spelling.
	requests int
	answer   string
	// wrong holds the header fields that were wrong, unseen those that could not be observed.
	wrong, unseen engine.Set
	fault         *fuzz.Fault
	// inWay says that the fault arose while setting up or observing, where another way might avoid it.
	inWay bool
	// otherBoard says that a board was loaded, and another one shown.
	otherBoard bool
	flaky      bool
	// finding is set for a game.
	finding *fuzz.Finding
	// misprinted is set for a game that went right, but whose board did not follow the grammar.
	misprinted *outcome
	// describe returns the record of a try that did not pass.
	describe func() verdict.Failure
}

// reason says in one line why a case was blocked.
func (o *outcome) reason() string {
	f := o.describe()
	what := strings.Join(f.Differences, "; ")
	switch {
	case f.Fault != nil && len(f.Fault.Where) > 0:
		what = f.Fault.Message + ", in " + f.Fault.Where[0]
	case f.Fault != nil:
		what = f.Fault.Message
	case what == "":
		what = fmt.Sprintf("it gives %.80s, expected %.80s", f.Actual, f.Expected)
	}
	return fmt.Sprintf("cases could not be set up or observed: at %.120s, %.400s", strings.TrimSuffix(f.Calls[len(f.Calls)-1], ";"), what)
}

// run returns the requests of a case.
func (v *view) run(c plan.Case, s script.Selection) (run fuzz.Run, err error) {
	scripted, isScript := c.(*plan.Script)
	if !isScript {
		return c.(*plan.Game).Run, nil
	}
	for _, i := range v.sent(scripted) {
		r, err := scripted.Request(i, v.dialect, s)
		if err != nil {
			return run, err
		}
		run.Requests = append(run.Requests, r)
	}
	return run, nil
}

// judge says how a case went.
func (x *exam) judge(c plan.Case, v *view, s script.Selection, t *fuzz.Transcript) (o outcome, err error) {
	if scripted, isScript := c.(*plan.Script); isScript {
		o = x.judgeScript(scripted, v, s, t)
	} else {
		o, err = x.judgeGame(c.(*plan.Game), v, s, t)
	}
	o.testCase, o.view, o.selection = c, v, s
	return o, err
}

// answerOf returns what a failing request gave, in a form that does not depend on the submission's names or spelling.
func (x *exam) answerOf(board *engine.Config, text string, f *fuzz.Fault) string {
	switch {
	case f != nil:
		return fmt.Sprint(f.Kind, f.Classes[:min(len(f.Classes), 1)])
	case board != nil:
		return x.Assignment.Spec.Format.Print(board)
	}
	return text
}
