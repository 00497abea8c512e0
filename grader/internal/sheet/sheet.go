// Package sheet reads and writes CSV files as spreadsheets save and open them.
package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/trenta/trenta/engine"
)

// BOM tells Excel that a file is UTF-8.
const BOM = "\ufeff"

const maxBytes = 64 << 20

// A Sheet is a CSV file, with what is needed to write it back in the same way.
type Sheet struct {
	Path      string
	Rows      []Row
	Comma     rune
	bom, crlf bool
}

// A Row is a record and the line on which it starts.
type Row struct {
	Line  int
	Cells []string
}

// Cell returns a cell without the space around it. One that is missing is empty.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return strings.TrimFunc(r.Cells[column], func(c rune) bool { return unicode.IsSpace(c) || c == '\u200b' || c == '\ufeff' })
}

// Set fills a cell, and lengthens the row if need be.
func (r *Row) Set(column int, text string) {
	for len(r.Cells) <= column {
		r.Cells = append(r.Cells, "")
	}
	r.Cells[column] = text
}

// Find returns the first column that holds one of the names, or -1. It prefers earlier names.
func (r Row) Find(names ...string) int {
	for _, name := range names {
		if i := slices.IndexFunc(r.Cells, func(cell string) bool { return Key(cell) == Key(name) }); i >= 0 {
			return i
		}
	}
	return -1
}

// Filled counts the cells that are not empty.
func (r Row) Filled() int {
	n := 0
	for i := range r.Cells {
		if r.Cell(i) != "" {
			n++
		}
	}
	return n
}

// Read opens a file in UTF-8, UTF-16 or Windows-1252, with commas, semicolons or tabs.
func Read(path string) (*Sheet, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	data, err := io.ReadAll(io.LimitReader(f, maxBytes+1))
	switch {
	case err != nil:
		return nil, err
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return nil, fmt.Errorf("%s is a workbook or an archive; save it as CSV", path)
	case len(data) > maxBytes:
		return nil, fmt.Errorf("%s is larger than %d MB; is it the right file?", path, maxBytes>>20)
	}
	text := engine.DecodeText(data)
	if first, rest, _ := strings.Cut(text, "\n"); len(first) == len("sep=;") && strings.HasPrefix(first, "sep=") {
		text = "\n" + rest
	}
	s := &Sheet{
		Path: path, Comma: separator(text),
		bom: bytes.HasPrefix(data, []byte(BOM)) || !utf8.Valid(data), crlf: bytes.IndexByte(data, '\r') >= 0,
	}
	if s.Rows, err = parse(text, s.Comma, -1); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(s.Rows) == 0 {
		return nil, fmt.Errorf("%s is empty", path)
	}
	return s, nil
}

// parse reads at most limit rows, or all if that is negative.
func parse(text string, comma rune, limit int) ([]Row, error) {
	rows, err := parseWith(text, comma, limit, false)
	if errors.Is(err, csv.ErrBareQuote) {
		return parseWith(text, comma, limit, true)
	}
	// Being lenient with a quote that is never closed would swallow the rows below it.
	if bad, ok := errors.AsType[*csv.ParseError](err); ok {
		return rows, fmt.Errorf("line %d has a quotation mark that is not closed at the end of its cell", bad.StartLine)
	}
	return rows, err
}

func parseWith(text string, comma rune, limit int, lenient bool) ([]Row, error) {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes = comma, -1, lenient
	// Space before a quoted cell is padding. Elsewhere it is kept, as Canvas indents a cell.
	r.TrimLeadingSpace = lenient && comma != '\t'
	var rows []Row
	for len(rows) != limit {
		cells, err := r.Read()
		if err == io.EOF {
			break
		}
		if err != nil {
			return rows, err
		}
		line, _ := r.FieldPos(0)
		rows = append(rows, Row{line, cells})
	}
	return rows, nil
}

// separator picks the character that splits most of the first rows, and then
// the one that splits them most evenly.
func separator(text string) rune {
	best, bestScore := ',', 0
	for _, comma := range "\t;,|" {
		rows, _ := parse(text, comma, 20)
		score, widths := 0, map[int]int{}
		for _, r := range rows {
			if n := len(r.Cells); n > 1 {
				widths[n]++
				score += 100 + widths[n]
			}
		}
		if score > bestScore {
			best, bestScore = comma, score
		}
	}
	return best
}

// Write writes the sheet in UTF-8, with the separator and line ends that it had.
func (s *Sheet) Write(w io.Writer) error {
	if s.bom {
		if _, err := io.WriteString(w, BOM); err != nil {
			return err
		}
	}
	out := csv.NewWriter(w)
	out.Comma, out.UseCRLF = s.Comma, s.crlf
	for _, r := range s.Rows {
		if err := out.Write(r.Cells); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}
