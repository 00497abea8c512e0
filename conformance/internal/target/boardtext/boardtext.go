// Package boardtext computes part, cells, unframe and encode: the functions of suites and ways that
// take a configuration apart, or make one of a drawing. They are the same for every language.
package boardtext

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
)

// maxRun is the longest run that a configuration can have, since its count is one digit.
const maxRun = 9

// IsCall reports whether a node calls one of the functions.
func IsCall(n *expr.Node) bool {
	return n.Op == expr.Function && (n.Name == "part" || n.Name == "cells" || n.Name == "unframe" || n.Name == "encode")
}

// Apply returns the value of such a call, whose arguments are constants. They may come from a submission.
func Apply(name string, args []*expr.Node) (*expr.Node, error) {
	switch {
	case name == "part" && len(args) == 2:
		i, err := args[1].Int()
		return part(text(args[0]), max(i, 0)), err
	case name == "cells" && len(args) == 1:
		return cells(text(args[0])), nil
	case name == "unframe" && len(args) == 1:
		rows, err := rowsOf(args[0])
		return expr.Text(unframe(rows)), err
	case name == "encode" && len(args) > 0:
		rows, err := rowsOf(args[0])
		return expr.Text(encode(rows, args[1:])), err
	}
	return nil, fmt.Errorf("there is no function %s with %d arguments", name, len(args))
}

func text(n *expr.Node) string {
	if n.Op == expr.String || n.Op == expr.Char {
		return n.Name
	}
	return n.String()
}

// part returns what stands between two bars, as a number if it is one. Past the last part it starts
// again, so that a way to load can still offer a submission a text that has too few.
func part(config string, i int) *expr.Node {
	parts := strings.Split(config, "|")
	found := parts[i%len(parts)]
	if n, err := strconv.ParseInt(found, 10, 32); err == nil && found[0] != '+' {
		return expr.Number(int(n))
	}
	return expr.Text(found)
}

// cells returns the symbols of a configuration by row and column, as far as it is well-formed.
func cells(config string) *expr.Node {
	grid := &expr.Node{Op: expr.List}
	rows := strings.Split(config[strings.LastIndexByte(config, '|')+1:], "$")
	for _, runs := range rows[:len(rows)-1] {
		row := &expr.Node{Op: expr.List}
		for rest := []rune(runs); len(rest) >= 2 && rest[0] >= '0' && rest[0] <= '9'; rest = rest[2:] {
			row.Args = append(row.Args, slices.Repeat([]*expr.Node{expr.Text(string(rest[1]))}, int(rest[0]-'0'))...)
		}
		grid.Args = append(grid.Args, row)
	}
	return grid
}

// rowsOf returns the rows of a drawing, which is text, or a list of lines or of lists of cells.
func rowsOf(drawing *expr.Node) (rows []string, err error) {
	if drawing.Op == expr.String {
		return strings.Split(strings.Trim(strings.ReplaceAll(drawing.Name, "\r", ""), "\n"), "\n"), nil
	}
	isList := func(n *expr.Node) bool { return n.Op == expr.List || n.Op == expr.Tuple }
	if !isList(drawing) || slices.ContainsFunc(drawing.Args, func(row *expr.Node) bool { return row.Op != expr.String && !isList(row) }) {
		return nil, fmt.Errorf("%.200s is no board", drawing)
	}
	for _, row := range drawing.Args {
		var line strings.Builder
		if row.Op == expr.String {
			line.WriteString(row.Name)
		}
		for _, cell := range row.Args {
			line.WriteString(text(cell))
		}
		rows = append(rows, line.String())
	}
	return rows, nil
}

// unframe takes off a frame that is one character wide.
func unframe(rows []string) string {
	var b strings.Builder
	for _, row := range inside(rows) {
		b.WriteString(string(inside([]rune(row))))
		b.WriteByte('\n')
	}
	return b.String()
}

func inside[T any](list []T) []T {
	if len(list) < 2 {
		return nil
	}
	return list[1 : len(list)-1]
}

// encode makes a configuration of a drawing's rows and the header's fields.
func encode(rows []string, fields []*expr.Node) string {
	cols := 0
	if len(rows) > 0 {
		cols = len([]rune(rows[0]))
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%d|%d|", len(rows), cols)
	for _, field := range fields {
		b.WriteString(text(field) + "|")
	}
	for _, row := range rows {
		for rest := []rune(row); len(rest) > 0; {
			n := 1
			for n < min(maxRun, len(rest)) && rest[n] == rest[0] {
				n++
			}
			b.WriteByte(byte('0' + n))
			b.WriteRune(rest[0])
			rest = rest[n:]
		}
		b.WriteByte('$')
	}
	return b.String()
}
