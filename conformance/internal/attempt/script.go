package attempt

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A scriptCase is a script whose statements are compared with their claims.
type scriptCase struct {
	*plan.Script
	view *View
}

func (c scriptCase) View() *View { return c.view }

// Confirms reports whether a statement only looks at the set-up.
func Confirms(s *suite.Statement) bool { return s.Role == suite.Given && s.Relation != "" }

// families lists those that the ith statement calls.
func (c scriptCase) families(i int) []string {
	if c.view.Protocol {
		return []string{c.Statements[i].Subject.Name}
	}
	return c.Ways[i]
}

// sent lists the statements that go to the submission. The set-up is not looked
// at through the method under test, nor through a way that hangs.
func (c scriptCase) sent() (indexes []int) {
	unfit := func(family string) bool { return c.view.Own[family] || c.view.Lacks(family) != "" }
	for i := range c.Statements {
		if !Confirms(&c.Statements[i]) || !slices.ContainsFunc(c.families(i), unfit) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (c scriptCase) Run(ways script.Selection) (fuzz.Run, error) {
	return c.Script.Run(c.sent(), c.view.Target, ways)
}

func (c scriptCase) Observe(route blame.Route, t *fuzz.Transcript) (*blame.Try, error) {
	v, sent := c.view, c.sent()
	try := &blame.Try{Route: route, Subject: v.Subject}
	var unchecked engine.Set // header fields that may have been set up wrongly
	// A wrong look counts only if all else is right, since it may merely show what an earlier step has spoilt.
	var wrongLook *blame.Mistake
	for n, reply := range t.Replies {
		statement := &c.Statements[sent[n]]
		if statement.Role == suite.Want {
			try.Unseen |= reply.Unseen
		} else {
			unchecked |= reply.Unseen
		}
		mismatch, err := c.Match(v.Assignment.Spec.Format, sent[n], v.Target.Value(reply))
		if err != nil {
			return nil, err
		}
		missing := reply.Fault != nil && reply.Fault.Kind == fuzz.Missing
		if mismatch == nil || Confirms(statement) && missing {
			continue
		}
		m := &blame.Mistake{Fault: reply.Fault, InWay: len(c.Ways[sent[n]]) > 0, NoWay: missing && !c.names(statement, reply.Fault),
			Requests: n + 1, Answer: v.answerOf(mismatch.Actual, mismatch.Got, reply.Fault),
			Describe: func() verdict.Failure { return v.scriptFailure(c.Script, route.Ways, sent[:n+1], mismatch, t) }}
		if statement.Role == suite.Given {
			m.Stage = blame.SettingUp
		}
		if want, got := mismatch.Expected, mismatch.Actual; want != nil && got != nil {
			m.Fields, m.OtherBoard = fuzz.WrongFields(want, got), !want.Equal(got)
			m.Unchecked = m.Fields != 0 && m.Fields&^unchecked == 0 && bytes.Equal(want.Cells, got.Cells)
		}
		if statement.Look && !reply.Fault.Fatal() {
			wrongLook = cmp.Or(wrongLook, m)
			continue
		}
		if !Confirms(statement) || reply.Fault.Fatal() || c.Source.Sharers != nil && c.hasBestWays(sent[n]) {
			try.Mistake = m
			break
		}
		if try.Slip == nil {
			try.Slip = m
		}
	}
	try.Mistake = cmp.Or(try.Mistake, wrongLook)
	return try, nil
}

// hasBestWays reports whether the ith statement may take the ways that work best. Those that go round the method under test
// may only guess, as at the attribute that holds a field.
func (c scriptCase) hasBestWays(i int) bool {
	return !slices.ContainsFunc(c.families(i), func(family string) bool {
		working := c.view.Working[family]
		return len(working) > 0 && !slices.Contains(c.view.options[family], working[0])
	})
}

// names reports whether a statement itself names what a fault says is missing.
func (c scriptCase) names(s *suite.Statement, missing *fuzz.Fault) bool {
	if c.view.Protocol {
		return s.Subject.Name == c.view.Method
	}
	named := len(missing.Classes) == 0
	s.Subject.Walk(func(n *expr.Node) {
		named = named || n.Name == missing.Classes[0] || n.Op == expr.Function && c.view.Own[n.Name]
	})
	return named
}

func (c scriptCase) Roles(t *blame.Try) (roles []Role) {
	for _, i := range c.sent() {
		s := &c.Statements[i]
		roles = append(roles, Role{SetsUp: s.Role == suite.Given && !Confirms(s), Compared: s.Relation != "", Confirms: Confirms(s)})
	}
	if !t.Passed() {
		return roles[:t.First().Requests]
	}
	return roles
}

func (scriptCase) Reached() engine.Set { return 0 }

func (c scriptCase) Size() int {
	if c.Config == nil {
		return 0
	}
	return len(c.Config.Cells)
}

func (c scriptCase) Write(b *strings.Builder, _ *blame.Try) { c.view.WriteScript(b, c.Script) }

func (c scriptCase) needs(family string) bool {
	return slices.ContainsFunc(c.sent(), func(i int) bool { return slices.Contains(c.families(i), family) })
}

func (c scriptCase) onlyBoard() string {
	first := &c.Statements[0]
	loads := first.Subject.Op == expr.Function && first.Subject.Name == script.Load && first.Relation == "" &&
		len(first.Subject.Args) == 1 && first.Subject.Args[0].Op == expr.String
	if !loads || slices.ContainsFunc(c.Ways[1:], func(families []string) bool { return slices.Contains(families, script.Load) }) {
		return ""
	}
	return first.Subject.Args[0].Name
}
