package ops

import (
	"cmp"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target/c/ctype"
)

// pointee makes what a pointer or a reference to a value points at: an array as long as the value, or a single object.
func (r *Run) pointee(pointer *ctype.Type, value *expr.Node) place {
	if pointer.Kind == ctype.Reference {
		return r.make(pointer.Elem, value)
	}
	return r.make(filledPart(pointeeType(pointer.Elem, value), pointer.Len, value), value)
}

// filledPart returns the type of an array that has room for its declared length, but shows only what a value fills.
// So a small board in an int[8][8] comes back as small as it went in.
func filledPart(t *ctype.Type, declared int, value *expr.Node) *ctype.Type {
	if t.Kind != ctype.Array || elements(value) == nil {
		return t
	}
	part := *t
	part.Size = max(t.Size, declared*t.Elem.Size)
	switch {
	case t.Elem.Kind == ctype.Char: // a string may grow
		part.Len = max(t.Len, declared)
	case t.Elem.Kind == ctype.Array && t.Elem.Elem.Kind != ctype.Char:
		row, widest := *t.Elem, 0
		for _, filled := range value.Args {
			widest = max(widest, len(elements(filled)))
		}
		row.Len = min(row.Len, cmp.Or(widest, row.Len))
		part.Elem = &row
	}
	return &part
}

// room returns the number of elements that fit in an array.
func room(t *ctype.Type) int {
	if t.Elem.Size == 0 {
		return t.Len
	}
	return t.Size / t.Elem.Size
}

func pointeeType(elem *ctype.Type, value *expr.Node) *ctype.Type {
	parts := elements(value)
	isRecord := elem.Kind == ctype.Struct && len(parts) > 0 && parts[0].Op != expr.List && parts[0].Op != stored &&
		!isBuffer(value)
	if parts == nil || isRecord {
		return elem
	}
	t := shape(&ctype.Type{Kind: ctype.Array, Elem: elem}, value)
	if t.Elem.Kind == ctype.Char && value.Op == expr.String {
		return ctype.ArrayOf(t.Elem, t.Len+1)
	}
	if cell := t.Elem; !isBuffer(value) && (cell.Kind == ctype.Char || cell.Kind == ctype.Array && cell.Elem.Kind == ctype.Char) {
		t.Size++ // whoever takes it for a string finds its end
	}
	return t
}

// shape gives an array the lengths that it lacks from a value. Rows that go to a pointer to numbers lie one after another.
func shape(t *ctype.Type, value *expr.Node) *ctype.Type {
	parts := elements(value)
	isRow := value.Op == expr.List || value.Op == expr.String && len(value.Name) > 1 && t.Kind == ctype.Char
	switch {
	case t.IsNumber() && isRow:
		return shape(&ctype.Type{Kind: ctype.Array, Elem: t}, value)
	case t.Kind != ctype.Array || t.Size > 0:
		return t
	case len(parts) == 0:
		return ctype.ArrayOf(t.Elem, t.Len)
	}
	return ctype.ArrayOf(shape(t.Elem, parts[0]), max(t.Len, len(parts)))
}
