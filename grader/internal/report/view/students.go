package view

import (
	"slices"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/result"
)

// isHidden reports whether a failure comes from a case that students are not to see yet.
func isHidden(m result.Method, f conformance.Failure) bool {
	return f.Hidden || slices.ContainsFunc(m.Checks, func(c conformance.Check) bool { return c.Hidden && c.Name == f.Check })
}

func HiddenFailures(m result.Method) []conformance.Failure {
	return slices.DeleteFunc(slices.Clone(m.Failures), func(f conformance.Failure) bool { return !isHidden(m, f) })
}

// ForStudents returns a copy with the same marks, but without hidden cases, the
// instructor's flags, or the command, which holds the seed.
func ForStudents(r *result.Result) *result.Result {
	c := *r
	c.Flags, c.Unconfined, c.Command = nil, nil, ""
	c.Methods = slices.Clone(r.Methods)
	for i, m := range r.Methods {
		c.Methods[i].Failures = slices.DeleteFunc(slices.Clone(m.Failures), func(f conformance.Failure) bool { return isHidden(m, f) })
		if len(m.Failures) > 0 && isHidden(m, m.Failures[0]) {
			c.Methods[i].Suspects = nil
			if m.Name == r.Next {
				c.NextReason, c.Suspects = "", nil
			}
		}
		// The reason may quote a hidden case.
		if m.Blocked != "" && slices.ContainsFunc(m.Checks, func(c conformance.Check) bool { return c.Hidden && c.Status == conformance.Blocked }) {
			c.Methods[i].Blocked = "another method's fault kept some checks from being tried"
		}
	}
	return &c
}
