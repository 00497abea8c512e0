package engine

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A PlaceError says why a decoded configuration is not legal.
type PlaceError struct {
	// Field is the name of the header field at fault. If it is empty, the
	// fault is in the cell at X, Y.
	Field   string
	X, Y    int
	Message string
}

func (e *PlaceError) Error() string { return e.Message }

// Legal returns nil if a game may start on c.
func (f *Format) Legal(c *Config) error {
	for i, bounds := range [...]Range{f.Rows, f.Cols} {
		if name, n := f.sizeNames()[i], f.size(c)[i]; bounds != (Range{}) && !bounds.Has(n) {
			return &PlaceError{Field: name, Message: fmt.Sprintf("%s is %d, and must be %s", name, n, bounds.words())}
		}
	}
	for i, field := range f.Fields {
		if message := field.refuse(c, c.Values[i]); message != "" {
			return &PlaceError{Field: field.Name, Message: message}
		}
	}
	if f.Lines != nil && f.Lines.Ragged {
		if err := legalShape(c); err != nil {
			return err
		}
	}
	if err := f.legalBoard(c); err != nil {
		return err
	}
	if f.Check != nil {
		return f.Check(c)
	}
	return nil
}

func (field *Field) refuse(c *Config, v Value) string {
	switch field.Kind {
	case Number:
		if !field.Legal.Has(v.N) {
			return fmt.Sprintf("%s is %d, and must be %s", field.Name, v.N, field.Legal.words())
		}
	case Word:
		if !slices.Contains(field.Words, v.Word) {
			return fmt.Sprintf("%s is %q, and must be one of %s", field.Name, v.Word, strings.Join(field.Words, ", "))
		}
	case Points:
		if !field.Legal.Has(len(v.Points)) {
			return fmt.Sprintf("%s has %d points, and must have %s", field.Name, len(v.Points), field.Legal.words())
		}
		for _, p := range v.Points {
			if !c.Inside(p.X, p.Y) {
				return fmt.Sprintf("%s has the point %s, which is off the board", field.Name, field.appendPoint(nil, p))
			}
			if len(field.Words) > 0 && !slices.Contains(field.Words, p.Tag) {
				return fmt.Sprintf("%s has %q, which must be one of %s", field.Name, p.Tag, strings.Join(field.Words, ", "))
			}
		}
	}
	return ""
}

func (r Range) words() string {
	if r.Min == r.Max {
		return fmt.Sprint(r.Min)
	}
	return fmt.Sprintf("from %d to %d", r.Min, r.Max)
}

// legalBoard reports every symbol that is out of place, since one slip, such
// as rows in the wrong order, often misplaces several.
func (f *Format) legalBoard(c *Config) error {
	var first *PlaceError
	fault := func(cell int, format string, args ...any) {
		if first == nil {
			first = &PlaceError{X: cell % c.Cols, Y: cell / c.Cols, Message: fmt.Sprintf(format, args...)}
		} else {
			first.Message += "; " + fmt.Sprintf(format, args...)
		}
	}
	for _, s := range f.Symbols {
		if s.Zone == Anywhere && s.Legal == (Range{}) {
			continue
		}
		count, misplaced := 0, false
		for i, char := range c.Cells {
			if char != s.Char {
				continue
			}
			if !misplaced && !s.Zone.Has(c, i%c.Cols, i/c.Cols) {
				misplaced = true
				fault(i, "%s %s", s.definite(), s.Zone.complaint())
			}
			count++
			if s.Legal.Max > 0 && count == s.Legal.Max+1 {
				fault(i, "%s is one too many: a board holds at most %d", s.definite(), s.Legal.Max)
			}
		}
		if count < s.Legal.Min {
			fault(0, "the board needs at least %d of %q (%s), and has %d", s.Legal.Min, f.Text(s.Char), s.Name, count)
		}
	}
	if first == nil {
		return nil
	}
	return first
}

func (z Zone) complaint() string {
	return map[Zone]string{
		Top:       "is not on the top row, where it must stand",
		Bottom:    "is not on the bottom row, where it must stand",
		NotTop:    "is on the top row, where it may not stand",
		NotBottom: "is on the bottom row, where it may not stand",
		Border:    "is not on the border, where it must stand",
		Interior:  "is on the border, where it may not stand",
	}[z]
}

// proper reports whether the symbol's name takes no article, as "Blinky" and a cell that is named by its text.
func (s *Symbol) proper() bool {
	return s.Name != "" && (unicode.IsUpper(rune(s.Name[0])) || s.Name == s.Text)
}

// definite returns "the gun" or "Blinky".
func (s *Symbol) definite() string {
	if s.proper() {
		return s.Name
	}
	return "the " + s.Name
}

// indefinite returns "an alien" or "Blinky".
func (s *Symbol) indefinite() string {
	switch {
	case s.proper():
		return s.Name
	case s.Name != "" && strings.IndexByte("aeiou", s.Name[0]) >= 0:
		return "an " + s.Name
	}
	return "a " + s.Name
}
