// Package ops turns the statements of suites and ways into the operations of the runner, which is the C that runs beside
// a submission, and the runner's replies into values. All that can be worked out without the submission is done here.
//
// A register holds an address, and a PLACE is a register and an offset. The operations are:
//
//	n REGISTER SIZE =HEX        allocate zeroed memory that starts with these bytes
//	N REGISTER SIZE =HEX        the same, but a use of the memory after it gives the fault "unsure"
//	b SIZE PLACE =HEX           store these bytes, and zeros up to the size
//	g REGISTER INDEX NAME       find a global variable
//	d REGISTER PLACE            load a pointer
//	D REGISTER PLACE COUNT      the same, but it may be NULL if the int at the place COUNT is 0
//	p 0 PLACE FROM              store the address of a place
//	c SIZE PLACE FROM           copy bytes
//	s 0 PLACE FROM              make a std::string of a C string; S copies one
//	x 0 PLACE FROM LETTER TO    convert a number
//	f INDEX COUNT PLACE...      call a function; the first place takes its result
//	w 0 PLACE LAYOUT            show a value
//	l 0 PLACE COUNT LETTER ...  show so many elements as the number at the place COUNT says
//	i 0 PLACE                   make this text the standard input
//	o 0, O 0 PLACE              begin to capture the standard output; end that, and store a pointer to the text
//	P 0 PLACE                   print this text, if the output is being captured
//	h 0, H 0 PLACE              begin to count the bytes that calls do not free; end that, and store the count
//	a 0 PLACE                   note a pointer among the arguments of a stand-in
//	k 0                         make this the last request of its process, and seal the instructor's code
//	t NUMBER                    log the jumps of a program that is built for tracing under this number
package ops

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target/c/ctype"
	"github.com/trenta/trenta/engine"
)

// pointerSize is the submission's, which runs on this machine.
const pointerSize = strconv.IntSize / 8

// ErrUnset says that a statement needs a variable that no statement of its run has set.
var ErrUnset = errors.New("nothing has been set up")

// These nodes stand for what only the runner knows. Each has an index for its name.
const (
	stored expr.Op = "stored" // a place of the run
	shown  expr.Op = "shown"  // a value of the reply
)

// A Compiler serves one submission.
type Compiler struct {
	*ctype.Interface
	symbols map[string]*expr.Node
	// seen has the type that each variable last had, for writing calls.
	seen Types
}

// Types has the types of variables, by name.
type Types map[string]*ctype.Type

// Note tells [Compiler.Write] the types of a run's variables.
func (c *Compiler) Note(types Types) { maps.Copy(c.seen, types) }

// NewCompiler returns a compiler for some functions.
func NewCompiler(functions *ctype.Interface, format *engine.Format) *Compiler {
	return &Compiler{functions, symbolsByText(format), Types{}}
}

// A place is where a value is in the runner's memory.
type place struct {
	register, offset int
	typ              *ctype.Type
}

func (p place) String() string { return strconv.Itoa(p.register) + " " + strconv.Itoa(p.offset) }

func (p place) at(offset int, t *ctype.Type) place { return place{p.register, p.offset + offset, t} }

// A Run compiles statements that share their variables. It keeps the first error, and after one gives harmless values.
type Run struct {
	*Compiler
	Types     Types
	variables map[string]*expr.Node
	// sizes has the number that each global variable was last set to, which may be the size of a grid.
	sizes     map[string]*expr.Node
	places    []place
	registers int
	// compiled has the requests that can be sent again as they are, since no variable has been bound since.
	compiled map[string]Request

	code  []byte
	shown int
	kept  []kept
	err   error
}

// NewRun returns a run without variables.
func (c *Compiler) NewRun() *Run {
	return &Run{Compiler: c, Types: Types{}, variables: map[string]*expr.Node{}, sizes: map[string]*expr.Node{}}
}

// A Request is a compiled statement.
type Request struct {
	Code   string
	result *expr.Node
	kept   []kept
}

// Compile translates the run's next statement, in which no way is left. A key, unless empty, names it for [Run.Again].
func (r *Run) Compile(statement *expr.Node, key string) (Request, error) {
	if r.compiled == nil {
		r.compiled = map[string]Request{}
	}
	r.code, r.shown, r.kept, r.err = r.code[:0], 0, nil, nil
	result := r.show(statement)
	request := Request{string(r.code), result, r.kept}
	if key != "" && r.compiled != nil && r.err == nil {
		r.compiled[key] = request
	}
	return request, r.err
}

// Again returns the request for an earlier statement, if that still means the same.
func (r *Run) Again(key string) (Request, bool) {
	request, ok := r.compiled[key]
	return request, ok
}

func (r *Run) bind(name string, value *expr.Node) { r.variables[name], r.compiled = value, nil }

func (r *Run) emit(format string, args ...any) { r.code = fmt.Appendf(r.code, " "+format, args...) }

func (r *Run) fail(format string, args ...any) *expr.Node {
	if r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
	return null()
}

func null() *expr.Node { return &expr.Node{Op: expr.Null} }

func (r *Run) node(p place) *expr.Node {
	if p.typ.Kind == ctype.Reference {
		p = r.deref(p)
	}
	r.places = append(r.places, p)
	return &expr.Node{Op: stored, Name: strconv.Itoa(len(r.places) - 1)}
}

func (r *Run) placeOf(n *expr.Node) (place, bool) {
	if n.Op != stored {
		return place{}, false
	}
	i, _ := strconv.Atoi(n.Name) // node wrote it
	return r.places[i], true
}

// deref returns the place that a pointer, a reference or a vector points to.
func (r *Run) deref(p place) place {
	r.registers++
	r.emit("d %d %s", r.registers, p)
	return place{r.registers, 0, p.typ.Elem}
}

// eval runs code. It returns a constant, a stored value, or a list of such.
func (r *Run) eval(n *expr.Node) *expr.Node {
	switch n.Op {
	case expr.Variable, expr.Class:
		return r.named(n)
	case expr.Let:
		return r.let(n.Name, n.Args[0])
	case expr.Native:
		return r.call(n, false)
	}
	if surrounds(n) {
		return r.around(n, r.eval)
	}
	args := make([]*expr.Node, len(n.Args))
	for i, arg := range n.Args {
		args[i] = r.eval(arg)
	}
	evaluated := &expr.Node{Op: n.Op, Name: n.Name, Args: args}
	switch {
	case r.err != nil:
		return null()
	case n.Op == expr.Sequence:
		return args[len(args)-1]
	case n.Op == expr.List || n.Constant():
		return evaluated
	case n.Op == expr.New && r.Structs[n.Name] != nil:
		return r.node(r.make(r.Structs[n.Name], &expr.Node{Op: expr.List, Args: args}))
	case n.Op == expr.New:
		return r.fail("no function of the header uses a struct %s", n.Name)
	case n.Op == expr.Get:
		return r.field(args[0], n)
	case n.Op == expr.Set:
		if p, ok := r.placeOf(r.field(args[0], n)); ok {
			r.store(p, args[1])
		}
		return null()
	case n.Op == expr.Store:
		r.setElement(n.Args[0], args[0], args[1], args[2])
		return null()
	case n.Op == expr.Index:
		return r.element(args[0], args[1], n)
	case n.Op == expr.Call:
		return r.fail("%s: only functions can be called; put the call of a method in a support function", n)
	case slices.ContainsFunc(args, func(arg *expr.Node) bool { return !arg.Constant() }):
		return r.fail("%s is worked out after the submission has replied, so it cannot be stored or passed; use a support function", n)
	}
	value, err := r.fold(evaluated)
	if err != nil {
		return r.fail("%w", err)
	}
	return value
}
