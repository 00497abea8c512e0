package engine

import (
	"strconv"
	"strings"
)

// A Picture is a configuration ready to be drawn without its format.
type Picture struct {
	// Header has the size and the fields, in the string's order.
	Header []Label `json:"header"`
	// Rows have one ASCII character a cell. Points of the header are drawn on them.
	Rows []string `json:"rows"`
	// Origin says how they are numbered.
	Origin Origin `json:"origin,omitzero"`
}

// An Origin says how a course numbers its cells. The zero value counts from 0 at the top left, as a [Config] does.
type Origin struct {
	// First is the number of the first row and of the first column.
	First int `json:"first,omitempty"`
	// Bottom says that the first row is the lowest.
	Bottom bool `json:"bottom,omitempty"`
}

// Place returns the course's numbers for a cell of a board with so many rows.
func (o Origin) Place(x, y, rows int) (column, row int) {
	if o.Bottom {
		y = rows - 1 - y
	}
	return x + o.First, y + o.First
}

// Cell is the inverse of [Origin.Place].
func (o Origin) Cell(column, row, rows int) (x, y int) {
	return Origin{Bottom: o.Bottom}.Place(column-o.First, row-o.First, rows)
}

// A Label is a part of the header, as the string has it.
type Label struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// A Key explains one character of a picture.
type Key struct {
	Symbol string `json:"symbol"`
	Name   string `json:"name"`
	Colour string `json:"colour,omitempty"`
	// Text is what to draw for a symbol that the course writes otherwise than as that one character.
	Text string `json:"text,omitempty"`
}

// Picture draws a configuration, legal or not. Of two points in one place, that
// of the earlier field shows.
func (f *Format) Picture(c *Config) *Picture {
	p := &Picture{Header: f.labels(c), Origin: f.Origin}
	cells := make([]byte, c.Rows*c.Cols)
	for i := range cells {
		cells[i] = ' '
		if c.Cells != nil {
			cells[i] = f.Spell(c.Cells[i])
		}
	}
	for i := len(f.Fields) - 1; i >= 0; i-- {
		marks, points := f.Fields[i].Marks, c.Values[i].Points
		for j := len(points) - 1; j >= 0 && len(marks) > 0; j-- {
			if c.Inside(points[j].X, points[j].Y) {
				cells[points[j].Y*c.Cols+points[j].X] = marks[min(j, len(marks)-1)].Char
			}
		}
	}
	for y := range c.Rows {
		p.Rows = append(p.Rows, strings.TrimRight(string(cells[y*c.Cols:(y+1)*c.Cols]), string(NoCell)))
	}
	return p
}

func (f *Format) labels(c *Config) (labels []Label) {
	for i, name := range f.sizeNames() {
		labels = append(labels, Label{name, strconv.Itoa(f.size(c)[i])})
	}
	for i, field := range f.Fields {
		labels = append(labels, Label{field.Name, string(field.appendValue(nil, c.Values[i]))})
	}
	return labels
}

// Legend explains every character that a picture can hold, the empty cell first.
func (f *Format) Legend() []Key {
	var keys []Key
	if len(f.Symbols) == 0 {
		keys = append(keys, Key{Symbol: " ", Name: "empty cell"})
	}
	for _, s := range f.Symbols {
		key := Key{Symbol: string(f.Spell(s.Char)), Name: s.Name, Colour: s.Colour}
		if s.Text != key.Symbol {
			key.Text = s.Text
		}
		keys = append(keys, key)
	}
	for _, field := range f.Fields {
		for _, s := range field.Marks {
			keys = append(keys, Key{Symbol: string(s.Char), Name: s.Name, Colour: s.Colour})
		}
	}
	return keys
}
