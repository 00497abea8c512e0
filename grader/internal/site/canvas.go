package site

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/grader/internal/sheet"
)

// assignmentHeader is how Canvas heads an assignment's column: "Pac-Man (4711)".
var assignmentHeader = regexp.MustCompile(`^(.*?)\s*[(（](\d+)[)）]$`)

// Canvas opens a gradebook. Unless a column is named, it takes the only
// assignment's, or the only one that bears the given assignment's name. A
// gradebook without assignments gets a new column.
func Canvas(path, column, assignment string) (*Book, error) {
	b, err := newBook(path)
	if err != nil {
		return nil, err
	}
	rows := b.sheet.Rows
	head := slices.IndexFunc(rows, func(r sheet.Row) bool { return r.Find("ID") >= 0 })
	if head < 0 {
		return nil, fmt.Errorf(`%s has no column "ID"; in Canvas choose Grades, then Export`, path)
	}
	header := &rows[head]
	id := header.Find("ID")
	if err := b.canvasColumn(header, column, assignment); err != nil {
		return nil, err
	}
	name := header.Find("Student")
	if name < 0 {
		name = slices.IndexFunc(header.Cells, func(cell string) bool { return cell != "" })
	}
	var maximum float64
	for i := head + 1; i < len(rows); i++ {
		r := &rows[i]
		if len(r.Cells) <= b.grade {
			r.Set(b.grade, "")
		}
		if r.Cell(id) == "" {
			// "Points Possible", in any language, is the row above the students with a number and no ID.
			if n, ok := b.readMaximum(ungrouped(r.Cell(b.grade))); ok && len(b.Students) == 0 {
				maximum = n
			}
			continue
		}
		var aliases []string
		for c := range header.Cells {
			if words := sheet.Words(header.Cell(c)); slices.Contains(words, "sis") || slices.Contains(words, "id") {
				aliases = append(aliases, r.Cell(c))
			}
		}
		s := Student{ID: sheet.ID(r.Cell(id)), Name: r.Cell(name), row: i, maximum: maximum}
		if id == name+2 {
			s.Name += ", " + r.Cell(name+1)
		}
		b.add(s, aliases)
	}
	if err := b.guardGrades(header.Cell(b.grade), column, assignment); err != nil {
		return nil, err
	}
	if maximum == 0 {
		b.Notes = append(b.Notes, path+" gives no points possible, so marks are out of 30")
	}
	return b, nil
}

func (b *Book) canvasColumn(header *sheet.Row, column, assignment string) error {
	var choices []string
	var all, named []int
	for c := range header.Cells {
		m := assignmentHeader.FindStringSubmatch(header.Cell(c))
		if m == nil {
			continue
		}
		all, choices = append(all, c), append(choices, m[0])
		if column == "" && strings.Contains(squeezed(m[1]), squeezed(assignment)) || column == m[2] || column != "" && squeezed(column) == squeezed(m[1]) {
			named = append(named, c)
		}
	}
	exact := header.Find(cmp.Or(column, assignment))
	switch {
	case len(named) == 1:
		b.grade = named[0]
	case exact >= 0:
		b.grade = exact
	case len(all) == 0:
		b.grade = len(header.Cells)
		header.Set(b.grade, sheet.Guard(cmp.Or(column, assignment)))
	case len(all) == 1 && column == "":
		b.grade = all[0]
	case column == "" || len(named) > 1:
		return fmt.Errorf("%s has several assignments; give --column one of %s", b.sheet.Path, quoted(choices))
	default:
		return noColumn(b.sheet.Path, column, choices)
	}
	if column == "" && (len(all) != 1 || len(named) == 0) {
		b.Notes = append(b.Notes, fmt.Sprintf("the marks went into the column %q; --column names another", header.Cell(b.grade)))
	}
	return nil
}

// guardGrades refuses a column that was guessed, holds grades, and may be another assignment's.
func (b *Book) guardGrades(heading, column, assignment string) error {
	title := assignmentHeader.ReplaceAllString(heading, "$1")
	if column != "" || strings.HasSuffix(squeezed(title), squeezed(assignment)) {
		return nil
	}
	for i := range b.Students {
		if b.Grade(i) != "" {
			return fmt.Errorf("%s: the column %q already holds grades, which may not be for %s; to replace them, give --column %q",
				b.sheet.Path, heading, assignment, title)
		}
	}
	return nil
}

func squeezed(name string) string { return strings.Join(sheet.Words(name), "") }
