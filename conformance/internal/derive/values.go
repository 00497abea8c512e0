package derive

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/outline"
)

// The usual bounds of what is drawn. Few values make the repeats and ties on which much code turns.
const (
	fewTop, usualTop = 2, 9
	maxItems         = 8
	maxSide          = 5
	maxLetters       = 12
	maxChoices       = 16
	// enoughSamples is the number of elements from which examples are taken to show their whole range.
	enoughSamples = 8
)

// blank stands where the instructor must say how to draw a value.
const blank = "TODO"

var blankWord = regexp.MustCompile(`(?m)(^|[(,=] ?)` + blank + `($|[,) ])`)

func isBlank(code string) bool { return blankWord.MatchString(code) }

// A value is a parameter, or a part of one, that is to be drawn.
type value struct {
	outline.Shape
	name    string
	samples []*expr.Node
	// depth counts the collections that hold it.
	depth int
	// few asks for a handful of different values.
	few bool
	// sizes, if set, are the lengths of a collection and of those in it.
	sizes []string
}

func (v value) part(i int, samples []*expr.Node) value {
	p := value{name: v.name, samples: samples, depth: v.depth + 1, few: v.few, sizes: v.sizes[min(1, len(v.sizes)):]}
	if i < len(v.Parts) {
		p.Shape = v.Parts[i]
	}
	return p
}

func oneOf(options ...string) string {
	if options = distinct(options); len(options) == 1 {
		return options[0]
	}
	return "oneOf(" + strings.Join(options, ", ") + ")"
}

func between(low, high any) string {
	if fmt.Sprint(low) == fmt.Sprint(high) {
		return fmt.Sprint(low)
	}
	return fmt.Sprintf("random(%v, %v)", low, high)
}

// written returns the first few of some numbers or texts as literals.
func written[T int | string](values []T) (literals []string) {
	for _, v := range values[:min(len(values), maxChoices)] {
		if text, ok := any(v).(string); ok {
			literals = append(literals, expr.Text(text).String())
		} else {
			literals = append(literals, fmt.Sprint(v))
		}
	}
	return literals
}

// draw returns the code that draws a value.
func (c *call) draw(v value) string {
	code := c.drawKind(v)
	if v.Nullable && code != blank {
		return fmt.Sprintf("oneOf(null, %s, %[1]s)", code)
	}
	return code
}

func (c *call) drawKind(v value) string {
	switch v.Kind {
	case outline.Bool:
		return "oneOf(true, false)"
	case outline.Int:
		return c.number(v)
	case outline.Double:
		return fmt.Sprintf("%s + oneOf(0.0, 0.0, 0.25, 0.5)", c.number(v))
	case outline.Char:
		return oneOf(written(strings.Split(c.alphabet(v), ""))...)
	case outline.Text:
		return c.text(v)
	case outline.Choice:
		return oneOf(v.Values...)
	case outline.Object:
		return c.object(v.Class)
	case outline.List, outline.Tuple, outline.Set, outline.Dict:
		if v.depth > 0 {
			return c.collection(v)
		}
		few := v
		few.few = true
		return oneOf(c.collection(few), c.collection(v))
	}
	return blank
}

func (c *call) number(v value) string {
	seen := numbersIn(v.samples)
	low, high := c.least(), usualTop
	if !v.Unsigned && !c.natural && (matches(c.own, testsSign, v.name) || v.depth == 1 && len(seen) == 0) {
		low = -3
	}
	if v.depth > 0 && len(seen) > 0 {
		if kinds := distinct(seen); len(seen) >= enoughSamples && 2*len(kinds) <= len(seen) && len(kinds) <= maxChoices {
			return oneOf(written(slices.Sorted(slices.Values(kinds)))...)
		}
		low, high = min(slices.Min(seen), 1), max(slices.Max(seen), maxSide)
	} else if len(seen) > 0 {
		low = min(low, slices.Min(seen))
	}
	if v.few && (c.below == 0 || c.below > fewTop+1) {
		return between(max(low, 0), max(low, 0)+fewTop)
	}
	if c.below > 0 {
		return between(low, c.below-1)
	}
	options := []string{between(low, min(high, usualTop))}
	// A number that goes with others, in an object or a collection, matters when it is one of them.
	besideOthers := v.depth == 0 && slices.ContainsFunc(c.values, func(v value) bool { return len(v.Parts) > 0 })
	if c.member || besideOthers {
		options = append(options, between(max(low, -1), fewTop+1))
	}
	// Examples show the range of a collection's elements better than the code's constants do.
	if v.depth > 0 && len(seen) > 0 {
		return between(low, high)
	}
	marks := slices.Concat(c.numbers, seen)
	for _, other := range c.values { // one argument is often compared with another
		marks = append(marks, numbersIn(other.samples)...)
	}
	marks = slices.DeleteFunc(marks, func(n int) bool { return n <= usualTop || !c.wide })
	high = slices.Max(slices.Concat([]int{high}, seen, marks))
	if high = max(c.top, high+(high-usualTop)/4); high > usualTop && (v.depth == 0 && !besideOthers || len(marks) > 0) {
		options = append(options, between(low, high))
	}
	if len(marks) > 0 {
		options = append(options, oneOf(written(distinct(marks))...)+" + random(-1, 1)")
	}
	return oneOf(options...)
}

// bounds returns the least and the greatest length of a collection or a text.
func (c *call) bounds(v value, usual int) (shortest, longest int) {
	seen := lengths(v.samples)
	switch {
	case c.length > 0:
		return c.length, c.length
	case v.Length > 0:
		return v.Length, v.Length
	case len(seen) > 1 && len(distinct(seen)) == 1 && seen[0] > 1 && v.Kind != outline.Text && v.Kind != outline.Dict:
		return seen[0], seen[0]
	case c.nonEmpty:
		shortest = 1
	}
	return shortest, min(slices.Max(append(seen, usual)), 2*usual)
}

// sortedInput matches words that promise a sorted argument.
var sortedInput = regexp.MustCompile(`(?i)\b(in|of|from|into|given|merges?|two|both|is|are|be|assumes?) ((a|an|the|two|already) )*(sorted|ascending)\b|binary.?search|bisect`)

func (c *call) isSorted(v value) bool {
	telling := slices.DeleteFunc(slices.Clone(v.samples), func(n *expr.Node) bool { return len(numbersIn(n.Args)) < 3 })
	unsorted := slices.ContainsFunc(telling, func(n *expr.Node) bool { return !slices.IsSorted(numbersIn(n.Args)) })
	decides := c.f.Result.Kind == outline.Bool && strings.Contains(strings.ToLower(c.f.Name), "sort") || c.f.Result.Kind == outline.Void
	return v.depth == 0 && !unsorted && !decides &&
		(len(telling) > 1 || strings.Contains(v.name, "sorted") || sortedInput.MatchString(c.f.Name+"\n"+c.f.Doc))
}

func (c *call) collection(v value) string {
	if v.Kind == outline.Tuple && !v.Repeats && len(v.Parts) > 0 {
		var parts []string
		for i := range v.Parts {
			parts = append(parts, c.draw(v.part(i, items(v.samples, i, len(v.Parts)))))
		}
		return expr.Bracket(expr.Tuple, parts)
	}
	shortest, longest := c.bounds(v, max(maxItems-3*v.depth, fewTop))
	size := strconv.Itoa(shortest) + ", " + strconv.Itoa(longest)
	if len(v.sizes) > 0 {
		size = v.sizes[0] + ", " + v.sizes[0]
	}
	if v.Kind == outline.Dict {
		keys := v.part(0, items(v.samples, 0, 2))
		keys.Unsigned = true
		key, item := c.draw(keys), c.draw(v.part(1, items(v.samples, 1, 2)))
		return fmt.Sprintf("dict(listOf([%s, %s], %s))", key, item, size)
	}
	list := fmt.Sprintf("listOf(%s, %s)", c.draw(v.part(0, items(v.samples, 0, 1))), size)
	if c.isSorted(v) {
		list = "sorted(" + list + ")"
	}
	if v.Kind != outline.List {
		return string(v.Kind) + "(" + list + ")"
	}
	return list
}
