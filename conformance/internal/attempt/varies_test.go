package attempt

import (
	"math/rand"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/chase"
)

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
