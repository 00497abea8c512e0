package ops

import (
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target/c/ctype"
)

// Replay returns the operations with which a stand-in gives an answer, or "" if it cannot.
// They write only what the call has changed.
func (c *Compiler) Replay(name, arguments, answer string) string {
	s := c.signatureOf(name)
	before, after := s.read(arguments), s.read(answer)
	if before == nil || after == nil || len(after[0].Args) != 2 {
		return ""
	}
	r := c.standInRun(s)
	r.emit("b 0 0 0 =") // does nothing, but is not empty
	if printed := after[0].Args[1].Name; printed != "" {
		r.emit("P 0 %s", r.text(printed))
	}
	if s.Result.Kind != ctype.Void {
		r.store(place{typ: s.Result}, after[0].Args[0])
	}
	for i, param := range s.Params {
		switch p := argumentPlace(s.Function, i); param.Kind {
		case ctype.Pointer:
			r.changePointee(p, s.extents[i], before[1+i], after[1+i])
		case ctype.Reference:
			r.change(r.deref(p), before[1+i], after[1+i])
		}
	}
	for i, name := range s.globals {
		r.change(r.global(name), before[1+len(s.Params)+i], after[1+len(s.Params)+i])
	}
	if r.err != nil {
		return ""
	}
	return string(r.code)
}

func (r *Run) changePointee(pointer place, e *extent, before, after *expr.Node) {
	if identical(before, after) {
		return
	}
	array := r.deref(pointer).at(0, ctype.ArrayOf(e.elem, len(elements(before))))
	if e.inner == nil || len(before.Args) != len(after.Args) {
		r.change(array, before, after)
		return
	}
	for i := range before.Args {
		r.changePointee(array.at(i*pointerSize, e.elem), e.inner, before.Args[i], after.Args[i])
	}
}

// change turns one value at a place into another.
func (r *Run) change(p place, before, after *expr.Node) {
	old, parts := elements(before), elements(after)
	switch {
	case identical(before, after):
	case len(old) != len(parts) || !p.typ.Is(ctype.Array, ctype.Vector, ctype.Struct):
		r.store(p, after)
	case p.typ.Kind == ctype.Struct && len(parts) == len(p.typ.Fields):
		for i, f := range p.typ.Fields {
			r.change(p.at(f.Offset, f.Type), old[i], parts[i])
		}
	case p.typ.Kind == ctype.Struct:
		r.fail("%w", ErrNotPlain)
	default:
		elem := p.typ.Elem
		if p.typ.Kind == ctype.Vector {
			p = r.deref(p)
		}
		for i := range parts {
			r.change(p.at(i*elem.Size, elem), old[i], parts[i])
		}
	}
}
