package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/result"
)

func checksThat(m result.Method, status conformance.CheckStatus) int {
	n := 0
	for _, c := range m.Checks {
		if c.Status == status {
			n++
		}
	}
	return n
}

// tally says how the checks and games of a method that lost marks ended.
func tally(m result.Method) string {
	var parts []string
	held, failed := checksThat(m, conformance.Held), checksThat(m, conformance.Failed)
	switch g := m.Games; {
	case held == len(m.Checks) && (g == nil || g.Right == g.Played):
		return ""
	case g != nil && g.Unplayed > 0:
		parts = append(parts, fmt.Sprintf("%d of %d rules hold; %d of %d games are right, and %d were not played", held, len(m.Checks), g.Right, g.Played, g.Unplayed))
	case g != nil && g.Played > 0 && g.Right == g.Played && failed > 0:
		parts = append(parts, fmt.Sprintf("%d of %d rules hold; %s missed the bug", held, len(m.Checks), Counted(g.Played, "ordinary game")))
	case g != nil && g.Played > 0:
		parts = append(parts, fmt.Sprintf("%d of %d rules hold; %d%% of games are right", held, len(m.Checks), 100*g.Right/g.Played))
	case failed > 0:
		parts = append(parts, fmt.Sprintf("%d of %s failed", failed, Counted(len(m.Checks), "check")))
	}
	if count := rightOn(m, func(c conformance.Check) bool { return c.Status == conformance.Failed }); count != "" && len(parts) > 0 {
		parts[0] += " (" + count + ")"
	}
	for _, status := range []conformance.CheckStatus{conformance.Unproven, conformance.Blocked} {
		switch n := checksThat(m, status); {
		case n == 0:
		case len(parts) == 0:
			parts = append(parts, fmt.Sprintf("%d of %s %s", n, Counted(len(m.Checks), "check"), status))
		default:
			parts = append(parts, fmt.Sprint(n, " ", status))
		}
	}
	return strings.Join(parts, ", ")
}

// rightOn counts the cases that passed in some of a method's checks. It is empty unless each has counts, and some case passed.
func rightOn(m result.Method, among func(conformance.Check) bool) string {
	right, cases, notRun, noun := 0, 0, 0, "boards"
	for _, c := range m.Checks {
		if !among(c) {
			continue
		} else if c.Cases == 0 {
			return ""
		}
		right, cases, notRun = right+c.Right, cases+c.Cases, notRun+c.NotRun
		if !slices.ContainsFunc(m.Failures, func(f conformance.Failure) bool {
			return f.Check == c.Name && (f.Config != "" || f.Boards.Before != nil)
		}) {
			noun = "cases"
		}
	}
	if right == 0 {
		return ""
	}
	if notRun > 0 {
		noun += ", of which " + grouped(notRun) + " were not run"
	}
	return "right on " + grouped(right) + " of " + grouped(cases) + " " + noun
}

// grouped writes a count with commas between its thousands.
func grouped(n int) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

// Remarks are what stands beside a method's mark.
func Remarks(r *result.Result, m result.Method) string {
	var remarks []string
	if tally := tally(m); tally != "" {
		remarks = append(remarks, tally)
	}
	if len(m.Proved) > 0 && len(m.Failures) == 0 {
		remarks = append(remarks, "goes wrong only because of "+InWords(m.Proved))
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
