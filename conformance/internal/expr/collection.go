package expr

import (
	"slices"
	"strings"
)

// The collections that some languages have beside the list.
const (
	Tuple Op = "tuple" // (Args)
	SetOf Op = "setof" // {Args}
	Dict  Op = "dict"  // {Args[0]: Args[1], Args[2]: Args[3]}
)

// IsCollection reports whether the node is a list, a tuple, a set or a dict.
func (n *Node) IsCollection() bool {
	return n.Op == List || n.Op == Tuple || n.Op == SetOf || n.Op == Dict
}

// parenthesised reads what follows an opening parenthesis: statements, or a tuple.
func (p *parser) parenthesised() *Node {
	if p.accept(")") {
		return &Node{Op: Tuple}
	}
	first := p.sequence()
	if p.accept(",") {
		return &Node{Op: Tuple, Args: append([]*Node{first}, p.list(")")...)}
	}
	p.expect(")")
	return first
}

// braced reads what follows an opening brace: a set, or a dict, which may be empty.
func (p *parser) braced() *Node {
	n := &Node{Op: Dict}
	for p.err == nil && !p.accept("}") {
		if len(n.Args) > 0 {
			p.expect(",")
		}
		n.Args = append(n.Args, p.binary(0))
		if len(n.Args) == 1 && p.token != ":" {
			n.Op = SetOf
		}
		if n.Op == Dict {
			p.expect(":")
			n.Args = append(n.Args, p.binary(0))
		}
	}
	return n
}

// Bracket writes a collection whose parts have been written.
func Bracket(op Op, parts []string) string {
	var b strings.Builder
	for i, part := range parts {
		switch {
		case op == Dict && i%2 == 1:
			b.WriteString(": ")
		case i > 0:
			b.WriteString(", ")
		}
		b.WriteString(part)
	}
	text := b.String()
	switch {
	case op == List:
		return "[" + text + "]"
	case op == Tuple && len(parts) == 1:
		return "(" + text + ",)"
	case op == Tuple:
		return "(" + text + ")"
	case op == SetOf && len(parts) == 0:
		return "set()"
	}
	return "{" + text + "}"
}

// SameParts reports whether two collections are of one kind and have equal parts, in any order for a set or a dict.
func SameParts(a, b *Node, equal func(a, b *Node) bool) bool {
	if a.Op != b.Op {
		return false
	}
	if a.Op != SetOf && a.Op != Dict {
		return slices.EqualFunc(a.Args, b.Args, equal)
	}
	size := map[Op]int{SetOf: 1, Dict: 2}[a.Op]
	entries := slices.Collect(slices.Chunk(b.Args, size))
	matched := make([]bool, len(entries))
	for entry := range slices.Chunk(a.Args, size) {
		found := false
		for i, other := range entries {
			if slices.EqualFunc(entry, other, equal) {
				found, matched[i] = true, true
			}
		}
		if !found {
			return false
		}
	}
	return !slices.Contains(matched, false)
}
