package engine

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A rowShape is what a row's runs add up to.
type rowShape struct {
	offset, width int
	longRun       bool // it has a count of several digits
}

// board reads the rest of the text as rows of runs.
func (p *scanner) board(c *Config) *Error {
	var symbols [256]byte // from a character to its symbol
	for _, s := range p.format.Symbols {
		symbols[p.format.Spell(s.Char)] = s.Char
	}
	c.Cells = make([]byte, 0, min(c.Rows*c.Cols, 5*len(p.text)))
	var wrong *rowShape
	rows, wrongRow, swapped := 0, 0, true
	for p.at < len(p.text) {
		shape, err := p.row(c, &symbols)
		if err != nil {
			return err
		}
		rows++
		swapped = swapped && shape.width == c.Rows
		if wrong == nil && (shape.width != c.Cols || rows > c.Rows) {
			first := shape
			wrong, wrongRow = &first, rows
		}
	}
	switch {
	case wrong == nil && rows == c.Rows:
		return nil
	case swapped && rows == c.Cols:
		return p.errorAt(0, "the board is %d × %d, but the header says %d × %d: rows and columns look swapped", rows, c.Rows, c.Rows, c.Cols)
	case wrong == nil:
		return p.errorAt(len(p.text), "the board ends after %d of its %d rows", rows, c.Rows)
	case wrongRow > c.Rows:
		return p.errorAt(wrong.offset, "the board has %d rows, but the header says %d", rows, c.Rows)
	case wrong.longRun && symbols[' '] != 0:
		return p.errorAt(wrong.offset, "row %d has the wrong width, not the %d of the header: two digits stand together, so spaces may have been lost in copying", wrongRow, c.Cols)
	}
	return p.errorAt(wrong.offset, "row %d has the wrong width: %d cells, but the header says %d", wrongRow, wrong.width, c.Cols)
}

func (p *scanner) row(c *Config, symbols *[256]byte) (rowShape, *Error) {
	shape := rowShape{offset: p.at}
	for p.at < len(p.text) {
		if p.text[p.at] == '$' {
			p.at++
			return shape, nil
		}
		start := p.at
		count := p.count()
		shape.longRun = shape.longRun || p.at-start > 1
		if p.at == len(p.text) || p.text[p.at] == '$' {
			hint := ""
			if symbols[' '] != 0 {
				hint = "; spaces may have been lost in copying"
			}
			return shape, p.errorAt(start, "the count %.9s has no symbol after it%s", p.text[start:p.at], hint)
		}
		offset := p.at
		symbol, err := p.symbol(symbols)
		if err != nil {
			return shape, err
		}
		if p.seek >= len(c.Cells) {
			p.found = offset
		}
		shape.width += count
		for range min(count, c.Rows*c.Cols-len(c.Cells)) {
			c.Cells = append(c.Cells, symbol)
		}
	}
	p.depart(noLastDollar, p.at, "the last row does not end with $")
	return shape, nil
}

// count reads a run's length, which it caps above any legal width.
func (p *scanner) count() int {
	start, n := p.at, 0
	for ; p.at < len(p.text) && isDigit(p.text[p.at]); p.at++ {
		n = min(n*10+int(p.text[p.at]-'0'), 10*MaxSide)
	}
	switch {
	case p.at == start:
		p.depart(noCount, start, "a symbol has no count before it; every run has a count from 1 to 9")
		return 1
	case p.at-start > 1:
		p.depart(longRun, start, "the count %.9s has more than one digit; a run longer than 9 takes several pairs", p.text[start:p.at])
	case n == 0:
		p.depart(zeroRun, start, "a run has the count 0; counts go from 1 to 9")
	}
	return n
}

func (p *scanner) symbol(symbols *[256]byte) (byte, *Error) {
	offset := p.at
	if symbol := symbols[p.text[offset]]; symbol != 0 {
		p.at++
		return symbol, nil
	}
	char, size := utf8.DecodeRuneInString(p.text[offset:])
	p.at += size
	empty := p.format.Symbols[0].Char
	if written := p.format.Spell(empty); (written == ' ' || written == '_') && (char == '_' || char == '␣' || unicode.Is(unicode.Zs, char)) {
		what := fmt.Sprintf("%q", string(char))
		if char > unicode.MaxASCII && unicode.IsSpace(char) {
			what = fmt.Sprintf("a special space (%U, such as a no-break space)", char)
		}
		p.depart(oddEmpty, offset, "%s stands for an empty cell, which is written %q", what, string(written))
		return empty, nil
	}
	var known []string
	for _, s := range p.format.Symbols {
		known = append(known, fmt.Sprintf("%q", string(p.format.Spell(s.Char))))
	}
	return 0, p.errorAt(offset, "unknown symbol %q; the symbols are %s", string(char), strings.Join(known, " "))
}
