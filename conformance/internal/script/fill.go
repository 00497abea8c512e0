package script

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/fuzz"
)

// Revise returns the script to ask instead of this one, given the reference's values, or nil if this one will do.
// It counts the steps, or the whole, that are left out since the reference has no answer. For the whole the error is a [*Skip].
func (s *Script) Revise(values []Value) (other *Script, unanswered int, err error) {
	var steps, iterators []int
	for i, v := range values {
		switch statement := &s.Statements[i]; {
		case IsBlank(*statement) && v.isIterator():
			iterators = append(iterators, i)
		case v.Fault == nil || v.Fault.Kind == fuzz.Missing || asksFor(statement.Claim, v):
		case statement.Step > 0:
			steps = append(steps, i)
		case s.Source.Drawn > 0 && len(steps) == 0:
			return nil, 1, &Skip{Line: statement.Line, Reason: "the reference has no answer: " + statement.Subject.String() + " gives " + Describe(v.Fault)}
		}
	}
	if len(steps) > 0 {
		other, err = s.without(steps)
		if skip := AsSkip(err); skip != nil {
			first := s.Statements[steps[0]]
			skip.Line, skip.Reason = first.Line, "the reference has no answer: "+first.Subject.String()+" gives "+Describe(values[steps[0]].Fault)
		}
		return other, len(steps), err
	}
	if len(iterators) == 0 {
		return nil, 0, nil
	}
	other = new(*s)
	other.Statements = slices.Clone(s.Statements)
	for _, i := range iterators {
		other.Statements[i].Subject = expr.Apply("list", s.Statements[i].Subject)
	}
	return other, 0, nil
}

// asksFor reports whether a claim is about a fault such as this one.
func asksFor(c expr.Claim, v Value) bool {
	switch c.Relation {
	case OrThrows:
		return throws(c.Operands, v) == nil && (len(c.Operands) > 0 || !v.Fault.Accident())
	case Throws:
		return throws(c.Operands, v) == nil
	}
	return c.Relation == "ends" && Match(nil, c, v) == nil
}

// Fill completes the script with the reference's values. Its error says where the reference fails the script.
func (s *Script) Fill(values []Value) (err error) {
	format := s.maker.format
	for i, v := range values {
		statement := &s.Statements[i]
		if statement.Step > 0 && statement.Relation == Throws && v.Fault == nil {
			statement.Relation, statement.Operands = "", nil // whether it throws depends on the steps before it
		}
		if IsBlank(*statement) {
			if statement.Claim, err = s.claim(statement, v); err != nil {
				return s.Source.Suite.Fault(statement.Line, "%w", err)
			}
		}
		m, err := s.Match(format, i, v)
		if err != nil {
			return err
		} else if m != nil && statement.Role == suite.Given && statement.Relation != "" && s.Generated {
			return s.Source.Suite.Fault(statement.Line, "the reference fails this: %s; a given must hold in every case, "+
				"so leave cases out with where, or choose what is compared with pick", m.Explain(statement, v))
		} else if m != nil {
			return s.Source.Suite.Fault(statement.Line, "the reference fails this: %s", m.Explain(statement, v))
		}
		if example, err := v.Data(); statement.Relation == Satisfies && len(statement.Operands) == 1 && err == nil {
			statement.Operands = append(statement.Operands, example)
		}
	}
	return nil
}

func (s *Script) claim(blank *suite.Statement, v Value) (expr.Claim, error) {
	if relations()[blank.Relation].operands != "configuration" {
		return v.Claim(blank.Claim)
	}
	board := AsBoard(s.maker.format, v)
	if _, _, err := s.maker.format.Scan(board.Text); err != nil {
		return v.Claim(expr.Claim{Subject: blank.Subject})
	}
	return board.Claim(blank.Claim)
}

// Explain tells the instructor how the reference's value misses a statement's claim.
func (m *Mismatch) Explain(s *suite.Statement, v Value) string {
	gives := s.Subject.String() + " gives "
	switch {
	case v.Fault != nil:
		return gives + Describe(v.Fault) + ", and the suite wants " + m.Want
	case m.Cause != "":
		return gives + m.Got + ", and then " + m.Cause
	case s.Relation == Satisfies:
		return gives + m.Got + ", which does not satisfy " + s.Operands[0].String()
	}
	return gives + m.Got + ", and the suite wants " + m.Want
}

// Answers returns some right answers of a script that has one want, and several right answers to it.
func (s *Script) Answers() (want int, answers []*expr.Node) {
	isWant := func(s suite.Statement) bool { return s.Role == suite.Want }
	want = slices.IndexFunc(s.Statements, isWant)
	if want < 0 || slices.ContainsFunc(s.Statements[want+1:], isWant) {
		return want, nil
	}
	switch c := s.Statements[want].Claim; {
	case c.Relation == Satisfies:
		return want, c.Operands[1:]
	case c.Relation == "in" && !comparesObjects(c):
		return want, alternatives(c.Operands)
	}
	return want, nil
}

// Accepts reports whether a constant is a right answer to the ith statement.
func (s *Script) Accepts(i int, answer *expr.Node) (bool, error) {
	m, err := s.Match(s.maker.format, i, valueOf(answer))
	return m == nil, err
}
