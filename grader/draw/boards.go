package draw

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/engine"
)

// A Panel is one board of a drawing.
type Panel struct {
	Title   string
	Picture *engine.Picture // a panel without one is left out
	// Compare marks the cells and header fields in which this picture differs
	// from the others that have Compare set.
	Compare bool
}

// Boards draws panels side by side, with row and column numbers, header fields
// and a legend, and returns the lines. Of boards that do not fit the style it
// shows the part around the cells that differ, and says so.
func Boards(style Style, legend []engine.Key, panels ...Panel) []string {
	l := &layout{style: style, legend: legend}
	for _, p := range panels {
		if p.Picture == nil {
			continue
		}
		p.Title = Safe(p.Title)
		l.panels = append(l.panels, p)
		if p.Compare {
			l.compared = append(l.compared, p.Picture)
		}
	}
	if l.panels == nil {
		return nil
	}
	l.fit()
	lines := slices.Concat(l.titles(), l.columnNumbers())
	for y := l.ys.from - 1; y <= l.ys.to; y++ {
		lines = append(lines, l.row(y)...)
	}
	return slices.Concat(lines, l.fields(), l.keys(), l.windowNote())
}

func (l *layout) titles() []string {
	out := l.newLine()
	text := l.across(out, func(p Panel) { out.add(Clip(p.Title, l.panel), Bold) })
	if text == "" {
		return nil
	}
	return []string{text}
}

// columnNumbers gives the last digit of every column, under the whole number of every tenth.
func (l *layout) columnNumbers() []string {
	first := l.origin().First
	ruler := func(label func(x int) string) string {
		out := l.newLine()
		return l.across(out, func(p Panel) {
			text, xs := "", l.xs.below(columns(p.Picture))
			for x := xs.from; x < xs.to; x++ {
				at, name := l.frameWidth(x-xs.from)-2+l.wide, label(x+first)
				if name != "" && at >= len(text) && at+len(name) <= l.panel {
					text += strings.Repeat(" ", at-len(text)) + name
				}
			}
			out.add(text, Faint)
		})
	}
	units := ruler(func(x int) string { return strconv.Itoa(x % 10) })
	if l.xs.to+first <= 10 {
		return []string{units}
	}
	return []string{ruler(func(x int) string {
		if x%10 == 0 || x == l.xs.from+first && x%10 < 7 {
			return strconv.Itoa(x)
		}
		return ""
	}), units}
}

// row draws one row of every board, or its frame. A dashed side of a frame
// means that the board goes on.
func (l *layout) row(y int) []string {
	out := &line{style: l.style}
	if l.ys.has(y) {
		_, number := l.origin().Place(0, y, l.rows)
		out.add(fmt.Sprintf("%*d", l.margin-1, number), Faint)
	}
	lines := []string{l.across(out, func(p Panel) {
		cols, rows := columns(p.Picture), len(p.Picture.Rows)
		xs, ys := l.xs.below(cols), l.ys.below(rows)
		inner := l.frameWidth(xs.len()) - 2
		switch {
		case y == ys.from-1:
			out.add("┌"+strings.Repeat(either(ys.from > 0, "┄", "─"), inner)+"┐", Faint)
		case y == ys.to:
			out.add("└"+strings.Repeat(either(ys.to < rows, "┄", "─"), inner)+"┘", Faint)
		case ys.has(y):
			out.add(either(xs.from > 0, "┆", "│"), Faint)
			l.cells(out, p, xs, y)
			out.add(either(xs.to < cols, "┆", "│"), Faint)
		}
	})}
	if !l.roomy && l.ys.has(y) {
		lines = append(lines, l.carets(y)...)
	}
	return lines
}

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

func (l *layout) cells(out *line, p Panel, xs span, y int) {
	within := false
	for x := xs.from; x <= xs.to; x++ {
		marked := x < xs.to && p.Compare && l.differs(x, y)
		switch {
		case !l.roomy:
		case marked != within:
			out.add(either(marked, "[", "]"), Bold)
		default:
			out.add(" ")
		}
		within = marked
		if x == xs.to {
			break
		}
		glyph, ink := l.glyph(cell(p.Picture, x, y))
		glyph = strings.Repeat(" ", max(0, l.wide-length(glyph))) + glyph
		if marked {
			out.add(glyph, ink, Reverse)
		} else {
			out.add(glyph, ink)
		}
	}
}

// carets returns a line that points at the cells of a row that differ, if any do.
func (l *layout) carets(y int) []string {
	out, found := l.newLine(), false
	text := l.across(out, func(p Panel) {
		if y >= len(p.Picture.Rows) {
			return
		}
		xs := l.xs.below(columns(p.Picture))
		out.add("│", Faint)
		for x := xs.from; x < xs.to; x++ {
			if p.Compare && l.differs(x, y) {
				out.add("^", Bold)
				found = true
			} else {
				out.add(" ")
			}
		}
		out.add("│", Faint)
	})
	if !found {
		return nil
	}
	return []string{text}
}

// glyph draws blanks as faint dots, which are easier to count, unless the game has dots of its own.
func (l *layout) glyph(char byte) (string, Ink) {
	switch {
	case char == 0, char == ' ' && l.key('.') != nil:
		return " ", ""
	case char == ' ':
		return "·", Faint
	case char < ' ' || char > '~':
		return "?", ""
	}
	if key := l.key(char); key != nil {
		return Safe(cmp.Or(key.Text, key.Symbol)), Ink(key.Colour)
	}
	return string(rune(char)), ""
}

func (l *layout) key(char byte) *engine.Key {
	for i, key := range l.legend {
		if len(key.Symbol) == 1 && key.Symbol[0] == char {
			return &l.legend[i]
		}
	}
	return nil
}

// keys explains the symbols in view, on one line if they fit.
func (l *layout) keys() []string {
	var seen [256]bool
	marks := false
	for y := l.ys.from; y < l.ys.to; y++ {
		for x := l.xs.from; x < l.xs.to; x++ {
			marks = marks || l.differs(x, y)
			for _, p := range l.panels {
				seen[cell(p.Picture, x, y)] = true
			}
		}
	}
	var lines []string
	out := l.newLine()
	explain := func(glyph string, ink Ink, name string) {
		if out.width > l.margin && out.width+length(glyph)+1+length(name) > l.style.width() {
			lines, out = append(lines, out.String()), l.newLine()
		}
		out.add(glyph, ink)
		out.add(" "+name, Faint)
		out.add("   ")
	}
	for _, key := range l.legend {
		if len(key.Symbol) == 1 && seen[key.Symbol[0]] && key.Name != cmp.Or(key.Text, key.Symbol) && (key.Symbol != " " || l.key('.') == nil) {
			seen[key.Symbol[0]] = false
			glyph, ink := l.glyph(key.Symbol[0])
			explain(glyph, ink, Safe(key.Name))
		}
	}
	if marks {
		explain(either(l.roomy, "[ ]", "^"), Bold, "differs")
	}
	if out.width > l.margin {
		lines = append(lines, out.String())
	}
	return lines
}
