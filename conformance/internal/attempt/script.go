package attempt

import (
	"bytes"
	"slices"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// Confirms reports whether a statement only looks at the set-up.
func Confirms(s *suite.Statement) bool { return s.Role == suite.Given && s.Relation != "" }

// Sent lists the statements that go to the submission. The set-up is not looked
// at through the method under test, nor through a way that hangs.
func (v *View) Sent(c *plan.Script) (indexes []int) {
	for i := range c.Statements {
		s, ways := &c.Statements[i], c.Ways[i]
		if v.Protocol {
			ways = []string{s.Subject.Name}
		}
		if !Confirms(s) || !slices.ContainsFunc(ways, func(family string) bool { return v.Own[family] || v.Dead[family] != "" }) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (v *View) judgeScript(c *plan.Script, s script.Selection, t *fuzz.Transcript) Outcome {
	result, sent := Outcome{Ending: Passed}, v.Sent(c)
	var unconfirmed engine.Set // header fields that may have been set up wrongly
	for n, reply := range t.Replies {
		statement := &c.Statements[sent[n]]
		if statement.Role == suite.Want {
			result.Unseen |= reply.Unseen
		} else {
			unconfirmed |= reply.Unseen
		}
		m := script.Match(v.assignment.Spec.Format, statement.Claim, v.Target.Value(reply))
		if m == nil && reply.Fault.Fatal() && n+1 < len(sent) {
			break // an exit that the claim allows
		}
		if m == nil || Confirms(statement) && reply.Fault != nil && reply.Fault.Kind == fuzz.Missing {
			continue
		}
		o := Outcome{Ending: Failed, Fault: reply.Fault, InWay: len(c.Ways[sent[n]]) > 0,
			Requests: n + 1, Answer: v.answerOf(m.Actual, m.Got, reply.Fault),
			Describe: func() verdict.Failure { return v.scriptFailure(c, s, sent[:n+1], m, t) }}
		if m.Expected != nil && m.Actual != nil {
			o.Wrong, o.OtherBoard = fuzz.WrongFields(m.Expected, m.Actual), !m.Expected.Equal(m.Actual)
		}
		switch {
		case result.Ending == Doubtful && (!Confirms(statement) || reply.Fault.Fatal()):
			result.Ending = Blocked
			return result
		case Confirms(statement) && !reply.Fault.Fatal():
			if result.Ending == Passed {
				result, result.Ending = o, Doubtful
			}
			continue
		case statement.Role == suite.Given || lacksWay(v, statement, reply.Fault),
			o.Wrong != 0 && o.Wrong&^unconfirmed == 0 && bytes.Equal(m.Expected.Cells, m.Actual.Cells):
			o.Ending = Blocked
		}
		return o
	}
	return result
}

// lacksWay reports whether what is missing is a means of observing, and not something that the statement itself names.
func lacksWay(v *View, s *suite.Statement, f *fuzz.Fault) bool {
	if f == nil || f.Kind != fuzz.Missing {
		return false
	}
	if v.Protocol {
		return s.Subject.Name != v.Method
	}
	named := len(f.Classes) == 0
	s.Subject.Walk(func(n *expr.Node) {
		named = named || n.Name == f.Classes[0] || n.Op == expr.Function && v.Own[n.Name]
	})
	return !named
}

// scriptFailure describes a script whose last statement, of those sent, went wrong.
func (v *View) scriptFailure(c *plan.Script, s script.Selection, sent []int, m *script.Mismatch, t *fuzz.Transcript) verdict.Failure {
	last := &c.Statements[sent[len(sent)-1]]
	f := verdict.Failure{Suite: suite.Place(c.Source, last.Line), Expected: m.Want, Actual: verdict.Clip(m.Got), Differences: m.Differences,
		Fault: target.Describe(v.Target, t.Replies[len(sent)-1].Fault), Output: t.Output, Generated: c.Generated}
	loaded, config := false, ""
	if c.Config != nil {
		config = v.assignment.Spec.Format.Print(c.Config)
	}
	var calls []*expr.Node
	for _, i := range sent {
		// A statement that only has to end is there for what it does, such as a move.
		if statement := &c.Statements[i]; !Confirms(statement) || statement.Relation == "ends" || statement == last {
			calls = append(calls, statement.Subject)
			statement.Subject.Walk(func(n *expr.Node) {
				loaded = loaded || c.Config != nil && n.Op == expr.String && n.Name == config
			})
		}
	}
	target.Transcribe(v.Target, &f, calls, s)
	var before *engine.Config
	if loaded {
		f.Config, before = config, c.Config
	}
	for _, statement := range c.Statements[:sent[len(sent)-1]] {
		if statement.Relation == "shows" {
			before, _, _ = v.assignment.Spec.Format.Scan(statement.Operands[0].Name) // it was validated
		}
	}
	if before != nil && m.Expected != nil && m.Expected.Equal(before) {
		before = nil
	}
	f.Boards = verdict.NewBoards(v.assignment.Spec.Format, before, m.Expected, m.Actual)
	return f
}
