package expr

import (
	"slices"
	"strconv"
)

// A long list of a few different literals, such as a row of a board, is sent as a node of the kind packed.
// Its parts are those literals, and its name has a letter for each element, from firstLetter for the first part on.
const (
	packed      = "packed"
	firstLetter = '0'
	// minPacked is the length from which a list is packed, and maxParts keeps the letters short of the backslash.
	minPacked, maxParts = 16, 40
)

// Tokens adds the node to dst in prefix form: kind, name and number of parts, then each part.
func (n *Node) Tokens(dst []string) []string {
	n = n.pack()
	dst = append(dst, string(n.Op), n.Name, strconv.Itoa(len(n.Args)))
	for _, arg := range n.Args {
		dst = arg.Tokens(dst)
	}
	return dst
}

// pack returns a list as a packed node, if that is much shorter, and any other node as it is.
func (n *Node) pack() *Node {
	if n.Op != List || len(n.Args) < minPacked {
		return n
	}
	var parts []*Node
	letters := make([]byte, len(n.Args))
	for i, element := range n.Args {
		if !element.isLiteral() {
			return n
		}
		part := slices.IndexFunc(parts, func(p *Node) bool { return p.Name == element.Name && p.Op == element.Op })
		if part < 0 {
			part, parts = len(parts), append(parts, element)
		}
		if len(parts) > min(maxParts, len(letters)/2) {
			return n
		}
		letters[i] = firstLetter + byte(part)
	}
	return &Node{Op: packed, Name: string(letters), Args: parts}
}

func (n *Node) isLiteral() bool { return !n.IsCollection() && n.Constant() }

// FromTokens undoes [Node.Tokens], and returns the tokens that are left. Its node is nil if they make none.
func FromTokens(tokens []string) (n *Node, rest []string) {
	if len(tokens) < 3 {
		return nil, nil
	}
	n, rest = &Node{Op: Op(tokens[0]), Name: tokens[1]}, tokens[3:]
	parts, _ := strconv.Atoi(tokens[2]) // Tokens wrote it
	for range parts {
		var arg *Node
		arg, rest = FromTokens(rest)
		if arg == nil {
			return nil, nil
		}
		n.Args = append(n.Args, arg)
	}
	if n.Op != packed {
		return n, rest
	}
	list := &Node{Op: List, Args: make([]*Node, len(n.Name))}
	for i, letter := range []byte(n.Name) {
		part := int(letter - firstLetter)
		if part >= len(n.Args) {
			return nil, nil
		}
		list.Args[i] = n.Args[part]
	}
	return list, rest
}
