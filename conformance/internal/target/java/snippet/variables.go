package snippet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
)

// assign declares a variable, unless there is one of that name and type.
func (w *writer) assign(name string, v value) value {
	if v.node != nil && v.node.IsCollection() && v.node.Constant() {
		v.variable = name
	}
	if v.variable != "" || v.text == "null" {
		w.variables[name] = v // it has no type of its own
		return v
	}
	old, declared := w.variables[name]
	if declared && old.typ == v.typ && v.typ != unknownType {
		w.emit("%s = %s;", old.text, v.text)
		return old
	}
	w.variables[name] = value{text: w.fresh(name), typ: v.typ}
	w.declare(w.spell(v.typ), w.variables[name].text, v.text)
	return w.variables[name]
}

// declare writes a variable's declaration. Without a type, the compiler infers one.
func (w *writer) declare(typ, name, text string) {
	if w.beforeTry == nil {
		w.emit("%s %s = %s;", cmp.Or(typ, "var"), name, text)
		return
	}
	zero := "null"
	if typ == "boolean" {
		zero = "false"
	} else if slices.Contains([]string{"byte", "short", "char", "int", "long", "float", "double"}, typ) {
		zero = "0"
	}
	*w.beforeTry = append(*w.beforeTry, fmt.Sprintf("%s %s = %s;", cmp.Or(typ, "Object"), name, zero))
	w.emit("%s = %s;", name, text)
}

// try writes a statement after which the code goes on, even if it throws.
func (w *writer) try(n *expr.Node) {
	if w.beforeTry != nil {
		w.statement(n, false)
		return
	}
	before := w.Lines
	w.Lines, w.beforeTry = nil, &before
	w.statement(n, false)
	body := strings.Join(slices.DeleteFunc(w.Lines, func(line string) bool { return strings.HasPrefix(line, "//") }), " ")
	w.Lines, w.beforeTry = before, nil
	w.emit("try { %s } catch (Exception refused) { }", body)
	clear(w.handles) // those that it declared end with the block
}

// fresh returns a name that no variable has.
func (w *writer) fresh(stem string) string {
	name := stem
	for n := 2; w.taken[name]; n++ {
		name = stem + strconv.Itoa(n)
	}
	w.taken[name] = true
	return name
}
