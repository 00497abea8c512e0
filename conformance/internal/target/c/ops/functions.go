package ops

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/engine"
)

const maxBuffer = 1 << 20

// fold works out the operators and built-in functions in code that needs the submission no more.
func (c *Compiler) fold(n *expr.Node) (*expr.Node, error) {
	return expr.Scope{Call: c.function}.Fold(n)
}

func (c *Compiler) function(n *expr.Node) (*expr.Node, error) {
	if len(n.Args) == 0 {
		return nil, fmt.Errorf("the function %s is not there for C", n.Name)
	}
	first := n.Args[0]
	switch n.Name {
	case "buffer":
		return buffer(n.Args)
	case "length":
		return expr.Number(len(elements(first))), nil
	case "number":
		return expr.Guess(strings.TrimSpace(first.Name)), nil
	case "part":
		i, err := n.Args[1].Int()
		if parts := strings.Split(first.Name, "|"); err == nil && i >= 0 && i < len(parts) {
			return expr.Guess(parts[i]), nil
		}
		return nil, fmt.Errorf("%s has no part %s", first, n.Args[1])
	case "cells":
		return c.cells(first.Name)
	case "grid":
		return first, nil
	case "unframe":
		var inner []string
		for _, line := range inside(rowsOf(first)) {
			inner = append(inner, strings.Join(inside(line), ""))
		}
		return expr.Text(strings.Join(inner, "\n")), nil
	case "encode":
		return c.encode(rowsOf(first), n.Args[1:]), nil
	}
	return nil, fmt.Errorf("the function %s cannot be used here in C", n.Name)
}

func inside[T any](list []T) []T { return list[min(1, len(list)):max(len(list)-1, min(1, len(list)))] }

// buffer returns zeros for a function to fill, with a length for each dimension.
func buffer(lengths []*expr.Node) (*expr.Node, error) {
	made, total := expr.Number(0), 1
	for _, length := range slices.Backward(lengths) {
		n, err := length.Int()
		total *= min(n, maxBuffer+1)
		if err != nil || n < 0 || total > maxBuffer {
			return nil, fmt.Errorf("a buffer has from 0 to %d elements", maxBuffer)
		}
		made = &expr.Node{Op: expr.List, Name: "buffer", Args: slices.Repeat([]*expr.Node{made}, n)}
	}
	return made, nil
}

func isBuffer(value *expr.Node) bool { return value.Op == expr.List && value.Name == "buffer" }

// cells returns the symbols of a configuration, by row and column.
func (c *Compiler) cells(text string) (*expr.Node, error) {
	config, _, err := c.format.Scan(text)
	if err != nil {
		return nil, fmt.Errorf("%w: %.80q is no configuration", ErrUnset, text)
	}
	grid := &expr.Node{Op: expr.List}
	for y := 0; y < config.Rows && config.Cells != nil; y++ {
		row := &expr.Node{Op: expr.List}
		for _, symbol := range config.Row(y) {
			row.Args = append(row.Args, expr.Text(c.format.Text(symbol)))
		}
		grid.Args = append(grid.Args, row)
	}
	return grid, nil
}

// joined returns a string, or the strings of a list as one.
func joined(value *expr.Node) (text string) {
	if value.Op != expr.List {
		return value.Name
	}
	for _, part := range value.Args {
		text += joined(part)
	}
	return text
}

// rowsOf returns the cells of a drawing, which is text or a list of rows.
func rowsOf(drawing *expr.Node) (rows [][]string) {
	lines := drawing.Args
	if drawing.Op != expr.List {
		for line := range strings.Lines(strings.Trim(drawing.Name, "\r\n")) {
			lines = append(lines, expr.Text(strings.TrimRight(line, "\r\n")))
		}
	}
	for _, line := range lines {
		var row []string
		for _, cell := range elements(line) {
			row = append(row, cell.Name)
		}
		rows = append(rows, row)
	}
	return rows
}

// encode returns the configuration of some cells and fields. If they make none, it returns them as they are.
func (c *Compiler) encode(rows [][]string, fields []*expr.Node) *expr.Node {
	config, legal := &engine.Config{Rows: len(rows)}, len(rows) > 0 && len(fields) == len(c.format.Fields)
	for _, row := range rows {
		config.Cols, legal = len(row), legal && len(row) == len(rows[0]) && len(row) > 0
		for _, cell := range row {
			symbol, known := c.symbols[cell]
			config.Cells, legal = append(config.Cells, symbol), legal && known
		}
	}
	for _, field := range fields {
		n, _ := field.Int() // else it is a word
		config.Values = append(config.Values, engine.Value{N: n, Word: field.Name})
	}
	if !legal {
		return expr.Text(fmt.Sprintf("the cells %q", rows))
	}
	return expr.Text(c.format.Print(config))
}

// symbolsByText returns the symbol for each thing that a cell may hold: its text, its value, or its character as a number.
func symbolsByText(format *engine.Format) map[string]byte {
	symbols := map[string]byte{}
	for _, s := range format.Symbols {
		symbols[strconv.Itoa(int(format.Text(s.Char)[0]))] = s.Char
	}
	for _, s := range format.Symbols {
		symbols[format.Text(s.Char)], symbols[cmp.Or(s.Value, format.Text(s.Char))] = s.Char, s.Char
	}
	return symbols
}
