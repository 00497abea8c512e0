package adjust

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/sheet"
	"github.com/trenta/trenta/grader/internal/work"
)

// columns are the places of a file's cells. One that the file lacks is -1.
type columns struct {
	submission, method, mark, reason, inherited int
	file, line, code                            int
	width                                       int
	// unknown is the first heading that is none of these.
	unknown string
}

// Read returns the lines of a file that are well formed, and an error for each of the rest.
// Submissions and methods are as the file spells them.
func Read(path string) ([]Line, error) {
	s, err := sheet.Read(path)
	if err != nil {
		return nil, err
	}
	rows, c, err := body(s)
	if err != nil {
		return nil, err
	}
	named := slices.ContainsFunc(rows, func(r sheet.Row) bool { return r.Cell(c.method) != "" })
	var lines []Line
	var problems []error
	for _, r := range rows {
		l, err := readLine(r, c, named)
		if err != nil {
			problems = append(problems, fmt.Errorf("%s:%d: %w", path, r.Line, err))
		} else {
			lines = append(lines, l)
		}
	}
	return lines, errors.Join(problems...)
}

// body returns the rows that hold a decision.
func body(s *sheet.Sheet) ([]sheet.Row, columns, error) {
	rows, c := s.Rows, columns{0, 1, 2, 3, -1, -1, -1, -1, 4, ""}
	if i := slices.IndexFunc(rows, func(r sheet.Row) bool { return r.Find("submission") >= 0 }); i >= 0 {
		h := rows[i]
		rows = rows[i+1:]
		c = columns{h.Find("submission"), h.Find("method"), h.Find("mark"), h.Find("reason"), h.Find("inherited"),
			h.Find("file"), h.Find("line"), h.Find("code"), len(h.Cells), ""}
		if c.mark < 0 || c.reason < 0 {
			return nil, c, fmt.Errorf("%s:%d: the columns should be submission, method, mark and reason", s.Path, h.Line)
		}
		for place := range h.Cells {
			used := h.Cell(place) != "" || slices.ContainsFunc(rows, func(r sheet.Row) bool { return r.Cell(place) != "" })
			if used && c.unknown == "" && !slices.Contains([]int{c.submission, c.method, c.mark, c.reason, c.inherited}, place) {
				c.unknown = cmp.Or(h.Cell(place), fmt.Sprint("column ", place+1))
			}
		}
		if c.unknown != "" && c.method < 0 {
			return nil, c, fmt.Errorf("%s:%d: the heading %q is unknown; the columns should be submission, method, mark and reason", s.Path, h.Line, c.unknown)
		}
	}
	rows = slices.DeleteFunc(rows, func(r sheet.Row) bool {
		repeatsHeader := r.Cell(c.submission) == "submission" && r.Cell(c.mark) == "mark"
		return r.Filled() == 0 || r.Filled() == 1 && strings.HasPrefix(r.Cell(0), "#") || repeatsHeader
	})
	for _, r := range rows {
		if c.reason == c.width-1 && len(r.Cells) > c.width {
			// A reason typed by hand may hold the separator without quotes.
			r.Cells[c.reason] = strings.TrimRight(strings.Join(r.Cells[c.reason:], string(s.Comma)), string(s.Comma))
		}
	}
	return rows, c, nil
}

// readLine takes an empty method for the total only if nothing in the file suggests that one was meant.
func readLine(r sheet.Row, c columns, othersNamed bool) (Line, error) {
	l := Line{
		Number: r.Line, Submission: sheet.Unguard(r.Cell(c.submission)), Method: r.Cell(c.method),
		Reason: sheet.Prose(r.Cell(c.reason)), Inherited: r.Cell(c.inherited) != "",
	}
	for _, word := range []string{Total, Comment, NoSubmission} {
		if sheet.Key(l.Method) == sheet.Key(word) && l.Method != "" {
			l.Method = word
		}
	}
	if n, _ := strconv.Atoi(sheet.ID(r.Cell(c.line))); n > 0 && r.Cell(c.file) != "" && l.Method == Comment {
		l.At = work.Place{File: sheet.Unguard(r.Cell(c.file)), Line: n, Code: work.Quote(sheet.Unguard(r.Cell(c.code)))}
	}
	var err error
	l.Mark, err = readMark(r.Cell(c.mark))
	switch {
	case err != nil:
		return l, err
	case l.Reason == "":
		return l, errors.New("a line needs a submission, a method or total, a mark and a reason; the reason is missing")
	case l.Method == "" && othersNamed:
		return l, fmt.Errorf("the method is empty, and other lines have one; give a method, %s or %s", Total, Comment)
	case l.Method == "" && c.unknown != "":
		return l, fmt.Errorf("the method is empty, and the heading %q is unknown; give a method, %s or %s", c.unknown, Total, Comment)
	case l.Method == NoSubmission && l.Relative():
		return l, fmt.Errorf("with %s there is no mark to change; give a whole number from 0 to %d", NoSubmission, result.Top)
	}
	l.Method = cmp.Or(l.Method, Total)
	return l, nil
}

var markForm = regexp.MustCompile(`^([+-]?)\s*([\d.,]+)\s*(%?)$`)

// readMark returns a cell in the form that a Line holds: "26", "-4", "+1", "90%", "" or Withdraw.
func readMark(cell string) (string, error) {
	plain := strings.NewReplacer("−", "-", "–", "-", "\u00a0", " ", "\u202f", " ").Replace(strings.TrimPrefix(cell, "'"))
	if plain == "" || strings.EqualFold(plain, Withdraw) {
		return strings.ToLower(plain), nil
	}
	if m := markForm.FindStringSubmatch(plain); m != nil {
		sign, percent := m[1], m[3] != ""
		value, ok := sheet.Number(m[2])
		whole, n := ok && value == math.Trunc(value), int(min(value, 1000))
		switch {
		case whole && !percent && n <= result.Top:
			return sign + strconv.Itoa(n), nil
		case whole && percent && sign == "" && n <= 200:
			return fmt.Sprint(n, "%"), nil
		case whole && percent && sign == "+" && n <= 100:
			return fmt.Sprint(100+n, "%"), nil
		case whole && percent && sign == "-" && n <= 100:
			return fmt.Sprint(100-n, "%"), nil
		}
	}
	return "", fmt.Errorf("the mark is a whole number from 0 to %d, not %q; a change is like -4, +1 or 90%%", result.Top, cell)
}

// Rows returns the log as a table that Read reads, with its header first.
func (log Log) Rows() [][]string {
	header := []string{"submission", "method", "mark", "reason", "inherited"}
	rows := [][]string{header}
	for _, name := range slices.Sorted(maps.Keys(log)) {
		for _, l := range log[name] {
			inherited := ""
			if l.Inherited {
				inherited = "yes"
			}
			row := []string{name, l.Method, l.Mark, l.Reason, inherited}
			if l.At.Line > 0 {
				rows[0] = slices.Concat(header, []string{"file", "line", "code"})
				row = append(row, l.At.File, strconv.Itoa(l.At.Line), l.At.Code)
			}
			rows = append(rows, row)
		}
	}
	return rows
}
