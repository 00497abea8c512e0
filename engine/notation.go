package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// NoCell fills the [Config.Cells] of a ragged board past the end of a row.
const NoCell byte = 0

// Lines is the notation that writes a row a line, in the place of runs between bars.
type Lines struct {
	// Separator stands between cells, and any spaces around it are read too. Without one, a cell is one character.
	Separator string
	// Header has the lines above the board. In them {rows}, {cols} and a field's name in braces stand for their values.
	Header []string
	// Ragged says that rows may differ in length.
	Ragged bool
}

// Text returns a symbol as strings write it.
func (f *Format) Text(symbol byte) string {
	if s := f.symbol(symbol); s != nil && s.Text != "" {
		return s.Text
	}
	return string([]byte{f.Spell(symbol)})
}

// Split returns the symbols that a text lists, as a row of a board would.
func (f *Format) Split(text string) []string {
	if f.Lines == nil {
		return strings.Split(text, "")
	}
	return f.Lines.split(text)
}

// Row returns the cells of a row, up to its end.
func (c *Config) Row(y int) []byte {
	row := c.Cells[y*c.Cols : (y+1)*c.Cols]
	if end := slices.Index(row, NoCell); end >= 0 {
		return row[:end]
	}
	return row
}

func (f *Format) appendLines(dst []byte, c *Config) []byte {
	for _, line := range f.Lines.Header {
		for _, label := range f.labels(c) {
			line = strings.ReplaceAll(line, "{"+label.Name+"}", label.Value)
		}
		dst = append(append(dst, line...), '\n')
	}
	for y := range c.Rows {
		for x, symbol := range c.Row(y) {
			if x > 0 {
				dst = append(dst, f.Lines.Separator...)
			}
			dst = append(dst, f.Text(symbol)...)
		}
		dst = append(dst, '\n')
	}
	return dst[:len(dst)-1]
}

// hasSpaceCells reports whether a space in a line is a cell.
func (f *Format) hasSpaceCells() bool { return f.Lines.Separator == "" && f.symbol(' ') != nil }

// trimLine removes what does not show at the end of a line.
func (f *Format) trimLine(line string) string {
	if f.hasSpaceCells() {
		return strings.TrimRight(line, "\r\n")
	}
	return strings.TrimRight(line, " \t\r\n\u00a0")
}

// scanLines decodes a text in the notation of lines, with any line ends, and blank lines around it.
func (f *Format) scanLines(text string) (*Config, *Error) {
	lines := strings.Split(strings.TrimPrefix(text, "\uFEFF"), "\n")
	for i := range lines {
		lines[i] = f.trimLine(lines[i])
	}
	for len(lines) > 0 && lines[len(lines)-1] == "" {
		lines = lines[:len(lines)-1]
	}
	first := max(0, slices.IndexFunc(lines, func(line string) bool { return line != "" }))
	top := first + len(f.Lines.Header)
	if len(lines) <= top {
		return nil, &Error{Line: max(len(lines), 1), Column: 1, Message: "there is no board"}
	}
	c, fault := f.scanRows(lines[top:])
	if fault != nil {
		fault.Line += top
		return nil, fault
	}
	for i, template := range f.Lines.Header {
		if err := f.scanHeader(c, template, lines[first+i]); err != nil {
			return nil, &Error{Line: first + i + 1, Column: 1, Text: lines[first+i], Message: err.Error()}
		}
	}
	return c, nil
}

func (f *Format) scanRows(lines []string) (*Config, *Error) {
	c, rows := &Config{Rows: len(lines), Values: make([]Value, len(f.Fields))}, make([][]byte, len(lines))
	padding, padded := NoCell, f.Lines.Ragged
	if !padded && f.hasSpaceCells() {
		padding, padded = ' ', true // editors and programs drop the spaces that end a line
	}
	for y, line := range lines {
		row, fault := f.scanRow(line)
		switch {
		case fault != nil:
		case y == MaxSide || len(row) > MaxSide:
			fault = &Error{Column: 1, Message: fmt.Sprintf("a board has at most %d rows and %[1]d columns", MaxSide)}
		case y > 0 && !padded && len(row) != len(rows[0]):
			fault = &Error{Column: 1, Message: fmt.Sprintf("this row's length is %d, and the first row's %d", len(row), len(rows[0]))}
		}
		if fault != nil {
			fault.Line, fault.Text = y+1, line
			return nil, fault
		}
		rows[y], c.Cols = row, max(c.Cols, len(row))
	}
	for _, row := range rows {
		c.Cells = append(append(c.Cells, row...), slices.Repeat([]byte{padding}, c.Cols-len(row))...)
	}
	return c, nil
}

func (f *Format) scanRow(line string) (row []byte, fault *Error) {
	offset := 0
	for _, text := range f.Lines.split(line) {
		offset += strings.Index(line[offset:], text)
		i := slices.IndexFunc(f.Symbols, func(s Symbol) bool { return s.Text == text })
		if i < 0 {
			var known []string
			for _, s := range f.Symbols {
				known = append(known, strconv.Quote(s.Text))
			}
			return nil, &Error{Column: utf8.RuneCountInString(line[:offset]) + 1,
				Message: fmt.Sprintf("unknown symbol %.20q; the symbols are %s", text, strings.Join(known, " "))}
		}
		row, offset = append(row, f.Symbols[i].Char), offset+len(text)
	}
	return row, nil
}

// split returns the cells of a line, and stops just past the most that a row can have.
func (l *Lines) split(line string) []string {
	separator := strings.TrimSpace(l.Separator)
	switch {
	case l.Separator == "":
		return strings.SplitN(line, "", MaxSide+2)
	case separator == "":
		return strings.Fields(line)
	}
	cells := strings.SplitN(line, separator, MaxSide+2)
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	return cells
}

// scanHeader reads one line above the board of c. The number of spaces in it does not matter.
func (f *Format) scanHeader(c *Config, template, line string) error {
	unlike := fmt.Errorf("this line must look like %q", template)
	for rest := template; ; {
		literal, after, more := strings.Cut(rest, "{")
		for _, word := range strings.Fields(literal) {
			var found bool
			line, found = strings.CutPrefix(strings.TrimSpace(line), word)
			if !found {
				return unlike
			}
		}
		line = strings.TrimSpace(line)
		if !more && line != "" {
			return unlike
		} else if !more {
			return nil
		}
		name, next, _ := strings.Cut(after, "}")
		end := strings.IndexAny(line+" ", " \t"+next[:min(len(next), 1)])
		if err := f.scanLabel(c, name, line[:end]); err != nil {
			return err
		}
		line, rest = line[end:], next
	}
}

func (f *Format) scanLabel(c *Config, name, text string) error {
	i := slices.IndexFunc(f.Fields, func(field Field) bool { return field.Name == name })
	if i < 0 {
		if size := map[string]int{"rows": c.Rows, "cols": c.Cols}[name]; text != strconv.Itoa(size) {
			return fmt.Errorf("%s is %.20s here, and %d on the board", name, cmp.Or(text, "missing"), size)
		}
		return nil
	}
	p := scanner{format: f, text: text}
	value, fault := p.value(&f.Fields[i])
	if fault != nil {
		return &PlaceError{Field: name, Message: fault.Message}
	}
	c.Values[i] = value
	return nil
}

// placeInLines finds the place of a legality fault, which may be nil, in the text that was scanned.
func (f *Format) placeInLines(text string, place *PlaceError, message string) *Error {
	lines := strings.Split(strings.TrimLeft(text, "\r\n"), "\n")
	y, column := 0, 1
	if place != nil && place.Field == "" {
		y = min(len(f.Lines.Header)+place.Y, len(lines)-1)
		cells, offset := f.Lines.split(lines[y]), 0
		for _, cell := range cells[:min(place.X+1, len(cells))] {
			offset += strings.Index(lines[y][offset:], cell)
			column, offset = utf8.RuneCountInString(lines[y][:offset])+1, offset+len(cell)
		}
	}
	return &Error{Line: y + 1, Column: column, Text: f.trimLine(lines[y]), Message: message}
}

// legalShape refuses a ragged board that its lines could not spell.
func legalShape(c *Config) error {
	longest := 0
	for y := range c.Rows {
		n := len(c.Row(y))
		if n == 0 || slices.ContainsFunc(c.Cells[y*c.Cols+n:(y+1)*c.Cols], func(b byte) bool { return b != NoCell }) {
			return &PlaceError{Y: y, Message: "a row is empty, or has a gap"}
		}
		longest = max(longest, n)
	}
	if longest < c.Cols {
		return &PlaceError{Message: "no row is as long as the board is wide"}
	}
	return nil
}
