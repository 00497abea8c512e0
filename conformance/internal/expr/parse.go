package expr

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"text/scanner"
	"unicode"
	"unicode/utf8"
)

// A Claim is an expression, and what is claimed of its result: a relation such
// as "==" or "throws", and its operands. The relation is empty if nothing is.
type Claim struct {
	Subject  *Node
	Relation string
	Operands []*Node
}

// String returns the claim as it is written.
func (c Claim) String() string {
	return strings.TrimSpace(c.Subject.String() + " " + c.Relation + " " + Join(c.Operands, ", "))
}

// Parse reads statements separated by semicolons.
func Parse(text string) (*Node, error) {
	p := newParser(text)
	n := p.sequence()
	return n, p.end()
}

// ParseValue is [Parse] for a value that a program gave. In a long one, such as a board, equal literals share a node.
func ParseValue(text string) (*Node, error) {
	const long = 512
	p := newParser(text)
	if len(text) >= long {
		p.literals = map[string]*Node{}
	}
	n := p.sequence()
	return n, p.end()
}

// ParseClaim reads a statement, and after it perhaps a relation with its operands.
func ParseClaim(text string) (Claim, error) {
	p := newParser(text)
	c := Claim{Subject: p.assignment(sumLevel)}
	if p.kind == scanner.Ident || slices.Contains(levels()[comparisonLevel], p.token) {
		if c.Relation = p.take(); c.Relation == "or" {
			c.Relation += " " + p.name()
		}
		for p.kind != scanner.EOF && p.err == nil {
			c.Operands = append(c.Operands, p.binary(0))
			p.accept(",")
		}
	}
	return c, p.end()
}

// levels lists the binary operators, those that bind least first.
func levels() [][]string {
	return [][]string{{"||"}, {"&&"}, {"==", "!=", "<", "<=", ">", ">=", "in"}, {"+", "-"}, {"*", "/", "%"}}
}

const comparisonLevel, sumLevel, maxDepth = 2, 3, 100

type parser struct {
	scanner scanner.Scanner
	kind    rune
	token   string
	depth   int
	err     error
	// literals, unless nil, has the elements of lists so far, by their tokens.
	literals map[string]*Node
}

func newParser(text string) *parser {
	p := &parser{}
	p.scanner.Init(strings.NewReader(text))
	p.scanner.Mode = scanner.ScanIdents | scanner.ScanInts | scanner.ScanFloats | scanner.ScanStrings | scanner.ScanChars
	p.scanner.Error = func(_ *scanner.Scanner, message string) { p.fail("%s", message) }
	p.take()
	return p
}

func (p *parser) fail(format string, args ...any) *Node {
	if p.err == nil {
		p.err = fmt.Errorf(format, args...)
	}
	return &Node{Op: Null}
}

func (p *parser) found() string {
	if p.kind == scanner.EOF {
		return "the end"
	}
	return strconv.Quote(p.token)
}

func (p *parser) end() error {
	if p.kind != scanner.EOF {
		p.fail("did not expect %s", p.found())
	}
	return p.err
}

// take returns the current token, and moves to the next.
func (p *parser) take() string {
	token := p.token
	p.kind = p.scanner.Scan()
	p.token = p.scanner.TokenText()
	if next := p.scanner.Peek(); next == '=' && strings.ContainsRune("=!<>", p.kind) || next == p.kind && (next == '&' || next == '|') {
		p.token += string(p.scanner.Next())
	}
	return token
}

func (p *parser) accept(token string) bool {
	if p.token != token || p.err != nil {
		return false
	}
	p.take()
	return true
}

func (p *parser) expect(token string) {
	if !p.accept(token) {
		p.fail("expected %q, found %s", token, p.found())
	}
}

func (p *parser) name() string {
	if p.kind != scanner.Ident {
		p.fail("expected a name, found %s", p.found())
	}
	return p.take()
}

func (p *parser) sequence() *Node {
	statements := []*Node{p.assignment(0)}
	for p.accept(";") && p.kind != scanner.EOF {
		statements = append(statements, p.assignment(0))
	}
	if len(statements) == 1 {
		return statements[0]
	}
	return &Node{Op: Sequence, Args: statements}
}

func (p *parser) assignment(level int) *Node {
	target := p.binary(level)
	switch {
	case !p.accept("="):
		return target
	case target.Op == Variable:
		return &Node{Op: Let, Name: target.Name, Args: []*Node{p.binary(level)}}
	case target.Op == Get:
		return &Node{Op: Set, Name: target.Name, Args: []*Node{target.Args[0], p.binary(level)}}
	case target.Op == Index:
		return &Node{Op: Store, Args: []*Node{target.Args[0], target.Args[1], p.binary(level)}}
	}
	return p.fail("cannot assign to %s; write == to compare, and start a variable's name with a small letter", target)
}

func (p *parser) binary(level int) *Node {
	if level == len(levels()) {
		return p.unary()
	}
	left := p.binary(level + 1)
	for p.err == nil && slices.Contains(levels()[level], p.token) {
		left = &Node{Op: Operator, Name: p.take(), Args: []*Node{left, p.binary(level + 1)}}
	}
	return left
}

func (p *parser) unary() *Node {
	p.depth++
	defer func() { p.depth-- }()
	if p.depth > maxDepth {
		return p.fail("the expression is nested more than %d deep", maxDepth)
	}
	if p.token == "-" || p.token == "!" {
		operator, operand := p.take(), p.unary()
		if operator == "-" && (operand.Op == Int || operand.Op == Double) && operand.Name[0] != '-' && operand.Name != "0" {
			return &Node{Op: operand.Op, Name: "-" + operand.Name}
		}
		return &Node{Op: Operator, Name: operator, Args: []*Node{operand}}
	}
	n := p.primary()
	for {
		switch {
		case p.accept("."):
			n = &Node{Op: Get, Name: p.name(), Args: []*Node{n}}
			if p.accept("(") {
				n.Op, n.Args = Call, append(n.Args, p.arguments()...)
			}
		case p.accept("("):
			n = &Node{Op: Invoke, Args: append([]*Node{n}, p.arguments()...)}
		case p.accept("["):
			n = &Node{Op: Index, Args: []*Node{n, p.binary(0)}}
			p.expect("]")
		default:
			return n
		}
	}
}

func (p *parser) list(end string) []*Node {
	return p.separated(end, func() *Node {
		token, next := p.token, p.scanner.Peek()
		if p.literals == nil || next != ',' && next != ']' {
			return p.binary(0)
		}
		if n := p.literals[token]; n != nil {
			p.take()
			return n
		}
		n := p.binary(0)
		if n.isLiteral() {
			p.literals[token] = n
		}
		return n
	})
}

func (p *parser) separated(end string, item func() *Node) (nodes []*Node) {
	for p.err == nil && !p.accept(end) {
		if len(nodes) > 0 && !p.accept(",") {
			p.fail("expected \",\" or %q, found %s", end, p.found())
		}
		nodes = append(nodes, item())
	}
	return nodes
}

// arguments reads what follows the opening parenthesis of a call.
func (p *parser) arguments() []*Node {
	named := false
	return p.separated(")", func() *Node {
		n := p.binary(0)
		if (n.Op == Variable || n.Op == Class) && p.token == "=" {
			p.take()
			named = true
			return &Node{Op: Keyword, Name: n.Name, Args: []*Node{p.binary(0)}}
		}
		if named {
			p.fail("%s has no name, so it must come before the arguments that have one", n)
		}
		return n
	})
}

func (p *parser) primary() *Node {
	switch {
	case p.err != nil:
		return p.fail("")
	case p.kind == scanner.Int:
		n, ok := new(big.Int).SetString(p.token, 10)
		if !ok {
			return p.fail("cannot read the number %s", p.token)
		}
		p.take()
		return &Node{Op: Int, Name: n.String()}
	case p.kind == scanner.Float:
		return &Node{Op: Double, Name: p.take()}
	case p.kind == scanner.String || p.kind == scanner.Char:
		op := map[rune]Op{scanner.String: String, scanner.Char: Char}[p.kind]
		s, err := strconv.Unquote(p.token)
		if err != nil {
			return p.fail("cannot read the string %s", p.token)
		}
		p.take()
		return &Node{Op: op, Name: s}
	case p.accept("("):
		return p.parenthesised()
	case p.accept("{"):
		return p.braced()
	case p.accept("["):
		return &Node{Op: List, Args: p.list("]")}
	case p.accept("new"):
		name := p.name()
		p.expect("(")
		return &Node{Op: New, Name: name, Args: p.arguments()}
	case p.kind == scanner.Ident:
		return p.named(p.take())
	}
	return p.fail("expected a value, found %s", p.found())
}

func (p *parser) named(name string) *Node {
	first, _ := utf8.DecodeRuneInString(name)
	switch {
	case name == "true" || name == "false":
		return Truth(name == "true")
	case name == "null":
		return &Node{Op: Null}
	case p.accept("("):
		args := p.arguments()
		if name == "char" && len(args) == 1 && args[0].Op == String && utf8.RuneCountInString(args[0].Name) == 1 {
			return &Node{Op: Char, Name: args[0].Name}
		}
		return Apply(name, args...)
	case unicode.IsUpper(first):
		return &Node{Op: Class, Name: name}
	}
	return &Node{Op: Variable, Name: name}
}
