package ops

import (
	"fmt"
	"math/bits"

	"github.com/trenta/trenta/conformance/internal/target/c/ctype"
)

// letter returns the runner's name for a type of number.
func letter(t *ctype.Type) byte {
	log := byte(bits.Len(uint(t.Size - 1)))
	switch t.Kind {
	case ctype.Bool:
		return 'y'
	case ctype.Float:
		return 'f' + log - 2
	case ctype.Unsigned:
		return 'A' + log
	}
	return 'a' + log
}

// layout tells the runner's function show how to read a type.
func (r *Run) layout(t *ctype.Type) string {
	switch {
	case t.Kind == ctype.Char:
		return "t 1"
	case t.Kind == ctype.Array && t.Elem.Kind == ctype.Char:
		return fmt.Sprintf("t %d", t.Len)
	}
	return r.layoutBy(t, r.layout)
}

// exactLayout is a layout that also shows a character array's bytes from its first 0 on.
func (r *Run) exactLayout(t *ctype.Type) string {
	if t.Kind == ctype.Char {
		return "T"
	}
	return r.layoutBy(t, r.exactLayout)
}

// layoutBy returns a type's layout, given those of its parts.
func (r *Run) layoutBy(t *ctype.Type, part func(*ctype.Type) string) string {
	switch {
	case t.IsNumber():
		return string(rune(letter(t)))
	case t.Kind == ctype.Pointer && t.Elem.Kind == ctype.Char:
		return "z"
	case t.Is(ctype.Pointer, ctype.Reference):
		return "p"
	case t.Kind == ctype.String:
		return "s"
	case t.Kind == ctype.Array:
		return fmt.Sprintf("[ %d %s", t.Len, elementLayout(t.Elem, part))
	case t.Kind == ctype.Vector:
		return fmt.Sprintf("v %d %s", t.Elem.Size, elementLayout(t.Elem, part))
	case t.Kind != ctype.Struct:
		r.fail("a value of the type %s cannot be shown; ask for its parts through a support function", t)
		return ""
	}
	text := fmt.Sprintf("{ %d", len(t.Fields))
	for _, f := range t.Fields {
		text += fmt.Sprintf(" %d %s", f.Offset, part(f.Type))
	}
	return text
}

func elementLayout(elem *ctype.Type, layout func(*ctype.Type) string) string {
	text := " " + layout(elem)
	return fmt.Sprintf("%d %d%s", elem.Size, len(text), text)
}
