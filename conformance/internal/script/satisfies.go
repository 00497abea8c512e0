package script

import (
	"errors"
	"fmt"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
)

// resultName is the variable that holds a call's value in the condition after satisfies.
const resultName = "result"

func mentionsResult(n *expr.Node) (found bool) {
	n.Walk(func(n *expr.Node) { found = found || n.Op == expr.Variable && n.Name == resultName })
	return found
}

// NeedsReference reports whether only the reference can judge a statement's value.
func NeedsReference(s *suite.Statement) (needs bool) {
	if s.Relation == Satisfies && len(s.Operands) > 0 {
		s.Operands[0].Walk(func(n *expr.Node) {
			needs = needs || strings.HasPrefix(HelperName(n), inReference+".") && mentionsResult(n)
		})
	}
	return needs
}

// Match says how a value misses the claim of the ith statement, or returns nil. An error is never the submission's fault.
func (s *Script) Match(format *engine.Format, i int, v Value) (*Mismatch, error) {
	c := s.Statements[i].Claim
	v.setsAreLists = s.maker != nil && len(s.maker.Library.modules) == 0
	if c.Relation != Satisfies || v.Fault != nil {
		return Match(format, c, v), nil
	}
	holds, err := s.holds(c.Operands[0], v)
	if IsHelperError(err) {
		return nil, s.Source.Suite.Fault(s.Statements[i].Line, "%w", err)
	} else if holds {
		return nil, nil
	}
	// A checker need not expect a wrong answer's shape, so one that it fails on is wrong.
	m := &Mismatch{Want: wanted(c), Got: v.String(), Differences: []string{"this does not hold: " + briefCondition(c.Operands[0])}}
	if err != nil {
		m.Cause = err.Error()
	}
	return m, nil
}

// holds works out a condition for a value.
func (s *Script) holds(condition *expr.Node, v Value) (bool, error) {
	result, err := v.Data()
	if err != nil {
		return false, err
	}
	in := s.maker.instance(s, nil)
	in.values[resultName] = result
	folded, err := in.scope().Fold(condition)
	if err != nil {
		return false, err
	}
	return in.truth(Satisfies, folded)
}

// truth reads the value of a condition. In a language with a header, a number is one too.
func (in *instance) truth(word string, n *expr.Node) (bool, error) {
	switch {
	case n.Op == expr.Bool:
		return n.Name == "true", nil
	case n.Op == expr.Int && in.Library.native != nil:
		return n.Name != "0", nil
	case n.Constant():
		return false, fmt.Errorf("%s needs true or false, not %s", word, n)
	}
	return false, fmt.Errorf("%s needs true or false, worked out outside the submission, and %s is not", word, n)
}

// briefCondition writes a condition without the long values, which the calls show.
func briefCondition(condition *expr.Node) string {
	const long = 24
	return condition.Rewrite(func(n *expr.Node) *expr.Node {
		if n.Constant() && len(n.String()) > long || n.IsCollection() && strings.Contains(n.String(), "…") && !mentionsResult(n) {
			return &expr.Node{Op: expr.Variable, Name: "…"}
		}
		return n
	}).String()
}

// validateCondition refuses a condition that does not look at the result, or that needs the submission.
func validateCondition(condition *expr.Node) (err error) {
	condition.Walk(func(n *expr.Node) {
		if n.Op == expr.Native || n.Op == expr.Call && HelperName(n) == "" {
			err = fmt.Errorf("a condition is worked out outside the submission, on plain data, so it cannot call %s; "+
				"put a function for it in the reference, and call that as reference.NAME(…, result)", n)
		}
	})
	if err == nil && !mentionsResult(condition) {
		return errors.New("the condition after satisfies does not depend on result, which is the call's value")
	}
	return err
}
