package engine

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// An Error is a fault in a configuration string, with its place.
type Error struct {
	Line    int    // from 1; 0 for a string that is not from a file
	Column  int    // in characters, from 1
	Text    string // the line
	Message string
}

func (e *Error) Error() string {
	if e.Line > 0 {
		return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Message)
	}
	return fmt.Sprintf("column %d: %s", e.Column, e.Message)
}

// Parse decodes a configuration that follows the grammar and is legal.
// Its error is an [*Error].
func (f *Format) Parse(s string) (*Config, error) {
	c, departures, err := f.Scan(s)
	if err != nil {
		return nil, err
	}
	if len(departures) > 0 {
		return nil, departures[0]
	}
	if err := f.legalAt(s, c); err != nil {
		return nil, err
	}
	return c, nil
}

// Scan decodes whatever has only one possible meaning, legal or not. It lists
// the first departure from the grammar of each kind. Its error is an [*Error].
func (f *Format) Scan(s string) (c *Config, departures []*Error, err error) {
	p := scanner{format: f, text: s, seek: -1}
	var fault *Error
	if f.Lines != nil {
		c, fault = f.scanLines(s)
	} else {
		c, fault = p.config()
	}
	if fault != nil {
		return nil, nil, fault
	}
	return c, p.departures, nil
}

// legalAt checks c, which was scanned from s, and places a fault in s.
func (f *Format) legalAt(s string, c *Config) *Error {
	err := f.Legal(c)
	if err == nil {
		return nil
	}
	p := scanner{format: f, text: s, seek: -1}
	var place *PlaceError
	placed := errors.As(err, &place)
	if f.Lines != nil {
		return f.placeInLines(s, place, err.Error())
	}
	if placed && place.Field == "" {
		p.seek = place.Y*c.Cols + place.X
		_, _ = p.config() // it was scanned before; this pass only finds the cell
	} else if place != nil {
		for range slices.Index(strings.Split(f.Layout(), "|"), place.Field) {
			p.found += strings.IndexByte(s[p.found:], '|') + 1
		}
	}
	return p.errorAt(p.found, "%s", err)
}

type scanner struct {
	format      *Format
	text        string
	at          int // the next byte
	departures  []*Error
	departed    Set // the kinds of departure seen
	seek, found int // a cell to look for, and the offset of its symbol
}

// The kinds of departure from the grammar.
const (
	paddedField = iota
	oddNumber
	longRun
	zeroRun
	noCount
	noLastDollar
	oddEmpty
)

func (p *scanner) errorAt(offset int, format string, args ...any) *Error {
	return &Error{Column: utf8.RuneCountInString(p.text[:offset]) + 1, Text: p.text, Message: fmt.Sprintf(format, args...)}
}

func (p *scanner) depart(kind, offset int, format string, args ...any) {
	if !p.departed.Has(kind) {
		p.departed.Add(kind)
		p.departures = append(p.departures, p.errorAt(offset, format, args...))
	}
}

// bars returns the number of bars in a configuration.
func (f *Format) bars() int { return len(f.Fields) + 1 + min(len(f.Symbols), 1) }

func (p *scanner) config() (*Config, *Error) {
	f := p.format
	if n, bars := strings.Count(p.text, "|"), f.bars(); n != bars {
		return nil, p.errorAt(0, "a configuration has %d parts, %s, and this has %d", bars+1, f.Layout(), n+1)
	}
	c := &Config{Values: make([]Value, len(f.Fields))}
	if err := p.size(c); err != nil {
		return nil, err
	}
	for i := range f.Fields {
		var err *Error
		c.Values[i], err = p.value(&f.Fields[i])
		if err != nil {
			return nil, err
		}
	}
	if len(f.Symbols) == 0 {
		return c, nil
	}
	return c, p.board(c)
}

func (p *scanner) size(c *Config) *Error {
	var size [2]int
	least := min(len(p.format.Symbols), 1)
	for i, name := range p.format.sizeNames() {
		text, offset := p.part()
		n, err := p.number(name, text, offset)
		if err != nil {
			return err
		}
		if n < least || n > MaxSide {
			return p.errorAt(offset, "%s is %d, and must be from %d to %d", name, n, least, MaxSide)
		}
		size[i] = n
	}
	c.Rows, c.Cols = size[0], size[1]
	if least == 0 {
		c.Rows, c.Cols = size[1]+1, size[0]+1
	}
	return nil
}

// part takes the next part of the header.
func (p *scanner) part() (text string, offset int) {
	offset = p.at
	text, _, _ = strings.Cut(p.text[offset:], "|")
	p.at = min(offset+len(text)+1, len(p.text))
	return p.trim(text, offset), offset
}

func (p *scanner) trim(text string, offset int) string {
	trimmed := strings.TrimSpace(text)
	if len(trimmed) != len(text) {
		p.depart(paddedField, offset, "the header has spaces in it")
	}
	return trimmed
}

func (p *scanner) number(name, text string, offset int) (int, *Error) {
	n, err := strconv.Atoi(text)
	if errors.Is(err, strconv.ErrRange) {
		return 0, p.errorAt(offset, "%s is too large a number", name)
	} else if err != nil {
		return 0, p.errorAt(offset, "%s must be a whole number, not %.20q", name, text)
	}
	if text[0] == '+' || len(text) > 1 && strings.TrimPrefix(text, "-")[0] == '0' {
		p.depart(oddNumber, offset, "%s is written %.20s instead of %d", name, text, n)
	}
	return n, nil
}

func (p *scanner) value(field *Field) (v Value, err *Error) {
	text, offset := p.part()
	switch {
	case field.Kind == Number:
		v.N, err = p.number(field.Name, text, offset)
	case field.Kind == Word:
		v.Word = text
	case text != "":
		for item := range strings.SplitSeq(text, ";") {
			point, err := p.point(field, item, offset)
			if err != nil {
				return v, err
			}
			v.Points = append(v.Points, point)
			offset += len(item) + 1
		}
	}
	return v, err
}

func (p *scanner) point(field *Field, item string, offset int) (point Point, err *Error) {
	shape, commas := "x,y", 1
	if field.RowFirst {
		shape = "row,col"
	}
	if len(field.Words) > 0 {
		shape, commas = shape+","+field.Words[0], 2
	}
	if strings.Count(item, ",") != commas {
		return point, p.errorAt(offset, "a point of %s is written like %s, not %.20q", field.Name, shape, item)
	}
	first, rest, _ := strings.Cut(item, ",")
	second, tag, _ := strings.Cut(rest, ",")
	point.Tag = p.trim(tag, offset)
	if commas == 2 && point.Tag == "" {
		return point, p.errorAt(offset, "a point of %s is written like %s, not %.20q", field.Name, shape, item)
	}
	point.X, err = p.number("a coordinate", p.trim(first, offset), offset)
	if err != nil {
		return point, err
	}
	point.Y, err = p.number("a coordinate", p.trim(second, offset), offset)
	if err != nil {
		return point, err
	}
	if field.RowFirst {
		point.X, point.Y = point.Y, point.X
	}
	return point, nil
}
