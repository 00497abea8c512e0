package ops

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target/boardtext"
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
	if n.Name == "encode" || n.Name == "unframe" {
		first = c.withSymbols(first)
	}
	if boardtext.IsCall(n) {
		return boardtext.Apply(n.Name, append([]*expr.Node{first}, n.Args[1:]...))
	}
	switch n.Name {
	case "buffer":
		return buffer(n.Args)
	case "length":
		return expr.Number(len(elements(first))), nil
	case "number":
		return expr.Guess(strings.TrimSpace(first.Name)), nil
	case "grid":
		return first, nil
	}
	return nil, fmt.Errorf("the function %s cannot be used here in C", n.Name)
}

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

// withSymbols writes the numbers in a drawing as the symbols that they stand for.
func (c *Compiler) withSymbols(drawing *expr.Node) *expr.Node {
	return drawing.Rewrite(func(n *expr.Node) *expr.Node {
		if symbol, known := c.symbols[n.Name]; known && n.Op != expr.List && n != drawing {
			return symbol
		}
		return n
	})
}

// symbolsByText returns the symbol for each thing that a cell may hold: its text, its value, or its character as a number.
func symbolsByText(format *engine.Format) map[string]*expr.Node {
	symbols := map[string]*expr.Node{}
	for _, s := range format.Symbols {
		symbols[strconv.Itoa(int(format.Text(s.Char)[0]))] = expr.Text(format.Text(s.Char))
	}
	for _, s := range format.Symbols {
		symbol := expr.Text(format.Text(s.Char))
		symbols[symbol.Name], symbols[cmp.Or(s.Value, symbol.Name)] = symbol, symbol
	}
	return symbols
}
