package draw

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/engine"
)

const (
	gap      = 2  // between panels
	minPanel = 16 // leaves room for a title and a header field
	// contextRows are shown above and below the differences on a board that is too tall.
	contextRows = 6
)

// A span is the numbers from its first up to, but not including, its last.
type span struct{ from, to int }

func (s span) len() int       { return s.to - s.from }
func (s span) has(n int) bool { return s.from <= n && n < s.to }

// below cuts the span off at n.
func (s span) below(n int) span { return span{s.from, max(s.from, min(s.to, n))} }

// A layout is the decisions that all the panels of a drawing share.
type layout struct {
	style    Style
	panels   []Panel
	compared []*engine.Picture
	legend   []engine.Key

	rows, cols int  // of the largest board
	ys, xs     span // the part in view
	// roomy puts a space between cells, where brackets go around those that
	// differ. Otherwise carets go under them.
	roomy  bool
	wide   int // the width of a cell
	margin int // the width of the row numbers
	panel  int // the width of one panel
	hidden int // cells that differ, out of view
}

func columns(p *engine.Picture) int {
	n := 0
	for _, row := range p.Rows {
		n = max(n, len(row))
	}
	return n
}

// cell returns 0 for a place off the board.
func cell(p *engine.Picture, x, y int) byte {
	if y >= len(p.Rows) || x >= len(p.Rows[y]) {
		return 0
	}
	return p.Rows[y][x]
}

// differs counts a cell that only some of the compared boards have as differing.
func (l *layout) differs(x, y int) bool {
	for _, p := range l.compared {
		if cell(p, x, y) != cell(l.compared[0], x, y) {
			return true
		}
	}
	return false
}

func (l *layout) frameWidth(cols int) int {
	if l.roomy {
		return (l.wide+1)*cols + 3
	}
	return cols + 2
}

func (l *layout) origin() engine.Origin { return l.panels[0].Picture.Origin }

// fit chooses the spacing and the part in view.
func (l *layout) fit() {
	title := 0
	for _, p := range l.panels {
		l.rows, l.cols = max(l.rows, len(p.Picture.Rows)), max(l.cols, columns(p.Picture))
		title = max(title, length(p.Title)+1)
	}
	l.wide = 1
	for _, key := range l.legend {
		if slices.ContainsFunc(l.panels, func(p Panel) bool { return strings.Contains(strings.Join(p.Picture.Rows, ""), key.Symbol) }) {
			l.wide = max(l.wide, length(Safe(key.Text)))
		}
	}
	l.margin = len(strconv.Itoa(max(l.rows-1+l.origin().First, 0))) + 1
	room := max((l.style.width()-l.margin+gap)/len(l.panels)-gap, 5)
	xs, ys, firstX, count := l.differing()
	l.roomy = l.wide > 1 || 2*l.cols+3 <= room || count > 0 && l.cols+2 > room
	across := room - 2
	if l.roomy {
		across = max(1, (room-3)/(l.wide+1))
	}
	if xs.len() > across {
		xs = span{firstX, firstX + 1}
	}
	if ys.len() > l.style.rows() {
		ys.to = ys.from + 1
	}
	down := l.style.rows()
	if count > 0 && l.rows > down {
		down = min(down, ys.len()+2*contextRows)
	}
	l.xs, l.ys = around(xs, across, l.cols), around(ys, down, l.rows)
	l.panel = min(room, max(l.frameWidth(l.xs.len()), minPanel, title))
	l.hidden = count
	for y := l.ys.from; y < l.ys.to; y++ {
		for x := l.xs.from; x < l.xs.to; x++ {
			if l.differs(x, y) {
				l.hidden--
			}
		}
	}
}

// differing bounds and counts the cells that differ, and gives the column of the first.
func (l *layout) differing() (xs, ys span, firstX, count int) {
	for y := range l.rows {
		for x := range l.cols {
			if !l.differs(x, y) {
				continue
			}
			count++
			if count == 1 {
				xs, ys, firstX = span{x, x}, span{y, y}, x
			}
			xs, ys.to = span{min(xs.from, x), max(xs.to, x+1)}, y+1
		}
	}
	return xs, ys, firstX, count
}

// around centres a window of some size on what matters, within 0 to total.
func around(matters span, size, total int) span {
	from := max(0, min(matters.from-(size-matters.len())/2, total-size))
	return span{from, min(total, from+size)}
}

// windowNote says what part is in view, unless all is.
func (l *layout) windowNote() []string {
	var parts []string
	left, top := l.origin().Place(l.xs.from, l.ys.from, l.rows)
	right, bottom := l.origin().Place(l.xs.to-1, l.ys.to-1, l.rows)
	if l.ys.len() < l.rows {
		parts = append(parts, fmt.Sprintf("rows %d to %d of %d", top, bottom, l.rows))
	}
	if l.xs.len() < l.cols {
		parts = append(parts, fmt.Sprintf("columns %d to %d of %d", left, right, l.cols))
	}
	if parts == nil {
		return nil
	}
	note := "showing " + strings.Join(parts, " and ")
	if l.hidden == 1 {
		note += "; 1 more cell differs out of view"
	} else if l.hidden > 1 {
		note += fmt.Sprintf("; %d more cells differ out of view", l.hidden)
	}
	var lines []string
	out := l.newLine()
	for _, word := range strings.Fields(note) {
		if out.width+length(word) > l.style.width() {
			lines, out = append(lines, out.String()), l.newLine()
		}
		out.add(word + " ")
	}
	return append(lines, out.String())
}

// newLine starts a line after the margin.
func (l *layout) newLine() *line {
	out := &line{style: l.style}
	out.padTo(l.margin)
	return out
}

// across fills a line with a part for each panel.
func (l *layout) across(out *line, part func(p Panel)) string {
	for i, p := range l.panels {
		out.padTo(l.margin + i*(l.panel+gap))
		part(p)
	}
	return out.String()
}
