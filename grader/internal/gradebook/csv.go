package gradebook

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/report/pages"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/sheet"
)

// statusError stands in a CSV file for a submission that has no result.
const statusError = "error"

// An Outcome sums up a batch or a report. Its strings may hold students' text.
type Outcome struct {
	// Graded, NotCompiled and Refused count the results by their status.
	Graded, NotCompiled, Refused int
	// Marks counts the submissions that have each mark.
	Marks  [result.Top + 1]int
	Passed int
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
	switch r.Status {
	case result.Graded:
		o.Graded++
	case result.NotCompiled:
		o.NotCompiled++
	case result.Refused:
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

// publish writes the tables and pages of the ledger's results.
func (s store) publish(ctx context.Context, l *ledger, groups roster, o *Outcome) error {
	if err := s.writeGrades(ctx, l, o); err != nil {
		return err
	}
	o.Files = append(o.Files, s.path(gradesFile), s.path("index.html"))
	if err := groups.publish(s, l, o); err != nil {
		return err
	}
	return pages.Write(string(s), func(yield func(*result.Result, error) bool) {
		for r, err := range l.records(ctx) {
			if !yield(r.Result, err) {
				return
			}
		}
	})
}

func (s store) writeGrades(ctx context.Context, l *ledger, o *Outcome) error {
	header := slices.Concat([]string{"submission", "status", "mark", "passed", "reason", "late", "adjusted", "flags"}, l.methods)
	return writeTable(s.path(gradesFile), header, l.manifest.Submissions, func(i int) ([]string, error) {
		name := l.manifest.Submissions[i]
		if reason, ok := l.missing[name]; ok {
			o.Errors = append(o.Errors, name+": "+reason)
			return []string{name, statusError, "", "", firstLineOf(reason)}, nil
		}
		r, err := readRecord(l.entries[name].path)
		if err != nil {
			return nil, err
		}
		o.count(r.Result)
		row := []string{
			name, string(r.Status), markCell(r.Mark), yesOrNo(r.Passed), firstLineOf(r.Reason),
			yesOrEmpty(r.Author.Late), yesOrEmpty(len(r.Adjustments) > 0), strings.Join(r.Flags, " / "),
		}
		for _, method := range l.methods {
			cell := ""
			if i := slices.IndexFunc(r.Methods, func(m result.Method) bool { return m.Name == method }); i >= 0 {
				cell = strconv.Itoa(r.Methods[i].Mark)
			}
			row = append(row, cell)
		}
		return row, ctx.Err()
	})
}

// writeTable writes a CSV file with a row for each name, in which every cell
// stays text. Excel shows names that are not ASCII only after a byte order mark,
// which would spoil the first column's name for scripts; so it gets a copy of its own.
func writeTable(path string, header, names []string, row func(i int) ([]string, error)) error {
	if err := writeRows(path, header, names, row); err != nil {
		return err
	}
	twin := strings.TrimSuffix(path, ".csv") + "-excel.csv"
	if !strings.ContainsFunc(strings.Join(names, ""), func(c rune) bool { return c > unicode.MaxASCII }) {
		return os.RemoveAll(twin)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return files.WriteAtomic(twin, func(w io.Writer) error {
		_, err := io.WriteString(w, sheet.BOM+string(data))
		return err
	})
}

func writeRows(path string, header, names []string, row func(i int) ([]string, error)) error {
	return files.WriteAtomic(path, func(w io.Writer) error {
		out := csv.NewWriter(w)
		write := func(cells []string) {
			safe := make([]string, len(header))
			for i, cell := range cells {
				safe[i] = sheet.Guard(draw.Safe(cell))
			}
			// The writer keeps its error until the end.
			_ = out.Write(safe)
		}
		write(header)
		for i := range names {
			cells, err := row(i)
			if err != nil {
				return err
			}
			write(cells)
		}
		out.Flush()
		return out.Error()
	})
}

func firstLineOf(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return fmt.Sprintf("%.300s", line)
}

func markCell(mark *int) string {
	if mark == nil {
		return ""
	}
	return strconv.Itoa(*mark)
}

func yesOrNo(b bool) string {
	if b {
		return "yes"
	}
	return "no"
}

func yesOrEmpty(b bool) string {
	if b {
		return "yes"
	}
	return ""
}
