package attempt

import (
	"math/rand"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/chase"
)

func TestPatternInManyPoints(t *testing.T) {
	const enemies, side = 4, 1000
	format, r := chase.New().Spec().Format, rand.New(rand.NewSource(1))
	for _, k := range []struct {
		name, want string
		change     func(x, y int) (int, int)
	}{
		{"at random", "", func(x, y int) (int, int) { return x, y }},
		{"from a byte", "values of x", func(x, y int) (int, int) { return x / 8 * 999 / 124, y }},
		{"from one number", "follows from", func(x, y int) (int, int) { return x, y/2*2 + x%2 }},
		{"near a line", "follows from", func(x, y int) (int, int) { return x, x/20*20 + y%20 }},
		{"in two quarters", "at the top right", func(x, y int) (int, int) { return x, x/500*500 + y/2 }},
		{"along two sides", "no point of enemies", func(x, y int) (int, int) { return x, y%50 + y/500*950 }},
	} {
		var shown []string
		for range manyMoves {
			c := format.Blank(side, side)
			c.Values[0].Word, c.Values[2].Points = "play", make([]engine.Point, 1)
			for range 4 {
				x, y := k.change(r.Intn(side), r.Intn(side))
				c.Values[enemies].Points = append(c.Values[enemies].Points, engine.Point{X: x, Y: y})
			}
			shown = append(shown, format.Print(c))
		}
		if got := patternIn(format, []string{"enemies"}, shown); (got == "") != (k.want == "") || !strings.Contains(got, k.want) {
			t.Errorf("%s: got %q, want %q", k.name, got, k.want)
		}
	}
}

func TestPatternIn(t *testing.T) {
	const enemies, games = 4, 60
	format, r := chase.New().Spec().Format, rand.New(rand.NewSource(1))
	for _, k := range []struct {
		name, want string
		change     func(points []engine.Point)
	}{
		{"at random", "", func([]engine.Point) {}},
		{"sorted", "", func(p []engine.Point) { slices.SortFunc(p, func(a, b engine.Point) int { return a.X - b.X }) }},
		{"one in a fixed row", "the y of point 4 of enemies is 0", func(p []engine.Point) { p[3].Y = 0 }},
		{"two together", "point 2 of enemies equals the x of point 1", func(p []engine.Point) { p[1] = p[0] }},
		{"never in the last column", "every x of enemies is from 0 to 8", func(p []engine.Point) {
			for i := range p {
				p[i].X %= 9
			}
		}},
		{"in even rows", "every y of enemies is from 0 to 8 in steps of 2", func(p []engine.Point) {
			for i := range p {
				p[i].Y -= p[i].Y % 2
			}
		}},
	} {
		for range 20 {
			var shown []string
			for range games {
				c, err := format.Parse("9|8|play|0|4,4||0,0;0,0;0,0;0,0")
				if err != nil {
					t.Fatal(err)
				}
				points := c.Values[enemies].Points
				for i := range points {
					points[i] = engine.Point{X: r.Intn(c.Cols), Y: r.Intn(c.Rows)}
				}
				k.change(points)
				shown = append(shown, format.Print(c))
			}
			if got := patternIn(format, []string{"enemies"}, shown); (got == "") != (k.want == "") || !strings.Contains(got, k.want) {
				t.Fatalf("%s: got %q, want %q", k.name, got, k.want)
			}
		}
	}
}

func TestARowIsMissedOnlyOnceManyPointsAreDueInIt(t *testing.T) {
	sides := [2]int{2, 3}
	var points [2][]int
	for i := range dueAtEdge * sides[1] {
		if got := unreached(points, sides); got != "" {
			t.Fatalf("none of %d points is %s", i, got)
		}
		points[0], points[1] = append(points[0], i%2), append(points[1], i%2*2)
	}
	if got := unreached(points, sides); got != "in row 1" {
		t.Errorf("got %q", got)
	}
}
