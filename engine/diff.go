package engine

import (
	"bytes"
	"fmt"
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
		words = append(words, name+" is at "+misplacement(want, got, expected.Cols))
	}
	more := 0
	for i, want := range expected.Cells {
		switch got := actual.Cells[i]; {
		case got == want || told[got] && told[want]:
		case len(words) >= maxCellsTold:
			more++
		default:
			words = append(words, fmt.Sprintf("column %d, row %d holds %s, expected %s", i%expected.Cols, i/expected.Cols, f.content(got), f.content(want)))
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

func misplacement(want, got, cols int) string {
	switch {
	case want/cols == got/cols:
		return fmt.Sprintf("column %d, expected %d", got%cols, want%cols)
	case want%cols == got%cols:
		return fmt.Sprintf("row %d, expected %d", got/cols, want/cols)
	}
	return fmt.Sprintf("column %d, row %d, expected column %d, row %d", got%cols, got/cols, want%cols, want/cols)
}

func (f *Format) content(symbol byte) string {
	if s := f.symbol(symbol); s != nil && s != &f.Symbols[0] {
		return s.indefinite()
	}
	return "nothing"
}
