package ops

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target/c/ctype"
)

// A kept is memory that a call must leave as it was. It is shown before and after.
type kept struct {
	function      string
	argument      int
	before, after *expr.Node
}

// call makes a call. With keeps, that must not change what its arguments point to.
func (r *Run) call(n *expr.Node, keeps bool) *expr.Node {
	f := r.Functions[n.Name]
	if f == nil || len(f.Params) != len(n.Args) {
		return r.fail("the header declares no function %s with %d parameters", n.Name, len(n.Args))
	}
	places, watched := make([]place, len(f.Params)), make([]*place, len(f.Params))
	for i, param := range f.Params {
		value := r.argument(param, n.Args[i])
		p, isStored := r.placeOf(value)
		if keeps && isStored && param.Is(ctype.Pointer, ctype.Reference) {
			watched[i] = new(p)
		}
		if !isStored || p.typ != param {
			p = r.make(param, value)
		}
		places[i] = p
	}
	if r.err != nil {
		r.err = fmt.Errorf("in the call of %s: %w", n.Name, r.err)
	}
	var afterwards []func()
	for i, p := range watched {
		if p != nil && p.typ.Kind == ctype.Pointer {
			p = new(r.deref(*p))
		}
		if p != nil {
			afterwards = append(afterwards, r.keep(n.Name, i, *p))
		}
	}
	result := r.callAt(f, places)
	for _, check := range afterwards {
		check()
	}
	if f.Result.Kind == ctype.Void {
		return null()
	}
	return r.node(result)
}

// callAt calls a function with the arguments at some places, and returns the place of its result.
func (r *Run) callAt(f *ctype.Function, arguments []place) place {
	result := r.allocate(f.Result, nil)
	r.emit("f %d %d %s", f.Index, len(arguments)+1, result)
	for _, p := range arguments {
		r.emit("%s", p)
	}
	return result
}

// argument runs the code of one. What is passed by address gets its memory now, so a variable shows what is written there.
func (r *Run) argument(param *ctype.Type, code *expr.Node) *expr.Node {
	value := r.eval(code)
	isNull := value.Op == expr.Null || code.Op == expr.Int && code.Name == "0" && param.Kind == ctype.Pointer
	if !param.Is(ctype.Pointer, ctype.Reference) || value.Op == stored || isNull {
		return value
	}
	p := r.pointee(param, value)
	value = r.node(p)
	if code.Op == expr.Variable || code.Op == expr.Let {
		r.bind(code.Name, value)
		r.Types[code.Name] = p.typ
		if param.Kind == ctype.Pointer && p.typ != param.Elem {
			r.Types[code.Name] = ctype.ArrayOf(param.Elem, param.Len) // its other lengths differ from case to case
		}
	}
	return value
}

// keep shows a place, and returns the function that shows it again after the call.
func (r *Run) keep(function string, argument int, p place) (afterwards func()) {
	layout := r.layout(p.typ)
	before := r.showPlace(p, layout)
	return func() { r.kept = append(r.kept, kept{function, argument, before, r.showPlace(p, layout)}) }
}

// surrounds reports whether a node is one of the built-in functions that go around a call.
func surrounds(n *expr.Node) bool {
	return n.Op == expr.Function && slices.Contains([]string{"printed", "typed", "unchanged", "leaked"}, n.Name)
}

// around runs such a function. It runs the call with inner, if the value is the call's own.
func (r *Run) around(n *expr.Node, inner func(*expr.Node) *expr.Node) *expr.Node {
	code := n.Args[len(n.Args)-1]
	between := func(begin, end string, t *ctype.Type) *expr.Node {
		r.emit("%s 0", begin)
		r.eval(code)
		p := r.allocate(t, nil)
		r.emit("%s 0 %s", end, p)
		return r.node(p)
	}
	switch n.Name {
	case "printed":
		return between("o", "O", stringType())
	case "leaked":
		return between("h", "H", &ctype.Type{Kind: ctype.Integer, Name: "long long", Size: 8})
	case "unchanged":
		if code.Op != expr.Native {
			return r.fail("unchanged takes a call of the submission, and %s is none", code)
		}
		return r.call(code, true)
	}
	text := r.eval(n.Args[0])
	if !text.Constant() {
		return r.fail("%s: what is typed must be known before the submission runs", n)
	}
	r.emit("i 0 %s", r.text(strings.TrimSuffix(joined(text), "\n")+"\n"))
	value := inner(code)
	r.emit("i 0 %s", r.text(""))
	return value
}
