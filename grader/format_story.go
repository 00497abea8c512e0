package grader

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance"
)

// mostToldInFull bounds the failures of one method that a report draws.
const mostToldInFull = 3

// A chapter is what a report says about a method that lost marks.
type chapter struct {
	Method
	// Notes come before the failures: what to mend first, and what could not be tried.
	Notes    []string
	Tellings []telling
}

// A telling is a failure with the room that a report gives it.
type telling struct {
	conformance.Failure
	// Brief says that it takes one line.
	Brief bool
	// Same is where its fault was told, if it was.
	Same string
}

// A narrator remembers the causes that a report has told, and where.
type narrator struct {
	everything bool
	faults     map[[3]string]string
	blocks     map[string]string
}

// chapters tells of the methods that lost marks. Those that call no other
// failing method come first, so that a cause is told where it lies.
func (r *Result) chapters(everything bool) []chapter {
	lost := r.lostMarks()
	slices.SortStableFunc(lost, func(a, b Method) int { return cmp.Compare(a.remoteness(), b.remoteness()) })
	n := narrator{everything, map[[3]string]string{}, map[string]string{}}
	chapters := make([]chapter, len(lost))
	for i, m := range lost {
		chapters[i] = chapter{m, n.notes(m), n.tellings(m)}
	}
	return chapters
}

func (r *Result) lostMarks() []Method {
	return slices.DeleteFunc(slices.Clone(r.Methods), func(m Method) bool { return m.Mark == top })
}

// remoteness tells how far a method's lost marks are from its own code.
func (m Method) remoteness() int {
	switch {
	case len(m.Failures) == 0:
		return 2
	case len(m.Causes) > 0:
		return 1
	}
	return 0
}

func (m Method) checksThat(status conformance.CheckStatus) int {
	n := 0
	for _, c := range m.Checks {
		if c.Status == status {
			n++
		}
	}
	return n
}

// tally says how a method's checks ended.
func (m Method) tally() string {
	failed, blocked := m.checksThat(conformance.Failed), m.checksThat(conformance.Blocked)
	of := counted(len(m.Checks), "check")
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

// remarks are what stands beside a method's mark.
func (r *Result) remarks(m Method) string {
	var remarks []string
	if tally := m.tally(); tally != "" {
		remarks = append(remarks, tally)
	}
	if m.Mark < m.Require {
		remarks = append(remarks, fmt.Sprintf("needs %d to pass", m.Require))
	}
	if slices.ContainsFunc(r.Adjustments, func(a Adjustment) bool { return a.Method == m.Name }) {
		remarks = append(remarks, "adjusted")
	}
	if m.Weight == 0 || m.Uncounted && r.Scoring == count {
		remarks = append(remarks, "not in the total")
	}
	return strings.Join(remarks, "; ")
}

func (n *narrator) notes(m Method) []string {
	var notes []string
	if len(m.Causes) > 0 {
		notes = append(notes, fmt.Sprintf("This method calls code that fails: mend %s first.", inWords(m.Causes)))
	}
	if where, told := n.blocks[m.Blocked]; told {
		notes = append(notes, "Blocked for the same reason as "+where+".")
	} else if m.Blocked != "" {
		n.blocks[m.Blocked] = m.Name
		notes = append(notes, "Blocked: "+m.Blocked)
	}
	if m.Mark == 0 && methodMark(m.Checks) == 0 && m.checksThat(conformance.Held) > 0 {
		notes = append(notes, "Doing nothing would satisfy the checks that hold. They count once another holds too.")
	}
	return notes
}

// tellings draws the smallest failures in full, and gives the others a line each.
func (n *narrator) tellings(m Method) []telling {
	failures := slices.Clone(m.Failures)
	room := 1
	if len(m.Causes) == 0 {
		room = mostToldInFull
		slices.SortStableFunc(failures, func(a, b conformance.Failure) int { return cmp.Compare(failureSize(a), failureSize(b)) })
	}
	var full, brief []telling
	for _, f := range failures {
		t := telling{Failure: f}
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
func (n *narrator) told(f *conformance.Fault, here string) string {
	if f == nil {
		return ""
	}
	key := [3]string{f.Kind, f.Message, innermost(f)}
	where, told := n.faults[key]
	if !told {
		n.faults[key] = here
	}
	return where
}

func innermost(f *conformance.Fault) string {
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

// gist is a failure in one line.
func (t telling) gist() string {
	if t.Same != "" {
		return "the same fault as " + t.Same
	}
	var what string
	switch f := t.Fault; {
	case f != nil && len(f.Where) > 0:
		what = abridge(f.Message, widestValue) + " in " + f.Where[0]
	case f != nil:
		what = abridge(f.Message, widestValue)
	case len(t.Differences) > 0:
		what = abridge(t.Differences[0], widestValue)
	default:
		want, got, _ := contrast(t.Expected, t.Actual, widestValue/2)
		what = "expected " + want + ", got " + got
	}
	switch {
	case t.Config != "" && t.Steps > 0:
		what += fmt.Sprintf("; %s from %s", counted(t.Steps, "step"), abridge(t.Config, widestCall))
	case t.Config != "":
		what += "; on " + abridge(t.Config, widestCall)
	case len(t.Calls) > 0:
		what += "; in " + abridge(t.Calls[len(t.Calls)-1], widestCall)
	}
	return what
}

// provenance says where a failure's case came from.
func provenance(f conformance.Failure) string {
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
