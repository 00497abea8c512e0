package script

import (
	"fmt"
	"maps"

	"github.com/trenta/trenta/conformance/internal/expr"
)

// A kind of submission that has a header has native functions, which code calls by their bare names.

// NativeBool is the kind of value of C's bool, whose true and false also equal 1 and 0.
const NativeBool = "_Bool"

// Global stands in place of a number of parameters for a name that the header declares as a variable.
const Global = -1

// globals lists those names.
func (l *Library) globals() (names []string) {
	for name, arity := range l.native {
		if arity == Global {
			names = append(names, name)
		}
	}
	return names
}

// addNative adds the native functions, and the built-in functions that only such a kind has, to the known ones.
func (l *Library) addNative(known map[string]function) {
	if l.native == nil {
		return
	}
	maps.Copy(known, map[string]function{"buffer": {"length...", 1, -1, nil}, "array": {"pointer, length", 2, 2, nil},
		"leaked": {"call", 1, 1, nil}})
	for name, arity := range l.native {
		if _, taken := known[name]; !taken && arity != Global {
			known[name] = function{fmt.Sprintf("%d arguments", arity), arity, arity, nil}
		}
	}
}

// markNative marks the calls of native functions. One may share its name with a built-in function or a way,
// and is then told by its number of arguments. Where that is the same too, it wins over a way only inside ways.
func (l *Library) markNative(code *expr.Node, inWay bool) *expr.Node {
	return code.Rewrite(func(n *expr.Node) *expr.Node {
		arity, declared := l.native[n.Name]
		way := l.Families[n.Name]
		if n.Op != expr.Function || !declared || arity != len(n.Args) || !inWay && way != nil && len(way.Params) == arity {
			return n
		}
		return &expr.Node{Op: expr.Native, Name: n.Name, Args: n.Args}
	})
}
