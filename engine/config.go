package engine

import (
	"bytes"
	"slices"
)

// MaxSide is the most rows, and the most columns, that a configuration may have.
const MaxSide = 1000

// A Config is a decoded configuration.
type Config struct {
	Rows, Cols int
	// Values has an entry for each of the format's fields.
	Values []Value
	// Cells holds the symbols in reading order. It is nil in a game without a board.
	Cells []byte
}

// A Value is the content of a header field. The field's kind says which part is used.
type Value struct {
	N      int
	Word   string
	Points []Point
}

// A Point is a place, with a tag such as a direction if its field has tags.
// X is the column and Y the row, from 0 at the top left.
type Point struct {
	X, Y int
	Tag  string
}

// Inside reports whether the place is on the board.
func (c *Config) Inside(x, y int) bool {
	return x >= 0 && x < c.Cols && y >= 0 && y < c.Rows
}

// At returns the symbol at a place on the board.
func (c *Config) At(x, y int) byte { return c.Cells[y*c.Cols+x] }

// Put sets the symbol at a place on the board.
func (c *Config) Put(x, y int, symbol byte) { c.Cells[y*c.Cols+x] = symbol }

// Clone returns a copy that shares nothing with c.
func (c *Config) Clone() *Config {
	d := &Config{Rows: c.Rows, Cols: c.Cols, Values: slices.Clone(c.Values), Cells: bytes.Clone(c.Cells)}
	for i := range d.Values {
		d.Values[i].Points = slices.Clone(d.Values[i].Points)
	}
	return d
}

// Equal reports whether two configurations agree in every field and cell.
func (c *Config) Equal(d *Config) bool {
	return c.Rows == d.Rows && c.Cols == d.Cols && bytes.Equal(c.Cells, d.Cells) &&
		slices.EqualFunc(c.Values, d.Values, Value.equal)
}

func (v Value) equal(w Value) bool {
	return v.N == w.N && v.Word == w.Word && slices.Equal(v.Points, w.Points)
}
