package invaders

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/ruling"
)

// A monitor checks the laws on an implementation's own play. It plays each step
// from the implementation's last board, and compares all but the open points' cells.
type monitor struct {
	format *engine.Format
	before *engine.Config
	army   int
	guns   []int // the headings that the gun may have
	// disbanded says that the army has stood at both edges, after which its aliens may go any way.
	disbanded bool
}

func (g game) Monitor(engine.Options) engine.Monitor { return &monitor{format: g.spec.Format} }

func (m *monitor) Load(c *engine.Config) {
	*m = monitor{format: m.format, before: c, army: left, guns: []int{right}}
}

func (m *monitor) Step(_ string, after *engine.Config) (o engine.Observation) {
	forecasts := make([]*forecast, len(m.guns))
	for i, heading := range m.guns {
		forecasts[i] = m.forecast(heading)
	}
	first := forecasts[0]
	o.Rules, m.army, m.disbanded = first.tested(), first.army, first.disbanded
	if after == nil {
		o.Done = m.disbanded || m.before.Cols == 1
		if !o.Done {
			o.Breach = &engine.Breach{Rule: playGoesOn, Message: "the game must go on here", Suspects: first.outcome.Rules}
		}
		return o
	}
	o.Breach = m.checkConserved(after)
	if o.Breach != nil {
		return o
	}
	m.guns = nil
	for _, f := range forecasts {
		if m.departure(f, after) == "" {
			m.guns = append(m.guns, f.guns...)
		}
	}
	if m.guns == nil {
		o.Breach = &engine.Breach{Rule: playGoesOn, Message: m.departure(first, after), Suspects: first.outcome.Rules}
	}
	slices.Sort(m.guns)
	m.before, m.guns = after, slices.Compact(m.guns)
	return o
}

// checkConserved checks the laws that hold in the open points' cells too.
func (m *monitor) checkConserved(after *engine.Config) *engine.Breach {
	before, cols := m.before, m.before.Cols
	if after.Rows != before.Rows || after.Cols != cols {
		return ruling.Breach(nothingCreated, "the board has changed its size")
	}
	if n := count(after.Cells, gun); n != 1 {
		return ruling.Breach(oneGun, "the board has %d guns", n)
	}
	if y := bytes.IndexByte(after.Cells, gun) / cols; y != after.Rows-1 {
		return ruling.Breach(oneGun, "the gun is in row %d, not in the bottom row", y)
	}
	for _, s := range m.format.Symbols {
		if was, is := count(before.Cells, s.Char), count(after.Cells, s.Char); is > was && s.Char != empty && s.Char != gun {
			return ruling.Breach(nothingCreated, "the number of %ss rose from %d to %d", s.Name, was, is)
		}
	}
	for y := range after.Rows {
		if was, is := count(row(before, y), alien), count(row(after, y), alien); is > was {
			return ruling.Breach(nothingCreated, "the number of aliens in row %d rose from %d to %d", y, was, is)
		}
	}
	for i, symbol := range after.Cells {
		if symbol == casemate && before.Cells[i] != casemate {
			return ruling.Breach(nothingCreated, "a casemate has come to column %d, row %d", i%cols, i/cols)
		}
	}
	return nil
}

// departure says where a board with one gun differs from a forecast, or returns "".
func (m *monitor) departure(f *forecast, after *engine.Config) string {
	for i, symbol := range after.Cells {
		x, y := i%after.Cols, i/after.Cols
		switch {
		case symbol == gun && !slices.Contains(f.gunCells, i):
			return fmt.Sprintf("the gun is at column %d, expected %d", x, f.gunCells[0]%after.Cols)
		case symbol == gun:
		case f.open[i] && symbol != empty && !f.mayHold(i, symbol):
			return fmt.Sprintf("column %d, row %d has %s, which cannot have come there", x, y, m.content(symbol))
		case !f.open[i] && symbol != f.cells[i] && f.cells[i] != gun:
			return fmt.Sprintf("column %d, row %d has %s, expected %s", x, y, m.content(symbol), m.content(f.cells[i]))
		}
	}
	return ""
}

func (m *monitor) content(symbol byte) string {
	name := m.format.Symbols[slices.IndexFunc(m.format.Symbols, func(s engine.Symbol) bool { return s.Char == symbol })].Name
	switch symbol {
	case empty:
		return "nothing"
	case alien, alienShot:
		return "an " + name
	}
	return "a " + name
}

func count(cells []byte, symbol byte) int { return bytes.Count(cells, []byte{symbol}) }

func row(c *engine.Config, y int) []byte { return c.Cells[y*c.Cols : (y+1)*c.Cols] }
