package attempt

import (
	"fmt"
	"strings"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A callCase is a call that another method's case made, which must give the reference's answer. No suite has it.
type callCase struct {
	call target.Call
	from *suite.Case
	view *View
}

func (c callCase) Origin() *suite.Case { return c.from }
func (callCase) Families() []string    { return nil }
func (callCase) IsGenerated() bool     { return true }
func (c callCase) Key() string         { return c.call.Arguments }
func (c callCase) View() *View         { return c.view }

func (c callCase) Run(script.Selection) (fuzz.Run, error) { return c.view.standIns.runOf(c.call), nil }

func (c callCase) Observe(route blame.Route, t *fuzz.Transcript) (*blame.Try, error) {
	v, s, reply := c.view, c.view.standIns, t.Replies[0]
	try := &blame.Try{Route: route, Subject: v.Subject}
	if want := s.answers[c.call]; !s.submission.SameAnswer(want, reply) {
		try.Mistake = &blame.Mistake{Fault: reply.Fault, Requests: 1, Answer: v.answerOf(nil, reply.Text, reply.Fault),
			Describe: func() verdict.Failure {
				f := verdict.Failure{Suite: suite.Place(c.from, c.from.Line), Fault: target.Describe(v.Target, reply.Fault)}
				s.submission.DescribeCall(&f, c.call, want, reply)
				return f
			}}
	}
	return try, nil
}

func (callCase) Roles(*blame.Try) []Role { return []Role{{Compared: true}} }
func (callCase) Reached() engine.Set     { return 0 }
func (c callCase) Size() int             { return len(c.call.Arguments) }

// Shrink returns the call itself, since other arguments may be ones that the assignment rules out.
func (c callCase) Shrink(t *blame.Try, _ func(*fuzz.Finding) bool) (Attempt, error) {
	return Attempt{c, t}, nil
}

func (callCase) Smaller(*blame.Try, func(fuzz.Case) []fuzz.Case) []Case { return nil }

func (c callCase) Write(b *strings.Builder, t *blame.Try) {
	fmt.Fprintf(b, "# %q\n", t.First().Describe().Calls)
}

func (c callCase) Expected() string { return c.view.standIns.answers[c.call] }

func (callCase) needs(string) bool { return false }
func (callCase) onlyBoard() string { return "" }
