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

// Sections tells of the methods that lost marks. Those that call no other
// failing method come first, so that a cause is told where it lies.
func Sections(r *result.Result, everything bool) []Section {
	lost := lostMarks(r)
	slices.SortStableFunc(lost, func(a, b result.Method) int { return cmp.Compare(remoteness(a), remoteness(b)) })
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

// remoteness tells how far a method's lost marks are from its own code.
func remoteness(m result.Method) int {
	switch {
	case len(m.Failures) == 0:
		return 2
	case len(m.Causes) > 0:
		return 1
	}
	return 0
}

func checksThat(m result.Method, status conformance.CheckStatus) int {
	n := 0
	for _, c := range m.Checks {
		if c.Status == status {
			n++
		}
	}
	return n
}

// tally says how a method's checks ended.
func tally(m result.Method) string {
	failed, blocked := checksThat(m, conformance.Failed), checksThat(m, conformance.Blocked)
	of := Counted(len(m.Checks), "check")
	switch {
	case failed > 0 && blocked > 0:
		return fmt.Sprintf("%d of %s failed, %d blocked", failed, of, blocked)
	case failed > 0:
		return fmt.Sprintf("%d of %s failed", failed, of)
	case blocked > 0:
		return fmt.Sprintf("%d of %s blocked", blocked, of)
	}
	return ""
}

// Remarks are what stands beside a method's mark.
func Remarks(r *result.Result, m result.Method) string {
	var remarks []string
	if tally := tally(m); tally != "" {
		remarks = append(remarks, tally)
	}
	if m.Mark < m.Require {
		remarks = append(remarks, fmt.Sprintf("needs %d to pass", m.Require))
	}
	if slices.ContainsFunc(r.Adjustments, func(a result.Adjustment) bool { return a.Method == m.Name }) {
		remarks = append(remarks, "adjusted")
	}
	if m.Weight == 0 || m.Uncounted && r.Scoring == result.Count {
		remarks = append(remarks, "not in the total")
	}
	return strings.Join(remarks, "; ")
}

func (n *sectionBuilder) notes(m result.Method) []string {
	var notes []string
	if len(m.Causes) > 0 {
		notes = append(notes, fmt.Sprintf("This method calls code that fails: mend %s first.", InWords(m.Causes)))
	}
	if where, told := n.blocks[m.Blocked]; told {
		notes = append(notes, "Blocked for the same reason as "+where+".")
	} else if m.Blocked != "" {
		n.blocks[m.Blocked] = m.Name
		notes = append(notes, "Blocked: "+m.Blocked)
	}
	if m.Mark == 0 && result.MethodMark(m.Finding, result.Marking) == 0 && checksThat(m, conformance.Held) > 0 {
		notes = append(notes, "Doing nothing would satisfy the checks that hold. They count once another holds too.")
	}
	return notes
}

// failures draws the smallest failures in full, and gives the others a line each.
func (n *sectionBuilder) failures(m result.Method) []Failure {
	failures := slices.Clone(m.Failures)
	room := 1
	if len(m.Causes) == 0 {
		room = maxDrawnInFull
		slices.SortStableFunc(failures, func(a, b conformance.Failure) int { return cmp.Compare(failureSize(a), failureSize(b)) })
	}
	var full, brief []Failure
	for _, f := range failures {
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

// failureSize is roughly how much a reader must take in.
func failureSize(f conformance.Failure) int {
	size := len(f.Config) + len(f.Expected) + 10*f.Steps
	for _, call := range f.Calls {
		size += len(call)
	}
	return size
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
	if f.Generated {
		notes = append(notes, "generated, then shrunk")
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

func (c Section) Abridged() bool {
	return slices.ContainsFunc(c.Views, func(t Failure) bool { return t.Brief && t.Same == "" })
}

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
