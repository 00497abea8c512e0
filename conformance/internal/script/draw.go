package script

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/trenta/trenta/conformance/internal/expr"
)

const (
	// maxDrawnLength bounds a list or a text that is drawn.
	maxDrawnLength = 10_000
	// hundredths is the number of fractions that random can draw for each whole number.
	hundredths = 100
)

// generators are the functions that draw a value. Those without known are worked out by [instance.form].
func generators() map[string]function {
	return map[string]function{
		"oneOf":  {"value...", 1, -1, nil},
		"itemOf": {"list", 1, 1, (*instance).itemOf},
		"listOf": {"item, min, max", 3, 3, nil},
		"textOf": {`"characters", min, max`, 3, 3, (*instance).textOf},
	}
}

// isDraw reports whether a node calls a generator.
func (l *Library) isDraw(n *expr.Node) bool {
	_, generates := generators()[n.Name]
	return n.Op == expr.Function && l.Families[n.Name] == nil && (generates || n.Name == "random")
}

// form draws from the generators whose arguments are worked out only when they are needed, and anew each time.
func (in *instance) form(scope expr.Scope, n *expr.Node) (made *expr.Node, err error) {
	switch {
	case in.Library.Families[n.Name] != nil:
	case n.Name == "oneOf" && len(n.Args) > 0:
		return scope.Fold(n.Args[in.draws.Index(len(n.Args))])
	case n.Name == "listOf" && len(n.Args) == 3:
		bounds, err := scope.Fold(&expr.Node{Op: expr.List, Args: n.Args[1:]})
		if err != nil {
			return nil, err
		}
		a, list := &arguments{nodes: bounds.Args}, &expr.Node{Op: expr.List}
		low, high := a.lengths(0)
		in.draws.Repeat(low, high, func() {
			item, err := scope.Fold(n.Args[0])
			a.fail(err)
			list.Args = append(list.Args, item)
		})
		return list, a.err
	}
	return nil, nil
}

// lengths reads the least and the greatest length of something to draw.
func (a *arguments) lengths(i int) (low, high int) {
	low, high = max(a.int(i), 0), a.int(i+1)
	if high > maxDrawnLength {
		a.fail(fmt.Errorf("a length of %d is more than can be drawn, which is %d", high, maxDrawnLength))
	} else if high < low {
		a.fail(emptyRange(a.nodes[i], a.nodes[i+1]))
	}
	if a.err != nil {
		return 0, 0
	}
	return low, high
}

func emptyRange(low, high *expr.Node) error {
	return Skipf("there is nothing to draw from %s to %s", low, high)
}

func (in *instance) itemOf(a *arguments) *expr.Node {
	items := a.elements()
	if len(items) == 0 {
		a.fail(Skipf("there is nothing to draw from %s", a.nodes[0]))
		return nil
	}
	return items[in.draws.Index(len(items))]
}

func (in *instance) textOf(a *arguments) *expr.Node {
	characters, text := []rune(a.nodes[0].Name), ""
	if len(characters) == 0 || a.nodes[0].Op != expr.String && a.nodes[0].Op != expr.Char {
		a.fail(errors.New(`textOf needs the characters to draw from, as in textOf("abc", 0, 5)`))
	}
	low, high := a.lengths(1)
	in.draws.Repeat(low, high, func() { text += string(characters[in.draws.Index(len(characters))]) })
	return expr.Text(text)
}

// random draws a number, which is a fraction if either bound is.
func (in *instance) random(a *arguments) *expr.Node {
	fractional := slices.ContainsFunc(a.nodes, func(n *expr.Node) bool { return n.Op == expr.Double })
	bound := a.int
	if fractional {
		bound = a.hundredths
	}
	low, high := bound(0), bound(1)
	if high < low {
		a.fail(emptyRange(a.nodes[0], a.nodes[1]))
	}
	switch {
	case a.err != nil:
		return nil
	case fractional:
		return fractionOf(in.draws.Int(low, high))
	}
	return expr.Number(in.draws.Int(low, high))
}

func (a *arguments) hundredths(i int) int {
	const limit = 1e13 // up to here a fraction keeps its hundredths
	value, err := a.nodes[i].Float()
	if a.fail(err); math.Abs(value) > limit {
		a.fail(fmt.Errorf("%s is too large here", a.nodes[i]))
	}
	return int(math.Round(value * hundredths))
}

func fractionOf(n int) *expr.Node {
	fraction, _ := expr.Fraction(float64(n) / hundredths) // it is finite
	return fraction
}
