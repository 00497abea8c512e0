package attempt

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// edgeShare says how near to each edge scattered points must come: within this share of the board, rounded up.
const edgeShare = 10

// Monotony returns a finding if every move of the game gave the same configuration,
// or if the lists of points that its case names were not scattered by the moves with the last move's input.
func Monotony(format *engine.Format, g *plan.Game, t *fuzz.Transcript) *fuzz.Finding {
	var shown, scattering []string
	byInput := map[string][]string{}
	for i, r := range g.Run.Requests[:len(t.Replies)] {
		if i > 0 && g.Run.Requests[i-1].Name == script.Move && r.Name == script.Show {
			input, text := g.Run.Requests[i-1].Input(), t.Replies[i].Text
			shown, scattering = append(shown, text), append(byInput[input], text)
			byInput[input] = scattering
		}
	}
	f := &fuzz.Finding{Frames: g.Frames}
	if len(slices.Compact(slices.Clone(shown))) == 1 {
		f.Want, f.Differences = "not always the same configuration", []string{"every one of these moves gave the same configuration"}
	} else if pattern := patternIn(format, g.From.Scattered, scattering); pattern != "" {
		f.Want, f.Differences = "points anywhere, at random", []string{fmt.Sprintf("after each of the %d moves like the last, %s", len(scattering), pattern)}
	} else {
		return nil
	}
	f.Got = shown[len(shown)-1]
	return f
}

// A coordinate is the x or the y of one point of a list, with its value after each move.
type coordinate struct {
	name   string
	values []int
}

// patternIn says what chance would not have done with the points of some fields, or returns "". It allows
// for a program that sorts the points, or that keeps them away from each other or from the middle.
func patternIn(format *engine.Format, fields, shown []string) string {
	var configs []*engine.Config
	for _, text := range shown {
		if c, _, err := format.Scan(strings.Trim(text, "\r\n")); err == nil {
			configs = append(configs, c)
		}
	}
	var seen []coordinate
	for i, field := range format.Fields {
		if !slices.Contains(fields, field.Name) || len(configs) == 0 {
			continue
		}
		for axis, side := range []int{configs[0].Cols, configs[0].Rows} {
			var all []int
			for _, c := range coordinates(configs, i, axis, field.Name) {
				if slices.Min(c.values) == slices.Max(c.values) {
					return fmt.Sprintf("%s is %d", c.name, c.values[0])
				}
				if twin := slices.IndexFunc(seen, func(other coordinate) bool { return slices.Equal(other.values, c.values) }); twin >= 0 {
					return fmt.Sprintf("%s equals %s", c.name, seen[twin].name)
				}
				seen, all = append(seen, c), append(all, c.values...)
			}
			if narrow := narrowness(all, side); narrow != "" {
				return fmt.Sprintf("every %c of %s is %s, though it could be any from 0 to %d", "xy"[axis], field.Name, narrow, side-1)
			}
		}
	}
	return ""
}

// narrowness says to which part of a side some coordinates keep, or returns "". They must not all be the same.
func narrowness(values []int, side int) string {
	if len(values) == 0 {
		return ""
	}
	low, high, margin := slices.Min(values), slices.Max(values), (side+edgeShare-1)/edgeShare
	if low >= margin || high < side-margin {
		return fmt.Sprintf("from %d to %d", low, high)
	}
	for step := high - low; step > 1; step-- {
		if !slices.ContainsFunc(values, func(v int) bool { return (v-low)%step != 0 }) {
			return fmt.Sprintf("from %d to %d in steps of %d", low, high, step)
		}
	}
	return ""
}

// coordinates returns those on one axis of the points that a field has in all the configurations.
func coordinates(configs []*engine.Config, field, axis int, name string) (found []coordinate) {
	for i := 0; ; i++ {
		c := coordinate{name: fmt.Sprintf("the %c of point %d of %s", "xy"[axis], i+1, name)}
		for _, config := range configs {
			points := config.Values[field].Points
			if i >= len(points) {
				return found
			}
			c.values = append(c.values, [...]int{points[i].X, points[i].Y}[axis])
		}
		found = append(found, c)
	}
}
