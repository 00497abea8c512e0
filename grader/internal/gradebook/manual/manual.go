// Package manual reads and writes the sheet on which a person marks a class's work by the assignment's criteria.
package manual

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/sheet"
)

// The columns beside the criteria.
const (
	submissionColumn = "submission"
	automaticColumn  = "automatic"
	// CommentColumn is for the student.
	CommentColumn = "comment"
)

// A Row is what a person wrote about one submission.
type Row struct {
	Submission string
	// Number is the row's line in its file.
	Number int
	// Cells are the filled ones, by their headings. Those of criteria hold whole numbers.
	Cells map[string]string
}

// A Sheet has the filled cells of each submission, by their headings.
type Sheet map[string]map[string]string

// Read returns the rows of a file, and an error for each cell that is wrong. It also
// returns the filled columns that are neither criteria nor the sheet's own, whose cells it keeps as text.
func Read(path string, criteria []conformance.Criterion) (rows []Row, others []string, err error) {
	s, err := sheet.Read(path)
	if err != nil {
		return nil, nil, err
	}
	top := slices.IndexFunc(s.Rows, func(r sheet.Row) bool { return r.Find(submissionColumn) >= 0 })
	if top < 0 {
		return nil, nil, fmt.Errorf("%s has no column %q; fill in the sheet that trenta batch wrote", path, submissionColumn)
	}
	header, names := s.Rows[top], criterionNames(criteria)
	headings, err := exactHeadings(header, names)
	if err != nil {
		return nil, nil, fmt.Errorf("%s:%d: %w", path, header.Line, err)
	}
	var problems []error
	for _, r := range s.Rows[top+1:] {
		if r.Filled() == 0 || r.Find(submissionColumn) == header.Find(submissionColumn) {
			continue
		}
		if last := len(headings) - 1; headings[last] == CommentColumn && len(r.Cells) > len(headings) {
			// A comment typed by hand may hold the separator without quotes.
			r.Cells[last] = strings.TrimRight(strings.Join(r.Cells[last:], string(s.Comma)), string(s.Comma))
		}
		row, err := readRow(r, headings, names)
		if err != nil {
			problems = append(problems, fmt.Errorf("%s:%d: %w", path, r.Line, err))
			continue
		}
		rows = append(rows, row)
		others = appendOthers(others, row.Cells, names)
	}
	slices.Sort(others)
	return rows, others, errors.Join(problems...)
}

func criterionNames(criteria []conformance.Criterion) (names []string) {
	for _, c := range criteria {
		names = append(names, c.Name)
	}
	return names
}

// exactHeadings spells the known headings as the sheet does, however they were typed.
func exactHeadings(header sheet.Row, criteria []string) ([]string, error) {
	known := append([]string{submissionColumn, automaticColumn, CommentColumn}, criteria...)
	var headings []string
	for c := range header.Cells {
		heading := cmp.Or(sheet.Prose(header.Cell(c)), fmt.Sprint("column ", c+1))
		if i := slices.IndexFunc(known, func(k string) bool { return sheet.Key(k) == sheet.Key(heading) }); i >= 0 {
			heading = known[i]
		}
		if slices.Contains(headings, heading) {
			return nil, fmt.Errorf("there are two columns %q; keep one", heading)
		}
		headings = append(headings, heading)
	}
	return headings, nil
}

func readRow(r sheet.Row, headings, criteria []string) (Row, error) {
	row := Row{Number: r.Line, Cells: map[string]string{}}
	for c, heading := range headings {
		cell := sheet.Prose(r.Cell(c))
		switch {
		case heading == submissionColumn:
			row.Submission = sheet.Unguard(r.Cell(c))
		case cell == "" || heading == automaticColumn:
		case slices.Contains(criteria, heading):
			mark, err := Mark(heading, cell)
			if err != nil {
				return row, err
			}
			row.Cells[heading] = mark
		default:
			row.Cells[heading] = cell
		}
	}
	if row.Submission == "" {
		return row, errors.New("the submission is missing")
	}
	return row, nil
}

// appendOthers adds the headings of cells that are neither a criterion's nor the comment.
func appendOthers(others []string, cells map[string]string, criteria []string) []string {
	for heading := range cells {
		if heading != CommentColumn && !slices.Contains(criteria, heading) && !slices.Contains(others, heading) {
			others = append(others, heading)
		}
	}
	return others
}

// Fill lays cells over a submission's, and returns the headings of those that held something else.
func (s Sheet) Fill(submission string, cells map[string]string) (replaced []string) {
	for _, heading := range slices.Sorted(maps.Keys(cells)) {
		if s[submission] == nil {
			s[submission] = map[string]string{}
		}
		if old := s[submission][heading]; old != "" && old != cells[heading] {
			replaced = append(replaced, heading)
		}
		s[submission][heading] = cells[heading]
	}
	return replaced
}

// For returns a submission's part of the mark, or nil if the scheme has none, and the marker's comment.
func (s Sheet) For(submission string, scheme conformance.Scheme) (m *result.Manual, comments []string) {
	if scheme.ManualShare == 0 {
		return nil, nil
	}
	m = &result.Manual{Share: scheme.ManualShare, OnlyPassed: scheme.OnlyPassed}
	for _, c := range scheme.Criteria {
		criterion := result.Criterion{Name: c.Name, Weight: c.Weight}
		if mark, err := strconv.Atoi(s[submission][c.Name]); err == nil {
			criterion.Mark = &mark
		}
		m.Criteria = append(m.Criteria, criterion)
	}
	if comment := s[submission][CommentColumn]; comment != "" {
		comments = append(comments, comment)
	}
	return m, comments
}

// Rows returns the sheet as a table, with its header first. It has a row for each submission that is
// due to be marked, given with its automatic mark, and it keeps every other row and column that holds anything.
func (s Sheet) Rows(criteria []conformance.Criterion, due map[string]int) [][]string {
	names, submissions := criterionNames(criteria), slices.Collect(maps.Keys(due))
	var others []string
	for submission, cells := range s {
		others = appendOthers(others, cells, names)
		if len(cells) > 0 {
			submissions = append(submissions, submission)
		}
	}
	slices.Sort(others)
	slices.Sort(submissions)
	headings := slices.Concat(names, others, []string{CommentColumn})
	rows := [][]string{append([]string{submissionColumn, automaticColumn}, headings...)}
	for _, submission := range slices.Compact(submissions) {
		row := []string{submission, ""}
		if automatic, ok := due[submission]; ok {
			row[1] = strconv.Itoa(automatic)
		}
		for _, heading := range headings {
			row = append(row, s[submission][heading])
		}
		rows = append(rows, row)
	}
	return rows
}
