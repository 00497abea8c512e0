package ops

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target/c/ctype"
)

// An extent says how many elements a pointer among a function's parameters points to. It may be a guess: one that is
// too large does no harm, and with one that is too small the reference meets a guard page and gives no answer.
type extent struct {
	// rule is one of the runner's, below.
	rule byte
	// The number is count, times the value of each parameter that factors lists.
	count   int
	factors []int
	// elem has a size, so the rows of an array whose width varies lie end to end.
	elem *ctype.Type
	// inner is the extent of each element, if that is a pointer too.
	inner *extent
}

// All rules but the first take the rest of the memory instead, where the pointer is into a value of the suite.
const (
	declared  = 'e' // the number
	guessed   = 'u' // the number
	unknown   = 'r' // none
	text      = 'z' // the number or the string, whichever is longer
	textSpace = 'Z' // the same, with the zeros after the string
)

var (
	dimension     = regexp.MustCompile(`\[\s*(?:static\s|const\s|restrict\s)*\s*([^\]]*?)\s*\]`)
	parameterName = regexp.MustCompile(`(\w+)\s*(?:\[.*)?$`)
	widthName     = regexp.MustCompile(`(?i)^w$|(cols|columns|width)$`)
	lengthName    = regexp.MustCompile(`^(?i:[nmhw]|sz|cnt|dim|side|cap|capacity|max)\d?$|^(n_|num|n[A-Z])|` +
		`(?i:len|length|size|count|rows|height|cols|columns|width)\d?$`)
	constWord = regexp.MustCompile(`\bconst\b`)
)

func nameOf(parameter string) string {
	if match := parameterName.FindStringSubmatch(parameter); match != nil {
		return match[1]
	}
	return ""
}

// extentOf returns the extent of a function's parameter that is a pointer, or nil if it does not point to plain data.
func extentOf(f *ctype.Function, i int) *extent {
	if len(f.Written) != len(f.Params) {
		return nil
	}
	e := &extent{rule: declared, count: max(f.Params[i].Len, 1), elem: f.Params[i].Elem}
	dimensions := dimension.FindAllStringSubmatch(f.Written[i], -1)
	parameterFor := func(level int) int {
		return slices.IndexFunc(f.Written, func(p string) bool {
			return level < len(dimensions) && nameOf(p) == dimensions[level][1]
		})
	}
	for level := 1; e.elem.Kind == ctype.Array && e.elem.Size == 0; level++ {
		e.elem, e.factors = e.elem.Elem, append(e.factors, parameterFor(level))
	}
	rows, cols := lengthsFor(f, i, e.factors)
	switch first := parameterFor(0); {
	case first >= 0:
		e.factors = append(e.factors, first)
	case f.Params[i].Len > 0:
	case e.elem.Kind == ctype.Array || e.elem.Kind == ctype.Pointer || len(e.factors) > 0:
		e.guess(f.Written[i], unknown, rows)
	case len(dimensions) > 0:
		e.guess(f.Written[i], unknown, slices.Concat(rows, cols))
	default:
		e.guess(f.Written[i], guessed, slices.Concat(rows, cols))
	}
	if e.elem.Kind == ctype.Pointer {
		e.inner = &extent{count: 1, elem: e.elem.Elem}
		if len(cols) == 0 && e.inner.elem.Kind != ctype.Char {
			cols = rows // it is square
		}
		e.inner.guess(f.Written[i], unknown, cols)
	}
	if slices.Contains(e.factors, -1) || !e.elem.IsData() && (e.inner == nil || !e.inner.elem.IsData()) {
		return nil
	}
	return e
}

// guess sets the rule for a parameter without a declared length, given those that seem to be its lengths.
func (e *extent) guess(parameter string, otherwise byte, lengths []int) {
	e.rule, e.factors = otherwise, append(e.factors, lengths...)
	switch {
	case e.elem.Kind == ctype.Char && constWord.MatchString(parameter):
		e.rule = text
	case e.elem.Kind == ctype.Char:
		e.rule = textSpace
	case len(lengths) > 0:
		e.rule = guessed
	}
}

// lengthsFor returns the parameter that is named like the length of another, and then the one for its width.
// Each list has at most one. They follow it, or else come before the first pointer.
func lengthsFor(f *ctype.Function, i int, taken []int) (rows, cols []int) {
	firstPointer := slices.IndexFunc(f.Params, func(t *ctype.Type) bool { return t.Kind == ctype.Pointer })
	for k := range f.Params {
		j := (i + k) % len(f.Params)
		name := nameOf(f.Written[j])
		switch {
		case j < i && j > firstPointer, slices.Contains(taken, j):
		case !f.Params[j].Is(ctype.Integer, ctype.Unsigned) || !lengthName.MatchString(name):
		case widthName.MatchString(name) && cols == nil:
			cols = []int{j}
		case rows == nil:
			rows = []int{j}
		case cols == nil && nameOf(f.Written[rows[0]])+name == "nm", cols == nil && nameOf(f.Written[rows[0]])+name == "mn":
			cols = []int{j}
		}
	}
	return rows, cols
}

// pointeeLayout returns the layout of a pointer with this extent, in a stand-in for a function.
func (r *Run) pointeeLayout(f *ctype.Function, e *extent) string {
	var factors strings.Builder
	for _, i := range e.factors {
		fmt.Fprintf(&factors, " %s %c", argumentPlace(f, i), letter(f.Params[i]))
	}
	layout := r.exactLayout
	if e.inner != nil {
		layout = func(*ctype.Type) string { return r.pointeeLayout(f, e.inner) }
	}
	return fmt.Sprintf("* %c %d %d%s %s", e.rule, e.count, len(e.factors), &factors, elementLayout(e.elem, layout))
}
