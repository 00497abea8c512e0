package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/trenta/trenta/conformance/internal/expr"
)

// A kind of submission that has modules also has tuples, sets and dicts, and code for it may be written as in Python.

// adapterFunctions run in the adapter, as some of [functions] do, but a way may take the name of one.
func adapterFunctions() map[string]function {
	return map[string]function{
		"unchanged":   {"call", 1, 1, nil},
		"printed":     {"call", 1, 1, nil},
		"typed":       {"text, call", 2, 2, nil},
		"absolute":    {"name", 1, 1, nil},
		"method":      {"Class, name, parameters", 2, 3, nil},
		"constructor": {"Class, parameters", 1, 2, nil},
	}
}

// moduleFunctions are those that only such a kind has. A way may take the name of one.
func moduleFunctions() map[string]function {
	known := map[string]function{"point": {"text", 1, 1, nil}}
	for _, name := range []string{"len", "str", "list", "tuple", "set", "sorted", "points"} {
		known[name] = function{"value", 1, 1, nil}
	}
	return known
}

// isModule reports whether a node names one of the assignment's modules.
func (l *Library) isModule(n *expr.Node) bool {
	return slices.Contains(l.modules, n.String())
}

// packages returns the names by which code reaches the modules.
func (l *Library) packages() (names []string) {
	for _, module := range l.modules {
		first, _, _ := strings.Cut(module, ".")
		names = append(names, first)
	}
	return names
}

// withoutModule returns "Board.move" for the rubric's "life.Board.move", and "Board(int)" for "life.Board(int)".
func (l *Library) withoutModule(method string) string {
	for _, module := range l.modules {
		if rest, ok := strings.CutPrefix(method, module+"."); ok && strings.ContainsAny(rest, ".(") && isCapital(rest) {
			return rest
		}
	}
	return method
}

func isCapital(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.IsUpper(first)
}

// fromPython turns one node that is written as in Python into its usual form.
func (l *Library) fromPython(n *expr.Node) *expr.Node {
	switch {
	case n.Op == expr.Function && n.Name == "set" && l.Families[n.Name] == nil:
		return emptySet(n)
	case len(l.modules) == 0:
	case n.Op == expr.Class && (n.Name == "True" || n.Name == "False"):
		return expr.Truth(n.Name == "True")
	case n.Op == expr.Class && n.Name == "None":
		return &expr.Node{Op: expr.Null, Name: "null"} // the name is the word for "is"
	case n.Op == expr.Function && isCapital(n.Name) && l.Families[n.Name] == nil:
		return &expr.Node{Op: expr.New, Name: n.Name, Args: n.Args}
	case n.Op == expr.Call && isCapital(n.Name) && l.isModule(n.Args[0]) && HelperName(n) == "" && !slices.Contains(l.methods, n.Args[0].String()+"."+n.Name):
		return &expr.Node{Op: expr.New, Name: n.Name, Args: n.Args[1:]}
	}
	return n
}

func emptySet(n *expr.Node) *expr.Node {
	if n.Op == expr.Function && n.Name == "set" && len(n.Args) == 0 {
		return &expr.Node{Op: expr.SetOf}
	}
	return n
}

// validateNode refuses what the assignment's kind does not have.
func (l *Library) validateNode(n *expr.Node) error {
	switch {
	case n.Op == expr.Class && n.Name == "TODO":
		return errors.New("replace TODO by how to draw this value, such as random(0, 9) or listOf(oneOf(1, 2), 0, 5)")
	case l.native != nil && n.IsCollection() && n.Op != expr.List:
		return fmt.Errorf("%s is a tuple, a set or a dict, and this language has only [lists]", n)
	case len(l.modules) == 0 && n.Op == expr.Tuple:
		return fmt.Errorf("%s is a tuple, which this language does not have; write a [list]", n)
	case len(l.modules) == 0 && (n.Op == expr.Keyword || n.Op == expr.Invoke):
		return fmt.Errorf("%s: only Python has keyword arguments and calls of a result", n)
	case n.Op != expr.Function || l.Families[n.Name] != nil:
	case n.Name == "unchanged" && len(n.Args) == 1 && !slices.Contains([]expr.Op{expr.Call, expr.New, expr.Native, expr.Invoke}, n.Args[0].Op):
		return fmt.Errorf("unchanged takes a call of the submission, and %s is none", n.Args[0])
	case len(l.modules) == 0:
	case slices.Contains([]string{"attribute", "body", "method", "constructor", "instance", "attempt", "spawn", "proxy", "resume", "release"}, n.Name):
		return fmt.Errorf("the function %s is only for Java", n.Name)
	}
	for _, module := range l.modules {
		if n.Op == expr.Function && l.Families[n.Name] == nil && slices.Contains(l.methods, module+"."+n.Name) && functions()[n.Name].usage == "" {
			return fmt.Errorf("a function is called through its module: write %s.%s", module, n)
		}
	}
	return nil
}
