package snippet

import (
	"path"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target/boardtext"
)

// FilePrefix starts the names of the files that a snippet writes, so that it spoils none of the student's own.
const FilePrefix = "debug-"

func (w *writer) noteFile(n *expr.Node) {
	if n.Name != "file" && n.Name != "absent" && n.Name != "read" {
		return
	}
	if name := n.Args[0]; name.Op == expr.String && !strings.Contains(w.Mentioned, name.Name) {
		w.files[name.Name] = FilePrefix + strings.TrimPrefix(name.Name, "./")
		if folder := path.Dir(name.Name); folder != "." {
			w.files[folder] = FilePrefix + folder
		}
	}
}

// undecoded drops the tables by which a suite names a result. A student needs only the result.
func undecoded(n *expr.Node) *expr.Node {
	for n.Op == expr.Function && (n.Name == "pick" || n.Name == "unframe") {
		n = n.Args[0]
	}
	return n
}

// procedure writes a function of the suites whose result nothing uses, and reports whether it is one that it knows so.
func (w *writer) procedure(n *expr.Node, prints bool) bool {
	switch n.Name {
	case "file", "absent":
		w.function(n)
	case "pick", "unframe":
		w.statement(undecoded(n), prints)
	case "encode":
		for _, part := range n.Args {
			if !part.Constant() {
				w.statement(part, prints)
			}
		}
	case "unchanged":
		w.statement(n.Args[0], prints)
	case "typed":
		w.typed(n.Args[0])
		w.statement(n.Args[1], prints)
	case "printed":
		w.statement(n.Args[0], false)
	case "attempt":
		w.try(n.Args[0])
	case "constructor":
		w.emit("for (var m : %s.getDeclaredConstructors()) System.out.println(m);", w.value(n.Args[0]).text)
	case "grid":
		w.grid(n)
	case "body", "method":
		w.emit("for (var m : %s.getDeclaredMethods()) if (m.getName().equals(%s)) System.out.println(m);",
			w.value(n.Args[0]).text, w.value(n.Args[1]).text)
	default:
		return false
	}
	return true
}

// typed gives the next call its input. A report only says what that is, and a program supplies it.
func (w *writer) typed(lines *expr.Node) {
	text := w.value(lines)
	if w.Print {
		w.emit(`System.setIn(new java.io.ByteArrayInputStream((%s + "\n").getBytes()));`, text.text)
	} else {
		w.emit("// the user types %s", text.text)
	}
}

// function returns the value of a function of the suites.
func (w *writer) function(n *expr.Node) value {
	switch n.Name {
	case "pick":
		return w.pick(w.value(n.Args[0]), n.Args[1:])
	case "cells":
		if table, err := boardtext.Apply(n.Name, n.Args); err == nil && n.Args[0].Constant() {
			return w.value(table)
		}
	case "unchanged":
		return w.value(n.Args[0])
	case "typed":
		w.typed(n.Args[0])
		return w.value(n.Args[1])
	case "printed":
		w.statement(n.Args[0], false)
		return value{text: `""`, typ: stringType}
	case "attribute":
		class, _ := w.receiver(n.Args[0])
		owner := w.value(n.Args[0]).text
		if m := w.types.lookUp(class.typ, field(n.Args[1].Name)); m != nil && w.types.assignable(class.typ, m.owner.Name) {
			owner = w.classLiteral(m.owner.Name)
		}
		return value{text: owner + ".getDeclaredField(" + w.value(n.Args[1]).text + ")", typ: "java.lang.reflect.Field"}
	case "file", "absent", "absolute", "read", "length", "number", "part":
		return w.library(n.Name, w.values(n.Args))
	}
	w.emit("// trenta calls %s here", escape(n.Name, 0))
	return value{text: "null"}
}

// library writes the functions that are a call or two of the JDK.
func (w *writer) library(name string, args []value) value {
	first := args[0]
	file := "java.nio.file.Path.of(" + first.text + ")"
	if (name == "file" || name == "absent") && strings.Contains(first.text, "/") {
		w.emit("new java.io.File(%s).getParentFile().mkdirs();", first.text)
	}
	switch name {
	case "file":
		w.emit("java.nio.file.Files.writeString(%s, %s);", file, args[1].text)
	case "absent":
		w.emit("new java.io.File(%s).delete();", first.text)
	case "absolute":
		return value{text: "new java.io.File(" + first.text + ").getAbsolutePath()", typ: stringType}
	case "read":
		return value{text: "java.nio.file.Files.readString(" + file + ")", typ: stringType, acts: true}
	case "number":
		return value{text: `Integer.parseInt("" + ` + first.operand() + ")", typ: "int"}
	case "part":
		return value{text: first.operand() + `.split("\\|")[` + args[1].text + "]", typ: stringType}
	case "length":
		if strings.HasSuffix(first.typ, "[]") {
			return value{text: first.operand() + ".length", typ: "int"}
		}
		return value{text: "((java.util.Collection<?>) " + first.operand() + ").size()", typ: "int"}
	}
	return first
}

// pick writes pick(value, key, result, ..., otherwise) as a chain of conditions.
func (w *writer) pick(subject value, rest []*expr.Node) value {
	switch len(rest) {
	case 0:
		return value{text: "null"}
	case 1:
		return w.value(rest[0])
	}
	key := w.value(rest[0])
	test := `("" + ` + subject.operand() + `).equals("" + ` + key.operand() + ")"
	if rest[0].Op == expr.Class {
		test = key.text + ".isInstance(" + subject.text + ")"
	}
	yes, no := w.value(rest[1]), w.pick(subject, rest[2:])
	if no.typ != yes.typ && no.text != "null" {
		yes.typ = objectType
	}
	return value{text: test + " ? " + yes.text + " : " + no.text, typ: yes.typ, loose: true}
}

// grid writes grid(rows, cols, body). One that fills a known board becomes a statement for each cell; any other is a loop.
func (w *writer) grid(n *expr.Node) {
	if statements := w.unrolled(n); statements != nil {
		for _, statement := range statements {
			w.statement(statement, false)
		}
		return
	}
	rows, cols := w.value(n.Args[0]), w.value(n.Args[1])
	w.variables["x"], w.variables["y"] = value{text: "x", typ: "int"}, value{text: "y", typ: "int"}
	if calls := n.Args[2]; calls.Op == expr.Sequence {
		w.emit("for (int y = 0; y < %s; y++) for (int x = 0; x < %s; x++) {", rows.text, cols.text)
		for _, call := range calls.Args {
			w.statement(call, false)
		}
		w.emit("}")
		return
	}
	cell := w.value(undecoded(n.Args[2]))
	if cell.typ == "void" {
		w.emit("for (int y = 0; y < %s; y++) for (int x = 0; x < %s; x++) %s;", rows.text, cols.text, cell.text)
		return
	}
	w.emit("for (int y = 0; y < %s; y++) { for (int x = 0; x < %s; x++) System.out.print(%s); System.out.println(); }",
		rows.text, cols.text, printable(cell))
}

// unrolled returns the body of a grid for each cell, if it reads a table of constants.
func (w *writer) unrolled(grid *expr.Node) (statements []*expr.Node) {
	scope := expr.Scope{Values: map[string]*expr.Node{}}
	grid.Args[2].Walk(func(n *expr.Node) {
		if table := w.variables[n.Name].node; n.Op == expr.Variable && table != nil {
			scope.Values[n.Name] = table
		}
	})
	rows, rowsErr := grid.Args[0].Int()
	cols, colsErr := grid.Args[1].Int()
	if len(scope.Values) == 0 || rowsErr != nil || colsErr != nil {
		return nil
	}
	for i := range rows * cols {
		scope.Values["x"], scope.Values["y"] = expr.Number(i%cols), expr.Number(i/cols)
		body, err := scope.Fold(grid.Args[2])
		if err == nil {
			body, err = scope.Fold(body.Rewrite(constantItem))
		}
		if err != nil {
			return nil
		}
		statements = append(statements, body)
	}
	return statements
}

// constantItem works out an index into a constant list.
func constantItem(n *expr.Node) *expr.Node {
	if n.Op == expr.Index && n.Args[0].Op == expr.List {
		if i, err := n.Args[1].Int(); err == nil && i >= 0 && i < len(n.Args[0].Args) {
			return n.Args[0].Args[i]
		}
	}
	return n
}
