package attempt

import (
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// scriptFailure describes a script whose last statement, of those sent, went wrong.
func (v *View) scriptFailure(c *plan.Script, s script.Selection, sent []int, m *script.Mismatch, t *fuzz.Transcript) verdict.Failure {
	last := &c.Statements[sent[len(sent)-1]]
	f := verdict.Failure{Suite: suite.Place(c.Source, last.Line), Expected: m.Want, Actual: verdict.Clip(m.Got), Differences: m.Differences,
		Fault: target.Describe(v.Target, t.Replies[len(sent)-1].Fault), Output: t.Output, Generated: c.Generated}
	loaded, config := false, ""
	if c.Config != nil {
		config = v.Assignment.Spec.Format.Print(c.Config)
	}
	var calls []*expr.Node
	for n, i := range sent {
		statement := &c.Statements[i]
		switch _, runnable := v.Target.(target.Transcriber); {
		case statement == last:
			calls = append(calls, statement.Subject)
		case v.Target.Value(t.Replies[n]).Threw() && runnable:
			calls = append(calls, expr.Apply(target.Attempt, statement.Subject))
		case Confirms(statement) && statement.Relation != "ends" && statement.Relation != script.Throws && !repeats(t.Replies[len(sent)-1], t.Replies[n]):
			continue // it only looks
		default:
			calls = append(calls, statement.Subject)
		}
		statement.Subject.Walk(func(n *expr.Node) {
			loaded = loaded || c.Config != nil && n.Op == expr.String && n.Name == config
		})
	}
	target.Transcribe(v.Target, &f, calls, s)
	var before *engine.Config
	if loaded {
		f.Config, before = config, c.Config
	}
	for _, statement := range c.Statements[:sent[len(sent)-1]] {
		if statement.Relation == "shows" {
			before, _, _ = v.Assignment.Spec.Format.Scan(statement.Operands[0].Name) // it was validated
		}
	}
	if before != nil && m.Expected != nil && m.Expected.Equal(before) {
		before = nil
	}
	format := v.Assignment.Spec.Format
	f.Boards = verdict.NewBoards(format, before, m.Expected, m.Actual)
	if f.Boards == (verdict.Boards{}) {
		f.Boards.Before = script.BoardIn(format, c.Config, calls...)
		f.Boards.Expected, f.Boards.Actual = script.ResultBoards(format, f.Boards.Before, last.Claim, v.Target.Value(t.Replies[len(sent)-1]))
	}
	return f
}

// repeats reports whether a wrong reply is that of an earlier look, which may have filled a cache that is now stale.
func repeats(wrong, look fuzz.Reply) bool {
	return wrong.Fault == nil && look.Fault == nil && wrong.Text == look.Text
}
