package script

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/engine"
)

// BoardOf is the function that gives a configuration's cells as a list of rows.
const BoardOf = "boardOf"

// cellValue returns what stands for a symbol in a grid: its value, or a number if all symbols are numbers, or its text.
func cellValue(f *engine.Format, s engine.Symbol) *expr.Node {
	if s.Value == manifest.NullValue {
		return &expr.Node{Op: expr.Null}
	}
	numbers := !slices.ContainsFunc(f.Symbols, func(s engine.Symbol) bool {
		return s.Value != manifest.NullValue && expr.Guess(cmp.Or(s.Value, s.Text)).Op != expr.Int
	})
	if s.Value != "" || numbers {
		return expr.Guess(cmp.Or(s.Value, s.Text))
	}
	return expr.Text(f.Text(s.Char))
}

func (a *arguments) grid() *expr.Node { return gridOf(a.format, a.config()) }

func gridOf(f *engine.Format, c *engine.Config) *expr.Node {
	grid := &expr.Node{Op: expr.List}
	var values [256]*expr.Node
	for _, s := range f.Symbols {
		values[s.Char] = cellValue(f, s)
	}
	for y := 0; y < c.Rows && c.Cells != nil; y++ {
		row := &expr.Node{Op: expr.List, Args: make([]*expr.Node, 0, c.Cols)}
		for _, symbol := range c.Row(y) {
			row.Args = append(row.Args, values[symbol])
		}
		grid.Args = append(grid.Args, row)
	}
	return grid
}

// AsBoard turns a list of rows into the text of its board, and leaves any other value as it is. A row is
// a list of cells or a line. In a game with fields, the list holds that of the rows and then each field.
func AsBoard(f *engine.Format, v Value) Value {
	if v.Kind != "list" || f.Lines == nil {
		return v
	}
	grid, err := expr.ParseValue(v.Text)
	if err != nil || len(f.Fields) > 0 && len(grid.Args) != 1+len(f.Fields) {
		return v
	}
	var labels []string
	for i, field := range f.Fields {
		labels = append(labels, "{"+field.Name+"}", grid.Args[1+i].Name)
	}
	if len(f.Fields) > 0 {
		grid = grid.Args[0]
	}
	texts := map[string]string{}
	for _, s := range f.Symbols {
		texts[cmp.Or(s.Value, s.Text)] = s.Text
	}
	if grid.Op == expr.String { // a drawing
		drawing := lines(grid.Name)
		grid = &expr.Node{Op: expr.List}
		for _, line := range drawing {
			grid.Args = append(grid.Args, expr.Text(line))
		}
	}
	var rows []string
	cols := 0
	for _, row := range grid.Args {
		cells := names(row.Args)
		for i, cell := range cells {
			if row.Args[i].Op == expr.Null {
				cell = manifest.NullValue
			}
			cells[i] = cmp.Or(texts[cell], cell)
		}
		rows, cols = append(rows, row.Name+strings.Join(cells, f.Lines.Separator)), max(cols, len(cells), len(f.Split(row.Name)))
	}
	labels = append(labels, "{rows}", strconv.Itoa(len(rows)), "{cols}", strconv.Itoa(cols))
	v.Kind, v.Text = "string", strings.Join(rows, "\n")
	if len(f.Lines.Header) > 0 {
		v.Text = strings.NewReplacer(labels...).Replace(strings.Join(f.Lines.Header, "\n")) + "\n" + v.Text
	}
	return v
}

// givesGrid reports whether trenta works a function out as [BoardOf]. The function cells reads only runs.
func (l *Library) givesGrid(function string) bool {
	return function == BoardOf || function == "cells" && l.format.Lines != nil
}

// NeedsConstant reports whether a family's ways work on their argument before the submission runs.
func (l *Library) NeedsConstant(f *Family) (needs bool) {
	if f.Name == Load && l.format.Lines != nil {
		return true // for the size and the fields
	}
	(&expr.Node{Args: f.Ways}).Walk(func(n *expr.Node) {
		if inner := l.Families[n.Name]; n.Op == expr.Function {
			needs = needs || l.givesGrid(n.Name) || n.Name == "field" || inner != nil && l.NeedsConstant(inner)
		}
	})
	return needs
}
