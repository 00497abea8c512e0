package engine

import (
	"fmt"
	"slices"
	"strings"
)

// A Format describes a game's configuration string: the size, the header
// fields and the board, separated by bars.
type Format struct {
	// Rows and Cols, unless zero, bound the size more tightly than [MaxSide].
	Rows, Cols Range
	// Fields follow the size.
	Fields []Field
	// Symbols are those of the board, the empty cell first. A game with none
	// has no board, and gives its size as maxX|maxY instead of rows|cols.
	Symbols []Symbol
	// Check, if set, refuses what the other descriptions cannot. It sees only
	// configurations that meet them. A [*PlaceError] tells where the fault is.
	Check func(c *Config) error
	// Lines, if set, is the notation of its strings.
	Lines *Lines
	// Origin says how the course numbers rows and columns.
	Origin Origin

	// spelling maps a symbol to the character that stands for it in strings.
	spelling map[byte]byte
}

// A Kind is the type of a header field.
type Kind int

// The kinds of field.
const (
	Number Kind = iota
	Word
	Points // a list of x,y or x,y,TAG, joined by semicolons
)

// A Range includes both its ends.
type Range struct{ Min, Max int }

// Has reports whether n is in the range.
func (r Range) Has(n int) bool { return r.Min <= n && n <= r.Max }

// A Field is one part of the header.
type Field struct {
	Name string
	Kind Kind
	// Legal bounds a number, or the length of a list of points.
	Legal Range
	// Typical bounds the same in generated configurations; zero means Legal.
	Typical Range
	// Absent keeps it at 0, or without points, in generated configurations.
	Absent bool
	// Words are the values of a word, or the tags of points that have one.
	Words []string
	// RowFirst says that points are written row,col.
	RowFirst bool
	// Marks draws the points on the board: a symbol for each, the last repeated.
	Marks []Symbol
}

// A Zone is the part of the board where a symbol may stand.
type Zone string

// The zones.
const (
	Anywhere  Zone = ""
	Top       Zone = "top"
	Bottom    Zone = "bottom"
	NotTop    Zone = "not-top"
	NotBottom Zone = "not-bottom"
	Border    Zone = "border"
	Interior  Zone = "interior"
)

// Has reports whether a place on the board of c lies in the zone.
func (z Zone) Has(c *Config, x, y int) bool {
	switch z {
	case Top, NotTop:
		return (y == 0) == (z == Top)
	case Bottom, NotBottom:
		return (y == c.Rows-1) == (z == Bottom)
	case Border, Interior:
		return (x == 0 || y == 0 || x == c.Cols-1 || y == c.Rows-1) == (z == Border)
	}
	return true
}

// A Symbol is one kind of cell.
type Symbol struct {
	Char byte
	// Name is a noun such as "alien", or a name with a capital such as "Blinky".
	Name string
	// Colour is red, green, yellow, blue, magenta, cyan, white, or empty.
	Colour string
	Zone   Zone
	// Legal bounds how many a board holds; a Max of 0 means any number.
	Legal Range
	// Typical bounds the same in generated configurations; zero means Legal.
	Typical Range
	// Absent keeps it out of generated configurations.
	Absent bool
	// Text is how [Lines] write it, and Value, unless empty, what stands for it in a grid that a method gets.
	Text, Value string
}

// symbol returns the description of a symbol, or nil.
func (f *Format) symbol(char byte) *Symbol {
	for i := range f.Symbols {
		if f.Symbols[i].Char == char {
			return &f.Symbols[i]
		}
	}
	return nil
}

// Blank returns a configuration of empty cells whose fields have their least
// typical value. It need not be legal.
func (f *Format) Blank(rows, cols int) *Config {
	c := &Config{Rows: rows, Cols: cols, Values: make([]Value, len(f.Fields))}
	for i, field := range f.Fields {
		switch {
		case field.Kind == Word:
			c.Values[i].Word = field.Words[0]
		case field.Kind == Number && field.Typical != Range{}:
			c.Values[i].N = field.Typical.Min
		case field.Kind == Number:
			c.Values[i].N = min(max(0, field.Legal.Min), field.Legal.Max)
		}
	}
	if len(f.Symbols) > 0 {
		c.Cells = slices.Repeat([]byte{f.Symbols[0].Char}, rows*cols)
	}
	return c
}

// Layout returns the names of the parts, such as "rows|cols|score|BOARD".
func (f *Format) Layout() string {
	size := f.sizeNames()
	parts := size[:]
	for _, field := range f.Fields {
		parts = append(parts, field.Name)
	}
	if len(f.Symbols) > 0 {
		parts = append(parts, "BOARD")
	}
	return strings.Join(parts, "|")
}

func (f *Format) sizeNames() [2]string {
	if len(f.Symbols) == 0 {
		return [2]string{"maxX", "maxY"}
	}
	return [2]string{"rows", "cols"}
}

// Respell returns a format whose strings write some symbols with other
// characters. The cells of a [Config] keep the game's own.
func (f *Format) Respell(spelling map[byte]byte) (*Format, error) {
	g := *f
	g.spelling = spelling
	var known []string
	for _, s := range f.Symbols {
		known = append(known, fmt.Sprintf("%q", string(s.Char)))
	}
	for from := range spelling {
		if f.symbol(from) == nil {
			return nil, fmt.Errorf("unknown symbol %q; the symbols are %s", string(from), strings.Join(known, ", "))
		}
	}
	var taken [256]bool
	for _, s := range f.Symbols {
		to := g.Spell(s.Char)
		if to < ' ' || to > '~' || isDigit(to) || to == '$' || to == '|' {
			return nil, fmt.Errorf("%q cannot be a symbol; use a printable ASCII character other than a digit, $ and |", string(to))
		}
		if taken[to] {
			return nil, fmt.Errorf("two symbols are both written %q", string(to))
		}
		taken[to] = true
	}
	return &g, nil
}

// Spell returns the character that stands for a symbol in strings.
func (f *Format) Spell(symbol byte) byte {
	if f.spelling == nil {
		return symbol
	}
	if to, ok := f.spelling[symbol]; ok {
		return to
	}
	return symbol
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }
