package attempt

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/trenta/trenta/conformance/internal/blame"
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
		methods = append(methods, v.Assignment.Library.Uses(s.Statements[i].Subject)...)
		for _, family := range s.families(i) {
			if ways[family] < len(v.Ways[family]) {
				methods = append(methods, v.Ways[family][ways[family]]...)
			}
		}
	}
	slices.Sort(methods)
	return slices.DeleteFunc(slices.Compact(methods), func(method string) bool { return method == v.Method })
}

// spoilt says why a mistake in a shared sequence proves nothing, if it came after a call of another method that fails.
func (l *Log) spoilt(a Attempt) (reason string) {
	for _, method := range othersCalled(a.Case, a.Ways, a.First().Requests) {
		if len(l.Failures(method)) > 0 {
			return fmt.Sprintf("some sequences went wrong after calling %s, which fails", method)
		}
	}
	return ""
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

// Attribute finds whose fault it is where shared sequences went wrong though no method that they called has failed.
// That is known only if all were examined. Such a sequence is shrunk,
// and becomes a case of the last method that then has a step in it. If none has, and no method fails, it is the first's.
func (l *Log) Attribute(records []*blame.Case) error {
	for _, record := range records {
		if record.Best == nil || record.Best.Mistake == nil || record.Unreachable != "" {
			continue
		}
		whole := Attempt{l.CaseOf(record), record.Best}
		if fault := whole.Mistake.Fault; record.Status() == verdict.Blocked && fault != nil && fault.Kind == fuzz.Missing {
			l.excuse(record, "some sequences need what is missing: "+fault.Message)
			continue
		}
		if record.Status() == verdict.Blocked && !l.Partial && l.spoilt(whole) == "" && len(l.Failures(whole.Method)) == 0 {
			if err := l.handOver(record); err != nil {
				return err
			}
		}
		if reason := l.spoilt(whole); reason != "" && record.Status() == verdict.Blocked {
			l.excuse(record, reason)
		}
	}
	return nil
}

func (l *Log) excuse(record *blame.Case, reason string) {
	record.Unreachable = reason
	l.Missed = slices.DeleteFunc(l.Missed, func(c *blame.Case) bool { return c == record })
}

// handOver shrinks a blocked sequence, and runs what is left in the same check of the method that it points to.
func (l *Log) handOver(record *blame.Case) error {
	whole, check := Attempt{l.CaseOf(record), record.Best}, l.Planned[record.Check].Name
	start := *whole.Try
	if start.Hung() {
		start.Patience = blame.HangPatience
	}
	small, err := whole.Case.(scriptCase).shrinkWhile(&start, func(smaller Attempt) bool { return l.spoilt(smaller) == "" })
	if err != nil {
		return err
	}
	c := small.Case.(scriptCase)
	statements, err := l.withoutOwnSteps(c, small.Try)
	if err != nil {
		return err
	}
	method := ""
	for _, s := range statements {
		method = cmp.Or(s.Of, method)
	}
	if method == "" && len(l.Failures("")) > 0 {
		l.excuse(record, "some sequences went wrong with no method's own step, which another failure may explain")
		return nil
	}
	method = cmp.Or(method, c.Source.Sharers[0])
	last := &statements[len(statements)-1]
	last.Role = suite.Want
	if last.Relation == "" {
		last.Role = suite.Do
	}
	to := slices.IndexFunc(l.Planned, func(p *plan.Check) bool { return p.Method == method && p.Name == check })
	if to < 0 {
		return nil // that method is not being examined
	}
	return l.tryAs(to, plan.NewScript(l.Assignment.Library, c.Fixed(statements)))
}

// withoutOwnSteps returns a sequence's statements up to its mistake. Shrinking keeps a step of the method under test,
// so those are left out here if it goes wrong just the same without them.
func (l *Log) withoutOwnSteps(c scriptCase, t *blame.Try) ([]suite.Statement, error) {
	all := slices.Clone(c.Statements[:c.sent()[t.Mistake.Requests-1]+1])
	others := slices.DeleteFunc(slices.Clone(all), func(s suite.Statement) bool { return s.Of == t.Method })
	if len(others) == len(all) || all[len(all)-1].Of == t.Method {
		return all, nil
	}
	shorter := new(*c.Script.Script)
	shorter.Statements = others
	without := scriptCase{plan.NewScript(l.Assignment.Library, shorter), c.view}
	tries, err := l.Try(t.Again(), without)
	if err != nil {
		return nil, err
	}
	if m := tries[0].Mistake; m != nil && m.Requests == len(without.sent()) && m.Answer == t.Mistake.Answer {
		return others, nil
	}
	return all, nil
}
