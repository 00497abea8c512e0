package attempt

import (
	"bytes"
	"slices"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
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

func (v *View) judgeScript(c *plan.Script, s script.Selection, t *fuzz.Transcript) (Outcome, error) {
	result, sent := Outcome{Ending: Passed}, v.Sent(c)
	var unconfirmed engine.Set // header fields that may have been set up wrongly
	for n, reply := range t.Replies {
		statement := &c.Statements[sent[n]]
		if statement.Role == suite.Want {
			result.Unseen |= reply.Unseen
		} else {
			unconfirmed |= reply.Unseen
		}
		m, err := c.Match(v.assignment.Spec.Format, sent[n], v.Target.Value(reply))
		if err != nil {
			return result, err
		}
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
			return result, nil
		case Confirms(statement) && !reply.Fault.Fatal():
			if result.Ending == Passed {
				result, result.Ending = o, Doubtful
			}
			continue
		case statement.Role == suite.Given || lacksWay(v, statement, reply.Fault),
			o.Wrong != 0 && o.Wrong&^unconfirmed == 0 && bytes.Equal(m.Expected.Cells, m.Actual.Cells):
			o.Ending = Blocked
		}
		return o, nil
	}
	return result, nil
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
