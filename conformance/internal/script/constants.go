package script

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/suite"
)

// constantFunctions work on plain data, as Python's of these names do. A way may take the name of one.
func constantFunctions() map[string]function {
	collect := func(op expr.Op) function {
		return function{"value", 1, 1, func(_ *instance, a *arguments) *expr.Node { return expr.Collect(op, a.elements()) }}
	}
	extreme := func(pick func([]*expr.Node, func(a, b *expr.Node) int) *expr.Node) function {
		return function{"list, or values...", 1, -1, func(_ *instance, a *arguments) *expr.Node {
			if values := a.elements(); len(values) > 0 {
				return pick(values, expr.Compare)
			}
			a.fail(Skipf("an empty list has no least or greatest element"))
			return nil
		}}
	}
	return map[string]function{
		"len": {"value", 1, 1, length},
		"sorted": {"value", 1, 1, func(_ *instance, a *arguments) *expr.Node {
			return expr.Collect(expr.List, slices.SortedStableFunc(slices.Values(a.elements()), expr.Compare))
		}},
		"list":  collect(expr.List),
		"tuple": collect(expr.Tuple),
		"set":   collect(expr.SetOf),
		"dict":  {"pairs", 1, 1, dictOf},
		"min":   extreme(slices.MinFunc),
		"max":   extreme(slices.MaxFunc),
		"sum":   {"list", 1, 1, sum},
		"abs":   {"number", 1, 1, abs},
	}
}

// elements returns those of a single argument, or else the arguments.
func (a *arguments) elements() []*expr.Node {
	if len(a.nodes) != 1 {
		return a.nodes
	}
	elements, err := a.nodes[0].Elements()
	a.fail(err)
	return elements
}

func (a *arguments) operate(operator string, operands ...*expr.Node) *expr.Node {
	result, err := expr.Scope{}.Fold(&expr.Node{Op: expr.Operator, Name: operator, Args: operands})
	if a.fail(err); err != nil {
		return expr.Number(0)
	}
	return result
}

func length(_ *instance, a *arguments) *expr.Node {
	if text := a.nodes[0]; text.Op == expr.String {
		return expr.Number(utf8.RuneCountInString(text.Name))
	}
	return expr.Number(len(a.elements()))
}

func sum(_ *instance, a *arguments) *expr.Node {
	total := expr.Number(0)
	for _, n := range a.elements() {
		total = a.operate("+", total, n)
	}
	return total
}

func abs(_ *instance, a *arguments) *expr.Node {
	return slices.MaxFunc([]*expr.Node{a.nodes[0], a.operate("-", a.nodes[0])}, expr.Compare)
}

func dictOf(_ *instance, a *arguments) *expr.Node {
	var parts []*expr.Node
	for _, pair := range a.elements() {
		if !pair.IsCollection() || len(pair.Args) != 2 {
			a.fail(fmt.Errorf("dict takes a list of pairs, and %s is no pair", pair))
			return nil
		}
		parts = append(parts, pair.Args...)
	}
	return expr.Collect(expr.Dict, parts)
}

// sortsResult reports whether a statement wants a result sorted, in a language whose adapter cannot do that.
// It means the same as unordered.
func (l *Library) sortsResult(s *suite.Statement) bool {
	n := s.Subject
	sorts := n.Op == expr.Function && n.Name == "sorted" && len(n.Args) == 1 && l.Families[n.Name] == nil
	return sorts && len(l.modules) == 0 && s.Role == suite.Want && (s.Relation == "" || s.Relation == "==")
}

// onResult returns what stands for one of those functions when it is given a result of the submission.
func (in *instance) onResult(n *expr.Node) (*expr.Node, error) {
	switch _, inAdapter := moduleFunctions()[n.Name]; {
	case inAdapter && len(in.Library.modules) > 0:
		return nil, nil
	case n.Name == "len":
		return expr.Apply("length", n.Args...), nil
	}
	return nil, fmt.Errorf("%s works on values that are known before the submission runs; "+
		"for a result, write want CALL satisfies CONDITION, with %[1]s(result) in the condition", n.Name)
}
