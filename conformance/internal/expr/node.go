// Package expr parses and prints the small Java-like language in which suites and
// assignment.toml say what to call, and works out whatever in it is constant.
package expr

import (
	"fmt"
	"strconv"
	"strings"
)

// An Op is the kind of a node. Its value is the node's first token on the way to the adapter.
type Op string

// The kinds of node. The first six are literals.
const (
	Int      Op = "int"
	Double   Op = "double"
	Bool     Op = "bool"
	String   Op = "string"
	Char     Op = "char"
	Null     Op = "null"
	List     Op = "list"   // [Args]
	Variable Op = "var"    // Name
	Class    Op = "class"  // Name
	New      Op = "new"    // new Name(Args)
	Call     Op = "call"   // Args[0].Name(Args[1:])
	Get      Op = "get"    // Args[0].Name
	Set      Op = "set"    // Args[0].Name = Args[1]
	Let      Op = "let"    // Name = Args[0]
	Index    Op = "index"  // Args[0][Args[1]]
	Function Op = "fn"     // Name(Args)
	Native   Op = "native" // Name(Args), a function of the submission
	Operator Op = "op"     // Args[0] Name Args[1], or Name Args[0]
	Sequence Op = "seq"    // Args, separated by semicolons
	Store    Op = "store"  // Args[0][Args[1]] = Args[2]
	Keyword  Op = "kw"     // Name=Args[0], among the last arguments of a call
	Invoke   Op = "invoke" // Args[0](Args[1:])
	Helper   Op = "helper" // Name(Args), a function of the instructor's such as reference.f or support.f
)

// A Node is an expression. It is never changed once it is made.
type Node struct {
	Op Op
	// Name is also the text of a literal.
	Name string
	Args []*Node
}

// Number returns an integer literal.
func Number(n int) *Node { return &Node{Op: Int, Name: strconv.Itoa(n)} }

// Text returns a string literal.
func Text(s string) *Node { return &Node{Op: String, Name: s} }

// Truth returns a boolean literal.
func Truth(b bool) *Node { return &Node{Op: Bool, Name: strconv.FormatBool(b)} }

// Apply returns a call of a function.
func Apply(name string, args ...*Node) *Node { return &Node{Op: Function, Name: name, Args: args} }

// Guess returns the number, boolean or string that a field of the protocol looks like.
func Guess(field string) *Node {
	if n, err := strconv.Atoi(field); err == nil && strconv.Itoa(n) == field {
		return Number(n)
	}
	if field == "true" || field == "false" {
		return Truth(field == "true")
	}
	return Text(field)
}

// Constant reports whether the node is a literal, or a collection of constants.
func (n *Node) Constant() bool {
	switch n.Op {
	case Int, Double, Bool, String, Char, Null:
		return true
	case List, Tuple, SetOf, Dict:
		return allConstant(n.Args)
	}
	return false
}

func allConstant(nodes []*Node) bool {
	for _, n := range nodes {
		if !n.Constant() {
			return false
		}
	}
	return true
}

// Int returns the value of an integer literal.
func (n *Node) Int() (int, error) {
	if n.Op != Int {
		return 0, fmt.Errorf("%s is not a whole number", n)
	}
	value, err := strconv.Atoi(n.Name)
	if err != nil {
		return 0, fmt.Errorf("%s is too large here", n)
	}
	return value, nil
}

// Walk calls visit for each node, those inside first.
func (n *Node) Walk(visit func(*Node)) {
	for _, arg := range n.Args {
		arg.Walk(visit)
	}
	visit(n)
}

// Rewrite returns the node with each part replaced by what change makes of it, those inside first.
func (n *Node) Rewrite(change func(*Node) *Node) *Node {
	made := n
	for i, arg := range n.Args {
		if changed := arg.Rewrite(change); changed != arg {
			if made == n {
				made = &Node{Op: n.Op, Name: n.Name, Args: append([]*Node(nil), n.Args...)}
			}
			made.Args[i] = changed
		}
	}
	return change(made)
}

// String returns the node as it is written.
func (n *Node) String() string {
	switch n.Op {
	case String:
		return quote(n.Name)
	case Char:
		return "char(" + quote(n.Name) + ")"
	case Null:
		return "null"
	case List, Tuple, SetOf, Dict:
		return Bracket(n.Op, written(n.Args))
	case New:
		return "new " + n.Name + "(" + Join(n.Args, ", ") + ")"
	case Call:
		return n.Args[0].operand() + "." + n.Name + "(" + Join(n.Args[1:], ", ") + ")"
	case Get:
		return n.Args[0].operand() + "." + n.Name
	case Set:
		return n.Args[0].operand() + "." + n.Name + " = " + n.Args[1].String()
	case Let:
		return n.Name + " = " + n.Args[0].String()
	case Index:
		return n.Args[0].operand() + "[" + n.Args[1].String() + "]"
	case Store:
		return n.Args[0].operand() + "[" + n.Args[1].String() + "] = " + n.Args[2].String()
	case Keyword:
		return n.Name + "=" + n.Args[0].String()
	case Invoke:
		return n.Args[0].callee() + "(" + Join(n.Args[1:], ", ") + ")"
	case Function, Native, Helper:
		return n.Name + "(" + Join(n.Args, ", ") + ")"
	case Operator:
		if len(n.Args) == 1 {
			return n.Name + n.Args[0].operand()
		}
		return n.Args[0].operand() + " " + n.Name + " " + n.Args[1].operand()
	case Sequence:
		return Join(n.Args, "; ")
	}
	return n.Name
}

func (n *Node) operand() string {
	if n.Op == Operator || n.Op == Sequence || n.IsAssignment() {
		return "(" + n.String() + ")"
	}
	return n.String()
}

// callee writes what is invoked, so that it is not read as the name of a function or a method.
func (n *Node) callee() string {
	if n.Op == Call || n.Op == Function || n.Op == Index || n.Op == Invoke || n.Op == New {
		return n.String()
	}
	return "(" + n.String() + ")"
}

// IsAssignment reports whether the node sets a variable, an attribute or an element.
func (n *Node) IsAssignment() bool { return n.Op == Let || n.Op == Set || n.Op == Store }

// Join writes nodes with a separator between them.
func Join(nodes []*Node, separator string) string { return strings.Join(written(nodes), separator) }

func written(nodes []*Node) []string {
	parts := make([]string, len(nodes))
	for i, n := range nodes {
		parts[i] = n.String()
	}
	return parts
}

// quote writes a string as Java does.
func quote(s string) string {
	b := []byte{'"'}
	for _, r := range s {
		switch i := strings.IndexRune(escaped, r); {
		case i >= 0:
			b = append(b, '\\', escapes[i])
		case r < ' ':
			b = fmt.Appendf(b, `\u%04x`, r)
		default:
			b = append(b, string(r)...)
		}
	}
	return string(append(b, '"'))
}

// The characters that strings escape, and the letters that stand for them.
const escaped, escapes = "\n\r\t\"\\", `nrt"\`
