package suite

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	lookUsage = "look [of METHOD]"
	// othersPerOwn says that a method's sequences draw from one kind of its own steps for so many of the others.
	othersPerOwn = 4
)

// own makes the step that has just begun that of one of the suite's methods.
func (b *builder) own(c *Case, method string) error {
	b.owner = method
	switch {
	case c.isRecordedSequence():
	case !slices.Contains(b.suite.Methods, method):
		return fmt.Errorf("%s is not in this suite's method line, which has %s", method, strings.Join(b.suite.Methods, ", "))
	case !slices.Contains(c.Sharers, method):
		c.Sharers = append(c.Sharers, method)
	}
	return nil
}

// isRecordedSequence reports whether a case is one shared sequence, written down. Its steps run as they stand.
func (c *Case) isRecordedSequence() bool { return c.Generated && c.Sharers != nil }

// StepLine returns the line that begins the step of a statement.
func StepLine(s *Statement) string {
	line := stepCommand
	if s.Look {
		line = "look"
	}
	if s.Of != "" {
		line += " of " + s.Of
	}
	return line
}

// look begins a step that changes nothing.
func (b *builder) look(args []string) error {
	if len(args) == 1 || len(args) == 2 && args[0] != "of" {
		return errors.New("usage: " + lookUsage)
	}
	if err := b.sequenceStep(nil); err != nil {
		return err
	}
	b.looking = true
	if len(args) == 0 {
		return nil
	}
	return b.own(b.block, args[1])
}

// IsShared reports whether some step of the suite is that of one method.
func (s *Suite) IsShared() bool {
	for c := range Cases([]*Suite{s}) {
		if c.Sharers != nil {
			return true
		}
	}
	return false
}

// Separate returns a suite for each method of a shared one, or else the suite itself.
// The methods that are not kept are left out, with their steps.
func (s *Suite) Separate(keep func(method string) bool) (suites []*Suite) {
	if !s.IsShared() {
		return []*Suite{s}
	}
	for _, method := range s.Methods {
		own := new(*s)
		own.Methods, own.Checks = []string{method}, nil
		for _, check := range s.Checks {
			copied := new(*check)
			copied.Cases = nil
			for _, c := range check.Cases {
				if keep(method) && (c.Sharers == nil || slices.Contains(c.Sharers, method)) {
					copied.Cases = append(copied.Cases, c.copyFor(own, keep))
				}
			}
			if copied.Cases != nil {
				own.Checks = append(own.Checks, copied)
			}
		}
		if own.Checks != nil {
			suites = append(suites, own)
		}
	}
	return suites
}

// copyFor returns a case as the one method of a suite has it. Its own steps are as they are written, and the rest only
// set them up.
func (c *Case) copyFor(s *Suite, keep func(method string) bool) *Case {
	copied := new(*c)
	copied.Suite = s
	if c.Sharers == nil || c.isRecordedSequence() {
		return copied
	}
	var own, others, looks [][]*Statement
	for _, step := range c.Kinds() {
		switch first := step[0]; {
		case first.Of != "" && !keep(first.Of):
		case first.Look:
			looks = append(looks, step)
		case first.Of == s.Methods[0]:
			own = append(own, step)
		default:
			others = append(others, step)
		}
	}
	steps := slices.Concat(others, slices.Repeat(own, 1+len(others)/max(1, len(own)*othersPerOwn)), looks)
	copied.StepKinds, copied.LookKinds = len(steps), len(looks)
	copied.Body = slices.DeleteFunc(slices.Clone(c.Body), func(s *Statement) bool { return s.Step != 0 })
	for n, step := range steps {
		for _, statement := range step {
			made := new(*statement)
			made.Step = n + 1
			if made.Of != s.Methods[0] && (made.Role == Do || made.Role == Want) {
				made.Role = Given
			}
			copied.Body = append(copied.Body, made)
		}
	}
	return copied
}

// Kinds returns the statements of each kind of step.
func (c *Case) Kinds() [][]*Statement {
	kinds := make([][]*Statement, c.StepKinds)
	for _, s := range c.Body {
		if s.Step > 0 {
			kinds[s.Step-1] = append(kinds[s.Step-1], s)
		}
	}
	return slices.DeleteFunc(kinds, func(step []*Statement) bool { return step == nil })
}
