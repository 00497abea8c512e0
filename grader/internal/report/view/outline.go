package view

import (
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/result"
)

// minGroup is the number of methods with one cause from which they share a line.
const minGroup = 3

// An Outline sorts a result's methods for the short report.
type Outline struct {
	Passed []result.Method
	// Own have a line each. The one to fix next is first, unless it is not written yet.
	Own    []Section
	Groups []Group
	// Examples are the failures worth drawing, the most useful first. No two have one fault.
	Examples []Example
}

// A Group is methods that lost marks for one cause.
type Group struct {
	// Cause is a heading for their names.
	Cause string
	Names []string
}

// An Example is a failure, and the method that it belongs to.
type Example struct {
	Method string
	conformance.Failure
}

// NewOutline sorts the methods of a graded result.
func NewOutline(r *result.Result) Outline {
	o := Outline{Passed: slices.DeleteFunc(slices.Clone(r.Methods), func(m result.Method) bool { return m.Mark < result.Top })}
	sections := Sections(r, false)
	causes, counts := make([]string, len(sections)), map[string]int{}
	for i, c := range sections {
		if i > 0 || Unwritten(c.Method) {
			causes[i] = sharedCause(c)
			counts[causes[i]]++
		}
	}
	for i, c := range sections {
		switch at := slices.IndexFunc(o.Groups, func(g Group) bool { return g.Cause == causes[i] }); {
		case causes[i] == "" || counts[causes[i]] < minGroup && !Unwritten(c.Method):
			o.Own = append(o.Own, c)
		case at < 0:
			o.Groups = append(o.Groups, Group{causes[i], []string{c.Name}})
		default:
			o.Groups[at].Names = append(o.Groups[at].Names, c.Name)
		}
	}
	o.Examples = examples(sections)
	return o
}

// sharedCause words the cause of a method's loss, if other methods may have it too.
func sharedCause(c Section) string {
	switch {
	case Unwritten(c.Method):
		return "Not written yet"
	case len(Suspected(c.Method)) > 0:
		return "Failing, which may be because of " + InWords(Suspected(c.Method))
	case len(c.Views) == 0 && c.Blocked != "" && c.Unproven == "":
		return "Blocked until other methods work"
	case len(c.Views) > 0 && !slices.ContainsFunc(c.Views, func(t Failure) bool { return t.Same == "" }):
		return "With the same fault as " + c.Views[0].Same
	}
	return ""
}

// examples takes a failure of the method to fix next, then one of each other method
// with a bug of its own, and then the further failures of those.
func examples(sections []Section) []Example {
	var firsts, further []Example
	for i, c := range sections {
		if i > 0 && (len(Suspected(c.Method)) > 0 || Unwritten(c.Method)) {
			continue
		}
		for j, t := range c.Views {
			switch {
			case t.Same != "":
			case j == 0:
				firsts = append(firsts, Example{c.Name, t.Failure})
			default:
				further = append(further, Example{c.Name, t.Failure})
			}
		}
	}
	return append(firsts, further...)
}

// FailedChecks names the checks of a method that failed, the most basic first.
func (c Section) FailedChecks() string {
	var names []string
	for _, f := range c.Failures {
		name := f.Check
		if count := rightOn(c.Method, func(check conformance.Check) bool { return check.Name == f.Check }); count != "" && len(c.Failures) > 1 {
			name += " (" + count + ")"
		}
		names = append(names, name)
	}
	return strings.Join(names, ", ")
}
