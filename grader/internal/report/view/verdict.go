package view

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/result"
)

// maxNamed bounds the methods that a summary names.
const maxNamed = 8

// Summary is a few plain lines for a course site's feedback cell. It gives away no case.
func Summary(r *result.Result) string {
	lines := []string{Verdict(r) + "."}
	switch {
	case r.Absent():
		lines = append(lines, "There was no submission.")
	case r.Status == result.NotCompiled:
		lines = append(lines, "It does not compile: "+ReasonGist(r))
	case r.Status == result.Refused:
		lines = append(lines, "Refused: "+ReasonGist(r))
	default:
		if lost := LostInWords(r); lost != "" {
			lines = append(lines, lost)
		}
	}
	for _, ground := range Grounds(r) {
		lines = append(lines, strings.Split(ground, "\n")...)
	}
	for i, line := range lines {
		lines[i] = draw.Safe(line)
	}
	return strings.Join(lines, "\n")
}

// LostInWords names the methods that lost marks, those that cost most first.
func LostInWords(r *result.Result) string {
	lost := lostMarks(r)
	if len(lost) == 0 {
		return ""
	}
	slices.SortStableFunc(lost, func(a, b result.Method) int {
		return cmp.Compare((result.Top-b.Mark)*b.Weight, (result.Top-a.Mark)*a.Weight)
	})
	var names []string
	for _, m := range lost[:min(len(lost), maxNamed)] {
		names = append(names, fmt.Sprintf("%s (%d/%d)", m.Name, m.Mark, result.Top))
	}
	if more := len(lost) - len(names); more > 0 {
		names = append(names, Counted(more, "more method"))
	}
	return "Marks were lost in " + InWords(names) + "."
}

// Verdict is the total, and whether it passes.
func Verdict(r *result.Result) string {
	switch {
	case r.Unmarked():
		return fmt.Sprintf("Not marked yet: the automatic test gave %d/%d", r.Automatic(), result.Top)
	case r.Mark == nil:
		return "No mark: the submission was refused"
	case r.Passed:
		return fmt.Sprintf("Total %d/%d: passed", *r.Mark, result.Top)
	}
	return fmt.Sprintf("Total %d/%d: failed", *r.Mark, result.Top)
}

// Grounds explain a verdict.
func Grounds(r *result.Result) []string {
	var lines []string
	if r.Mark != nil && *r.Mark < r.Pass {
		lines = append(lines, fmt.Sprintf("The pass mark is %d.", r.Pass))
	}
	if r.Status == result.Graded && !r.TotalAdjusted() {
		for _, m := range r.Unmet() {
			lines = append(lines, fmt.Sprintf("To pass, %s needs %d; it has %d.", m.Name, m.Require, m.Mark))
		}
	}
	return append(lines, afterTheTest(r)...)
}

// ChoicesTaken lists the reading that the submission was held to.
func ChoicesTaken(r *result.Result) []string {
	var taken []string
	for _, name := range slices.Sorted(maps.Keys(r.Choices)) {
		choice := name + " = " + r.Choices[name]
		if slices.Contains(r.Pinned, name) {
			choice += " (pinned)"
		}
		taken = append(taken, choice)
	}
	for _, name := range r.Pinned {
		if _, listed := r.Choices[name]; !listed {
			taken = append(taken, name+" (pinned)")
		}
	}
	return taken
}

func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// InWords joins names as a sentence would.
func InWords(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

// ReasonGist is the reason in one line, which does not share memory with the rest.
// Of a build it is the first error, after any warnings and commands.
func ReasonGist(r *result.Result) string {
	lines := strings.Split(strings.TrimSpace(r.Reason), "\n")
	first := slices.IndexFunc(lines, func(line string) bool {
		return r.Status == result.NotCompiled && strings.Contains(strings.ToLower(line), "error")
	})
	return strings.Clone(Abridge(strings.TrimSpace(lines[max(first, 0)]), MaxCallWidth))
}
