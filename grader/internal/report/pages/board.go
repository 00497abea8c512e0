package pages

import (
	"cmp"
	"fmt"
	"html/template"
	"image"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/report/view"
)

// The largest part of a board that a page draws.
const (
	pageCols = 32
	pageRows = 32
)

// A pageDrawing is a failure's boards, all through one window.
type pageDrawing struct {
	Boards []pageBoard
	// Legend has the keys of the characters drawn.
	Legend  []engine.Key
	Differs bool
	// Width is the number of columns drawn.
	Width int
	// Note says what the window leaves out.
	Note string
}

type pageBoard struct {
	Title  string
	Header []pageLabel
	Grid   template.HTML
}

type pageLabel struct {
	engine.Label
	Differs bool
}

func newPageDrawing(b conformance.Boards, legend []engine.Key) pageDrawing {
	whole := pictureBounds(b.Before).Union(pictureBounds(b.Expected)).Union(pictureBounds(b.Actual))
	differing := differingCells(b.Expected, b.Actual)
	window := pageWindow(whole, differing)
	d := pageDrawing{Differs: len(differing) > 0, Width: window.Dx()}
	pen := gridPen{window: window, legend: legend}
	for _, side := range []struct {
		title          string
		picture, other *engine.Picture
	}{{"Before", b.Before, nil}, {"Expected", b.Expected, b.Actual}, {"Actual", b.Actual, b.Expected}} {
		if side.picture == nil {
			continue
		}
		board := pageBoard{Title: side.title, Grid: pen.grid(side.picture, side.other)}
		for _, label := range side.picture.Header {
			board.Header = append(board.Header, newPageLabel(label, side.other))
		}
		d.Boards = append(d.Boards, board)
	}
	for _, key := range legend {
		if len(key.Symbol) == 1 && key.Symbol != " " && pen.drawn[key.Symbol[0]] && key.Name != cmp.Or(key.Text, key.Symbol) {
			key.Symbol = cmp.Or(key.Text, key.Symbol)
			d.Legend = append(d.Legend, key)
		}
	}
	if window != whole {
		d.Note = fmt.Sprintf("Columns %d to %d of %d and rows %d to %d of %d are drawn.",
			window.Min.X, window.Max.X-1, whole.Dx(), window.Min.Y, window.Max.Y-1, whole.Dy())
		if outside := slices.DeleteFunc(differing, func(p image.Point) bool { return p.In(window) }); len(outside) > 0 {
			d.Note += " Outside them: " + view.Counted(len(outside), "differing cell") + "."
		}
	}
	return d
}

// newPageLabel cuts a long value around its difference from the other picture's.
func newPageLabel(label engine.Label, other *engine.Picture) pageLabel {
	if other != nil {
		for _, o := range other.Header {
			if o.Name == label.Name && o.Value != label.Value {
				label.Value, _, _ = view.Contrast(label.Value, o.Value, view.MaxColumnWidth)
				return pageLabel{label, true}
			}
		}
	}
	label.Value = view.Abridge(label.Value, view.MaxColumnWidth)
	return pageLabel{label, false}
}

func pictureBounds(p *engine.Picture) image.Rectangle {
	var bounds image.Rectangle
	if p != nil {
		for y, row := range p.Rows {
			bounds.Max = image.Pt(max(bounds.Max.X, len(row)), y+1)
		}
	}
	return bounds
}

func differingCells(a, b *engine.Picture) []image.Point {
	if a == nil || b == nil {
		return nil
	}
	var cells []image.Point
	size := pictureBounds(a).Union(pictureBounds(b)).Max
	for y := range size.Y {
		for x := range size.X {
			if view.CellAt(a, x, y) != view.CellAt(b, x, y) {
				cells = append(cells, image.Pt(x, y))
			}
		}
	}
	return cells
}

// pageWindow centres on the first differing cell and as many others as fit with it.
func pageWindow(whole image.Rectangle, differing []image.Point) image.Rectangle {
	var focus image.Rectangle
	for _, p := range differing {
		if wider := focus.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1)); wider.Dx() <= pageCols && wider.Dy() <= pageRows {
			focus = wider
		}
	}
	x := max(0, min(focus.Min.X-(pageCols-focus.Dx())/2, whole.Dx()-pageCols))
	y := max(0, min(focus.Min.Y-(pageRows-focus.Dy())/2, whole.Dy()-pageRows))
	return image.Rect(x, y, x+pageCols, y+pageRows).Intersect(whole)
}

// A gridPen draws pictures as tables, and notes the characters that it drew.
type gridPen struct {
	window image.Rectangle
	legend []engine.Key
	drawn  [256]bool
}

// grid marks the cells that differ from the other picture, if there is one.
func (g *gridPen) grid(p, other *engine.Picture) template.HTML {
	window := g.window.Intersect(pictureBounds(p))
	var b strings.Builder
	b.WriteString("<thead><tr><th>")
	for x := window.Min.X; x < window.Max.X; x++ {
		b.WriteString("<th>")
		if window.Max.X <= 20 || x%5 == 0 { // more numbers would run together
			fmt.Fprint(&b, x+p.Origin.First)
		}
	}
	b.WriteString("<tbody>")
	for y := window.Min.Y; y < window.Max.Y; y++ {
		_, number := p.Origin.Place(0, y, len(p.Rows))
		fmt.Fprintf(&b, "<tr><th>%d", number)
		for x := window.Min.X; x < window.Max.X; x++ {
			char := view.CellAt(p, x, y)
			b.WriteString(g.cell(char, other != nil && char != view.CellAt(other, x, y)))
		}
	}
	return template.HTML(b.String())
}

func (g *gridPen) cell(char byte, differs bool) string {
	g.drawn[char] = true
	text, tag := "", "<td>"
	if char > ' ' {
		text = template.HTMLEscapeString(draw.Safe(string(rune(char))))
	}
	for _, key := range g.legend {
		if key.Text != "" && key.Symbol == string(rune(char)) {
			text = template.HTMLEscapeString(draw.Safe(key.Text))
		}
		if key.Colour != "" && key.Symbol == string(rune(char)) {
			tag = `<td class="` + template.HTMLEscapeString(key.Colour) + `">`
		}
	}
	if differs {
		return tag + `<mark title="differs">` + text + "</mark>"
	}
	return tag + text
}
