package exam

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

// confirms reports whether a statement only looks at the set-up.
func confirms(s *suite.Statement) bool { return s.Role == suite.Given && s.Relation != "" }

// sent lists the statements that go to the submission. The set-up is not looked
// at through the method under test, nor through a way that hangs.
func (v *view) sent(c *plan.Script) (indexes []int) {
	for i := range c.Statements {
		s, ways := &c.Statements[i], c.Ways[i]
		if v.protocol {
			ways = []string{s.Subject.Name}
		}
		if !confirms(s) || !slices.ContainsFunc(ways, func(family string) bool { return v.own[family] || v.dead[family] != "" }) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (x *exam) judgeScript(c *plan.Script, v *view, s script.Selection, t *fuzz.Transcript) outcome {
	result, sent := outcome{ending: passed}, v.sent(c)
	var unconfirmed engine.Set // header fields that may have been set up wrongly
	for n, reply := range t.Replies {
		statement := &c.Statements[sent[n]]
		if statement.Role == suite.Want {
			result.unseen |= reply.Unseen
		} else {
			unconfirmed |= reply.Unseen
		}
		m := script.Match(x.Assignment.Spec.Format, statement.Claim, v.dialect.Value(reply))
		if m == nil && reply.Fault.Fatal() && n+1 < len(sent) {
			break // an exit that the claim allows
		}
		if m == nil || confirms(statement) && reply.Fault != nil && reply.Fault.Kind == fuzz.Missing {
			continue
		}
		o := outcome{ending: failed, fault: reply.Fault, inWay: len(c.Ways[sent[n]]) > 0,
			requests: n + 1, answer: x.answerOf(m.Actual, m.Got, reply.Fault),
			describe: func() verdict.Failure { return x.scriptFailure(c, v, s, sent[:n+1], m, t) }}
		if m.Expected != nil && m.Actual != nil {
			o.wrong, o.otherBoard = fuzz.WrongFields(m.Expected, m.Actual), !m.Expected.Equal(m.Actual)
		}
		switch {
		case result.ending == doubtful && (!confirms(statement) || reply.Fault.Fatal()):
			result.ending = blocked
			return result
		case confirms(statement) && !reply.Fault.Fatal():
			if result.ending == passed {
				result, result.ending = o, doubtful
			}
			continue
		case statement.Role == suite.Given || lacksWay(v, statement, reply.Fault),
			o.wrong != 0 && o.wrong&^unconfirmed == 0 && bytes.Equal(m.Expected.Cells, m.Actual.Cells):
			o.ending = blocked
		}
		return o
	}
	return result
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
func (x *exam) scriptFailure(c *plan.Script, v *view, s script.Selection, sent []int, m *script.Mismatch, t *fuzz.Transcript) verdict.Failure {
	last := &c.Statements[sent[len(sent)-1]]
	f := verdict.Failure{Suite: suite.Place(c.Source, last.Line), Expected: m.Want, Actual: verdict.Clip(m.Got), Differences: m.Differences,
		Fault: target.Describe(x.submission, t.Replies[len(sent)-1].Fault), Output: t.Output, Generated: c.Generated}
	loaded, config := false, ""
	if c.Config != nil {
		config = x.Assignment.Spec.Format.Print(c.Config)
	}
	var calls []*expr.Node
	for _, i := range sent {
		// A statement that only has to end is there for what it does, such as a move.
		if statement := &c.Statements[i]; !confirms(statement) || statement.Relation == "ends" || statement == last {
			calls = append(calls, statement.Subject)
			statement.Subject.Walk(func(n *expr.Node) {
				loaded = loaded || c.Config != nil && n.Op == expr.String && n.Name == config
			})
		}
	}
	target.Transcribe(v.dialect, &f, calls, s)
	var before *engine.Config
	if loaded {
		f.Config, before = config, c.Config
	}
	for _, statement := range c.Statements[:sent[len(sent)-1]] {
		if statement.Relation == "shows" {
			before, _, _ = x.Assignment.Spec.Format.Scan(statement.Operands[0].Name) // it was vetted
		}
	}
	if before != nil && m.Expected != nil && m.Expected.Equal(before) {
		before = nil
	}
	f.Boards = verdict.NewBoards(x.Assignment.Spec.Format, before, m.Expected, m.Actual)
	return f
}
