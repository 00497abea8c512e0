// Package view decides what a report says about a result, in what order and at what length.
// Terminals and pages draw the same view.
package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/result"
)

// maxDrawnInFull bounds the failures of one method that a report draws.
const maxDrawnInFull = 3

// A Section is what a report says about a method that lost marks.
type Section struct {
	result.Method
	// Notes come before the failures: what to fix first, and what could not be tried.
	Notes []string
	Views []Failure
}

// A Failure is a failure with the room that a report gives it.
type Failure struct {
	conformance.Failure
	// Brief says that it takes one line.
	Brief bool
	// Same is where its fault was told, if it was.
	Same string
}

// A sectionBuilder remembers the causes that a report has told, and where.
type sectionBuilder struct {
	everything bool
	faults     map[[3]string]string
	blocks     map[string]string
}

// Sections tells of the methods that lost marks. The one to fix next is first. Then come
// those that run no other failing method, so that a cause is told where it lies.
func Sections(r *result.Result, everything bool) []Section {
	lost := lostMarks(r)
	slices.SortStableFunc(lost, func(a, b result.Method) int { return cmp.Compare(remoteness(r, a), remoteness(r, b)) })
	n := sectionBuilder{everything, map[[3]string]string{}, map[string]string{}}
	sections := make([]Section, len(lost))
	for i, m := range lost {
		sections[i] = Section{m, n.notes(m), n.failures(m)}
	}
	return sections
}

func lostMarks(r *result.Result) []result.Method {
	return slices.DeleteFunc(slices.Clone(r.Methods), func(m result.Method) bool { return m.Mark == result.Top })
}

// Suspected returns the other methods that may be the cause of a method's lost marks. With none, its failures are its own.
func Suspected(m result.Method) []string {
	return slices.DeleteFunc(slices.Clone(m.Causes), func(cause string) bool { return slices.Contains(m.Proved, cause) })
}

// remoteness tells how far a method's lost marks are from its own code.
func remoteness(r *result.Result, m result.Method) int {
	switch {
	case m.Name == r.Next:
		return -1
	case len(m.Failures) == 0:
		return 2
	case len(Suspected(m)) > 0:
		return 1
	}
	return 0
}

func (n *sectionBuilder) notes(m result.Method) []string {
	var notes []string
	if len(m.Proved) > 0 && len(m.Failures) > 0 {
		notes = append(notes, fmt.Sprintf("More cases go wrong because of %s. They cost it nothing; the failures here are its own.", InWords(m.Proved)))
	}
	if suspected := Suspected(m); len(suspected) > 0 {
		notes = append(notes, fmt.Sprintf("It runs code that fails, which may be the cause: fix %s first.", InWords(suspected)))
	}
	if where, told := n.blocks[m.Blocked]; told {
		notes = append(notes, "Blocked for the same reason as "+where+".")
	} else if m.Blocked != "" {
		n.blocks[m.Blocked] = m.Name
		notes = append(notes, "Blocked: "+m.Blocked)
	}
	earnsAPart := func(c conformance.Check) bool { return c.Status == conformance.Unproven && c.Right > c.Commonest }
	if slices.ContainsFunc(m.Checks, earnsAPart) {
		notes = append(notes, "Unproven checks earn only a part: "+m.Unproven)
	} else if m.Unproven != "" {
		notes = append(notes, "Unproven checks earn nothing: "+m.Unproven)
	}
	if m.Mark == 0 && result.MethodMark(m.Finding, result.Marking) == 0 && !earnsByItself(m) && checksThat(m, conformance.Held) > 0 {
		notes = append(notes, "Doing nothing would satisfy the checks that hold. They count once another holds too.")
	}
	return notes
}

// earnsByItself reports whether a check holds that doing nothing would not satisfy.
func earnsByItself(m result.Method) bool {
	return slices.ContainsFunc(m.Checks, func(c conformance.Check) bool { return c.Status == conformance.Held && !c.Trivial })
}

// failures draws the first failures, which are of the most basic rules, and gives the others a line each.
func (n *sectionBuilder) failures(m result.Method) []Failure {
	room := 1
	if len(Suspected(m)) == 0 {
		room = maxDrawnInFull
	}
	var full, brief []Failure
	for _, f := range m.Failures {
		t := Failure{Failure: f}
		if !n.everything {
			t.Same = n.told(f.Fault, m.Name+" ("+f.Check+")")
			t.Brief = t.Same != "" || len(full) == room
		}
		if t.Brief {
			brief = append(brief, t)
		} else {
			full = append(full, t)
		}
	}
	return append(full, brief...)
}

// told returns where a fault was told before. A new one is noted as told here.
func (n *sectionBuilder) told(f *conformance.Fault, here string) string {
	if f == nil {
		return ""
	}
	key := [3]string{f.Kind, f.Message, Innermost(f)}
	where, told := n.faults[key]
	if !told {
		n.faults[key] = here
	}
	return where
}

func Innermost(f *conformance.Fault) string {
	if len(f.Where) == 0 {
		return ""
	}
	return f.Where[0]
}

// Gist is a failure in one line.
func (t Failure) Gist() string {
	if t.Same != "" {
		return "the same fault as " + t.Same
	}
	var what string
	switch f := t.Fault; {
	case f != nil && len(f.Where) > 0:
		what = Abridge(f.Message, MaxValueWidth) + " in " + f.Where[0]
	case f != nil:
		what = Abridge(f.Message, MaxValueWidth)
	case len(t.Differences) > 0:
		what = Abridge(t.Differences[0], MaxValueWidth)
	default:
		want, got, _ := Contrast(t.Expected, t.Actual, MaxValueWidth/2)
		what = "expected " + want + ", got " + got
	}
	switch {
	case t.Config != "" && t.Steps > 0:
		what += fmt.Sprintf("; %s from %s", Counted(t.Steps, "step"), Abridge(t.Config, MaxCallWidth))
	case t.Config != "":
		what += "; on " + Abridge(t.Config, MaxCallWidth)
	case len(t.Calls) > 0:
		what += "; in " + Abridge(t.Calls[len(t.Calls)-1], MaxCallWidth)
	}
	return what
}

// Provenance says where a failure's case came from.
func Provenance(f conformance.Failure) string {
	var notes []string
	if f.Suite != "" {
		notes = append(notes, f.Suite)
	}
	switch {
	case f.Caller != "":
		notes = append(notes, "a call that "+f.Caller+" made in that case")
	case f.Generated && f.Shrunk:
		notes = append(notes, "generated, then shrunk")
	case f.Generated:
		notes = append(notes, "generated")
	case f.Shrunk:
		notes = append(notes, "shrunk")
	}
	if len(f.StandIns) > 0 {
		notes = append(notes, "run with right answers in place of those of "+InWords(f.StandIns))
	}
	if f.Hidden {
		notes = append(notes, "hidden")
	}
	if f.Flaky {
		notes = append(notes, "does not fail every time: look for chance, clocks or state left from an earlier game")
	}
	return strings.Join(notes, "; ")
}

func (c Section) Drawn() bool { return len(c.Views) > 0 && !c.Views[0].Brief }

// Untold counts the failed checks whose failures were kept back.
func (c Section) Untold() int {
	n := 0
	for _, check := range c.Checks {
		if check.Status == conformance.Failed && !slices.ContainsFunc(c.Views, func(t Failure) bool { return t.Check == check.Name }) {
			n++
		}
	}
	return n
}
