package ops

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target/c/ctype"
)

func (r *Run) named(n *expr.Node) *expr.Node {
	constant, isConstant := r.Constants[n.Name]
	switch {
	case r.variables[n.Name] != nil:
		return r.variables[n.Name]
	case r.Globals[n.Name] != nil:
		return r.node(r.global(n.Name))
	case isConstant:
		return expr.Number(constant)
	case n.Name == "NULL":
		return null()
	case n.Op == expr.Class:
		return r.fail("%s is no constant of an enum that the header's functions use; write its value", n.Name)
	}
	return r.fail("%w: %s has no value", ErrUnset, n.Name)
}

func (r *Run) let(name string, code *expr.Node) *expr.Node {
	value := r.eval(code)
	if r.isGlobal(name) {
		return r.setGlobal(name, value)
	}
	if p, ok := r.placeOf(value); ok {
		if code.Op != expr.Native && code.Op != expr.New && p.typ.Kind != ctype.Array && p.typ.IsPlain() {
			value = r.node(r.make(p.typ, value))
		}
		r.Types[name] = p.typ
	}
	r.bind(name, value)
	return value
}

func (r *Run) field(owner, code *expr.Node) *expr.Node {
	p, ok := r.placeOf(owner)
	if !ok {
		return r.fail("%s: %s is no struct; make one with new", code, code.Args[0])
	}
	if p.typ.Kind == ctype.Pointer {
		p = r.deref(p)
	}
	i := slices.IndexFunc(p.typ.Fields, func(f ctype.Field) bool { return f.Name == code.Name })
	if i < 0 || p.typ.Kind != ctype.Struct {
		return r.fail("%s: %s is no plain struct with a field %s", code, p.typ, code.Name)
	}
	return r.node(p.at(p.typ.Fields[i].Offset, p.typ.Fields[i].Type))
}

func (r *Run) element(array, index, code *expr.Node) *expr.Node {
	i, err := index.Int()
	p, isStored := r.placeOf(array)
	switch {
	case err != nil || i < 0:
		return r.fail("%s: an index must be 0 or more, and known before the submission runs", code)
	case array.Op == expr.List && i < len(array.Args):
		return array.Args[i]
	case array.Op == expr.String && i < len(array.Name):
		return &expr.Node{Op: expr.Char, Name: array.Name[i : i+1]}
	case isStored && p.typ.Is(ctype.Pointer, ctype.Vector):
		return r.node(r.deref(p).at(i*p.typ.Elem.Size, p.typ.Elem))
	case isStored && p.typ.Kind == ctype.Array && (i < room(p.typ) || p.typ.Len == 0):
		return r.node(p.at(i*p.typ.Elem.Size, p.typ.Elem))
	}
	return r.fail("%s: there is no element %d", code, i)
}

// setElement sets an element of an array, which is the value of some code.
func (r *Run) setElement(code, array, index, value *expr.Node) {
	element := r.element(array, index, &expr.Node{Op: expr.Index, Args: []*expr.Node{code, index}})
	if r.err != nil {
		return
	}
	if p, ok := r.placeOf(element); ok && array.Op == stored {
		r.store(p, value)
		return
	}
	// No function has had the array yet, so it has no type and no memory.
	i, _ := index.Int() // element has checked it
	changed := &expr.Node{Op: expr.List, Args: elements(array)}
	changed.Args[i] = value
	if array.Op == expr.String {
		changed = expr.Text(joined(changed))
	}
	switch code.Op {
	case expr.Variable:
		r.bind(code.Name, changed)
	case expr.Index:
		r.setElement(code.Args[0], r.eval(code.Args[0]), r.eval(code.Args[1]), changed)
	default:
		r.fail("%s is no variable, so its elements cannot be set", code)
	}
}

// isGlobal reports whether setting a name sets a variable of the submission.
func (c *Compiler) isGlobal(name string) bool {
	return c.Globals[name] != nil && !c.Globals[name].Const
}

func (r *Run) global(name string) place {
	r.registers++
	r.emit("g %d %d %s", r.registers, r.Globals[name].Index, name)
	return place{r.registers, 0, r.Globals[name].Type}
}

// setGlobal stores a value. As with a parameter, a small board in a large array reads back as small as it went in.
func (r *Run) setGlobal(name string, value *expr.Node) *expr.Node {
	p, rows := r.global(name), value.Args
	isBoard := p.typ.Kind == ctype.Array && value.Op == expr.List && !isBuffer(value) && len(rows) > 0 &&
		!slices.ContainsFunc(rows, func(row *expr.Node) bool { return elements(row) == nil }) &&
		(p.typ.Elem.Kind == ctype.Array || p.typ.Elem.IsNumber() && rows[0].Op == expr.List)
	if isBoard {
		if board := shape(&ctype.Type{Kind: ctype.Array, Elem: p.typ.Elem}, value); board.Size <= p.typ.Size {
			p.typ = filledPart(board, 0, value)
			p.typ.Size = r.Globals[name].Type.Size
		}
	}
	r.store(p, value)
	r.bind(name, r.node(p))
	r.sizes[name] = value
	return r.variables[name]
}

// size returns the value of code that must be known before the submission runs.
func (r *Run) size(code *expr.Node) (int, error) {
	known, err := expr.Scope{Values: r.sizes}.Fold(code)
	if err != nil {
		known = code
	}
	return r.eval(known).Int()
}
