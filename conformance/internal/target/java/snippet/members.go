package snippet

import (
	"fmt"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target/java/classfile"
)

// spell writes a type as source in the snippet's package does.
func (w *writer) spell(typ string) string {
	if home := packageOf(typ); home != "" && (home == w.Package || home == "java.lang") {
		typ = typ[len(home)+1:]
	}
	return strings.ReplaceAll(typ, "$", ".")
}

// visible reports whether the snippet may name a type. A nested one may be private, which its own file does not say.
func (w *writer) visible(typ string) bool {
	c := w.types.class(strings.TrimRight(typ, "[]"))
	return c == nil || c.Flags&classfile.Public != 0 || packageOf(c.Name) == w.Package && !strings.Contains(c.Name, "$")
}

// usable returns a type, or Object in the place of one that the snippet may not name.
func (w *writer) usable(typ string) string {
	if w.visible(typ) {
		return typ
	}
	return objectType + typ[len(strings.TrimRight(typ, "[]")):]
}

func (w *writer) classLiteral(typ string) string {
	if w.visible(typ) {
		return w.spell(typ) + ".class"
	}
	return "Class.forName(" + Quote(typ) + ")"
}

// direct reports whether a member can be used without reflection.
func (w *writer) direct(m *member) bool {
	open := m.Flags&classfile.Public != 0 || m.Flags&classfile.Private == 0 && packageOf(m.owner.Name) == w.Package
	return open && !m.ambiguous && w.visible(m.owner.Name)
}

func (w *writer) cast(v value, typ string) value {
	typ = w.usable(typ)
	if w.types.assignable(v.typ, typ) {
		return v
	}
	return value{text: "(" + w.spell(typ) + ") " + v.operand(), typ: typ, loose: true}
}

// receiver returns what stands before the dot: an object, or the name of a class.
func (w *writer) receiver(n *expr.Node) (v value, static bool) {
	if n.Op != expr.Class {
		return w.value(n), false
	}
	if c := w.types.named(n.Name); c != nil {
		return value{text: w.spell(c.Name), typ: c.Name}, true
	}
	return value{text: n.Name}, true
}

// handle returns a variable that holds a member, made accessible. The kind is Field, Method or Constructor.
func (w *writer) handle(kind string, m *member, object value) string {
	key := fmt.Sprint(kind, m.owner.Name, m.Name, m.Params)
	if name, known := w.handles[key]; known && !m.ambiguous {
		return name
	}
	var args []string
	if kind != "Constructor" {
		args = append(args, Quote(m.Name))
	}
	for _, param := range m.Params {
		args = append(args, w.classLiteral(param))
	}
	owner := w.classLiteral(m.owner.Name)
	if m.ambiguous {
		owner = w.fresh("owner")
		w.emit("Class<?> %s = %s.getClass();", owner, object.operand())
		w.emit("while (java.util.Arrays.stream(%s.getDeclared%ss()).noneMatch(m -> m.getName().equals(%s))) %[1]s = %[1]s.getSuperclass();",
			owner, kind, Quote(m.Name))
	}
	name := w.fresh(strings.Trim(m.Name, "<>") + kind)
	w.emit("var %s = %s.getDeclared%s(%s);", name, owner, kind, strings.Join(args, ", "))
	w.emit("%s.setAccessible(true);", name)
	w.handles[key] = name
	return name
}

// reflected gives the result of a call by reflection its type.
func (w *writer) reflected(text, typ string) value {
	if typ == "void" {
		return value{text: text, typ: typ, acts: true}
	}
	return w.cast(value{text: text, typ: objectType, acts: true}, typ)
}

// access reads or sets a field.
func (w *writer) access(n *expr.Node) value {
	object, static := w.receiver(n.Args[0])
	if strings.HasSuffix(object.typ, "[]") {
		return value{text: object.operand() + "." + n.Name, typ: "int"}
	}
	m, given := w.types.lookUp(object.typ, field(n.Name)), w.values(n.Args[1:])
	v := value{text: object.operand() + "." + n.Name}
	switch {
	case m == nil:
	case w.direct(m):
		v = value{text: w.cast(object, m.owner.Name).operand() + "." + n.Name, typ: w.usable(m.Type)}
	default:
		handle := w.handle("Field", m, object)
		if static {
			object.text = "null"
		}
		if n.Op == expr.Set {
			w.emit("%s.set(%s, %s);", handle, object.text, w.argument(given[0], classfile.Generic{Name: m.Type}).text)
			return given[0]
		}
		v = w.reflected(handle+".get("+object.text+")", m.Type)
		v.acts = false
		return v
	}
	if n.Op == expr.Set {
		w.emit("%s = %s;", v.text, w.argument(given[0], classfile.Generic{Name: v.typ}).text)
	}
	return v
}

func (w *writer) call(n *expr.Node) value {
	object, static := w.receiver(n.Args[0])
	args := w.values(n.Args[1:])
	if n.Name == "toString" && len(args) == 0 {
		return value{text: object.operand() + ".toString()", typ: stringType, acts: true}
	}
	m := w.types.lookUp(object.typ, w.types.method(n.Name, args))
	switch {
	case m == nil:
		return value{text: object.operand() + "." + n.Name + "(" + texts(args) + ")", acts: true}
	case w.direct(m):
		text := w.cast(object, m.owner.Name).operand() + "." + n.Name + "(" + texts(w.arguments(args, m)) + ")"
		return value{text: text, typ: w.usable(m.Type), acts: true}
	}
	handle := w.handle("Method", m, object)
	if static {
		object.text = "null"
	}
	return w.reflected(handle+".invoke("+texts(append([]value{object}, w.arguments(args, m)...))+")", m.Type)
}

func (w *writer) construct(n *expr.Node) value {
	args, c := w.values(n.Args), w.types.named(n.Name)
	if c == nil {
		return value{text: "new " + n.Name + "(" + texts(args) + ")", acts: true}
	}
	if found, ok := w.types.method("<init>", args)(c); ok {
		m := &member{Member: found, owner: c}
		args = w.arguments(args, m)
		if !w.direct(m) {
			return value{text: w.handle("Constructor", m, value{}) + ".newInstance(" + texts(args) + ")", typ: w.usable(c.Name), acts: true}
		}
	}
	return value{text: "new " + w.spell(c.Name) + "(" + texts(args) + ")", typ: c.Name, acts: true}
}
