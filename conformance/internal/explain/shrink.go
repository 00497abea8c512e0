package explain

import (
	"errors"
	"slices"

	"github.com/trenta/trenta/conformance/internal/attempt"
	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/fuzz"
)

// boardReplays is how often a wrong board must repeat before it is shown as steady.
// A program that errs by chance often goes wrong somewhere in a long game once more.
const boardReplays = 3

// shrinkAll finds the attempt that shows each failed check.
func (e *Explanation) shrinkAll() error {
	// Each try of a failure that ends the program costs a process, so of those only a method's first is shrunk.
	costly := map[string]bool{}
	for i, r := range e.Checks {
		if r.Status != verdict.Failed {
			continue
		}
		c, check := r.Case, e.log.Checks[i]
		whole := e.log.Wrong(c)
		e.Shown[i] = Shown{Attempt: whole, Flaky: c.Flaky()}
		if whole.Case == nil || c.Caller != "" || c.Flaky() || e.log.Late || c.Best.Status() != verdict.Failed || c.Fatal() && costly[check.Method] {
			continue
		}
		costly[check.Method] = costly[check.Method] || c.Fatal()
		// A game's wrong step keeps the check's rule, and gains no other that is broken. A written
		// game has no other tie to the check's text, so without that rule it stays as it is.
		keep, avoid := check.Rule&c.Rules, r.Broken&^c.Rules
		fits := func(f *fuzz.Finding) bool {
			return (c.Generated || keep != 0) && f.Rules&keep == keep && f.Rules&avoid == 0
		}
		e.log.Enter(c.Hidden)
		small, err := e.shrinkOwn(whole, e.standInsOf(c), fits)
		if err == nil {
			e.Shown[i] = small
		} else if !errors.Is(err, target.ErrOutOfTime) {
			return err
		}
	}
	return nil
}

// standInsOf returns the failing methods whose stand-ins a case called, and failed all the same.
func (e *Explanation) standInsOf(c *blame.Case) []string {
	if c.Cure != nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(c.Answered()), func(method string) bool {
		return !slices.ContainsFunc(e.log.Missed, func(other *blame.Case) bool { return e.log.Checks[other.Check].Method == method })
	})
}

// shrinkOwn shrinks a failure with some stand-ins, so that it cannot turn into one that is those methods' fault.
// It is shown without them if it fails just the same then.
func (e *Explanation) shrinkOwn(whole attempt.Attempt, standIns []string, fits func(*fuzz.Finding) bool) (Shown, error) {
	if len(standIns) == 0 {
		return e.shrink(whole, fits)
	}
	aided := *whole.Try
	aided.Route = whole.With(standIns)
	small, err := e.shrink(attempt.Attempt{Case: whole.Case, Try: &aided}, fits)
	if err != nil || !small.Shrunk {
		return Shown{Attempt: whole, Flaky: small.Flaky}, err
	}
	plain, err := e.log.Retry(blame.Route{Ways: small.Ways, Fresh: true}, small.Case, small.Mistake)
	if err == nil && plain.Status() == verdict.Failed && plain.Mistake.Requests == small.Mistake.Requests && plain.Mistake.Answer == small.Mistake.Answer {
		small.Try = plain
	}
	return small, err
}

// shrink returns a smaller failure that a fresh program repeats, or else the same one.
func (e *Explanation) shrink(whole attempt.Attempt, keep func(*fuzz.Finding) bool) (Shown, error) {
	start := *whole.Try
	if whole.Hung() {
		start.Patience = blame.HangPatience
	}
	small, err := whole.Case.Shrink(&start, keep)
	if err != nil {
		return Shown{}, err
	}
	small.Patience = whole.Patience
	wrongBoard, times := whole.Mistake.Finding != nil && whole.Mistake.Fault == nil, 1
	if wrongBoard {
		times = boardReplays
	}
	if small.Case != whole.Case {
		// What earlier runs left behind may have misled the shrinker, and its try printed what later steps did too.
		again, steady, err := e.replay(small, times)
		if steady || err != nil {
			return Shown{Attempt: again, Shrunk: true}, err
		}
	}
	if !wrongBoard {
		return Shown{Attempt: whole}, nil
	}
	_, steady, err := e.replay(whole, times)
	return Shown{Attempt: whole, Flaky: !steady}, err
}

// replay reports whether a case goes as it did before in so many fresh programs, and returns the last attempt.
func (e *Explanation) replay(a attempt.Attempt, times int) (again attempt.Attempt, steady bool, err error) {
	again, route := a, a.Route
	route.Fresh = true
	for i := 0; i < times; i++ {
		again.Try, err = e.log.Retry(route, a.Case, a.Mistake)
		if err != nil || !again.Repeats(a.Try) {
			return a, false, err
		}
	}
	return again, true, nil
}
