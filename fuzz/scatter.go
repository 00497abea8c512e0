package fuzz

import (
	"slices"

	"github.com/trenta/trenta/engine"
)

// A boardStyle says what kind of boards to generate.
type boardStyle struct {
	size func(engine.Rand) (rows, cols int)
	// densities are picked from, in 64ths of the board for each symbol.
	densities []int
	// omitted is the percentage of boards that lack a given symbol, which lets the others meet more often.
	omitted int
}

// scatter fills a board with some of the symbols, at one of several densities.
func (d *Dealer) scatter(r engine.Rand, rows, cols int, style boardStyle) *engine.Config {
	format := d.spec.Format
	c := format.Blank(rows, cols)
	for i := range format.Fields {
		c.Values[i] = d.value(r, c, &format.Fields[i])
	}
	if format.Lines != nil {
		style = d.forLines(r, c, style)
	}
	if len(format.Symbols) == 0 {
		return c
	}
	for _, s := range format.Symbols[1:] {
		if count := d.count(s, rows*cols); count.Min > 0 || count.Max > 0 && chance(r, 65) {
			for range between(r, max(count.Min, 1), max(count.Max, count.Min)) {
				d.drop(r, c, &s, 1)
			}
		}
	}
	crowd := style.densities[r.Intn(len(style.densities))]
	for _, s := range format.Symbols[1:] {
		if s.Absent || typical(s.Typical, s.Legal).Max > 0 || chance(r, style.omitted) {
			continue
		}
		for range 1 + r.Intn(1+min(rows*cols, 400)*crowd/32) {
			length := 1
			if r.Intn(12) == 0 {
				length = between(r, 2, cols+1)
			}
			d.drop(r, c, &s, length)
		}
	}
	if format.Lines != nil && chance(r, fullPercent) {
		d.fill(r, c)
	}
	return c
}

// fullPercent is the share of boards in lines on which every cell is drawn at random.
const fullPercent = 25

// fill gives each empty cell one of the symbols that have no count. Half of the time the empty cell is not among them.
func (d *Dealer) fill(r engine.Rand, c *engine.Config) {
	all := d.spec.Format.Symbols
	free := slices.DeleteFunc(slices.Clone(all), func(s engine.Symbol) bool { return s.Absent || typical(s.Typical, s.Legal).Max > 0 })
	if len(free) > 2 && chance(r, 50) {
		free = free[1:]
	}
	for i := 0; i < len(c.Cells) && len(free) > 0; i++ {
		if s := free[r.Intn(len(free))]; c.Cells[i] == all[0].Char && s.Zone.Has(c, i%c.Cols, i/c.Cols) {
			c.Cells[i] = s.Char
		}
	}
}

// forLines cuts some rows of a ragged board short. A course's own game often
// has one or two kinds of cell, so its boards lack one less often, and may be fuller.
func (d *Dealer) forLines(r engine.Rand, c *engine.Config, style boardStyle) boardStyle {
	format := d.spec.Format
	for y, whole := 0, r.Intn(c.Rows); y < c.Rows && format.Lines.Ragged; y++ {
		for x := between(r, 1, c.Cols); x < c.Cols && y != whole; x++ {
			c.Put(x, y, engine.NoCell)
		}
	}
	if kinds := len(format.Symbols) - 1; kinds <= 2 {
		style.omitted, style.densities = 5*kinds, []int{8, 16, 16, 32, 32, 64}
	}
	return style
}

// count returns how many of a symbol to put on a board. A max alone is a limit, and no wish for so many.
func (d *Dealer) count(s engine.Symbol, cells int) engine.Range {
	count := typical(s.Typical, s.Legal)
	switch {
	case s.Absent:
		return engine.Range{}
	case d.game == nil && s.Typical == (engine.Range{}):
		count.Max = min(count.Max, max(count.Min, 1, cells/4))
	}
	return count
}

func typical(usual, legal engine.Range) engine.Range {
	if usual == (engine.Range{}) {
		return legal
	}
	return usual
}

// drop puts a run of a symbol on empty cells of its zone, if it finds one soon.
func (d *Dealer) drop(r engine.Rand, c *engine.Config, s *engine.Symbol, length int) {
	free := func(x, y int) bool {
		return x < c.Cols && c.At(x, y) == d.spec.Format.Symbols[0].Char && s.Zone.Has(c, x, y)
	}
	for range 6 {
		x, y := r.Intn(c.Cols), r.Intn(c.Rows)
		switch s.Zone {
		case engine.Top:
			y = 0
		case engine.Bottom:
			y = c.Rows - 1
		}
		if free(x, y) {
			for end := x + length; x < end && free(x, y); x++ {
				c.Put(x, y, s.Char)
			}
			return
		}
	}
}

func (d *Dealer) value(r engine.Rand, c *engine.Config, field *engine.Field) (v engine.Value) {
	if field.Absent && field.Kind != engine.Word {
		return v
	}
	switch bounds := typical(field.Typical, field.Legal); field.Kind {
	case engine.Word:
		v.Word = field.Words[r.Intn(len(field.Words))]
	case engine.Number:
		// Small numbers are likelier than large ones, and both ends come up.
		span := min(bounds.Max-bounds.Min, 1<<30, []int{0, 9, 9, 1000, 1 << 30, 1 << 30}[r.Intn(6)])
		if bounds.Max-bounds.Min < 4 {
			span = bounds.Max - bounds.Min
		}
		v.N = bounds.Min + r.Intn(span+1)
	case engine.Points:
		for range between(r, bounds.Min, min(bounds.Max, bounds.Min+8)) {
			p := engine.Point{X: r.Intn(c.Cols), Y: r.Intn(c.Rows)}
			if len(field.Words) > 0 {
				p.Tag = field.Words[r.Intn(len(field.Words))]
			}
			v.Points = append(v.Points, p)
		}
	}
	return v
}

// vary returns a legal configuration that differs a little from c, or else a copy of c.
func (d *Dealer) vary(r engine.Rand, c *engine.Config) *engine.Config {
	format := d.spec.Format
	_, custom := d.game.(engine.Dealer)
	if custom || len(d.boards()) > 0 || len(format.Symbols) < 2 {
		return c.Clone() // only the game knows what else would be fair to score; new steps are variety enough
	}
	v := c.Clone()
	for range between(r, 1, 3) {
		i, j := r.Intn(len(v.Cells)), r.Intn(len(v.Cells))
		switch s := &format.Symbols[r.Intn(len(format.Symbols))]; {
		case chance(r, 20) && len(format.Fields) > 0:
			field := r.Intn(len(format.Fields))
			v.Values[field] = d.value(r, v, &format.Fields[field])
		case chance(r, 40):
			v.Cells[i], v.Cells[j] = v.Cells[j], v.Cells[i]
		case s.Absent:
		case typical(s.Typical, s.Legal).Max == 0 || !slices.Contains(v.Cells, s.Char):
			v.Cells[i] = s.Char
		}
	}
	if format.Legal(v) != nil {
		return c.Clone()
	}
	return v
}
