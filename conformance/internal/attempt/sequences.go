package attempt

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/fuzz"
)

// This file has the rules for sequences that several methods share, in which any of them may be what went wrong.

// othersCalled returns the other methods that the first requests of a shared sequence call. It is nil for any other case.
func othersCalled(c Case, ways script.Selection, requests int) (methods []string) {
	s, isScript := c.(scriptCase)
	if !isScript || s.Source.Sharers == nil {
		return nil
	}
	v, sent := s.view, s.sent()
	for _, i := range sent[:min(requests, len(sent))] {
		library, subject := v.Assignment.Library, s.Statements[i].Subject
		methods = append(methods, library.Uses(subject)...)
		subject.Walk(func(n *expr.Node) {
			if n.Op == expr.Call { // its object may be a second game
				methods = append(methods, library.Method(library.GameClass(), n.Name, -1))
			}
		})
		for _, family := range s.families(i) {
			if ways[family] < len(v.Ways[family]) {
				methods = append(methods, v.Ways[family][ways[family]]...)
			}
		}
	}
	slices.Sort(methods)
	return slices.DeleteFunc(slices.Compact(methods), func(method string) bool { return method == v.Method || method == "" })
}

// spoilt says why a mistake in a shared sequence proves nothing, if it came after a call of another method that fails.
func spoilt(a Attempt, failing []string) (reason string) {
	for _, method := range othersCalled(a.Case, a.Ways, a.First().Requests) {
		if slices.Contains(failing, method) {
			return fmt.Sprintf("some sequences went wrong after calling %s, which fails", method)
		}
	}
	return ""
}

// methodsWithFailures returns those that have a failed case. Unlike [Log.failingMethods] it weighs no check, and so is quick.
func (l *Log) methodsWithFailures() (methods []string) {
	for _, c := range l.Failures("") {
		methods = append(methods, l.Checks[c.Check].Method)
	}
	return slices.Compact(methods)
}

// tooCostly says why a shared sequence is not run, if it calls another method that hangs or ends the program.
func (l *Log) tooCostly(c Case) (reason string) {
	if c.Origin().Sharers == nil || !slices.ContainsFunc(l.Missed, (*blame.Case).Fatal) {
		return ""
	}
	for _, method := range othersCalled(c, c.View().First(), len(c.(scriptCase).Statements)) {
		if l.Costly(method) {
			return fmt.Sprintf("some sequences call %s, which hangs or ends the program", method)
		}
	}
	return ""
}

// Attribute finds whose fault it is where shared sequences went wrong. They are all set aside, and then taken in turn.
// One that has called no failing method is shrunk, and becomes a case of the last method that then has a step in it.
// If that explains nothing, it counts for its own method after all.
func (l *Log) Attribute(records []*blame.Case) error {
	wrong := slices.DeleteFunc(slices.Clone(records), func(c *blame.Case) bool {
		return c.Best == nil || c.Best.Mistake == nil || c.Unreachable != ""
	})
	if len(wrong) == 0 {
		return nil
	}
	for _, record := range wrong {
		l.setAside(record, "some sequences went wrong through another method")
	}
	failing := l.failingMethods()
	for _, record := range wrong {
		whole := Attempt{l.CaseOf(record), record.Best}
		if fault := whole.Mistake.Fault; whole.Status() == verdict.Blocked && fault != nil && fault.Kind == fuzz.Missing {
			record.Unreachable = "some sequences need what is missing: " + fault.Message
			continue
		}
		if reason := spoilt(whole, failing); reason != "" {
			record.Unreachable = reason
			continue
		}
		var ownerless bool
		var err error
		if !l.Partial && !slices.Contains(failing, whole.Method) {
			ownerless, err = l.handOver(whole, l.Planned[record.Check].Name, failing)
		}
		// Time may have run out in the search, and the mistake must still cost something.
		before := len(failing)
		failing = l.failingMethods()
		if !ownerless && len(failing) == before {
			record.Unreachable = ""
			l.Keep(record)
			failing = l.failingMethods()
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (l *Log) setAside(record *blame.Case, reason string) {
	record.Unreachable = reason
	l.Missed = slices.DeleteFunc(l.Missed, func(c *blame.Case) bool { return c == record })
}

// failingMethods returns those that have a failed check, as things stand.
func (l *Log) failingMethods() (methods []string) {
	for i, ruling := range blame.Decide(&l.Observations).Checks {
		if method := l.Checks[i].Method; ruling.Status == verdict.Failed && !slices.Contains(methods, method) {
			methods = append(methods, method)
		}
	}
	return methods
}

// handOver shrinks a sequence, and runs what is left in a check of the method that it points to.
// Any method that fails may explain a wrong look of no method, or a sequence with no method's step left.
// With none, such a sequence is the first method's.
func (l *Log) handOver(whole Attempt, check string, failing []string) (ownerless bool, err error) {
	c := whole.Case.(scriptCase)
	if s := c.Statements[c.sent()[whole.Mistake.Requests-1]]; s.Look && s.Of == "" && len(failing) > 0 {
		return true, nil
	}
	start := *whole.Try
	if start.Hung() {
		start.Patience = blame.HangPatience
	}
	small, err := c.shrinkWhile(&start, func(smaller Attempt) bool { return spoilt(smaller, failing) == "" })
	if err != nil {
		return false, err
	}
	c = small.Case.(scriptCase)
	statements := slices.Clone(c.Statements[:c.sent()[small.Mistake.Requests-1]+1])
	last, method := &statements[len(statements)-1], ""
	for i := range statements {
		// A recorded sequence cannot be shrunk, so most of its looks have no part in the mistake.
		if s := &statements[i]; s == last || !s.Look || !l.Recorded() {
			method = cmp.Or(s.Of, method)
		}
	}
	if method == "" && len(failing) > 0 {
		return true, nil
	}
	last.Role = suite.Want
	if last.Relation == "" {
		last.Role = suite.Do
	}
	method = cmp.Or(method, c.Source.Sharers[0])
	to := slices.IndexFunc(l.Planned, func(p *plan.Check) bool { return p.Method == method && p.Name == check })
	if to < 0 {
		return false, nil // an edition has dropped that check
	}
	return false, l.tryAs(to, plan.NewScript(l.Assignment.Library, c.Fixed(statements)))
}
