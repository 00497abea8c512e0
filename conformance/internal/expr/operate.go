package expr

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// Equal reports whether two nodes have the same value, however it is written:
// 2.50 equals 2.5, 2.0 equals 2, and a char equals its string.
func Equal(a, b *Node) bool {
	switch {
	case a.IsCollection():
		return SameParts(a, b, Equal)
	case a.isText() && b.isText():
		return a.Name == b.Name
	case a.Op == Int && b.Op == Int, a.Op == Bool && b.Op == Bool:
		return a.Name == b.Name
	case a.Op == Double || b.Op == Double:
		x, errX := a.Float()
		y, errY := b.Float()
		return errX == nil && errY == nil && x == y
	}
	return a.String() == b.String()
}

func (n *Node) isText() bool { return n.Op == String || n.Op == Char }

// Float returns the value of a number.
func (n *Node) Float() (float64, error) {
	if n.Op != Int && n.Op != Double {
		return 0, fmt.Errorf("%s is not a number", n)
	}
	value, err := strconv.ParseFloat(n.Name, 64)
	if errors.Is(err, strconv.ErrRange) {
		return value, nil // which is infinite
	}
	return value, err
}

// Compare orders constants: numbers by value, texts by their characters, and collections by their parts.
func Compare(a, b *Node) int {
	x, errX := a.Float()
	y, errY := b.Float()
	switch {
	case a.Op == Int && b.Op == Int:
		return a.whole().Cmp(b.whole())
	case errX == nil && errY == nil:
		return cmp.Compare(x, y)
	case a.isText() && b.isText():
		return cmp.Compare(a.Name, b.Name)
	}
	return cmp.Or(cmp.Compare(a.Op, b.Op), cmp.Compare(a.Name, b.Name), slices.CompareFunc(a.Args, b.Args, Compare))
}

// operate applies an operator to one or two constants.
func operate(operator string, args []*Node) (*Node, error) {
	a, b := args[0], args[len(args)-1]
	switch {
	case operator == "!" || operator == "&&" || operator == "||":
		return logic(operator, a, b)
	case len(args) == 1:
		return operate(operator, []*Node{Number(0), a})
	case operator == "==" || operator == "!=":
		return Truth(Equal(a, b) == (operator == "==")), nil
	case operator == "in":
		return contains(b, a)
	case operator == "+" && a.Op == b.Op && (a.Op == List || a.Op == Tuple):
		return &Node{Op: a.Op, Args: slices.Concat(a.Args, b.Args)}, nil
	case a.isText() && b.isText() && (operator[0] == '<' || operator[0] == '>'):
		return ordered(operator, Compare(a, b)), nil
	case operator == "+" && (a.Op == String || b.Op == String):
		return Text(a.text() + b.text()), nil
	case operator == "*" && a.Op == String && b.Op == Int:
		return repeated(a.Name, b)
	case a.Op == Int && b.Op == Int:
		return wholeArithmetic(operator, a.whole(), b.whole())
	}
	x, errX := a.Float()
	y, errY := b.Float()
	for _, err := range []error{errX, errY} {
		if err != nil {
			return nil, fmt.Errorf("cannot work out %s %s %s: %w", a, operator, b, err)
		}
	}
	return arithmetic(operator, x, y)
}

// repeated returns a text so many times over.
func repeated(text string, times *Node) (*Node, error) {
	const maxBytes = 1 << 24
	n, err := times.Int()
	if err != nil || n < 0 || n > maxBytes/max(len(text), 1) {
		return nil, fmt.Errorf("a text cannot be repeated %s times; it may have up to %d bytes", times, maxBytes)
	}
	return Text(strings.Repeat(text, n)), nil
}

// text returns a constant as it reads when it is joined to a string.
func (n *Node) text() string {
	if n.isText() {
		return n.Name
	}
	return n.String()
}

func logic(operator string, a, b *Node) (*Node, error) {
	for _, side := range []*Node{a, b} {
		if side.Op != Bool {
			return nil, fmt.Errorf("%s needs true or false, not %s", operator, side)
		}
	}
	x, y := a.Name == "true", b.Name == "true"
	switch operator {
	case "&&":
		return Truth(x && y), nil
	case "||":
		return Truth(x || y), nil
	}
	return Truth(!x), nil
}

var errDivision = errors.New("division by zero")

// whole returns the value of an integer literal.
func (n *Node) whole() *big.Int {
	value, _ := new(big.Int).SetString(n.Name, 10) // such a literal has only digits
	return value
}

func wholeArithmetic(operator string, x, y *big.Int) (*Node, error) {
	if y.Sign() == 0 && (operator == "/" || operator == "%") {
		return nil, errDivision
	}
	switch operator {
	case "+":
		x.Add(x, y)
	case "-":
		x.Sub(x, y)
	case "*":
		x.Mul(x, y)
	case "/":
		x.Quo(x, y)
	case "%":
		x.Rem(x, y)
	default:
		return ordered(operator, x.Cmp(y)), nil
	}
	return &Node{Op: Int, Name: x.String()}, nil
}

func arithmetic(operator string, x, y float64) (*Node, error) {
	if y == 0 && (operator == "/" || operator == "%") {
		return nil, errDivision
	}
	switch operator {
	case "+":
		return Fraction(x + y)
	case "-":
		return Fraction(x - y)
	case "*":
		return Fraction(x * y)
	case "/":
		return Fraction(x / y)
	case "%":
		return Fraction(math.Mod(x, y))
	}
	return ordered(operator, cmp.Compare(x, y)), nil
}

// ordered applies <, <=, > or >= to the result of a comparison.
func ordered(operator string, order int) *Node {
	return Truth(order < 0 && operator[0] == '<' || order > 0 && operator[0] == '>' || order == 0 && len(operator) == 2)
}

// Fraction returns a literal that parses back as a fraction, even if the number is whole.
func Fraction(value float64) (*Node, error) {
	if math.IsInf(value, 0) {
		return nil, errors.New("the result is too large")
	}
	text := strconv.FormatFloat(value, 'f', -1, 64)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return &Node{Op: Double, Name: text}, nil
}
