package pages

import (
	"cmp"
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/result"
)

// minChecksListed is how many failed checks the class's page lists even if most of the class passed them.
const minChecksListed = 8

// classStats adds up a class, one result at a time. Its size does not depend on the class's.
type classStats struct {
	// Automatic is empty unless a person gives part of the mark.
	Final, Automatic distribution

	labelled map[string]int
	// flawless counts the graded submissions that fail nothing.
	graded, flawless int
	checks           map[[2]string]*checkStats
	choices          map[string]*choiceStats
}

// checkStats tells how a class did on one check.
type checkStats struct {
	Method, Check, Rule string
	Failed, Tried       int
}

// choiceStats tells how a class split on one choice.
type choiceStats struct {
	Name   string
	Pinned bool
	Counts map[string]int
	Total  int
}

func newClassStats() *classStats {
	return &classStats{labelled: map[string]int{}, checks: map[[2]string]*checkStats{}, choices: map[string]*choiceStats{}}
}

func (s *classStats) add(r Submission) {
	for _, label := range labels(r) {
		s.labelled[label]++
	}
	s.Final.add(r.Mark)
	s.Automatic.add(automatic(r.Result))
	if r.Status != result.Graded {
		return
	}
	s.graded++
	if !slices.ContainsFunc(r.Methods, func(m result.Method) bool { return len(m.Failures) > 0 }) {
		s.flawless++
	}
	checks, blocked := 0, 0
	for _, m := range r.Methods {
		checks, blocked = checks+len(m.Checks), blocked+s.addChecks(m)
	}
	// A submission that could hardly be tried has the default reading for want of evidence.
	if 2*blocked <= checks {
		s.addChoices(r.Result)
	}
}

// addChecks returns the number that were blocked, and so are left out.
func (s *classStats) addChecks(m result.Method) (blocked int) {
	for _, c := range m.Checks {
		if c.Status == conformance.Blocked {
			blocked++
			continue
		}
		key := [2]string{m.Name, c.Name}
		if s.checks[key] == nil {
			s.checks[key] = &checkStats{Method: m.Name, Check: c.Name}
		}
		s.checks[key].Tried++
		if c.Status == conformance.Failed {
			s.checks[key].Failed++
		}
	}
	for _, f := range m.Failures {
		if c := s.checks[[2]string{m.Name, f.Check}]; c != nil && c.Rule == "" {
			c.Rule = f.Rule
		}
	}
	return blocked
}

func (s *classStats) addChoices(r *result.Result) {
	for name, value := range r.Choices {
		if s.choices[name] == nil {
			s.choices[name] = &choiceStats{Name: name, Counts: map[string]int{}}
		}
		c := s.choices[name]
		c.Pinned = c.Pinned || slices.Contains(r.Pinned, name)
		c.Counts[value]++
		c.Total++
	}
}

// Most reports whether a number is more than half of the graded submissions.
func (s *classStats) Most(n int) bool { return 2*n > s.graded }

// Hardest lists the checks that most of the class failed, or else the few that came nearest.
func (s *classStats) Hardest() []*checkStats {
	checks := slices.DeleteFunc(slices.Collect(maps.Values(s.checks)), func(c *checkStats) bool { return c.Failed == 0 })
	slices.SortFunc(checks, func(a, b *checkStats) int {
		return cmp.Or(cmp.Compare(b.Failed, a.Failed), cmp.Compare(a.Method, b.Method), cmp.Compare(a.Check, b.Check))
	})
	n := min(len(checks), minChecksListed)
	for n < len(checks) && s.Most(checks[n].Failed) {
		n++
	}
	return checks[:n]
}

// Choices lists the choices by name.
func (s *classStats) Choices() []*choiceStats {
	return slices.SortedFunc(maps.Values(s.choices), func(a, b *choiceStats) int { return cmp.Compare(a.Name, b.Name) })
}
