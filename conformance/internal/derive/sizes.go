package derive

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/outline"
)

// The names of the parameters that give a size, or a place in a collection.
var (
	lengthName = regexp.MustCompile(`^([nmN]|n[a-z\d]|n_\w+|n[A-Z]\w*)$|(?i:len|length|size|count|cap|capacity)[_\dA-Za-z]?$|^(len|num|size)`)
	rowsName   = regexp.MustCompile(`(?i)rows$|^(h|height)$`)
	colsName   = regexp.MustCompile(`(?i)(cols|columns)$|^(w|width)$`)
	placeName  = regexp.MustCompile(`(?i)^([ijrcxy]|idx)\d?$|(row|col|column|index|pos|position)\d?$`)
	columnName = regexp.MustCompile(`(?i)^[jcx]\d?$|(col|column)\d?$`)
	// measures matches code that asks a collection for its length or its items.
	measures = regexp.MustCompile(`\blen\(|\.length\b|\.size\(|\bfor\b.*(\bin [a-qs-z]| : )`)
)

// isGrid reports whether a value is a list of rows that have one length.
func (c *call) isGrid(v value) bool {
	if v.Kind != outline.List || len(v.Parts) == 0 {
		return false
	}
	rows := slices.DeleteFunc(slices.Clone(v.samples), func(n *expr.Node) bool { return len(n.Args) == 0 })
	ragged := slices.ContainsFunc(rows, func(n *expr.Node) bool { return len(distinct(lengths(n.Args))) > 1 })
	ofTexts := v.Parts[0].Kind == outline.Text && matches(c.own, `NAME\[[^\]]*\](\[|\.charAt)`, v.name)
	return !ragged && (v.Parts[0].Kind == outline.List || ofTexts)
}

// drawSizes names the lengths on which several arguments must agree, and gives the parameters that stand for them.
func (c *call) drawSizes() {
	var shared, sharedGrid []string
	indexed := slices.ContainsFunc(c.values, c.isPlace)
	for i, v := range c.values {
		switch at := c.sizeParam(i, lengthName); {
		case v.Counted && v.Writable && outputName.MatchString(v.name):
			if at > i && c.args[at] == "" && !slices.ContainsFunc(c.values[i+1:at], func(v value) bool { return v.Counted }) &&
				slices.ContainsFunc(c.values, func(v value) bool { return v.Kind == outline.Text }) {
				c.args[at] = strconv.Itoa(bufferSize)
			}
		case c.isGrid(v):
			if sharedGrid == nil {
				sharedGrid = c.drawSides(i)
			}
			c.values[i].sizes = sharedGrid
		case v.Kind == outline.List && c.sizeParam(i, rowsName) >= 0 && c.sizeParam(i, colsName) >= 0: // its rows are laid end to end
			sides := c.drawSides(i)
			c.values[i].sizes = []string{sides[0] + " * " + sides[1]}
		case v.Counted && v.Length == 0 && v.Kind == outline.List && !matches(c.own, `NAME\[`, v.name) && matches(c.own, `\*\s*NAME`, v.name):
			c.values[i].sizes = []string{"1"} // it points to one value
		case at >= 0 && (v.Kind == outline.List || v.Kind == outline.Text && matches(c.own, `[<=-]\s*NAME|NAME\s*-`, c.values[at].name)):
			c.values[i].sizes = []string{c.drawSize(at, "", v, maxItems, indexed)}
		case v.Kind == outline.List && indexed || (v.Kind == outline.List || v.Kind == outline.Text) && (c.same || c.within):
			if shared == nil {
				shared = []string{c.drawSize(-1, "n", v, maxItems, indexed)}
			}
			c.values[i].sizes = shared
		}
	}
}

// sizeParam returns the place of the parameter that gives a size of a collection: the next with such a name, or else the last before it.
func (c *call) sizeParam(of int, name *regexp.Regexp) int {
	found := -1
	for i, v := range c.values {
		if c.values[of].Counted && v.Kind == outline.Int && name.MatchString(v.name) && found < of {
			found = i
		}
	}
	return found
}

// drawSize names a length, which is the argument at a place unless that is negative.
func (c *call) drawSize(at int, name string, v value, usual int, nonEmpty bool) string {
	if at >= 0 && c.args[at] != "" {
		return c.args[at]
	}
	if at >= 0 {
		name, usual, v.Length, v.samples = c.values[at].name, min(usual, cmp.Or(v.Length, usual)), 0, nil
	}
	shortest, longest := c.bounds(v, usual)
	if nonEmpty {
		shortest = max(shortest, 1)
	}
	size := strconv.Itoa(longest)
	if shortest < longest {
		size = c.let(name, between(shortest, longest))
	}
	if at >= 0 {
		c.args[at] = size
	}
	return size
}

// drawSides names the numbers of rows and of columns of the grid at a place.
func (c *call) drawSides(i int) []string {
	grid := c.values[i]
	row := grid.part(0, items(grid.samples, 0, 1))
	if len(grid.samples) > 0 && !grid.Counted && !measures.MatchString(c.all) { // then the code knows its size
		grid.Length, row.Length = len(grid.samples[0].Args), append(lengths(row.samples), 0)[0]
	}
	if len(distinct(lengths(grid.samples))) != 1 || len(grid.samples) == 1 {
		row.samples = nil // the rows of one grid are always alike
	}
	rowsAt, colsAt := c.sizeParam(i, rowsName), c.sizeParam(i, colsName)
	if at := c.sizeParam(i, lengthName); rowsAt < 0 && at >= 0 {
		rowsAt, colsAt = at, at
		if at+1 < len(c.values) && c.values[at+1].Kind == outline.Int && lengthName.MatchString(c.values[at+1].name) {
			colsAt++
		}
	}
	// The longest line that the code looks for, such as four in a row, must fit.
	side := max(maxSide, slices.Max(append(slices.DeleteFunc(slices.Clone(c.numbers), func(n int) bool { return n > maxSide }), 0))+2)
	rows := c.drawSize(rowsAt, "height", grid, side, true)
	if c.same && colsAt < 0 && row.Length == 0 {
		return []string{rows, rows}
	}
	return []string{rows, c.drawSize(colsAt, "width", row, side, true)}
}

// isPlace reports whether a parameter looks like an index.
func (c *call) isPlace(v value) bool {
	used := matches(c.all, `(\[|\.get\(|\.charAt\()\s*NAME\s*[\])]`, v.name)
	return v.Kind == outline.Int && (used || placeName.MatchString(v.name) && (len(v.name) > 1 || slices.ContainsFunc(c.values, c.isGrid)))
}

// place draws an index into the first collection, if the parameter is one. It goes past the ends only if the code tests for that.
func (c *call) place(v value) string {
	i := slices.IndexFunc(c.values, func(v value) bool { return len(v.sizes) > 0 })
	if i >= 0 && c.within && v.Kind == outline.Int && !c.isPlace(v) {
		return between(c.least(), c.values[i].sizes[0])
	} else if i < 0 || !c.isPlace(v) {
		return ""
	}
	sizes := c.values[i].sizes
	size := sizes[0]
	if matches(c.all, `\]\[NAME`, v.name) || columnName.MatchString(v.name) && !matches(c.all, `\w\[NAME\]\[`, v.name) {
		size = sizes[len(sizes)-1]
	}
	inside := between(0, size+" - 1")
	if n, err := strconv.Atoi(size); err == nil {
		inside = between(0, n-1)
	}
	if matches(c.own, testsSign, v.name) {
		return oneOf(inside, between(-1, size))
	}
	return inside
}
