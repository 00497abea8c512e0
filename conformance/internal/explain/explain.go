// Package explain turns what package blame decided into something that a student can act on: small failures, the
// methods that they ran, and suspect lines. Nothing here changes a mark.
package explain

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/attempt"
	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/internal/progress"
)

// An Explanation is a decision, with the smallest attempt that shows each failed check.
type Explanation struct {
	*blame.Decision
	// Shown has an entry for each check.
	Shown []Shown

	ctx context.Context
	log *attempt.Log
	// traced has the cases that failures have been compared with.
	traced map[attempt.Case]*tracedTry
}

// Shown is an attempt that shows a failure.
type Shown struct {
	attempt.Attempt
	// Flaky says that it does not fail every time, and Shrunk that it is smaller than the case that failed.
	Flaky, Shrunk bool
}

// New decides what a log proves, and shrinks the failures.
func New(ctx context.Context, log *attempt.Log) (*Explanation, error) {
	defer progress.Start(ctx, "shrinking the failures", 0).End()
	e := &Explanation{Decision: blame.Decide(&log.Observations), Shown: make([]Shown, len(log.Checks)), ctx: ctx, log: log,
		traced: map[attempt.Case]*tracedTry{}}
	err := e.shrinkAll()
	log.Enter(false) // a report quotes the submission's files, which a hidden case may have changed
	return e, err
}

// Failure returns the record of a failed check.
func (e *Explanation) Failure(check int) verdict.Failure {
	shown, c, record := e.Shown[check], e.log.Planned[check], e.Checks[check].Case
	f := shown.First().Describe()
	f.Check, f.Rule, f.Flaky, f.Hidden = c.Name, c.Text, shown.Flaky, c.Suite.Hidden || record.Hidden
	f.Shrunk, f.Caller = shown.Shrunk, record.Caller
	if f.Caller != "" {
		f.Rule = fmt.Sprintf("It is right for the arguments that %s gives it.", f.Caller)
	}
	if len(shown.StandIns) > 0 {
		f.StandIns = record.Answered()
		if fault := shown.First().Fault; fault != nil && len(fault.Classes) > 0 {
			f.Fault.Message = fault.Classes[0] // the rest is the submission's own text, which could carry the reference's answers
		}
	}
	return f
}

// WhyBlocked says in one line why a check was blocked.
func WhyBlocked(log *attempt.Log, check int, r blame.Ruling) string {
	const blocked = "cases could not be set up or observed"
	if r.Case == nil || r.Case.Hidden || log.Planned[check].Suite.Hidden {
		cases := log.Checks[check].Cases
		if i := slices.IndexFunc(cases, func(c *blame.Case) bool { return c.Unreachable != "" }); i >= 0 {
			return cases[i].Unreachable
		}
		return blocked
	}
	f := r.Case.Describe()
	what := cmp.Or(strings.Join(f.Differences, "; "), fmt.Sprintf("it gives %.80s, expected %.80s", f.Actual, f.Expected))
	if f.Fault != nil {
		what = strings.Join(append([]string{f.Fault.Message}, f.Fault.Where[:min(len(f.Fault.Where), 1)]...), ", in ")
	}
	return fmt.Sprintf("%s: at %.120s, %.400s", blocked, strings.TrimSuffix(f.Calls[len(f.Calls)-1], ";"), what)
}

// WhyUnproven says in one line why a check earns nothing, though it did not fail.
func WhyUnproven(log *attempt.Log, check int, r blame.Ruling) string {
	switch {
	case r.NotRun && log.Late:
		return fmt.Sprintf("some cases were not run, since the submission had used up its %v", log.Assignment.Limits().Total)
	case r.NotRun || log.AlwaysFatal(log.Checks[check].Method):
		return "some cases were not run, since those before them hung or ended the program"
	}
	broken, _ := log.Assignment.Spec.Touched(engine.Outcome{Rules: r.Broken})
	return "no case shows them apart from what is broken: " + strings.Join(broken, ", ")
}
