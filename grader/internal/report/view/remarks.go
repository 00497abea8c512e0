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
	case g != nil && g.Played > 0:
		parts = append(parts, fmt.Sprintf("%d of %d rules hold; %d%% of games are right", held, len(m.Checks), 100*g.Right/g.Played))
	case failed > 0:
		parts = append(parts, fmt.Sprintf("%d of %s failed", failed, Counted(len(m.Checks), "check")))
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
