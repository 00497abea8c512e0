package draw

import (
	"slices"

	"github.com/trenta/trenta/engine"
)

// sizeFields is the number of a header's first labels that give the size, which
// the numbers around the frame show already.
const sizeFields = 2

// A field is a part of the header across all panels.
type field struct {
	index   int
	name    string
	differs bool
	width   int // of its name and widest value
}

func value(p *engine.Picture, index int) string {
	switch {
	case index >= len(p.Header):
		return "?"
	case p.Header[index].Value == "":
		return "none"
	}
	return Safe(p.Header[index].Value)
}

// fields puts the header under each board, and what is too wide for that on lines of its own.
func (l *layout) fields() []string {
	var rows [][]field
	var wide []string
	used := l.panel
	for i, label := range l.panels[0].Picture.Header {
		f := field{index: i, name: Safe(label.Name)}
		f.differs = slices.ContainsFunc(l.compared, func(p *engine.Picture) bool { return value(p, i) != value(l.compared[0], i) })
		for _, p := range l.panels {
			f.width = max(f.width, length(f.name+" "+f.mark(p, value(p.Picture, i))))
		}
		switch {
		case i < sizeFields && !f.differs:
		case f.width > l.panel:
			wide = append(wide, l.wideField(f)...)
		case used+gap+f.width > l.panel:
			rows, used = append(rows, []field{f}), f.width
		default:
			rows[len(rows)-1], used = append(rows[len(rows)-1], f), used+gap+f.width
		}
	}
	var lines []string
	for _, row := range rows {
		out := l.newLine()
		lines = append(lines, l.across(out, func(p Panel) {
			at := out.width
			for _, f := range row {
				out.padTo(at)
				out.add(f.name+" ", Faint)
				f.write(out, p, value(p.Picture, f.index))
				at += f.width + gap
			}
		}))
	}
	return append(lines, wide...)
}

func (f field) mark(p Panel, text string) string {
	return either(f.differs && p.Compare, "["+text+"]", text)
}

func (f field) write(out *line, p Panel, text string) {
	if f.differs && p.Compare {
		out.add(f.mark(p, text), Bold, Yellow)
	} else {
		out.add(text)
	}
}

// wideField gives each panel a line, unless all agree. A value that is still too
// wide starts shortly before the compared ones part.
func (l *layout) wideField(f field) []string {
	panels, indent := l.panels, 0
	if !slices.ContainsFunc(panels, func(p Panel) bool { return value(p.Picture, f.index) != value(panels[0].Picture, f.index) }) {
		panels = []Panel{{Picture: panels[0].Picture}}
	}
	label := func(p Panel) string { return Clip(f.name+either(p.Title == "", "", ", "+p.Title), l.style.width()/2) }
	for _, p := range panels {
		indent = max(indent, l.margin+length(label(p))+1)
	}
	room, skip := l.style.width()-indent-2, 0
	if f.differs {
		a, b := []rune(value(l.compared[0], f.index)), []rune(value(l.compared[len(l.compared)-1], f.index))
		for skip < min(len(a), len(b)) && a[skip] == b[skip] {
			skip++
		}
		skip = max(0, min(skip-room/2, max(len(a), len(b))-room))
	}
	var lines []string
	for _, p := range panels {
		text := []rune(value(p.Picture, f.index))
		if skip > 0 && skip < len(text) {
			text = append([]rune("…"), text[skip+1:]...)
		}
		out := l.newLine()
		out.add(label(p), Faint)
		out.padTo(indent)
		if f.differs && !p.Compare {
			out.add(" ")
		}
		f.write(out, p, Clip(string(text), room))
		lines = append(lines, out.String())
	}
	return lines
}
