// Package law checks the laws of an instructor's own assignment: conditions on
// the configurations before and after a step, in the language of package expr.
package law

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/engine"
)

// A Law is a condition that every step must meet. It is safe for concurrent use.
type Law struct {
	text      string
	format    *engine.Format
	condition *expr.Node
	// perCell says that the condition names x or y, and so must hold in every cell.
	perCell bool
}

// Compile reads a condition on configurations of a format.
func Compile(text string, format *engine.Format) (*Law, error) {
	parsed, err := expr.Parse(text)
	if err != nil {
		return nil, err
	}
	l := &Law{text: strings.Join(strings.Fields(text), " "), format: format, condition: parsed.Rewrite(flatten)}
	blank := format.Blank(1, 1)
	known := l.values(blank, "", blank)
	l.condition.Walk(func(n *expr.Node) {
		if err == nil {
			err = l.validate(n, known)
		}
		l.perCell = l.perCell || n.Op == expr.Variable && (n.Name == "x" || n.Name == "y")
	})
	return l, err
}

// flatten turns after.score into a variable, and after.count("W") into a function, each named with its dot.
func flatten(n *expr.Node) *expr.Node {
	switch {
	case n.Op == expr.Get && n.Args[0].Op == expr.Variable:
		return &expr.Node{Op: expr.Variable, Name: n.Args[0].Name + "." + n.Name}
	case n.Op == expr.Call && n.Args[0].Op == expr.Variable:
		return expr.Apply(n.Args[0].Name+"."+n.Name, n.Args[1:]...)
	}
	return n
}

func (l *Law) validate(n *expr.Node, known map[string]*expr.Node) error {
	side, function, _ := strings.Cut(n.Name, ".")
	isCall := n.Op == expr.Function && (side == "before" || side == "after")
	switch {
	case n.Constant(), n.Op == expr.Operator, isCall && function == "at" && len(n.Args) == 2:
		return nil
	case isCall && function == "count" && len(n.Args) == 1 && n.Args[0].Constant():
		for _, char := range l.format.Split(n.Args[0].Name) {
			if !slices.ContainsFunc(l.format.Symbols, func(s engine.Symbol) bool { return l.format.Text(s.Char) == char }) {
				return fmt.Errorf("the board has no symbol '%s'", char)
			}
		}
		return nil
	case n.Op == expr.Variable && known[n.Name] != nil:
		return nil
	}
	return fmt.Errorf(`a law cannot use %s; it has %s, and count("SYMBOLS") and at(x, y) of before and after`,
		n, strings.Join(slices.Sorted(maps.Keys(known)), ", "))
}

// values returns what the variables stand for. A list of points stands for its length.
func (l *Law) values(before *engine.Config, input string, after *engine.Config) map[string]*expr.Node {
	values := map[string]*expr.Node{"input": expr.Text(input), "x": expr.Number(0), "y": expr.Number(0)}
	for side, c := range map[string]*engine.Config{"before.": before, "after.": after} {
		values[side+"rows"], values[side+"cols"] = expr.Number(c.Rows), expr.Number(c.Cols)
		for i, field := range l.format.Fields {
			switch v := c.Values[i]; field.Kind {
			case engine.Number:
				values[side+field.Name] = expr.Number(v.N)
			case engine.Word:
				values[side+field.Name] = expr.Text(v.Word)
			case engine.Points:
				values[side+field.Name] = expr.Number(len(v.Points))
			}
		}
	}
	return values
}

// Check says how a step breaks the law, or returns "". The error is for a
// condition that cannot be worked out, which is the assignment's fault.
func (l *Law) Check(before *engine.Config, input string, after *engine.Config) (breach string, err error) {
	scope := expr.Scope{Values: l.values(before, input, after), Call: func(n *expr.Node) (*expr.Node, error) {
		if strings.HasPrefix(n.Name, "before.") {
			return l.call(n, before)
		}
		return l.call(n, after)
	}}
	cells := 1
	if l.perCell {
		cells = before.Rows * before.Cols
	}
	for i := range cells {
		x, y := l.format.Origin.Place(i%before.Cols, i/before.Cols, before.Rows)
		scope.Values["x"], scope.Values["y"] = expr.Number(x), expr.Number(y)
		result, err := scope.Fold(l.condition)
		switch {
		case err != nil:
			return "", err
		case result.Op != expr.Bool:
			return "", fmt.Errorf("it gives %s, not true or false", result)
		case result.Name == "false":
			return l.explain(scope), nil
		}
	}
	return "", nil
}

// call works out count or at. Off the board, at gives the empty text.
func (l *Law) call(n *expr.Node, c *engine.Config) (*expr.Node, error) {
	if strings.HasSuffix(n.Name, ".count") {
		count := 0
		for _, s := range l.format.Symbols {
			if slices.Contains(l.format.Split(n.Args[0].Name), l.format.Text(s.Char)) {
				count += bytes.Count(c.Cells, []byte{s.Char})
			}
		}
		return expr.Number(count), nil
	}
	x, err := n.Args[0].Int()
	if err != nil {
		return nil, err
	}
	y, err := n.Args[1].Int()
	x, y = l.format.Origin.Cell(x, y, c.Rows)
	if err != nil || c.Cells == nil || !c.Inside(x, y) || c.At(x, y) == engine.NoCell {
		return expr.Text(""), err
	}
	return expr.Text(l.format.Text(c.At(x, y))), nil
}

// explain gives the condition with the value of each thing that it names.
func (l *Law) explain(scope expr.Scope) string {
	var values []string
	l.condition.Walk(func(n *expr.Node) {
		if n.Op != expr.Variable && n.Op != expr.Function {
			return
		}
		value, err := scope.Fold(n)
		if told := fmt.Sprint(n, " is ", value); err == nil && !slices.Contains(values, told) {
			values = append(values, told)
		}
	})
	return fmt.Sprintf("%s must hold, but %s", l.text, strings.Join(values, ", "))
}
