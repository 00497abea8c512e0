// Package snippet writes a suite's statements as Java that compiles inside any main method
// beside the submission. It needs no import, and reaches private members by reflection, as the adapter does.
package snippet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
)

// Options say how to write statements.
type Options struct {
	// Mentioned is text shown beside the code. A file that it names keeps its name; see [FilePrefix].
	Mentioned string
	// Print prints the result of the last statement.
	Print bool
}

// A Snippet is the body of a method.
type Snippet struct {
	// Lines are whole statements.
	Lines []string
	// Package is where the method must be, and Beside a top-level class there. Both may be empty.
	Package, Beside string
}

// A value is a Java expression with its static type.
type value struct {
	text, typ string
	// node is set for a constant, which a parameter may need in another form.
	node *expr.Node
	// variable is the suite's name for a constant collection, which is declared only when a parameter gives it a type.
	variable string
	// acts says that the expression is also a statement, and loose that it needs brackets before a dot.
	acts, loose bool
}

func (v value) operand() string {
	if v.loose {
		return "(" + v.text + ")"
	}
	return v.text
}

type writer struct {
	Snippet
	Options
	types *Types
	// variables holds the Java variable for each of the suite's.
	variables map[string]value
	taken     map[string]bool
	// handles holds the variable for each member that is reached by reflection.
	handles map[string]string
	// beforeTry holds the lines before the try block that is being written, if one is.
	beforeTry *[]string
	// uses counts the places that read each of the suite's variables.
	uses map[string]int
	// files maps the names of files to those that the code uses.
	files map[string]string
}

// Write returns the Java for statements in which no way is left.
func Write(types *Types, statements []*expr.Node, o Options) Snippet {
	w := &writer{Options: o, types: types, variables: map[string]value{}, files: map[string]string{},
		handles: map[string]string{}, uses: map[string]int{},
		taken: map[string]bool{"args": true, "i": true, "x": true, "y": true, "m": true, "java": true, "refused": true}}
	for _, statement := range statements {
		statement.Walk(w.survey)
	}
	if w.Beside == "" && len(types.own) > 0 {
		w.standBeside(types.own[0])
	}
	for i, statement := range statements {
		w.statement(statement, o.Print && i == len(statements)-1)
	}
	return w.Snippet
}

// survey notes the files and variables, and takes the package of the first of the submission's classes that is named.
func (w *writer) survey(n *expr.Node) {
	switch n.Op {
	case expr.New, expr.Class:
		if c := w.types.named(n.Name); c != nil && w.Beside == "" && slices.Contains(w.types.own, c.Name) {
			w.standBeside(c.Name)
		}
	case expr.Variable:
		w.uses[n.Name]++
	case expr.Function:
		w.noteFile(n)
	}
}

func (w *writer) standBeside(class string) {
	w.Package = packageOf(class)
	w.Beside, _, _ = strings.Cut(class, "$")
}

func (w *writer) emit(format string, args ...any) {
	w.Lines = append(w.Lines, fmt.Sprintf(format, args...))
}

// statement runs a node. It prints the result if asked to, or if the node does nothing else.
func (w *writer) statement(n *expr.Node, prints bool) {
	switch {
	case n.Op == expr.Sequence:
		for i, inner := range n.Args {
			w.statement(inner, prints && i == len(n.Args)-1)
		}
	case n.Op == expr.Let || n.Op == expr.Set:
		w.value(n)
	case n.Op == expr.Store:
		w.store(n)
	case n.Op == expr.Class:
		class := w.value(n).text
		w.emit(`System.out.println(%s.toGenericString() + " extends " + %[1]s.getSuperclass());`, class)
	case n.Op == expr.List:
		var parts []string
		for _, item := range n.Args {
			parts = append(parts, w.value(undecoded(item)).operand())
		}
		w.emit("System.out.println(%s);", cmp.Or(strings.Join(parts, ` + ", " + `), `""`))
	case n.Op == expr.Function && w.procedure(n, prints):
	default:
		v := w.value(n)
		if v.acts && (!prints || n.Op == expr.New || v.typ == "void" || v.typ == unknownType) {
			w.emit("%s;", v.text)
		} else {
			w.emit("System.out.println(%s);", printable(v))
		}
	}
}

func printable(v value) string {
	switch {
	case strings.HasSuffix(v.typ, "[][]"):
		return "java.util.Arrays.deepToString(" + v.text + ")"
	case strings.HasSuffix(v.typ, "[]"):
		return "java.util.Arrays.toString(" + v.text + ")"
	case v.text == "null":
		return `"null"`
	}
	return v.text
}

// value returns the expression for a node, after the statements that it needs.
func (w *writer) value(n *expr.Node) value {
	switch n.Op {
	case expr.Variable:
		return cmp.Or(w.variables[n.Name], value{text: "null"})
	case expr.Let:
		return w.assign(n.Name, w.value(n.Args[0]))
	case expr.Sequence:
		last := len(n.Args) - 1
		w.statement(&expr.Node{Op: expr.Sequence, Args: n.Args[:last]}, false)
		return w.value(n.Args[last])
	case expr.New:
		return w.construct(n)
	case expr.Call:
		return w.call(n)
	case expr.Get, expr.Set:
		return w.access(n)
	case expr.Class:
		if c := w.types.named(n.Name); c != nil {
			return value{text: w.classLiteral(c.Name), typ: "java.lang.Class"}
		}
		return value{text: "Class.forName(" + Quote(n.Name) + ")", typ: "java.lang.Class"}
	case expr.Index:
		return w.index(w.value(n.Args[0]), w.value(n.Args[1]))
	case expr.Operator:
		left, right := w.value(n.Args[0]), w.value(n.Args[1])
		if right.typ == stringType {
			left.typ = stringType
		}
		return value{text: left.operand() + " " + n.Name + " " + right.operand(), typ: left.typ, loose: true}
	case expr.Function:
		return w.function(n)
	case expr.List, expr.SetOf, expr.Dict:
		return value{text: w.untyped(n), node: n}
	}
	return w.literal(n)
}

// untyped writes a collection for which no parameter gives a type.
func (w *writer) untyped(n *expr.Node) string {
	items := texts(w.values(n.Args))
	switch n.Op {
	case expr.SetOf:
		return "java.util.Set.of(" + items + ")"
	case expr.Dict:
		return "java.util.Map.of(" + items + ")"
	}
	return "java.util.Arrays.asList(" + items + ")"
}

func (w *writer) values(nodes []*expr.Node) (values []value) {
	for _, n := range nodes {
		values = append(values, w.value(n))
	}
	return values
}

func texts(values []value) string {
	parts := make([]string, len(values))
	for i, v := range values {
		parts[i] = v.text
	}
	return strings.Join(parts, ", ")
}

func (w *writer) index(of, at value) value {
	if item, isArray := strings.CutSuffix(of.typ, "[]"); isArray {
		return value{text: of.operand() + "[" + at.text + "]", typ: item}
	}
	if strings.HasSuffix(of.typ, "Map") {
		return value{text: of.operand() + ".get(" + at.text + ")", typ: objectType}
	}
	return value{text: "((java.util.List<?>) " + of.operand() + ").get(" + at.text + ")", typ: objectType}
}
