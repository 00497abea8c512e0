package conformance

import (
	"bytes"
	"slices"
	"sync/atomic"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A scripted is a case that calls the submission statement by statement.
type scripted struct {
	*script.Script
	// ways lists the families that each statement calls.
	ways [][]string
	// usual holds each statement's request by the first of every way, which most submissions share.
	usual []atomic.Pointer[engine.Request]
}

func newScripted(l *script.Library, s *script.Script) *scripted {
	c := &scripted{Script: s, ways: make([][]string, len(s.Statements)), usual: make([]atomic.Pointer[engine.Request], len(s.Statements))}
	for i, statement := range s.Statements {
		c.ways[i] = l.FamiliesOf(statement.Subject, nil)
	}
	return c
}

func (c *scripted) source() *suite.Case { return c.Source }

func (c *scripted) families() []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(c.ways...))))
}

// confirms reports whether a statement only looks at the set-up.
func confirms(s *suite.Statement) bool { return s.Role == suite.Given && s.Relation != "" }

// sent lists the statements that go to the submission. The set-up is not looked
// at through the method under test, nor through a way that hangs.
func (c *scripted) sent(v *view) (indexes []int) {
	for i := range c.Statements {
		s, ways := &c.Statements[i], c.ways[i]
		if v.protocol {
			ways = []string{s.Subject.Name}
		}
		if !confirms(s) || !slices.ContainsFunc(ways, func(family string) bool { return v.own[family] || v.dead[family] != "" }) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (c *scripted) run(v *view, s script.Selection) (run fuzz.Run, err error) {
	for _, i := range c.sent(v) {
		code := c.Statements[i].Subject
		if v.protocol {
			run.Requests = append(run.Requests, request(code))
			continue
		}
		usual := !slices.ContainsFunc(c.ways[i], func(family string) bool { return s[family] != 0 })
		if r := c.usual[i].Load(); usual && r != nil {
			run.Requests = append(run.Requests, *r)
			continue
		}
		if code, err = v.library.Expand(code, s, v.trackers); err != nil {
			return run, c.Source.Suite.Fault(c.Statements[i].Line, "%w", err)
		}
		r := engine.Request{Name: "eval", Args: code.Tokens(nil)}
		if run.Requests = append(run.Requests, r); usual && !v.library.Tracks(c.Statements[i].Subject) {
			c.usual[i].Store(&r)
		}
	}
	return run, nil
}

func (c *scripted) judge(x *exam, v *view, s script.Selection, t *fuzz.Transcript) (outcome, error) {
	result, sent := outcome{ending: passed}, c.sent(v)
	var unconfirmed engine.Set // header fields that may have been set up wrongly
	for n, reply := range t.Replies {
		statement := &c.Statements[sent[n]]
		if statement.Role == suite.Want {
			result.unseen |= reply.Unseen
		} else {
			unconfirmed |= reply.Unseen
		}
		m := script.Match(x.assignment.Spec.Format, statement.Claim, script.ValueOf(reply, v.protocol))
		if m == nil && reply.Fault.Fatal() && n+1 < len(sent) {
			break // an exit that the claim allows
		}
		if m == nil || confirms(statement) && reply.Fault != nil && reply.Fault.Kind == fuzz.Missing {
			continue
		}
		o := outcome{ending: failed, fault: reply.Fault, inWay: len(c.ways[sent[n]]) > 0,
			tell: func() Failure { return c.failure(x, v, s, sent[:n+1], m, t) }}
		if m.Expected != nil && m.Actual != nil {
			o.wrong, o.otherBoard = fuzz.WrongFields(m.Expected, m.Actual), !m.Expected.Equal(m.Actual)
		}
		switch {
		case result.ending == doubtful && (!confirms(statement) || reply.Fault.Fatal()):
			result.ending = blocked
			return result, nil
		case confirms(statement) && !reply.Fault.Fatal():
			if result.ending == passed {
				result, result.ending = o, doubtful
			}
			continue
		case statement.Role == suite.Given || lacksWay(v, statement, reply.Fault),
			o.wrong != 0 && o.wrong&^unconfirmed == 0 && bytes.Equal(m.Expected.Cells, m.Actual.Cells):
			o.ending = blocked
		}
		return o, nil
	}
	return result, nil
}

// lacksWay reports whether what is missing is a means of observing, and not something that the statement itself names.
func lacksWay(v *view, s *suite.Statement, f *fuzz.Fault) bool {
	if f == nil || f.Kind != fuzz.Missing {
		return false
	}
	if v.protocol {
		return s.Subject.Name != v.method
	}
	named := len(f.Classes) == 0
	s.Subject.Walk(func(n *expr.Node) {
		named = named || n.Name == f.Classes[0] || n.Op == expr.Function && v.own[n.Name]
	})
	return !named
}

// failure describes a script whose last statement, of those sent, went wrong.
func (c *scripted) failure(x *exam, v *view, s script.Selection, sent []int, m *script.Mismatch, t *fuzz.Transcript) Failure {
	last := &c.Statements[sent[len(sent)-1]]
	f := Failure{Suite: place(c.Source, last.Line), Expected: m.Want, Actual: clip(m.Got), Differences: m.Differences,
		Fault: x.describe(t.Replies[len(sent)-1].Fault), Output: t.Output, Generated: c.Generated}
	loaded, config := false, ""
	if c.Config != nil {
		config = x.assignment.Spec.Format.Print(c.Config)
	}
	for _, i := range sent {
		if statement := &c.Statements[i]; !confirms(statement) || statement == last {
			f.Calls = append(f.Calls, v.calls(statement.Subject, s)...)
			statement.Subject.Walk(func(n *expr.Node) {
				loaded = loaded || c.Config != nil && n.Op == expr.String && n.Name == config
			})
		}
	}
	f.Calls = counted(f.Calls)
	var before *engine.Config
	if loaded {
		f.Config, before = config, c.Config
	}
	for _, statement := range c.Statements[:sent[len(sent)-1]] {
		if statement.Relation == "shows" {
			before, _, _ = x.assignment.Spec.Format.Scan(statement.Operands[0].Name) // it was vetted
		}
	}
	if before != nil && m.Expected != nil && m.Expected.Equal(before) {
		before = nil
	}
	f.Boards = x.pictures(before, m.Expected, m.Actual)
	return f
}

// shrinkScript returns a failure of the same case on the smallest board that it finds.
func (x *exam) shrinkScript(v *view, o outcome) (outcome, error) {
	c := o.testCase.(*scripted)
	if !c.Generated {
		return o, nil
	}
	_, err := fuzz.Shrink(x.assignment.Spec.Format, nil, fuzz.Case{Config: c.Config}, scriptTries, func(candidates []fuzz.Case) (*fuzz.Case, int, error) {
		var scripts []*script.Script
		for _, candidate := range candidates {
			if ok, err := loadable(x.plan.maker.Answer, candidate.Config); err != nil {
				return nil, 0, err
			} else if ok {
				// A board on which the suite's own expressions make no sense is no candidate.
				made, _ := scriptsOn(x.plan.maker, c.Source, candidate.Config, 3)
				scripts = append(scripts, made...)
			}
		}
		cases, err := x.complete(scripts, false)
		if err != nil {
			return nil, 0, err
		}
		outcomes, err := x.try(v, o.selection, cases)
		cost := len(candidates)
		if len(outcomes) > 0 {
			cost += outcomes[len(outcomes)-1].fault.Cost()
		}
		for _, smaller := range outcomes {
			if smaller.ending == failed && (smaller.fault == nil) == (o.fault == nil) {
				o = smaller
				found := o.testCase.(*scripted)
				found.Generated = true
				return &fuzz.Case{Config: found.Config}, cost, err
			}
		}
		return nil, cost, err
	})
	return o, err
}
