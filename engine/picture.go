package engine

import "strconv"

// A Picture is a configuration ready to be drawn without its format.
type Picture struct {
	// Header has the size and the fields, in the string's order.
	Header []Label `json:"header"`
	// Rows have one ASCII character a cell. Points of the header are drawn on them.
	Rows []string `json:"rows"`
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
}

// Picture draws a configuration, legal or not. Of two points in one place, that
// of the earlier field shows.
func (f *Format) Picture(c *Config) *Picture {
	p := &Picture{}
	for i, name := range f.sizeNames() {
		p.Header = append(p.Header, Label{name, strconv.Itoa(f.size(c)[i])})
	}
	for i, field := range f.Fields {
		p.Header = append(p.Header, Label{field.Name, string(field.appendValue(nil, c.Values[i]))})
	}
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
		p.Rows = append(p.Rows, string(cells[y*c.Cols:(y+1)*c.Cols]))
	}
	return p
}

// Legend explains every character that a picture can hold, the empty cell first.
func (f *Format) Legend() []Key {
	var keys []Key
	if len(f.Symbols) == 0 {
		keys = append(keys, Key{Symbol: " ", Name: "empty cell"})
	}
	for _, s := range f.Symbols {
		keys = append(keys, Key{string(f.Spell(s.Char)), s.Name, s.Colour})
	}
	for _, field := range f.Fields {
		for _, s := range field.Marks {
			keys = append(keys, Key{string(s.Char), s.Name, s.Colour})
		}
	}
	return keys
}
