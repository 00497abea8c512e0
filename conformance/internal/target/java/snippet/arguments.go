package snippet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target/java/classfile"
)

var anyObject = classfile.Generic{Name: objectType}

func (w *writer) arguments(args []value, m *member) []value {
	for i, param := range m.owner.GenericParams(m.Member) {
		name := args[i].variable
		args[i] = w.argument(args[i], param)
		if w.uses[name] > 1 { // the call may change the collection, and later statements must see that
			w.variables[name] = value{text: w.fresh(name), typ: args[i].typ}
			w.declare(w.spellGeneric(param), w.variables[name].text, args[i].text)
			args[i] = w.variables[name]
		}
	}
	return args
}

// argument converts a value for a parameter, as the adapter does. A suite has no literal for an enum, an array or a long.
func (w *writer) argument(v value, param classfile.Generic) value {
	typ := param.Name
	switch c := w.types.class(typ); {
	case v.node == nil && c != nil:
		return w.cast(v, typ)
	case v.node == nil:
	case v.node.Op == expr.Dict:
		return w.newMap(v.node, param)
	case v.node.IsCollection() && strings.HasSuffix(typ, "[]"):
		return w.newArray(v.node, param)
	case v.node.IsCollection():
		return w.newCollection(v.node, param)
	case v.node.Op == expr.Int || v.node.Op == expr.Double:
		return number(v, typ)
	case v.node.Op == expr.String && (typ == "char" || typ == "java.lang.Character"):
		return w.literal(&expr.Node{Op: expr.Char, Name: v.node.Name})
	case v.node.Op == expr.String && c != nil && c.Flags&classfile.Enum != 0:
		return value{text: w.spell(typ) + ".valueOf(" + v.text + ")", typ: typ}
	}
	return v
}

func number(v value, typ string) value {
	digits := v.node.Name
	switch strings.TrimPrefix(typ, "java.lang.") {
	case "Long":
		v.text = digits + "L"
	case "Double":
		v.text = digits + "d"
	case "Float", "float":
		v.text = digits + "f"
	case "Short", "short":
		v.text = "(short) " + digits
	case "Byte", "byte":
		v.text = "(byte) " + digits
	case "java.math.BigInteger", "java.math.BigDecimal":
		v.text = "new " + typ + "(" + Quote(digits) + ")"
	}
	return v
}

func (w *writer) elements(nodes []*expr.Node, typ classfile.Generic) []value {
	items := w.values(nodes)
	for i := range items {
		items[i] = w.argument(items[i], typ)
	}
	return items
}

func (w *writer) newArray(n *expr.Node, typ classfile.Generic) value {
	item := classfile.Generic{Name: strings.TrimSuffix(typ.Name, "[]"), Arguments: typ.Arguments}
	items := w.elements(n.Args, item)
	for i := range items {
		items[i].text = strings.TrimPrefix(items[i].text, "new "+w.spell(item.Name)+" ")
	}
	return value{text: "new " + w.spell(typ.Name) + " {" + texts(items) + "}", typ: typ.Name}
}

// typeArgument returns the ith argument of a type, or Object.
func typeArgument(typ classfile.Generic, i int) classfile.Generic {
	if i < len(typ.Arguments) {
		return typ.Arguments[i]
	}
	return anyObject
}

// implementation returns the class that the adapter makes for a declared type, given the one that the literal suggests.
func implementation(declared, suggested string) string {
	name, isUtility := strings.CutPrefix(declared, "java.util.")
	if !isUtility || name == "Collection" {
		return "java.util." + suggested
	}
	return "java.util." + cmp.Or(map[string]string{
		"List": "ArrayList", "Queue": "LinkedList", "Deque": "LinkedList", "Set": "LinkedHashSet", "Map": "LinkedHashMap",
		"SortedSet": "TreeSet", "NavigableSet": "TreeSet", "SortedMap": "TreeMap", "NavigableMap": "TreeMap",
	}[name], name)
}

func (w *writer) newCollection(n *expr.Node, typ classfile.Generic) value {
	class := implementation(typ.Name, map[expr.Op]string{expr.List: "ArrayList", expr.SetOf: "LinkedHashSet"}[n.Op])
	items := w.elements(n.Args, typeArgument(typ, 0))
	list := "java.util.Arrays.asList(" + texts(items) + ")"
	if len(items) == 1 && (items[0].text == "null" || strings.HasSuffix(items[0].typ, "[]")) { // asList would take it for all
		list = "java.util.Collections.singletonList(" + items[0].text + ")"
	}
	if class != "java.util.Stack" {
		return value{text: "new " + class + "<>(" + list + ")", typ: class}
	}
	stack := w.declareEmpty("stack", classfile.Generic{Name: class, Arguments: []classfile.Generic{typeArgument(typ, 0)}})
	w.emit("%s.addAll(%s);", stack.text, list)
	return stack
}

func (w *writer) newMap(n *expr.Node, typ classfile.Generic) value {
	types := []classfile.Generic{typeArgument(typ, 0), typeArgument(typ, 1)}
	made := w.declareEmpty("map", classfile.Generic{Name: implementation(typ.Name, "LinkedHashMap"), Arguments: types})
	for entry := range slices.Chunk(n.Args, 2) {
		key, item := w.argument(w.value(entry[0]), types[0]), w.argument(w.value(entry[1]), types[1])
		w.emit("%s.put(%s, %s);", made.text, key.text, item.text)
	}
	return made
}

func (w *writer) declareEmpty(stem string, typ classfile.Generic) value {
	made := value{text: w.fresh(stem), typ: typ.Name}
	w.emit("var %s = new %s();", made.text, w.spellGeneric(typ))
	return made
}

func (w *writer) spellGeneric(typ classfile.Generic) string {
	if len(typ.Arguments) == 0 {
		return w.spell(typ.Name)
	}
	var arguments []string
	for _, argument := range typ.Arguments {
		arguments = append(arguments, w.spellGeneric(argument))
	}
	class := strings.TrimRight(typ.Name, "[]")
	return w.spell(class) + "<" + strings.Join(arguments, ", ") + ">" + typ.Name[len(class):]
}

// store sets an element. In a constant that has no type yet, it changes the constant.
func (w *writer) store(n *expr.Node) {
	if name, changed := w.storedConstant(n.Args[0], n.Args[1], n.Args[2]); changed != nil {
		w.assign(name, w.value(changed))
		return
	}
	of, at, given := w.value(n.Args[0]), w.value(n.Args[1]), w.value(n.Args[2])
	if item, isArray := strings.CutSuffix(of.typ, "[]"); isArray {
		w.emit("%s[%s] = %s;", of.operand(), at.text, w.argument(given, classfile.Generic{Name: item}).text)
	} else if strings.HasSuffix(of.typ, "Map") {
		w.emit("((java.util.Map) %s).put(%s, %s);", of.operand(), at.text, given.text)
	} else {
		w.emit("((java.util.List) %s).set(%s, %s);", of.operand(), at.text, given.text)
	}
}

// storedConstant returns the variable that a store reaches and its new constant, or nil if that is not known.
func (w *writer) storedConstant(container, index, item *expr.Node) (variable string, changed *expr.Node) {
	list := container.Rewrite(func(n *expr.Node) *expr.Node {
		if n.Op == expr.Variable {
			return cmp.Or(w.variables[n.Name].node, n)
		}
		return constantItem(n)
	})
	i, err := strconv.Atoi(index.Name)
	if err != nil || list.Op != expr.List || i < 0 || i >= len(list.Args) || !item.Constant() {
		return "", nil
	}
	changed = &expr.Node{Op: expr.List, Args: slices.Replace(slices.Clone(list.Args), i, i+1, item)}
	if container.Op == expr.Index {
		return w.storedConstant(container.Args[0], container.Args[1], changed)
	}
	return container.Name, changed
}
