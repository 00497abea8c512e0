package engine

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
)

// maxCellsTold bounds the cells that Differences puts into words.
const maxCellsTold = 4

// Differences says in words how actual departs from expected, such as "the gun
// is at column 4, expected 5". It returns nil if they are equal.
func (f *Format) Differences(expected, actual *Config) []string {
	var words []string
	for i, name := range f.sizeNames() {
		if want, got := f.size(expected)[i], f.size(actual)[i]; want != got {
			words = append(words, fmt.Sprintf("%s is %d, expected %d", name, got, want))
		}
	}
	sameSize := words == nil
	for i := range f.Fields {
		words = append(words, f.Fields[i].differences(expected.Values[i], actual.Values[i])...)
	}
	if sameSize && len(f.Symbols) > 0 {
		words = append(words, f.cellDifferences(expected, actual)...)
	}
	return words
}

func (field *Field) differences(want, got Value) []string {
	if want.equal(got) {
		return nil
	}
	if missing := leftOut(want.Points, got.Points); missing != nil {
		return []string{fmt.Sprintf("%s lacks %s", field.Name, field.somePoints(missing))}
	}
	if extra := leftOut(got.Points, want.Points); extra != nil {
		return []string{fmt.Sprintf("%s has %s, which is not expected", field.Name, field.somePoints(extra))}
	}
	if field.Kind != Points || len(want.Points) != len(got.Points) {
		spell := func(v Value) string {
			if text := field.appendValue(nil, v); len(text) > 0 {
				return fmt.Sprintf("%.80s", text)
			}
			return "empty"
		}
		return []string{fmt.Sprintf("%s is %s, expected %s", field.Name, spell(got), spell(want))}
	}
	var words []string
	for i, p := range got.Points {
		if p == want.Points[i] {
			continue
		}
		if len(words) == maxCellsTold {
			return append(words, "more points of "+field.Name+" differ")
		}
		words = append(words, fmt.Sprintf("%s is at %s, expected %s",
			field.pointName(i, len(got.Points)), field.appendPoint(nil, p), field.appendPoint(nil, want.Points[i])))
	}
	return words
}

// leftOut returns the points of all that some lacks, if some is otherwise the same list.
func leftOut(all, some []Point) []Point {
	var left []Point
	for _, p := range all {
		if len(some) > 0 && some[0] == p {
			some = some[1:]
		} else {
			left = append(left, p)
		}
	}
	if len(some) > 0 {
		return nil
	}
	return left
}

func (field *Field) somePoints(points []Point) string {
	text := string(field.appendValue(nil, Value{Points: points[:min(len(points), maxCellsTold)]}))
	if more := len(points) - maxCellsTold; more > 0 {
		text += fmt.Sprintf(" and %d more", more)
	}
	return text
}

func (field *Field) pointName(i, of int) string {
	if len(field.Marks) == 0 {
		return fmt.Sprintf("point %d of %s", i+1, field.Name)
	}
	mark := &field.Marks[min(i, len(field.Marks)-1)]
	if of == 1 || mark.proper() {
		return mark.definite()
	}
	return fmt.Sprintf("%s %d", mark.Name, i+1)
}

// cellDifferences tells first of the elements that merely stand elsewhere, then
// of the cells that this does not explain.
func (f *Format) cellDifferences(expected, actual *Config) []string {
	var words []string
	var told [256]bool
	told[f.Symbols[0].Char] = true
	for i := 1; i < len(f.Symbols); i++ {
		s := &f.Symbols[i]
		want, got := lone(s.Char, expected, actual), lone(s.Char, actual, expected)
		if want < 0 || got < 0 {
			continue
		}
		told[s.Char] = true
		name := s.indefinite()
		if bytes.Count(expected.Cells, []byte{s.Char}) == 1 {
			name = s.definite()
		}
		words = append(words, name+" is at "+f.Origin.misplacement(want, got, expected))
	}
	more := 0
	for i, want := range expected.Cells {
		switch got := actual.Cells[i]; {
		case got == want || told[got] && told[want]:
		case len(words) >= maxCellsTold:
			more++
		default:
			x, y := f.Origin.Place(i%expected.Cols, i/expected.Cols, expected.Rows)
			words = append(words, fmt.Sprintf("column %d, row %d holds %s, expected %s", x, y, f.content(got), f.content(want)))
		}
	}
	if more == 1 {
		words = append(words, "1 more cell differs")
	} else if more > 1 {
		words = append(words, fmt.Sprintf("%d more cells differ", more))
	}
	return words
}

// lone returns the one cell that holds the symbol in c but not in other, or -1.
func lone(symbol byte, c, other *Config) int {
	found := -1
	for i, char := range c.Cells {
		if char == symbol && other.Cells[i] != symbol {
			if found >= 0 {
				return -1
			}
			found = i
		}
	}
	return found
}

func (o Origin) misplacement(want, got int, c *Config) string {
	wantX, wantY := o.Place(want%c.Cols, want/c.Cols, c.Rows)
	x, y := o.Place(got%c.Cols, got/c.Cols, c.Rows)
	switch {
	case y == wantY:
		return fmt.Sprintf("column %d, expected %d", x, wantX)
	case x == wantX:
		return fmt.Sprintf("row %d, expected %d", y, wantY)
	}
	return fmt.Sprintf("column %d, row %d, expected column %d, row %d", x, y, wantX, wantY)
}

func (f *Format) content(symbol byte) string {
	switch s := f.symbol(symbol); {
	case s != nil && (s != &f.Symbols[0] || f.Lines != nil):
		return s.indefinite()
	case symbol == NoCell:
		return "no cell"
	}
	return "nothing"
}

// maxLinesTold bounds the lines that [LineDifferences] quotes.
const maxLinesTold = 6

// LineDifferences says which lines a text lacks, and which it has that are not
// expected. Line ends do not matter. It returns nil if the texts are equal.
func LineDifferences(expected, actual string) (words []string) {
	whole := func(text string) []byte {
		text = strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
		if text == "" {
			return nil
		}
		return []byte(text + "\n")
	}
	_, hunks, _ := strings.Cut(string(diff.Diff("", whole(expected), "", whole(actual))), "\n+++ \n")
	var wanted, got int // the numbers of the next lines
	for line := range strings.Lines(hunks) {
		switch text := strings.TrimSuffix(line[1:], "\n"); line[0] {
		case '@':
			_, _ = fmt.Sscanf(line, "@@ -%d,%d +%d", &wanted, new(int), &got) // the library wrote it
		case '-':
			words = append(words, fmt.Sprintf("expected line %d is missing: %.80q", wanted, text))
			wanted++
		case '+':
			words = append(words, fmt.Sprintf("line %d is not expected: %.80q", got, text))
			got++
		default:
			wanted, got = wanted+1, got+1
		}
	}
	if more := len(words) - maxLinesTold; more > 1 {
		words = append(words[:maxLinesTold], fmt.Sprintf("%d more lines differ", more))
	}
	return words
}
