package gradebook

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/grader/internal/result"
)

// An Outcome sums up a batch or a report. Its strings may hold students' text.
type Outcome struct {
	// Graded, NotCompiled and Refused count the results by their status.
	Graded, NotCompiled, Refused int
	// Marks counts the submissions that have each mark.
	Marks  [result.Top + 1]int
	Passed int
	// Unmarked counts the results that wait for marks by hand, and NoSubmission the students who have a mark and no work.
	Unmarked, NoSubmission int
	// Changes each name a submission whose mark is not what it was before this run.
	Changes []string
	// Kept counts the results that a batch did not need to make again.
	Kept int
	// Refusals and Errors each name a submission and a reason. One with an error has no result.
	Refusals, Errors []string
	// Notes are for the instructor to look at.
	Notes []string
	// Files are those to open next.
	Files []string
}

func (o *Outcome) note(format string, args ...any) {
	o.Notes = append(o.Notes, fmt.Sprintf(format, args...))
}

func (o *Outcome) noteSetAside(s store, names []string) {
	if len(names) > 0 {
		o.note("results that no longer belong to this class were moved to %s: %s", s.path(setAsideFolder), someOf(names))
	}
}

func (o *Outcome) count(r *result.Result) {
	if r.Unmarked() {
		o.Unmarked++
	}
	switch {
	case r.Absent():
		o.NoSubmission++
	case r.Status == result.Graded:
		o.Graded++
	case r.Status == result.NotCompiled:
		o.NotCompiled++
	default:
		o.Refused++
		o.Refusals = append(o.Refusals, r.Submission+": "+firstLineOf(r.Reason))
	}
	if r.Mark != nil {
		o.Marks[min(max(*r.Mark, 0), result.Top)]++
	}
	if r.Passed {
		o.Passed++
	}
}

// A change is a mark that a run has changed.
type change struct{ submission, was, is, why string }

// markInWords is a mark, or why there is none.
func markInWords(r *result.Result) string {
	switch {
	case r.Unmarked():
		return fmt.Sprintf("%s (automatic %d)", statusUnmarked, r.Automatic())
	case r.Mark == nil:
		return "no mark"
	}
	return strconv.Itoa(*r.Mark)
}

// writeChanges lists the marks that changed, in the outcome and in a table. A run that changes none leaves the last table.
func (s store) writeChanges(changes []change, o *Outcome) error {
	slices.SortFunc(changes, func(a, b change) int { return strings.Compare(a.submission, b.submission) })
	rows := [][]string{{"submission", "was", "now", "why"}}
	for _, c := range changes {
		if c.was != c.is {
			rows = append(rows, []string{c.submission, c.was, c.is, c.why})
			o.Changes = append(o.Changes, fmt.Sprintf("%s: from %s to %s, %s", c.submission, c.was, c.is, c.why))
		}
	}
	if len(rows) == 1 {
		return nil
	}
	o.Files = append(o.Files, s.path(changesFile))
	return newTable(rows...).save(s.path(changesFile))
}
