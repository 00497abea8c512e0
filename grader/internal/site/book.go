// Package site finds the students and columns in a course site's gradebook, and fills in marks.
package site

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/grader/internal/sheet"
)

// A Book is a Moodle grading worksheet or a Canvas gradebook.
type Book struct {
	Students []Student
	// Notes say what was assumed.
	Notes []string
	// Teams says that a Moodle worksheet has the column Group, as it does if students submit in teams.
	Teams bool
	sheet *sheet.Sheet
	// grade and feedback are columns; feedback is -1 if there is none.
	grade, feedback int
	decimalComma    bool
	byID, byKey     map[string][]int
	// byGroup has the students of each of Moodle's groups, by the letters and digits of its name and then by the name.
	byGroup map[string]map[string][]int
}

// A Student is a row of a book.
type Student struct {
	ID, Name string
	// label is Moodle's "Participant 123", which stands for the name under anonymous marking.
	label string
	row   int
	// maximum is the grade for the top mark, or 0 if the book gives none.
	maximum float64
}

func (s Student) String() string { return fmt.Sprintf("%s (%s)", s.Name, s.ID) }

// Identifier is a name for a roster that no other student has.
func (s Student) Identifier() string { return cmp.Or(s.label, s.ID) }

// add lists a student under every cell that may identify them.
func (b *Book) add(s Student, aliases []string) {
	if b.byID == nil {
		b.byID, b.byKey = map[string][]int{}, map[string][]int{}
	}
	i := len(b.Students)
	b.Students = append(b.Students, s)
	b.byID[s.ID] = append(b.byID[s.ID], i)
	for _, alias := range append(aliases, s.ID, s.Name) {
		login, _, _ := strings.Cut(alias, "@")
		for _, k := range []string{key(alias), key(login)} {
			if k != "" && !slices.Contains(b.byKey[k], i) {
				b.byKey[k] = append(b.byKey[k], i)
			}
		}
	}
}

// key makes "Rossi, Mario" and "mario_rossi" the same.
func key(name string) string {
	words := strings.Fields(sheet.NameKey(name))
	slices.Sort(words)
	return strings.Join(words, " ")
}

// WithID returns the students that have the site's own identifier.
func (b *Book) WithID(id string) []int { return b.byID[id] }

// Called returns the students that have a name, address, login or number.
func (b *Book) Called(name string) []int { return b.byKey[key(name)] }

// SetMark gives a student a mark out of top, scaled to the book's maximum.
func (b *Book) SetMark(student, mark, top int) {
	s := b.Students[student]
	grade := float64(mark)
	if s.maximum > 0 {
		grade = min(s.maximum, math.Round(grade*s.maximum*100/float64(top))/100)
	}
	text := strconv.FormatFloat(grade, 'f', -1, 64)
	if b.decimalComma {
		text = strings.Replace(text, ".", ",", 1)
	}
	b.sheet.Rows[s.row].Set(b.grade, text)
}

// Grade returns what a student's cell holds.
func (b *Book) Grade(student int) string { return b.sheet.Rows[b.Students[student].row].Cell(b.grade) }

// SameGrade reports whether two cells hold one grade, however it is written.
func SameGrade(a, b string) bool {
	x, okX := sheet.Number(ungrouped(a))
	y, okY := sheet.Number(ungrouped(b))
	return a == b || okX && okY && x == y
}

// grouped matches a number with thousands separators, which Canvas writes. It shows no more than two decimals.
var grouped = regexp.MustCompile(`^([1-9]\d{0,2})((?:[.,'’ \x{a0}\x{202f}]\d{3})+)([.,]\d{1,2})?$`)

// ungrouped takes the thousands separators from a number. If they show the decimal mark, it has that.
func ungrouped(cell string) string {
	m := grouped.FindStringSubmatch(cell)
	if m == nil {
		return cell
	}
	decimals := cmp.Or(m[3], map[byte]string{',': ".0", '.': ",0"}[m[2][0]])
	return m[1] + strings.Join(strings.FieldsFunc(m[2], func(c rune) bool { return c < '0' || c > '9' }), "") + decimals
}

// HasFeedback reports whether the book has a place for comments.
func (b *Book) HasFeedback() bool { return b.feedback >= 0 }

// Feedback returns a student's comment, which Moodle shows as HTML.
func (b *Book) Feedback(student int) string {
	return b.sheet.Rows[b.Students[student].row].Cell(b.feedback)
}

// SetFeedback gives a student plain text. The book must have a place for it.
func (b *Book) SetFeedback(student int, text string) {
	b.sheet.Rows[b.Students[student].row].Set(b.feedback, sheet.HTML(strings.TrimSpace(text)))
}

// Write writes the book, with every other cell as it was.
func (b *Book) Write(w io.Writer) error { return b.sheet.Write(w) }

// readMaximum reads the grade for the top mark, and learns the decimal mark from it.
func (b *Book) readMaximum(cell string) (float64, bool) {
	n, ok := sheet.Number(cell)
	if ok && strings.ContainsAny(cell, ".,") {
		b.decimalComma = strings.Contains(cell, ",")
	}
	return n, ok
}

func newBook(path string) (*Book, error) {
	s, err := sheet.Read(path)
	if err != nil {
		return nil, err
	}
	return &Book{sheet: s, feedback: -1, decimalComma: s.Comma == ';'}, nil
}

func noColumn(path, name string, choices []string) error {
	return fmt.Errorf("%s has no column %q; give --column one of %s", path, name, quoted(choices))
}

func quoted(names []string) string {
	var q []string
	for _, name := range names {
		q = append(q, strconv.Quote(name))
	}
	return strings.Join(q, ", ")
}
