package site

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/grader/internal/sheet"
)

var (
	// participant matches "Participant 123" in any language.
	participant  = regexp.MustCompile(`^[^\d@]*[^\d\s@]\s*(\d+)$`)
	feedbackWord = regexp.MustCompile(`(?i)feedback|comment|komment|coment`)
)

// Moodle opens a grading worksheet. The column of grades is found unless it is named.
func Moodle(path, column string) (*Book, error) {
	b, err := newBook(path)
	if err != nil {
		return nil, err
	}
	head, id := moodleHeader(b.sheet.Rows)
	if head < 0 {
		return nil, fmt.Errorf(`%s has no rows that start like "Participant 123"; in Moodle choose "Download grading worksheet"`, path)
	}
	header := b.sheet.Rows[head]
	var places []int
	var rows []sheet.Row
	for i, r := range b.sheet.Rows {
		if i > head && participant.MatchString(r.Cell(id)) {
			places, rows = append(places, i), append(rows, r)
		}
	}
	maximum, err := b.moodleColumns(header, rows, column)
	if err != nil {
		return nil, err
	}
	name := header.Find("Full name")
	if name < 0 {
		name = id + 1
	}
	if name == header.Find("Status", "Stato", "Statut", "Estado") {
		name = id // under blind marking there are no names
	}
	group := header.Find("Group")
	b.Teams = group >= 0
	for i, r := range rows {
		s := Student{ID: participant.FindStringSubmatch(r.Cell(id))[1], Name: r.Cell(name), label: r.Cell(id), row: places[i]}
		var ok bool
		s.maximum, ok = b.readMaximum(r.Cell(maximum))
		if !ok && maximum >= 0 {
			return nil, fmt.Errorf("%s:%d: the maximum grade %q is not a number", path, r.Line, r.Cell(maximum))
		}
		var aliases []string
		for c := range r.Cells {
			if c < b.grade && c != maximum || strings.Contains(r.Cell(c), "@") {
				aliases = append(aliases, r.Cell(c))
			}
			// The heading of groups is in the site's language, so any column between the name and the grade may be it.
			if c > id && c < b.grade && c != name || c == group {
				b.addMember(r.Cell(c), i)
			}
		}
		b.add(s, aliases)
	}
	return b, nil
}

// moodleHeader returns the row of the headers, or -1, and the column of identifiers.
func moodleHeader(rows []sheet.Row) (head, id int) {
	for i, r := range rows {
		if id := r.Find("Identifier"); id >= 0 {
			return i, id
		}
	}
	head = -1
	for i, r := range rows {
		id = slices.IndexFunc(r.Cells, func(cell string) bool { return cell != "" })
		if r.Filled() < 3 {
			continue
		}
		if head >= 0 && participant.MatchString(r.Cell(id)) {
			return head, id
		}
		head = i
	}
	return -1, 0
}

// moodleColumns finds the columns of grades and feedback, and returns that of
// the maximum, or -1. In every language the maximum follows the grade, and the
// feedback follows "Last modified (grade)".
func (b *Book) moodleColumns(header sheet.Row, rows []sheet.Row, column string) (int, error) {
	maximum := header.Find("Maximum Grade")
	for c := len(header.Cells) - 1; c > 1 && maximum < 0 && len(rows) > 0; c-- {
		_, isNumber := sheet.Number(rows[0].Cell(c))
		differs := func(r sheet.Row) bool { return r.Cell(c) != rows[0].Cell(c) }
		notGrade := func(r sheet.Row) bool { _, ok := sheet.Number(r.Cell(c - 1)); return !ok && r.Cell(c-1) != "" }
		if isNumber && !slices.ContainsFunc(rows, differs) && !slices.ContainsFunc(rows, notGrade) {
			maximum = c
		}
	}
	b.grade = header.Find("Grade", "Valutazione", "Voto", "Bewertung", "Note", "Calificación", "Nota")
	switch {
	case header.Find("Scale") >= 0:
		return 0, fmt.Errorf("%s is graded on a scale; in Moodle set the assignment's grade type to Point, and download it again", b.sheet.Path)
	case column != "":
		b.grade = header.Find(column)
		if b.grade < 0 {
			return 0, noColumn(b.sheet.Path, column, header.Cells)
		}
	case b.grade < 0 && maximum < 0:
		return 0, noColumn(b.sheet.Path, "Grade", header.Cells)
	case b.grade < 0:
		b.grade = maximum - 1
	}
	if maximum < 0 || maximum == b.grade {
		maximum = -1
		b.Notes = append(b.Notes, b.sheet.Path+" gives no maximum grade, so marks are out of 30")
	}
	b.feedback = header.Find("Feedback comments")
	if b.feedback >= 0 {
		return maximum, nil
	}
	for c := b.grade + 1; c < len(header.Cells); c++ {
		afterDate := c == len(header.Cells)-1 && strings.HasSuffix(header.Cell(c-1), ")") && !strings.HasSuffix(header.Cell(c), ")")
		if feedbackWord.MatchString(header.Cell(c)) || afterDate && b.feedback < 0 && header.Cell(c) != "" {
			b.feedback = c
		}
	}
	if b.feedback < 0 {
		b.Notes = append(b.Notes, b.sheet.Path+" has no column for feedback comments, so only grades were filled in")
	}
	return maximum, nil
}
