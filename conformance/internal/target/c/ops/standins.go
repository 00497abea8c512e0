package ops

import (
	"errors"
	"maps"
	"slices"
	"strconv"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target/c/ctype"
)

// The arguments of a stand-in's call are the runner's text of an empty list, of each parameter, with what a pointer
// points to in its place, and of each global variable that is passed. An answer has the same after the call, but its
// list holds the result and what was printed.

// ErrNotPlain says that a call does not take and give plain data.
var ErrNotPlain = errors.New("it does not take and give plain data")

// maxPassedGlobal is the size of the largest global variable that goes with each call.
const maxPassedGlobal = 4 << 10

// PassedGlobals returns the names of the global variables that go with each call, in order.
func (c *Compiler) PassedGlobals() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(c.Globals)), func(name string) bool {
		t := c.Globals[name].Type
		return !c.isGlobal(name) || !t.IsData() || t.Size > maxPassedGlobal
	})
}

// A signature is what a stand-in needs to know of a function.
type signature struct {
	*ctype.Function
	// extents has an entry for each parameter, which is nil unless it is a pointer.
	extents []*extent
	globals []string
}

// signatureOf returns nil for a function that does not take and give plain data.
func (c *Compiler) signatureOf(name string) *signature {
	f := c.Functions[name]
	if f == nil || f.Result.Kind != ctype.Void && !f.Result.IsData() && !isString(f.Result) {
		return nil
	}
	s := &signature{f, make([]*extent, len(f.Params)), c.PassedGlobals()}
	for i, param := range f.Params {
		if param.Kind == ctype.Pointer {
			s.extents[i] = extentOf(f, i)
		}
		if s.extents[i] == nil && !param.IsData() && (param.Kind != ctype.Reference || !param.Elem.IsData()) {
			return nil
		}
	}
	return s
}

func isString(t *ctype.Type) bool { return t.Kind == ctype.Pointer && t.Elem.Kind == ctype.Char }

// read returns the values of some arguments or of an answer, or nil if they are too few or too many.
func (s *signature) read(text string) []*expr.Node {
	if values, _ := readValues(text, 0); s != nil && len(values) == 1+len(s.Params)+len(s.globals) {
		return values
	}
	return nil
}

// argumentPlace returns where a stand-in finds an argument.
func argumentPlace(f *ctype.Function, i int) place { return place{i + 1, 0, f.Params[i]} }

// standInRun returns a run whose first registers are those of a stand-in's result and arguments.
func (c *Compiler) standInRun(s *signature) *Run {
	r := c.NewRun()
	r.registers = len(s.Params)
	return r
}

// StandIn returns the field of the runner's line "standins" for a function.
func (c *Compiler) StandIn(name string) string {
	s := c.signatureOf(name)
	if s == nil {
		return strconv.Itoa(c.Functions[name].Index)
	}
	r := c.standInRun(s)
	r.showPlace(place{}, "{ 0")
	for i, param := range s.Params {
		if param.Is(ctype.Pointer, ctype.Reference) {
			r.emit("a 0 %s", argumentPlace(s.Function, i))
		}
	}
	for i, param := range s.Params {
		switch p := argumentPlace(s.Function, i); param.Kind {
		case ctype.Pointer:
			r.showPlace(p, r.pointeeLayout(s.Function, s.extents[i]))
		case ctype.Reference:
			r.showExact(r.deref(p))
		default:
			r.showExact(p)
		}
	}
	for _, name := range s.globals {
		r.showExact(r.global(name))
	}
	return strconv.Itoa(s.Index) + string(r.code)
}

func (r *Run) showExact(p place) *expr.Node { return r.showPlace(p, r.exactLayout(p.typ)) }

// Invoke returns the request that makes a stand-in's call of the function itself. Its result is for [AnswerText].
func (c *Compiler) Invoke(name, arguments string) (Request, error) {
	s := c.signatureOf(name)
	values := s.read(arguments)
	if values == nil {
		return Request{}, ErrNotPlain
	}
	r, values := c.NewRun(), values[1:]
	r.emit("o 0 k 0")
	// Each of the last is a place, a list of them, or a constant that the call cannot change.
	places, last := make([]place, len(s.Params)), slices.Clone(values)
	var afterwards []func()
	for i, param := range s.Params {
		switch param.Kind {
		case ctype.Pointer:
			places[i] = r.allocate(param, nil)
			last[i] = r.point(places[i], s.extents[i], values[i], func(rows place) {
				afterwards = append(afterwards, r.keepAddresses(rows))
			})
		case ctype.Reference:
			last[i] = r.node(r.make(param.Elem, values[i]))
			places[i] = r.make(param, last[i])
		default:
			places[i] = r.make(param, values[i])
		}
	}
	for i, name := range s.globals {
		p := r.global(name)
		r.store(p, values[len(s.Params)+i])
		last[len(s.Params)+i] = r.node(p)
	}
	result, answer := r.callAt(s.Function, places), null()
	if s.Result.Kind != ctype.Void {
		answer = r.node(result)
	}
	printed := r.allocate(stringType(), nil)
	r.emit("O 0 %s", printed)
	answer = &expr.Node{Op: expr.List, Args: []*expr.Node{answer, r.node(printed)}}
	for _, check := range afterwards {
		check()
	}
	answer = (&expr.Node{Op: expr.List, Args: append([]*expr.Node{answer}, last...)}).Rewrite(func(n *expr.Node) *expr.Node {
		if p, ok := r.placeOf(n); ok {
			return r.showExact(p)
		}
		return n
	})
	return Request{string(r.code), answer, r.kept}, r.err
}

// point sets a pointer to guarded memory that holds a value, and returns that. It tells of an array of pointers.
func (r *Run) point(pointer place, e *extent, value *expr.Node, onRows func(place)) *expr.Node {
	parts := elements(value)
	if parts == nil {
		return null()
	}
	t, m := ctype.ArrayOf(e.elem, len(parts)), &image{}
	if e.inner == nil {
		r.fill(m, 0, t, value)
	}
	r.registers++
	r.emit("N %d %d =%x", r.registers, t.Size, m.bytes)
	array := m.finish(place{r.registers, 0, t})
	r.emit("p 0 %s %s", pointer, array)
	if e.inner == nil {
		return r.node(array)
	}
	rows := &expr.Node{Op: expr.List}
	for i, part := range parts {
		rows.Args = append(rows.Args, r.point(array.at(i*pointerSize, e.elem), e.inner, part, nil))
	}
	onRows(array)
	return rows
}

// keepAddresses is [Run.keep] for an array of pointers, since an answer cannot say that they have moved.
func (r *Run) keepAddresses(rows place) (afterwards func()) {
	return r.keep("", 0, rows.at(0, ctype.ArrayOf(&ctype.Type{Kind: ctype.Unsigned, Size: pointerSize}, rows.typ.Len)))
}
