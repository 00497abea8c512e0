package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/result"
)

// A Step is the one thing that a student should do next.
type Step struct {
	// Task is an order, such as "fix Maze.move".
	Task string
	// Why has a sentence or two.
	Why      []string
	Suspects []conformance.Suspect
}

// NextStep returns the step that a report ends with, or nil if no change to the code would help.
func NextStep(r *result.Result) *Step {
	if r.Status == result.NotCompiled {
		return &Step{Task: "make it compile", Why: []string{"Start with the first error: " + ReasonGist(r)}}
	}
	// A method whose mark was only adjusted has nothing to fix.
	sections := slices.DeleteFunc(Sections(r, false), func(s Section) bool { return result.MethodMark(s.Finding, r.Marking) == result.Top })
	if r.Status != result.Graded || len(sections) == 0 {
		return nil
	}
	m := sections[0].Method
	step, why := &Step{Task: "fix " + m.Name}, ""
	// A record may name no method, or one that an appeal has since given full marks.
	if m.Name == r.Next {
		why, step.Suspects = r.NextReason, r.Suspects
	}
	if Unwritten(m) {
		step.Task, step.Suspects = "write "+m.Name, nil
	}
	if why == "" && len(m.Failures) > 0 {
		why = "Start with this rule: " + cmp.Or(m.Failures[0].Rule, m.Failures[0].Check)
	}
	if reason := cmp.Or(m.Unproven, m.Blocked); why == "" && reason != "" {
		why = "It has no failure of its own: " + reason
	}
	step.Why = slices.DeleteFunc([]string{why, axesHint(r)}, func(s string) bool { return s == "" })
	return step
}

// Place is a suspect's file and line, as editors take them.
func Place(s conformance.Suspect) string { return fmt.Sprintf("%s:%d", s.File, s.Line) }

// Unwritten reports whether a method does nothing but say that it is not there.
func Unwritten(m result.Method) bool {
	return !earnsByItself(m) && len(m.Failures) > 0 && len(Suspected(m)) == 0 &&
		!slices.ContainsFunc(m.Failures, func(f conformance.Failure) bool { return !isStub(f.Fault) })
}

// isStub reports whether a fault is that of a starter's empty method, or of a missing one.
// After a semicolon, a missing method's message names one that was probably meant for it.
func isStub(f *conformance.Fault) bool {
	return f != nil && (f.Kind == "missing" && !strings.Contains(f.Message, ";") || strings.Contains(f.Message, "not written yet"))
}
