package expr

import (
	"cmp"
	"fmt"
	"slices"
)

// A Scope says what is known before a submission runs.
type Scope struct {
	// Values stand in for variables.
	Values map[string]*Node
	// Call, if set, gets each function and method call, with its parts folded.
	// It returns what stands for it, or nil to leave it.
	Call func(n *Node) (*Node, error)
	// Form, if set, gets each function call before its parts are folded. It returns as Call does.
	Form func(s Scope, n *Node) (*Node, error)
	// Partial says that the rest is folded later, so that any operator may be left.
	Partial bool

	// inGrid says that x and y run over the cells of a grid, whatever Values has.
	inGrid bool
}

// Fold returns the node with all that is constant worked out. The result may share parts with it.
func (s Scope) Fold(n *Node) (*Node, error) {
	if n.Op == Variable && (!s.inGrid || n.Name != "x" && n.Name != "y") {
		return cmp.Or(s.Values[n.Name], n), nil
	}
	if len(n.Args) == 0 && n.Op != Function {
		return n, nil
	}
	if n.Op == Function && s.Form != nil {
		if made, err := s.Form(s, n); made != nil || err != nil {
			return made, err
		}
	}
	var few [4]*Node
	args := few[:0]
	for i, arg := range n.Args {
		inner := s
		if n.Op == Function && n.Name == "grid" && i == 2 {
			inner.inGrid = true
		}
		part, err := inner.Fold(arg)
		if err != nil {
			return nil, err
		}
		args = append(args, part)
		switch first := args[0]; {
		case i > 0:
		case n.Op == Function && n.Name == "pick" && first.Constant():
			return s.pick(first, n.Args[1:])
		case n.Op == Operator && shortCircuits(n.Name, first):
			return first, nil
		}
	}
	folded := n
	if !slices.Equal(args, n.Args) {
		folded = &Node{Op: n.Op, Name: n.Name, Args: slices.Clone(args)}
	}
	switch {
	case n.Op == Operator && allConstant(folded.Args):
		return operate(n.Name, folded.Args)
	case n.Op == Index && allConstant(folded.Args):
		return cmp.Or(element(folded.Args[0], folded.Args[1]), folded), nil
	case n.Op == Operator && !s.Partial && (len(n.Args) != 2 || n.Name != "+" && n.Name != "-"):
		return nil, fmt.Errorf("%s: only + and - work on what a submission returns", folded)
	case (n.Op == Function || n.Op == Call) && s.Call != nil:
		made, err := s.Call(folded)
		return cmp.Or(made, folded), err
	}
	return folded, nil
}

// shortCircuits reports whether the left side of && or || decides the result, so that the right is not looked at.
func shortCircuits(operator string, left *Node) bool {
	return left.Op == Bool && (operator == "&&" && left.Name == "false" || operator == "||" && left.Name == "true")
}

// pick folds pick(value, key, result, key, result, …, otherwise) for a constant value.
func (s Scope) pick(value *Node, rest []*Node) (*Node, error) {
	for ; len(rest) >= 2; rest = rest[2:] {
		key, err := s.Fold(rest[0])
		if err != nil {
			return nil, err
		}
		if Equal(key, value) {
			return s.Fold(rest[1])
		}
	}
	if len(rest) == 0 {
		return nil, fmt.Errorf("pick has no result for %s", value)
	}
	return s.Fold(rest[0])
}
