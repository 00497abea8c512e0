package script

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/engine"
)

// BoardIn draws the last board in some code, or returns nil if there is none. Known is the script's own, or nil.
func BoardIn(f *engine.Format, known *engine.Config, code ...*expr.Node) (board *engine.Picture) {
	for _, n := range code {
		n.Walk(func(n *expr.Node) {
			if known != nil && isGrid(n) && expr.Equal(n, gridOf(f, known)) {
				board = f.Picture(known) // which has the fields too
			} else {
				board = cmp.Or(picture(f, n), board)
			}
		})
	}
	return board
}

// ResultBoards draws what a claim wants and a value that misses it, if the first is a board. The second may be none.
// Before is the board that the call was given, or nil.
func ResultBoards(f *engine.Format, before *engine.Picture, c expr.Claim, v Value) (want, got *engine.Picture) {
	if c.Relation != "==" && c.Relation != Satisfies || len(c.Operands) == 0 {
		return nil, nil
	}
	if c.Relation == "==" {
		want = picture(f, splitRows(c.Operands[0], before))
	}
	if data, err := v.Data(); v.Fault == nil && err == nil && (want != nil || c.Relation == Satisfies) {
		got = picture(f, splitRows(data, before))
	}
	return want, got
}

// splitRows makes a grid of a list of texts, as C gives one of char, if it has the size of a board. Any other list may be of words.
func splitRows(n *expr.Node, like *engine.Picture) *expr.Node {
	if like == nil || n.Op != expr.List || len(n.Args) != len(like.Rows) {
		return n
	}
	grid := &expr.Node{Op: expr.List}
	for i, text := range n.Args {
		if text.Op != expr.String || len(text.Name) != len(like.Rows[i]) {
			return n
		}
		row := &expr.Node{Op: expr.List}
		for _, cell := range text.Name {
			row.Args = append(row.Args, expr.Text(string(cell)))
		}
		grid.Args = append(grid.Args, row)
	}
	return grid
}

// picture draws a value if it is a board: a configuration, a list of rows of the game's cells, or in a game
// without symbols any grid whose cells take one character each. Otherwise it returns nil.
func picture(f *engine.Format, n *expr.Node) *engine.Picture {
	if n.Op == expr.String && len(f.Symbols) > 0 {
		if c, err := f.Parse(n.Name); err == nil && c.Rows > 1 {
			return f.Picture(c)
		}
	}
	if !isGrid(n) || len(f.Symbols) == 0 && (len(n.Args) < 2 || len(n.Args[0].Args) < 2) {
		return nil
	}
	p := &engine.Picture{Origin: f.Origin, Header: []engine.Label{
		{Name: "rows", Value: strconv.Itoa(len(n.Args))}, {Name: "cols", Value: strconv.Itoa(len(n.Args[0].Args))}}}
	for _, row := range n.Args {
		var line []byte
		for _, cell := range row.Args {
			char, ok := charOf(f, cell)
			if !ok {
				return nil
			}
			line = append(line, char)
		}
		p.Rows = append(p.Rows, string(line))
	}
	return p
}

func charOf(f *engine.Format, cell *expr.Node) (char byte, ok bool) {
	if i := slices.IndexFunc(f.Symbols, func(s engine.Symbol) bool { return expr.Equal(cellValue(f, s), cell) }); i >= 0 {
		return f.Spell(f.Symbols[i].Char), true
	}
	switch {
	case len(f.Symbols) > 0 || !cell.Constant():
		return 0, false
	case cell.Op == expr.Null, cell.Op == expr.Bool && cell.Name == "false":
		return '.', true
	case cell.Op == expr.Bool:
		return '#', true
	case len(cell.Name) == 1 && cell.Name[0] >= ' ' && cell.Name[0] <= '~':
		return cell.Name[0], true
	}
	return 0, false
}
