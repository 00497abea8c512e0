package expr

import (
	"fmt"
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

// Elements returns those of a collection, the keys of a dict, or the characters of a text.
func (n *Node) Elements() (elements []*Node, err error) {
	switch {
	case n.isText():
		for _, r := range n.Name {
			elements = append(elements, Text(string(r)))
		}
	case n.Op == Dict:
		for entry := range slices.Chunk(n.Args, 2) {
			elements = append(elements, entry[0])
		}
	case n.IsCollection():
		return n.Args, nil
	default:
		return nil, fmt.Errorf("%s has no elements", n)
	}
	return elements, nil
}

// Collect returns a collection of some parts. A set or a dict keeps the first of equal keys.
func Collect(op Op, parts []*Node) *Node {
	if op != SetOf && op != Dict {
		return &Node{Op: op, Args: parts}
	}
	made := &Node{Op: op}
	var keys []*Node
	for entry := range slices.Chunk(parts, made.entrySize()) {
		if !slices.ContainsFunc(keys, func(key *Node) bool { return Equal(key, entry[0]) }) {
			keys, made.Args = append(keys, entry[0]), append(made.Args, entry...)
		}
	}
	return made
}

// entrySize returns the number of parts in each entry of a collection.
func (n *Node) entrySize() int {
	if n.Op == Dict {
		return 2
	}
	return 1
}

func contains(whole, part *Node) (*Node, error) {
	if whole.isText() && part.isText() {
		return Truth(strings.Contains(whole.Name, part.Name)), nil
	}
	elements, err := whole.Elements()
	return Truth(slices.ContainsFunc(elements, func(e *Node) bool { return Equal(e, part) })), err
}

// element returns whole[key] for constants, or nil if there is none. A negative index counts from the end.
func element(whole, key *Node) *Node {
	elements, _ := whole.Elements() // what has none has not this one
	if whole.Op == Dict {
		if i := slices.IndexFunc(elements, func(e *Node) bool { return Equal(e, key) }); i >= 0 {
			return whole.Args[2*i+1]
		}
		return nil
	}
	i, err := key.Int()
	if err != nil || whole.Op == SetOf || i < -len(elements) || i >= len(elements) {
		return nil
	}
	return elements[(i+len(elements))%len(elements)]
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
	size := a.entrySize()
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
