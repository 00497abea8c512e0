package grader

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trenta/trenta/grader/draw"
)

// mostNamed bounds the methods that a summary names.
const mostNamed = 8

// summary is a few plain lines for a course site's feedback cell. It gives away no case.
func (r *Result) summary() string {
	lines := []string{r.verdict() + "."}
	switch r.Status {
	case NotCompiled:
		lines = append(lines, "It does not compile: "+r.reasonGist())
	case Refused:
		lines = append(lines, "Refused: "+r.reasonGist())
	default:
		if lost := r.lostInWords(); lost != "" {
			lines = append(lines, lost)
		}
	}
	lines = append(lines, r.grounds()...)
	for i, line := range lines {
		lines[i] = draw.Safe(line)
	}
	return strings.Join(lines, "\n")
}

// lostInWords names the methods that lost marks, those that cost most first.
func (r *Result) lostInWords() string {
	lost := r.lostMarks()
	if len(lost) == 0 {
		return ""
	}
	slices.SortStableFunc(lost, func(a, b Method) int { return cmp.Compare((top-b.Mark)*b.Weight, (top-a.Mark)*a.Weight) })
	var names []string
	for _, m := range lost[:min(len(lost), mostNamed)] {
		names = append(names, fmt.Sprintf("%s (%d/%d)", m.Name, m.Mark, top))
	}
	if more := len(lost) - len(names); more > 0 {
		names = append(names, counted(more, "more method"))
	}
	return "Marks were lost in " + inWords(names) + "."
}

// verdict is the total, and whether it passes.
func (r *Result) verdict() string {
	switch {
	case r.Mark == nil:
		return "No mark: the submission was refused"
	case r.Passed:
		return fmt.Sprintf("Total %d/%d: passed", *r.Mark, top)
	}
	return fmt.Sprintf("Total %d/%d: failed", *r.Mark, top)
}

// grounds explain a verdict.
func (r *Result) grounds() []string {
	var lines []string
	if r.Mark != nil && *r.Mark < r.Pass {
		lines = append(lines, fmt.Sprintf("The pass mark is %d.", r.Pass))
	}
	if r.Status == Graded && !r.totalAdjusted() {
		for _, m := range r.unmet() {
			lines = append(lines, fmt.Sprintf("To pass, %s needs %d; it has %d.", m.Name, m.Require, m.Mark))
		}
	}
	if byShare, byCount := r.Totals[partial], r.Totals[count]; byShare != byCount {
		both := "Partial credit (used here) gives %d; counting fully correct methods gives %d."
		if r.Scoring == count {
			both = "Partial credit gives %d; counting fully correct methods (used here) gives %d."
		}
		lines = append(lines, fmt.Sprintf(both, byShare, byCount))
	}
	return append(lines, r.adjustmentsMade()...)
}

func (r *Result) adjustmentsMade() []string {
	var lines []string
	for _, a := range r.Adjustments {
		was := ""
		if a.Was != nil {
			was = fmt.Sprintf(" from %d", *a.Was)
		}
		lines = append(lines, fmt.Sprintf("The instructor changed %s%s to %d: %s", cmp.Or(a.Method, "the total"), was, a.Mark, a.Reason))
	}
	return lines
}

// choicesTaken lists the reading that the submission was held to.
func (r *Result) choicesTaken() []string {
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

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// inWords joins names as a sentence would.
func inWords(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}
