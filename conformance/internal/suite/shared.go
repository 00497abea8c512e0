package suite

import (
	"fmt"
	"slices"
	"strings"
)

// othersPerOwn says that a method's sequences draw from one kind of its own steps for so many of the others.
const othersPerOwn = 2

// own makes the step that has just begun that of one of the suite's methods.
func (b *builder) own(c *Case, method string) error {
	if !slices.Contains(b.suite.Methods, method) {
		return fmt.Errorf("%s is not in this suite's method line, which has %s", method, strings.Join(b.suite.Methods, ", "))
	}
	b.owner = method
	if !slices.Contains(c.Sharers, method) {
		c.Sharers = append(c.Sharers, method)
	}
	return nil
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
// Of another method it has only the first step that changes a constant of the set-up.
func (c *Case) copyFor(s *Suite, keep func(method string) bool) *Case {
	copied := new(*c)
	copied.Suite = s
	if c.Sharers == nil {
		return copied
	}
	var own, others [][]*Statement
	seen := map[string]bool{}
	for kind := 1; kind <= c.StepKinds; kind++ {
		step := slices.DeleteFunc(slices.Clone(c.Body), func(s *Statement) bool { return s.Step != kind })
		switch {
		case len(step) == 0:
		case step[0].Of == s.Methods[0]:
			own = append(own, step)
		case step[0].Of == "":
			others = append(others, step)
		case !seen[step[0].Of] && keep(step[0].Of) && changesModel(c.Body, step):
			others, seen[step[0].Of] = append(others, step), true
		}
	}
	steps := slices.Concat(others, slices.Repeat(own, 1+len(others)/max(1, len(own)*othersPerOwn)))
	copied.StepKinds = len(steps)
	copied.Body = slices.DeleteFunc(slices.Clone(c.Body), func(s *Statement) bool { return s.Step != 0 })
	for n, step := range steps {
		for _, statement := range step {
			made := new(*statement)
			made.Step = n + 1
			if n < len(others) && (made.Role == Do || made.Role == Want) {
				made.Role = Given
			}
			copied.Body = append(copied.Body, made)
		}
	}
	return copied
}

// changesModel reports whether a step gives a new value to a constant of the set-up.
func changesModel(body, step []*Statement) bool {
	return slices.ContainsFunc(step, func(s *Statement) bool {
		return s.Role == Let && slices.ContainsFunc(body, func(first *Statement) bool {
			return first.Step == 0 && first.Role == Let && first.Subject.Name == s.Subject.Name
		})
	})
}
