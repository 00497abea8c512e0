package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A helper is a function of the instructor's that a suite calls outside the submission's process. These are where.
const (
	inReference = "reference"
	inSupport   = "support"
)

// Helpers calls helpers.
type Helpers interface {
	// Typed reports whether the reference is a library, whose functions can be called.
	Typed() bool
	// Call evaluates statements for a script. It returns the last value, or the first that is a fault.
	Call(s *Script, statements []*expr.Node) (Value, error)
}

type helperError struct{ error }

func (e helperError) Unwrap() error { return e.error }

// IsHelperError reports whether an error says that helpers could not be asked, which no value can cause.
func IsHelperError(err error) bool {
	_, is := errors.AsType[helperError](err)
	return is
}

// HelperName returns the whole name of the helper that a node calls, such as "reference.solve", or else "".
func HelperName(n *expr.Node) string {
	if n.Op != expr.Call {
		return ""
	}
	place := n.Args[0]
	if place.Op == expr.Get {
		place = place.Args[0]
	}
	if place.Op != expr.Variable || place.Name != inReference && place.Name != inSupport {
		return ""
	}
	return n.Args[0].String() + "." + n.Name
}

// isData reports whether another process can make a value: it is constant, or an object made of constants.
func isData(n *expr.Node) bool {
	made := n.IsCollection() || n.Op == expr.New || n.Op == expr.Keyword
	return n.Constant() || made && !slices.ContainsFunc(n.Args, func(part *expr.Node) bool { return !isData(part) })
}

// helper works out a call of one. A way of its name comes first, and gets the script's board.
func (in *instance) helper(name string, n *expr.Node) (*expr.Node, error) {
	args := n.Args[1:]
	place, function, _ := strings.Cut(name, ".")
	if i := slices.IndexFunc(args, func(arg *expr.Node) bool { return !isData(arg) }); i >= 0 {
		return in.later(fmt.Errorf("%s runs outside the submission, so it cannot be given %s; write want CALL satisfies %[1]s(…, result)", name, args[i]))
	}
	way := in.Library.Families[function]
	statements := []*expr.Node{{Op: expr.Helper, Name: name, Args: args}}
	switch {
	case place == inSupport:
	case !in.Helpers.Typed() || in.isQuery(function) || slices.Contains([]string{Load, Move, Show}, function):
		return in.query(function, args)
	case way != nil && len(way.Params) != len(args):
		return nil, fmt.Errorf("%s is answered by the way %s, which takes other arguments", name, way.Signature)
	case way != nil && in.board() != nil && in.Library.Families[Load] != nil:
		statements = []*expr.Node{expr.Apply(Load, in.values["config"]), expr.Apply(function, args...)}
	case way != nil:
		statements = []*expr.Node{expr.Apply(function, args...)}
	}
	v, err := in.Helpers.Call(in.script, statements)
	switch {
	case err != nil:
		return nil, helperError{err}
	case v.Fault == nil:
		return v.Data()
	case v.Fault.Kind == fuzz.Exception && in.source.Drawn > 0:
		return nil, Skipf("%s gives %s", n, Describe(v.Fault))
	}
	return nil, in.unfit(fmt.Errorf("%s gives %s", n, Describe(v.Fault)))
}

// board returns the script's board, which let may have replaced, or nil.
func (in *instance) board() *engine.Config {
	if in.script.Config == nil {
		return nil
	}
	board, _, _ := in.format.Scan(in.values["config"].Name) // what is no board is not loaded
	return board
}

// query puts a request to a reference that has no functions to call, on the script's board.
func (in *instance) query(name string, args []*expr.Node) (*expr.Node, error) {
	a := &arguments{format: in.format, nodes: args}
	request := engine.Request{Name: name, Args: names(args)}
	reply := in.ask(a, fuzz.Case{Config: in.board(), Steps: []engine.Request{request}}).Reply
	if !strings.Contains(reply, "\t") {
		return expr.Guess(reply), a.err
	}
	fields := &expr.Node{Op: expr.List}
	for field := range strings.SplitSeq(reply, "\t") {
		fields.Args = append(fields.Args, expr.Guess(field))
	}
	return fields, a.err
}

// Describe says what a fault of the instructor's code is, and where.
func Describe(f *fuzz.Fault) string {
	return strings.Join(append([]string{f.Message}, f.Where[:min(len(f.Where), 1)]...), " at ")
}
