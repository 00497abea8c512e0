package explain

import (
	"errors"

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
		e.Shown[i] = Shown{e.log.Wrong(c), c.Flaky()}
		if e.Shown[i].Case == nil || c.Flaky() || e.log.Late || c.Status() != verdict.Failed || c.Fatal() && costly[check.Method] {
			continue
		}
		costly[check.Method] = costly[check.Method] || c.Fatal()
		// A game's wrong step keeps the check's rule, and gains no other that is broken.
		keep, avoid := check.Rule&c.Rules, r.Broken&^c.Rules
		small, err := e.shrink(e.Shown[i].Attempt, func(f *fuzz.Finding) bool { return f.Rules&keep == keep && f.Rules&avoid == 0 })
		if err == nil {
			e.Shown[i] = small
		} else if !errors.Is(err, target.ErrOutOfTime) {
			return err
		}
	}
	return nil
}

// shrink returns a smaller failure that a fresh program repeats, or else the same one.
func (e *Explanation) shrink(whole attempt.Attempt, keep func(*fuzz.Finding) bool) (Shown, error) {
	small, err := whole.Case.Shrink(whole.Try, keep)
	if err != nil {
		return Shown{}, err
	}
	wrongBoard, times := whole.Mistake.Finding != nil && whole.Mistake.Fault == nil, 1
	if wrongBoard {
		times = boardReplays
	}
	if small.Case != whole.Case {
		// What earlier runs left behind may have misled the shrinker, and its try printed what later steps did too.
		again, steady, err := e.replay(small, times)
		if steady || err != nil {
			return Shown{Attempt: again}, err
		}
	}
	if !wrongBoard {
		return Shown{Attempt: whole}, nil
	}
	_, steady, err := e.replay(whole, times)
	return Shown{whole, !steady}, err
}

// replay reports whether a case goes as it did before in so many fresh programs, and returns the last attempt.
func (e *Explanation) replay(a attempt.Attempt, times int) (again attempt.Attempt, steady bool, err error) {
	again = a
	for i := 0; i < times && !a.Hung(); i++ {
		again.Try, err = e.log.Retry(blame.Route{Ways: a.Ways, Fresh: true}, a.Case, a.Mistake)
		if err != nil || !again.Repeats(a.Try) {
			return a, false, err
		}
	}
	return again, true, nil
}
