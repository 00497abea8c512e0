package gradebook

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/sheet"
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

	// unmatched is of the last export.
	unmatched Unmatched
}

func (o *Outcome) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(o.Notes, note) {
		o.Notes = append(o.Notes, note)
	}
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

// Why a mark may have changed.
const (
	newWork     = "new work"
	newBuild    = "graded again by another build of trenta"
	newChecks   = "graded again"
	markedAgain = "marked again"
)

func whyChanged(was, now record) string {
	switch {
	case was.Digest != now.Digest:
		return newWork
	case was.Build != now.Build:
		return newBuild
	case was.Checksum != now.Checksum || was.Toolchain != now.Toolchain || was.HandInRules != now.HandInRules:
		return newChecks
	}
	return markedAgain
}

const noMark = "no mark"

func unmarkedInWords(automatic string) string {
	return statusUnmarked + " (automatic " + automatic + ")"
}

// markInWords is a mark, or why there is none.
func markInWords(r *result.Result) string {
	switch {
	case r.Unmarked():
		return unmarkedInWords(strconv.Itoa(r.Automatic()))
	case r.Mark == nil:
		return noMark
	}
	return strconv.Itoa(*r.Mark)
}

// unpublishedChanges returns those that a batch made before it was stopped: from the marks in grades.csv, if there is one.
func (s store) unpublishedChanges() (changes []change) {
	grades, err := sheet.Read(s.path(gradesFile))
	if err != nil {
		return nil
	}
	header := grades.Rows[0]
	for _, row := range grades.Rows[1:] {
		r, err := readRecord(s.resultPath(sheet.Unguard(row.Cell(0))))
		was := cmp.Or(row.Cell(header.Find("mark")), noMark)
		if row.Cell(header.Find("status")) == statusUnmarked {
			was = unmarkedInWords(row.Cell(header.Find("automatic")))
		}
		if err == nil && was != markInWords(r.Result) {
			changes = append(changes, change{r.Submission, was, markInWords(r.Result), "by a run that was stopped"})
		}
	}
	return changes
}

// listChanges puts the marks that changed in the outcome, and returns them as a table's rows.
// A submission may have had several changes, in order.
func (o *Outcome) listChanges(changes []change) (rows [][]string) {
	whole := map[string]change{}
	for _, c := range changes {
		if first, ok := whole[c.submission]; ok {
			c.was, c.why = first.was, first.why
		}
		whole[c.submission] = c
	}
	for _, name := range slices.Sorted(maps.Keys(whole)) {
		if c := whole[name]; c.was != c.is {
			rows = append(rows, []string{name, c.was, c.is, c.why})
			o.Changes = append(o.Changes, fmt.Sprintf("%s: from %s to %s, %s", name, c.was, c.is, c.why))
		}
	}
	return rows
}

// writeChanges lists the marks that changed, in the outcome and in a table. A run that changes none leaves the last table.
func (s store) writeChanges(changes []change, o *Outcome) error {
	rows := o.listChanges(changes)
	if len(rows) == 0 {
		return nil
	}
	o.Files = append(o.Files, s.path(changesFile))
	return newTable(slices.Insert(rows, 0, []string{"submission", "was", "now", "why"})...).save(s.path(changesFile))
}
