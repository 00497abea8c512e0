package script

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/trenta/trenta/conformance/internal/draws"
	"github.com/trenta/trenta/conformance/internal/expr"
)

const (
	// extraLength is how much longer than its examples a list or a text may be.
	extraLength = 3
	// A number up to largestSize may be the size of a search that takes exponential time, so it grows by little.
	// Any may reach smallNumber.
	largestSize, smallNumber = 40, 10
	// farther is what [Far] adds to that.
	farther = 100
)

// collect notes an example, and its parts.
func (v *Varier) collect(place string, n *expr.Node) {
	if !slices.ContainsFunc(v.examples[place], func(other *expr.Node) bool { return other.String() == n.String() }) {
		v.examples[place] = append(v.examples[place], n)
	}
	for i, part := range n.Args {
		v.collect(partOf(place, n, i), part)
	}
}

// partOf returns the place of a collection's ith part. The elements of a list share one.
func partOf(place string, n *expr.Node, i int) string {
	switch {
	case isRecord(n):
		return fmt.Sprint(place, ".", i)
	case n.Op == expr.Dict:
		return fmt.Sprint(place, ":", i%2)
	}
	return place + "[]"
}

// isRecord reports whether each part of a collection has a meaning of its own, as in (3, 4) or ["Ann", 30].
func isRecord(n *expr.Node) bool {
	kinds := map[expr.Op]bool{}
	for _, part := range n.Args {
		kinds[map[bool]expr.Op{true: expr.Int, false: part.Op}[part.Op == expr.Double]] = true
	}
	delete(kinds, expr.Null)
	return n.Op == expr.Tuple || n.Op == expr.List && len(kinds) > 1
}

// draw returns a value like one of the examples of a place.
func (v *Varier) draw(place string, source *draws.Source) *expr.Node {
	all := v.examples[place]
	model := all[0]
	if slices.ContainsFunc(all, func(n *expr.Node) bool { return n.Op != model.Op || isRecord(n) || n.Op == expr.String }) {
		model = all[source.Index(len(all))]
	}
	like := slices.DeleteFunc(slices.Clone(all), func(n *expr.Node) bool { return n.Op != model.Op })
	switch {
	case model.Op == expr.Bool:
		return expr.Truth(source.Index(2) == 1)
	case model.Op == expr.Int, model.Op == expr.Double:
		return v.number(model, like, source)
	case model.Op == expr.Char:
		return like[source.Index(len(like))]
	case model.Op == expr.String:
		return v.text(model, like, source)
	case isRecord(model):
		made := &expr.Node{Op: model.Op}
		for i := range model.Args {
			made.Args = append(made.Args, v.draw(partOf(place, model, i), source))
		}
		return made
	case model.IsCollection():
		return v.collection(place, slices.DeleteFunc(like, isRecord), source)
	}
	return model
}

// number is negative only if an example is.
func (v *Varier) number(model *expr.Node, like []*expr.Node, source *draws.Source) *expr.Node {
	unit := 1
	if model.Op == expr.Double {
		unit = hundredths
	}
	var written []int
	for _, n := range like {
		if value, _ := n.Float(); math.Abs(value) <= math.MaxInt32 { // it is a number
			written = append(written, int(math.Round(value*float64(unit))))
		}
	}
	if len(written) == 0 {
		return like[source.Index(len(like))]
	}
	low, high := slices.Min(written), slices.Max(written)
	if v.Reach != Near {
		low, high = -beyond(-low, unit), beyond(high, unit)
	}
	if v.Reach == Far {
		high = min(high+farther*unit, math.MaxInt32*unit)
	}
	if model.Op == expr.Double {
		return fractionOf(source.Int(low, high, written...))
	}
	return expr.Number(source.Int(low, high, written...))
}

// beyond returns how far from 0 a number may go, if the examples go so far.
func beyond(written, unit int) int {
	switch {
	case written <= 0:
		return 0
	case written <= largestSize*unit:
		return max(smallNumber*unit, written+2*unit)
	}
	return min(2*written, math.MaxInt32*unit)
}

func (v *Varier) text(model *expr.Node, like []*expr.Node, source *draws.Source) *expr.Node {
	if _, err := v.format.Parse(model.Name); len(v.boards) > 0 && err == nil {
		return expr.Text(v.format.Print(v.boards[source.Index(len(v.boards))]))
	}
	if v.Spec != nil && slices.Contains(v.Spec.Inputs, model.Name) {
		return expr.Text(v.Spec.Inputs[source.Index(len(v.Spec.Inputs))])
	}
	var characters []rune
	var lengths []int
	for _, n := range like {
		characters, lengths = append(characters, []rune(n.Name)...), append(lengths, len([]rune(n.Name)))
	}
	// A text may be one of a few words, and a single character a symbol.
	if slices.Max(lengths) <= 1 || source.Index(3) == 2 {
		return model
	}
	slices.Sort(characters)
	characters = slices.Compact(characters)
	text := ""
	low, high := v.lengths(lengths)
	source.Repeat(low, high, func() { text += string(characters[source.Index(len(characters))]) })
	return expr.Text(text)
}

func (v *Varier) lengths(written []int) (low, high int) {
	if v.Reach == Near {
		return slices.Min(written), slices.Max(written)
	}
	return 0, slices.Max(written) + extraLength
}

func (v *Varier) collection(place string, like []*expr.Node, source *draws.Source) *expr.Node {
	longest := slices.MaxFunc(like, func(a, b *expr.Node) int { return cmp.Compare(len(a.Args), len(b.Args)) })
	if len(longest.Args) == 0 {
		return longest
	}
	if !slices.ContainsFunc(like, func(n *expr.Node) bool { return !isGrid(n) }) {
		return v.grid(place, like, source)
	}
	size := 1
	if longest.Op == expr.Dict {
		size = 2
	}
	var lengths []int
	for _, n := range like {
		lengths = append(lengths, len(n.Args)/size)
	}
	var parts []*expr.Node
	low, high := v.lengths(lengths)
	source.Repeat(low, high, func() {
		for i := range size {
			parts = append(parts, v.draw(partOf(place, longest, i), source))
		}
	})
	return expr.Collect(longest.Op, parts)
}

// isGrid reports whether a value is a list of rows of one length, whose cells are no collections.
func isGrid(n *expr.Node) bool {
	return n.Op == expr.List && len(n.Args) > 0 && !slices.ContainsFunc(n.Args, func(row *expr.Node) bool {
		return row.Op != expr.List || len(row.Args) == 0 || len(row.Args) != len(n.Args[0].Args) ||
			slices.ContainsFunc(row.Args, (*expr.Node).IsCollection)
	})
}

// grid keeps to the cells that are written, and to their shape if they have only one, since a game may have no other.
func (v *Varier) grid(place string, like []*expr.Node, source *draws.Source) *expr.Node {
	model := like[source.Index(len(like))]
	rows, cols := len(model.Args), len(model.Args[0].Args)
	shapesDiffer := slices.ContainsFunc(like, func(n *expr.Node) bool { return len(n.Args) != rows || len(n.Args[0].Args) != cols })
	if !isRecord(model.Args[0]) && (v.Reach == Far || v.Reach == Fair && shapesDiffer) {
		oblong := slices.ContainsFunc(like, func(n *expr.Node) bool { return len(n.Args) != len(n.Args[0].Args) })
		rows, cols = source.Int(1, rows+extraLength), source.Int(1, cols+extraLength)
		if !oblong && v.Reach == Fair {
			cols = rows
		}
	}
	made := &expr.Node{Op: expr.List}
	for range rows {
		row := &expr.Node{Op: expr.List}
		for x := range cols {
			written := v.examples[partOf(place+"[]", model.Args[0], x)]
			row.Args = append(row.Args, written[source.Index(len(written))])
		}
		made.Args = append(made.Args, row)
	}
	return made
}
