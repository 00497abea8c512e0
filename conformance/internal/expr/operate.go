package expr

import (
	"errors"
	"fmt"
	"math"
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
	case a.Op == Double || b.Op == Double:
		x, errX := a.float()
		y, errY := b.float()
		return errX == nil && errY == nil && x == y
	}
	return a.String() == b.String()
}

func (n *Node) isText() bool { return n.Op == String || n.Op == Char }

func (n *Node) float() (float64, error) {
	if n.Op != Int && n.Op != Double {
		return 0, fmt.Errorf("%s is not a number", n)
	}
	return strconv.ParseFloat(n.Name, 64)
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
	case operator == "+" && (a.Op == String || b.Op == String):
		return Text(a.text() + b.text()), nil
	case a.Op == Int && b.Op == Int:
		x, errX := a.Int()
		y, errY := b.Int()
		if err := errors.Join(errX, errY); err != nil {
			return nil, err
		}
		return arithmetic(operator, x, y, func(x, y int) int { return x % y })
	}
	x, errX := a.float()
	y, errY := b.float()
	for _, err := range []error{errX, errY} {
		if err != nil {
			return nil, fmt.Errorf("cannot work out %s %s %s: %w", a, operator, b, err)
		}
	}
	return arithmetic(operator, x, y, math.Mod)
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

func arithmetic[T int | float64](operator string, x, y T, remainder func(x, y T) T) (*Node, error) {
	if y == 0 && (operator == "/" || operator == "%") {
		return nil, errors.New("division by zero")
	}
	switch operator {
	case "+":
		return literal(x + y)
	case "-":
		return literal(x - y)
	case "*":
		return literal(x * y)
	case "/":
		return literal(x / y)
	case "%":
		return literal(remainder(x, y))
	case "<":
		return Truth(x < y), nil
	case "<=":
		return Truth(x <= y), nil
	case ">":
		return Truth(x > y), nil
	}
	return Truth(x >= y), nil
}

// literal writes a number so that it parses back as the same kind.
func literal[T int | float64](value T) (*Node, error) {
	if n, whole := any(value).(int); whole {
		return Number(n), nil
	}
	if math.IsInf(float64(value), 0) {
		return nil, errors.New("the result is too large")
	}
	text := strconv.FormatFloat(float64(value), 'f', -1, 64)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return &Node{Op: Double, Name: text}, nil
}
