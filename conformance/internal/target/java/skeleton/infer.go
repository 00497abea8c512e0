package skeleton

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target"
)

// Infer returns, by file name, classes for a rubric's methods, with the types that their uses suggest.
func Infer(methods []string, used target.Usage) map[string]string {
	classes := map[string]*class{}
	for _, method := range methods {
		head, params, _ := strings.Cut(strings.TrimSuffix(method, ")"), "(")
		owner, name, isMethod := strings.Cut(head, ".")
		if !isMethod && !strings.HasSuffix(method, ")") || firstWord(owner) != owner {
			continue // a name such as structure is no member
		}
		c := cmp.Or(classes[owner], &class{name: owner, kind: "class", head: "public class " + owner})
		classes[owner] = c
		types := strings.FieldsFunc(params, func(c rune) bool { return c == ',' || c == ' ' })
		m := member{name: cmp.Or(name, owner), callable: true, body: true, arity: len(types)}
		call, result := find(used.Calls, owner, name, len(types))
		switch args := call.Args; {
		case !isMethod:
			m.head = "public " + owner + parameters(types, args)
		case len(args) > 0 && args[0].Op == expr.Class:
			m.head = "public static " + result + " " + name + parameters(types, args[1:])
		default:
			m.head = "public " + result + " " + name + parameters(types, args[min(1, len(args)):])
		}
		c.members = append(c.members, m)
	}
	// Cases may need a constructor that has no mark of its own.
	for _, use := range used.Calls {
		use.Code.Walk(func(n *expr.Node) {
			if c := classes[n.Name]; n.Op == expr.New && c != nil &&
				!slices.ContainsFunc(c.members, func(m member) bool { return m.name == c.name && m.arity == len(n.Args) }) {
				m := member{name: c.name, head: "public " + c.name + parameters(nil, n.Args), callable: true, body: true, arity: len(n.Args)}
				c.members = slices.Insert(c.members, 0, m)
			}
		})
	}
	files := map[string]string{}
	for _, name := range used.Exceptions {
		if !slices.Contains(strings.Fields(standardExceptions), strings.TrimSuffix(name, "Exception")) && name != "Exception" {
			classes[name] = &class{name: name, kind: "class", head: "public class " + name + " extends RuntimeException"}
		}
	}
	for name, c := range classes {
		files[name+".java"] = c.file()
	}
	return files
}

// standardExceptions are those of the JDK that an assignment is likely to ask for.
const standardExceptions = `Throwable Error Runtime IllegalArgument IllegalState NumberFormat NullPointer Arithmetic ClassCast UnsupportedOperation
	IndexOutOfBounds ArrayIndexOutOfBounds StringIndexOutOfBounds NoSuchElement InputMismatch EmptyStack IO UncheckedIO FileNotFound NoSuchFile Parse`

// find returns a call of a method, or of a constructor if the name is empty, and the type of its result.
func find(uses []target.Use, owner, name string, arity int) (call *expr.Node, result string) {
	for _, use := range uses {
		use.Code.Walk(func(n *expr.Node) {
			method := n.Op == expr.Call && n.Name == name && (n.Args[0].Op != expr.Class || n.Args[0].Name == owner)
			if !method && (name != "" || n.Op != expr.New || n.Name != owner || len(n.Args) != arity) {
				return
			}
			call = cmp.Or(call, n)
			if n == use.Code && (result == "" || result == "void") {
				result = cmp.Or(resultOf(use), result)
			}
		})
	}
	if name == "toString" {
		result = "String"
	}
	return cmp.Or(call, &expr.Node{}), cmp.Or(result, "Object")
}

// resultOf returns the type that a use's value must have, or nothing if that is not known.
func resultOf(use target.Use) string {
	switch {
	case use.Discarded:
		return "void"
	case use.Like == nil:
		return ""
	}
	return typeOf(use.Like)
}

// parameters writes a list of parameters, whose types are given or else those of some arguments.
func parameters(types []string, args []*expr.Node) string {
	var params, names []string
	for i := range max(len(types), len(args)) {
		name, kind := fmt.Sprintf("arg%d", i+1), "Object"
		if i < len(args) {
			kind = cmp.Or(typeOf(args[i]), kind)
			if args[i].Op == expr.Variable && !slices.Contains(names, args[i].Name) {
				name = args[i].Name
			}
		}
		if i < len(types) {
			kind = types[i]
		}
		params, names = append(params, kind+" "+name), append(names, name)
	}
	return "(" + strings.Join(params, ", ") + ")"
}

// typeOf returns the Java type of an expression, or nothing if its form does not tell.
func typeOf(n *expr.Node) string {
	switch n.Op {
	case expr.Int, expr.Double, expr.Char:
		return string(n.Op)
	case expr.Bool:
		return "boolean"
	case expr.String:
		return "String"
	case expr.Operator:
		return typeOf(n.Args[0])
	case expr.Variable, expr.Function:
		if slices.Contains(strings.Fields("x y rows cols number length random row column"), n.Name) {
			return "int"
		}
		if slices.Contains(strings.Fields("config symbol input name file absent after another blank drawing put split symbolAt text"), n.Name) {
			return "String"
		}
	}
	return ""
}
