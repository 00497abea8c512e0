package place

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/trenta/trenta/engine"
)

// Number reads a whole number that fits 32 bits, so that sums of a few cannot overflow.
func Number(name, text string) (int, error) {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return 0, fmt.Errorf("%s must be a whole number that fits 32 bits, not %.20q", name, text)
	}
	return int(n), nil
}

// Point reads two numbers with a comma between them, as X and Y.
func Point(text string) (engine.Point, error) {
	first, second, _ := strings.Cut(text, ",")
	x, errX := strconv.ParseInt(first, 10, 32)
	y, errY := strconv.ParseInt(second, 10, 32)
	if errX != nil || errY != nil {
		return engine.Point{}, fmt.Errorf("%.20q is not two whole numbers with a comma between them, such as 3,5", text)
	}
	return engine.Point{X: int(x), Y: int(y)}, nil
}

// Pair reads two points.
func Pair(first, second string) (a, b engine.Point, err error) {
	a, err = Point(first)
	if err == nil {
		b, err = Point(second)
	}
	return a, b, err
}

// Text writes a point as x,y.
func Text(p engine.Point) string { return strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y) }

// Same reports whether two points are in one place, whatever their tags.
func Same(a, b engine.Point) bool { return a.X == b.X && a.Y == b.Y }

// Apart returns how far two points are from each other along each axis.
func Apart(a, b engine.Point) (dx, dy int) {
	return max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)
}

// Toward returns the point n places from p in the direction U, L, D or R, with the tag of p.
func Toward(p engine.Point, direction byte, n int) engine.Point {
	switch direction {
	case 'U':
		p.Y -= n
	case 'L':
		p.X -= n
	case 'D':
		p.Y += n
	case 'R':
		p.X += n
	}
	return p
}

// Letter returns U, L, D or R for a direction's name or initial in any case, and - for "none".
func Letter(word string) (string, bool) {
	for _, name := range []string{"UP", "LEFT", "DOWN", "RIGHT"} {
		if strings.EqualFold(word, name) || strings.EqualFold(word, name[:1]) {
			return name[:1], true
		}
	}
	return "-", word == "-" || strings.EqualFold(word, "none")
}
