package attempt

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// Each test of scattered points fails points that are placed at random far less often than once in a billion times.
const (
	// edgeShare says how near to each edge they must come: within this share of the board, rounded up.
	edgeShare = 10
	// dueAtEdge narrows that margin as they get more: it need only be so wide that this many of them are due in it.
	// Rounding a fraction halves the chance of the edge itself, and then e^-25 is that of missing it.
	dueAtEdge = 50
	// manyMoves is the number from which their spread is judged too, if no side is under wideSide.
	manyMoves, wideSide = 100, 100
	// maxCorrelation is that of two coordinates. Neighbours in a sorted list of seven have 0.78.
	maxCorrelation = 0.97
)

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
	if len(configs) == 0 {
		return ""
	}
	sides := [2]int{configs[0].Cols, configs[0].Rows}
	ample := len(configs) >= manyMoves && min(sides[0], sides[1]) >= wideSide
	var seen []coordinate
	var pooled [2][]int
	for i, field := range format.Fields {
		if !slices.Contains(fields, field.Name) {
			continue
		}
		var all [2][]int
		for axis, side := range sides {
			for _, c := range coordinates(configs, i, axis, field.Name) {
				if tie := c.tie(seen, ample); tie != "" {
					return c.name + " " + tie
				}
				seen, all[axis] = append(seen, c), append(all[axis], c.values...)
			}
			if narrow := narrowness(all[axis], side); narrow != "" {
				return fmt.Sprintf("every %c of %s is %s, though it could be any from 0 to %d", "xy"[axis], field.Name, narrow, side-1)
			}
			pooled[axis] = append(pooled[axis], all[axis]...)
		}
		if !ample {
			continue
		}
		if where := cmp.Or(avoided(all, sides), unreached(all, sides)); where != "" {
			return fmt.Sprintf("no point of %s is %s", field.Name, where)
		}
	}
	for axis, side := range sides {
		n, different := len(pooled[axis]), len(slices.Compact(slices.Sorted(slices.Values(pooled[axis]))))
		if due := int(float64(side) * -math.Expm1(-float64(n)/float64(side))); ample && 2*different < due {
			return fmt.Sprintf("the %d points have only %d values of %c, where chance gives about %d", n, different, "xy"[axis], due)
		}
	}
	return ""
}

// tie says how a coordinate is fixed, or follows from one of some others, or returns "".
func (c coordinate) tie(others []coordinate, ample bool) string {
	if slices.Min(c.values) == slices.Max(c.values) {
		return fmt.Sprintf("is %d", c.values[0])
	}
	for _, other := range others {
		if slices.Equal(other.values, c.values) {
			return "equals " + other.name
		}
		if ample && (math.Abs(correlation(c.values, other.values)) > maxCorrelation || inStep(c.values, other.values)) {
			return "follows from " + other.name
		}
	}
	return ""
}

func correlation(a, b []int) float64 {
	covariance := func(a, b []int) float64 {
		var sumA, sumB, products int
		for i := range a {
			sumA, sumB, products = sumA+a[i], sumB+b[i], products+a[i]*b[i]
		}
		return float64(len(a)*products - sumA*sumB)
	}
	return covariance(a, b) / math.Sqrt(covariance(a, a)*covariance(b, b))
}

// inStep reports whether the differences, or the sums, always leave one remainder, as those of one random number do.
func inStep(a, b []int) bool {
	differences, sums := make([]int, len(a)), make([]int, len(a))
	for i := range a {
		differences[i], sums[i] = a[i]-b[i], a[i]+b[i]
	}
	return stride(differences) != 1 || stride(sums) != 1
}

// stride returns the greatest number that divides the difference of any two values.
func stride(values []int) (step int) {
	for _, v := range values {
		for rest := v - values[0]; rest != 0; {
			step, rest = rest, step%rest
		}
	}
	return max(step, -step)
}

// avoided names a large part of the board in which none of the points with these coordinates is, or returns "".
func avoided(points [2][]int, sides [2]int) string {
	const middle = 4
	if len(points[0]) < 4*manyMoves {
		return ""
	}
	parts := []string{"at the top left", "at the top in the middle", "at the top right",
		"at the left in the middle", "away from the sides", "at the right in the middle",
		"at the bottom left", "at the bottom in the middle", "at the bottom right"}
	inner := func(v, side int) bool { return min(v, side-1-v) >= side/edgeShare }
	for i, x := range points[0] {
		y := points[1][i]
		if !(engine.Range{Max: sides[0] - 1}).Has(x) || !(engine.Range{Max: sides[1] - 1}).Has(y) {
			continue
		}
		parts[3*y/sides[1]*3+3*x/sides[0]] = ""
		if inner(x, sides[0]) && inner(y, sides[1]) {
			parts[middle] = ""
		}
	}
	return cmp.Or(parts...)
}

// narrowness says to which part of a side some coordinates keep, or returns "". They must not all be the same.
func narrowness(values []int, side int) string {
	if len(values) == 0 {
		return ""
	}
	share := max(edgeShare, len(values)/dueAtEdge)
	low, high, margin := slices.Min(values), slices.Max(values), (side+share-1)/share
	if low >= margin || high < side-margin {
		return fmt.Sprintf("from %d to %d", low, high)
	}
	if step := stride(values); step > 1 {
		return fmt.Sprintf("from %d to %d in steps of %d", low, high, step)
	}
	return ""
}

// unreached names a column or a row in which none of the points is, though many are due in each, or returns "".
func unreached(points [2][]int, sides [2]int) string {
	for axis, line := range []string{"column", "row"} {
		for place := 0; place < sides[axis] && len(points[axis]) >= dueAtEdge*sides[axis]; place++ {
			if !slices.Contains(points[axis], place) {
				return fmt.Sprintf("in %s %d", line, place)
			}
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
