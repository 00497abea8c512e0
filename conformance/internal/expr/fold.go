package expr

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
)

// A Scope says what is known before a submission runs.
type Scope struct {
	// Values stand in for variables.
	Values map[string]*Node
	// Call, if set, gets each function and method call, with its parts folded.
	// It returns what stands for it, or nil to leave it.
	Call func(n *Node) (*Node, error)
}

// Fold returns the node with all that is constant worked out.
func (s Scope) Fold(n *Node) (*Node, error) {
	if n.Op == Variable {
		return cmp.Or(s.Values[n.Name], n), nil
	}
	if len(n.Args) == 0 && n.Op != Function {
		return n, nil
	}
	folded := &Node{Op: n.Op, Name: n.Name, Args: make([]*Node, len(n.Args))}
	for i, arg := range n.Args {
		inner := s
		if n.Op == Function && n.Name == "grid" && i == 2 { // there, x and y run over the cells
			inner.Values = maps.Clone(s.Values)
			delete(inner.Values, "x")
			delete(inner.Values, "y")
		}
		var err error
		if folded.Args[i], err = inner.Fold(arg); err != nil {
			return nil, err
		}
		if i == 0 && n.Op == Function && n.Name == "pick" && folded.Args[0].Constant() {
			return s.pick(folded.Args[0], n.Args[1:])
		}
	}
	switch {
	case n.Op == Operator && allConstant(folded.Args):
		return operate(n.Name, folded.Args)
	case n.Op == Operator && (len(n.Args) != 2 || n.Name != "+" && n.Name != "-"):
		return nil, fmt.Errorf("%s: only + and - work on what a submission returns", folded)
	case (n.Op == Function || n.Op == Call) && s.Call != nil:
		made, err := s.Call(folded)
		return cmp.Or(made, folded), err
	}
	return folded, nil
}

// pick folds pick(value, key, result, key, result, …, otherwise) for a constant value.
func (s Scope) pick(value *Node, rest []*Node) (*Node, error) {
	for ; len(rest) >= 2; rest = rest[2:] {
		key, err := s.Fold(rest[0])
		if err != nil {
			return nil, err
		}
		if key.String() == value.String() {
			return s.Fold(rest[1])
		}
	}
	if len(rest) == 0 {
		return nil, fmt.Errorf("pick has no result for %s", value)
	}
	return s.Fold(rest[0])
}

func operate(operator string, args []*Node) (*Node, error) {
	a, b := args[0], args[len(args)-1]
	switch {
	case operator == "!" && a.Op == Bool:
		return Truth(a.Name == "false"), nil
	case len(args) == 1:
		return operate(operator, []*Node{Number(0), a})
	case operator == "==" || operator == "!=":
		return Truth((a.String() == b.String()) == (operator == "==")), nil
	case operator == "+" && (a.Op == String || b.Op == String):
		return Text(a.Name + b.Name), nil
	case operator == "&&" && a.Op == Bool && b.Op == Bool:
		return Truth(a.Name == "true" && b.Name == "true"), nil
	case operator == "||" && a.Op == Bool && b.Op == Bool:
		return Truth(a.Name == "true" || b.Name == "true"), nil
	}
	x, errX := a.Int()
	y, errY := b.Int()
	if err := cmp.Or(errX, errY); err != nil {
		return nil, fmt.Errorf("cannot work out %s %s %s: %w", a, operator, b, err)
	}
	return arithmetic(operator, x, y)
}

func arithmetic(operator string, x, y int) (*Node, error) {
	switch operator {
	case "+":
		return Number(x + y), nil
	case "-":
		return Number(x - y), nil
	case "*":
		return Number(x * y), nil
	case "<":
		return Truth(x < y), nil
	case "<=":
		return Truth(x <= y), nil
	case ">":
		return Truth(x > y), nil
	case ">=":
		return Truth(x >= y), nil
	case "/", "%":
		if y == 0 {
			return nil, errors.New("division by zero")
		}
		if operator == "/" {
			return Number(x / y), nil
		}
		return Number(x % y), nil
	}
	return nil, fmt.Errorf("%s does not work on numbers", operator)
}
