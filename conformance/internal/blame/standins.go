package blame

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/verdict"
)

// standInTries is what a case's tries with stand-ins showed.
type standInTries struct {
	// Cure is the try that passed with stand-ins, for methods of which some had answered otherwise. It may be nil.
	Cure *Try
	// stoodIn has the methods that have had stand-ins. Of those, answered were called
	// and got an answer, and unanswered were called with something for which there is none.
	stoodIn, answered, unanswered []string
	// selfBlocked says that the case was blocked, but not with a stand-in for the method under test.
	selfBlocked bool
	// hung says that the last try hung.
	hung bool
}

// RecordStandIns adds a try with stand-ins to a case.
func (c *Case) RecordStandIns(t *Try) {
	c.stoodIn, c.answered, c.unanswered = union(c.stoodIn, t.StandIns), union(c.answered, t.Answered), union(c.unanswered, t.Unanswered)
	c.hung = t.Hung()
	switch {
	case slices.Contains(t.StandIns, t.Method):
		c.selfBlocked = len(t.Answered) > 0 && t.Status() != verdict.Blocked
	case t.Passed() && len(t.Replaced) > 0:
		c.Cure = t
	case c.Best == nil:
		c.Unreachable = ""
		c.Record(t)
	case t.Status() == verdict.Failed && len(t.Answered) > 0 && !t.Hung() && t.goesPast(c.Best):
		c.misshown, c.Unsteady = false, false
		c.keep(t) // the method's own mistake, which another's had hidden
	}
}

// goesPast reports whether a failed try got further than one that did not pass, or as far with another answer.
func (t *Try) goesPast(own *Try) bool {
	m := own.First()
	return t.Mistake.Requests > m.Requests || t.Mistake.Requests == m.Requests && t.Mistake.Answer != m.Answer
}

// Answered lists the methods whose stand-ins the case has called.
func (c *Case) Answered() []string { return c.answered }

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

// NextStandIns returns some of a check's cases that should be tried with stand-ins, and the methods that should have them.
// It returns no case once all have been, in this order:
//
//  1. A case that hung, or was not run, gets stand-ins for all other methods at once, since each try may be slow.
//  2. Any other that has not held gets them for the other methods that have failed.
//  3. A few of those get them for all other methods, in case one has a bug that its own cases missed.
//  4. Blocked ones get a stand-in for the method under test, in case it is what blocks them.
func (o *Observations) NextStandIns(check int) (cases []*Case, methods []string) {
	method, open := o.Checks[check].Method, o.openCases(check)
	failed, others := o.helpers(method)
	isSlow := func(c *Case) bool { return c.Best == nil || c.Best.Hung() || c.hung }
	slow := keep(open, isSlow)
	if len(keep(slow, func(c *Case) bool { return c.hung && c.hadAll(others) })) >= MaxHangs {
		// The hangs are the method's own. Its other cases go on, until some of them hang too.
		if len(keep(slow, func(c *Case) bool { return c.Best != nil && !c.Best.Hung() })) >= MaxHangs {
			return nil, nil
		}
		open, slow = keep(open, func(c *Case) bool { return !isSlow(c) }), nil
	}
	tried := keep(open, func(c *Case) bool { return c.Best != nil })
	blocked := keep(tried, func(c *Case) bool { return c.bestStatus == verdict.Blocked })
	if !slices.ContainsFunc(o.Checks[check].Cases, func(c *Case) bool { return c.selfBlocked }) {
		blocked = thinOut(blocked)
	}
	for _, step := range []struct {
		cases   []*Case
		methods []string
	}{{slow, others}, {open, failed}, {thinOut(tried), others}, {blocked, []string{method}}} {
		if cases = keep(step.cases, func(c *Case) bool { return !c.hadAll(step.methods) }); len(cases) > 0 {
			return cases[:min(len(cases), StandInProbes)], step.methods
		}
	}
	return nil, nil
}

func keep[T any](all []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !wanted(one) })
}

// hadAll reports whether a case has had a stand-in for each of some methods.
func (c *Case) hadAll(methods []string) bool {
	return !slices.ContainsFunc(methods, func(m string) bool { return !slices.Contains(c.stoodIn, m) })
}

// helpers returns the methods but one that have had a failed case, and all that a stand-in could show to be wrong.
func (o *Observations) helpers(but string) (failed, all []string) {
	for _, check := range o.Checks {
		hasFailed := slices.ContainsFunc(check.Cases, func(c *Case) bool { return c.bestStatus == verdict.Failed })
		if check.Method != but && hasFailed {
			failed = append(failed, check.Method)
		}
		if check.Method != but && (hasFailed || !slices.Contains(o.SeveralAnswers, check.Method)) {
			all = append(all, check.Method)
		}
	}
	return slices.Compact(failed), slices.Compact(all)
}

// openCases returns the cases of a check that have not held, as far as stand-ins are worth trying on them.
// Those that were not run are included if it was another method that ended the program.
func (o *Observations) openCases(check int) []*Case {
	var tried int
	var answered, otherFatal bool
	for _, c := range o.Missed {
		if o.Checks[c.Check].Method == o.Checks[check].Method {
			tried += count(len(c.stoodIn) > 0)
			answered, otherFatal = answered || len(c.answered) > 0, otherFatal || c.Cure != nil && c.Fatal()
		}
	}
	return keep(o.Checks[check].Cases, func(c *Case) bool {
		status, worthwhile := c.Status(), answered || tried < StandInProbes || len(c.stoodIn) > 0
		return worthwhile && status != verdict.Held && !c.selfBlocked && (status != verdict.Unproven || otherFatal)
	})
}

// thinOut returns the first two cases, and then the 5th, the 17th and so on.
func thinOut(cases []*Case) (few []*Case) {
	for i := 0; i < len(cases); i = max(1, i*retrySpacing) {
		few = append(few, cases[i])
	}
	return few
}

// findCures notes which cases earn their pass with stand-ins, and whose fault they were.
//
// A method that was replaced must lead to one that loses marks. If it leads back to the method under test, that one
// must have no failure of its own and pass some case unaided. So nothing is excused by its own fault,
// and functions that are defined only through each other earn nothing.
func (d *decider) findCures() {
	replaced, fails, passes := graph{}, map[string]bool{}, map[string]bool{}
	for _, check := range d.Checks {
		for _, c := range check.Cases {
			fails[check.Method] = fails[check.Method] || c.Status() == verdict.Failed
			passes[check.Method] = passes[check.Method] || c.passed()
			if c.Cure != nil {
				replaced[check.Method] = union(replaced[check.Method], c.Cure.Replaced)
			}
		}
	}
	causes := map[[2]string][]string{} // by the method under test, and the one that was replaced
	for method, helpers := range replaced {
		for _, helper := range helpers {
			reached := replaced.reach(helper)
			circular := slices.Contains(reached, method)
			if circular && (fails[method] || !passes[method]) {
				continue
			}
			losing := slices.DeleteFunc(slices.Clone(reached), func(m string) bool { return !fails[m] })
			if len(losing) == 0 && !circular { // then it leads to methods that are defined through each other
				losing = slices.DeleteFunc(reached, replaced.outsideCircle)
			}
			causes[[2]string{method, helper}] = losing
		}
	}
	d.cured, d.decision.Proved = map[*Case]bool{}, map[string][]string{}
	for _, check := range d.Checks {
		for _, c := range check.Cases {
			if c.Cure == nil {
				continue
			}
			var found []string
			for _, helper := range c.Cure.Replaced {
				found = union(found, causes[[2]string{check.Method, helper}])
			}
			d.cured[c] = len(found) > 0
			if d.cured[c] {
				d.decision.Proved[check.Method] = union(d.decision.Proved[check.Method], found)
			}
		}
	}
}

// outsideCircle reports whether a method cannot be reached from those that it leads to.
func (g graph) outsideCircle(method string) bool {
	return !slices.ContainsFunc(g[method], func(next string) bool { return slices.Contains(g.reach(next), method) })
}

// reach returns a method, and all that can be reached from it.
func (g graph) reach(from string) []string {
	reached := []string{from}
	for i := 0; i < len(reached); i++ {
		for _, m := range g[reached[i]] {
			if !slices.Contains(reached, m) {
				reached = append(reached, m)
			}
		}
	}
	return reached
}
