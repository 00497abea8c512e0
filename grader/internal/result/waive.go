package result

import (
	"fmt"
	"slices"

	"github.com/trenta/trenta/conformance"
)

// A Waiver frees a whole class from a check that turned out to be unfair.
type Waiver struct {
	Method string `json:"method"`
	Check  string `json:"check"`
	Reason string `json:"reason"`
}

// Name is how a person gives the check.
func (w Waiver) Name() string { return w.Method + "/" + w.Check }

// Waive counts the waived checks as held, so that no mark falls. It first puts back the methods that an earlier
// call returned. It returns the methods that it changed, as they were graded, and a sentence for each check
// that it let off. It removes the adjustments, so the result must then be given to [Result.Rescore].
func (r *Result) Waive(waivers []Waiver, earlier []Method) (graded []Method, told []string) {
	r.unadjust()
	r.Adjustments = nil
	for i := range r.Methods {
		m := &r.Methods[i]
		if j := slices.IndexFunc(earlier, func(e Method) bool { return e.Name == m.Name }); j >= 0 {
			*m = earlier[j]
		}
		var checks []string
		for _, w := range waivers {
			if w.Method == m.Name && slices.ContainsFunc(m.Checks, func(c conformance.Check) bool { return c.Name == w.Check && Costs(c) }) {
				checks = append(checks, w.Check)
				told = append(told, fmt.Sprintf("The check %s of %s was waived for the class: %s", w.Check, w.Method, w.Reason))
			}
		}
		if len(checks) > 0 {
			graded = append(graded, *m)
			m.Finding = without(m.Finding, checks)
			m.Mark = max(m.Mark, MethodMark(m.Finding, r.Marking))
		}
	}
	return graded, told
}

// Costs reports whether a check has cost marks, and so can be waived.
func Costs(c conformance.Check) bool {
	return c.Status == conformance.Failed || c.Status == conformance.Unproven
}

// without returns a copy of a finding in which some checks hold.
func without(f conformance.Finding, checks []string) conformance.Finding {
	// A method that does nothing must not earn by a waiver, so the check counts only beside one that is really met.
	othersTell := slices.ContainsFunc(f.Checks, func(c conformance.Check) bool {
		return !c.Trivial && !slices.Contains(checks, c.Name)
	})
	f.Checks = slices.Clone(f.Checks)
	for i, c := range f.Checks {
		if slices.Contains(checks, c.Name) {
			f.Checks[i] = conformance.Check{Name: c.Name, Status: conformance.Held, Trivial: othersTell, Hidden: c.Hidden}
		}
	}
	f.Failures = slices.DeleteFunc(slices.Clone(f.Failures), func(x conformance.Failure) bool { return slices.Contains(checks, x.Check) })
	// A result does not say which rule each game broke, so games are forgiven only when no other rule is broken.
	if !slices.ContainsFunc(f.Checks, Costs) {
		f.Unproven, f.Suspects, f.Answers = "", nil, nil
		if f.Games != nil {
			f.Games = &conformance.Games{Right: f.Games.Played, Played: f.Games.Played}
		}
	}
	return f
}
