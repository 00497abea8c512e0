// Package attempt owns one try of one case: the ways through which it reaches a
// submission, its requests, and what the replies say. It sends nothing itself.
package attempt

import (
	"context"
	"fmt"
	"strings"

	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// An Ending is how a case went. Of several tries, the lowest tells most.
type Ending int

// The endings.
const (
	Passed Ending = iota
	Failed
	// Doubtful is a pass whose set-up did not look right.
	Doubtful
	// Blocked is a case that could not be set up or observed.
	Blocked
)

// An Outcome is one try of one case.
type Outcome struct {
	Ending    Ending
	Case      plan.Case
	View      *View
	Selection script.Selection
	// Requests counts those up to the one that went wrong, and Answer is what that gave, whatever its spelling.
	Requests int
	Answer   string
	// Wrong holds the header fields that were wrong, and Unseen those that could not be observed.
	Wrong, Unseen engine.Set
	Fault         *fuzz.Fault
	// InWay says that the fault arose while setting up or observing, where another way might avoid it.
	InWay bool
	// OtherBoard says that a board was loaded, and another one shown.
	OtherBoard bool
	// Flaky says that it did not fail again on a fresh program.
	Flaky bool
	// Finding is set for a game.
	Finding *fuzz.Finding
	// Played counts the frames of a game that passed, up to an exception that was fair.
	Played int
	// Misprinted is set for a game that went right, but whose board did not follow the grammar.
	Misprinted *Outcome
	// Describe returns the record of a try that did not pass.
	Describe func() verdict.Failure
}

// Reason says in one line why a case was blocked.
func (o *Outcome) Reason() string {
	f := o.Describe()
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

// Run returns the requests of a case.
func (v *View) Run(c plan.Case, s script.Selection) (run fuzz.Run, err error) {
	scripted, isScript := c.(*plan.Script)
	if !isScript {
		return c.(*plan.Game).Run, nil
	}
	return scripted.Run(v.Sent(scripted), v.Target, s)
}

// Judge says how a case went. A game needs the referee that made it.
func (v *View) Judge(ctx context.Context, referee *fuzz.Referee, c plan.Case, s script.Selection, t *fuzz.Transcript) (o Outcome, err error) {
	if scripted, isScript := c.(*plan.Script); isScript {
		o, err = v.judgeScript(scripted, s, t)
	} else {
		o, err = v.judgeGame(ctx, referee, c.(*plan.Game), s, t)
	}
	o.Case, o.View, o.Selection = c, v, s
	return o, err
}

// answerOf returns what a failing request gave, in a form that does not depend on the submission's names or spelling.
func (v *View) answerOf(board *engine.Config, text string, f *fuzz.Fault) string {
	switch {
	case f != nil:
		return fmt.Sprint(f.Kind, f.Classes[:min(len(f.Classes), 1)])
	case board != nil:
		return v.assignment.Spec.Format.Print(board)
	}
	return text
}
