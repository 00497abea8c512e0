package ops

import (
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target/c/ctype"
)

// Write returns statements as lines of C. What only converts a result for comparison is left out.
func (c *Compiler) Write(statements ...*expr.Node) []string {
	return c.writeAll(statements, map[string]bool{})
}

func (c *Compiler) writeAll(statements []*expr.Node, declared map[string]bool) (lines []string) {
	for _, n := range statements {
		switch {
		case n.Op == expr.Sequence:
			lines = append(lines, c.writeAll(n.Args, declared)...)
		case n.Op == expr.Let && !declared[n.Name] && !c.isGlobal(n.Name):
			lines, declared[n.Name] = append(lines, c.declaration(n)), true
		default:
			lines = append(lines, c.write(n))
		}
	}
	return lines
}

// declaration writes the first assignment to a variable.
func (c *Compiler) declaration(n *expr.Node) string {
	t, value := c.seen[n.Name], c.constant(n.Args[0])
	switch {
	case t == nil && value.Op == expr.Int:
		return "int " + c.write(n)
	case t == nil:
		return c.write(n)
	case t.Kind == ctype.Array && elements(value) != nil:
		t = declaredType(t, value)
	}
	return t.Declare(n.Name) + " = " + c.initialiser(t, value)
}

// declaredType returns the type with which a value is declared, to be passed as an array or a pointer.
func declaredType(param *ctype.Type, value *expr.Node) *ctype.Type {
	t := pointeeType(param.Elem, value)
	if t.Kind != ctype.Array {
		return t
	}
	return ctype.ArrayOf(t.Elem, max(t.Len, param.Len))
}

// constant returns the value of code that needs no submission, and any other code as it is.
func (c *Compiler) constant(n *expr.Node) *expr.Node {
	if n.Op != expr.Function || !(&expr.Node{Op: expr.List, Args: n.Args}).Constant() {
		return n
	}
	if value, err := c.fold(n); err == nil {
		return value
	}
	return n
}

func (c *Compiler) write(n *expr.Node) string {
	n = c.constant(n)
	parts := make([]string, len(n.Args))
	for i, arg := range n.Args {
		parts[i] = c.write(arg)
	}
	switch n.Op {
	case expr.Null:
		return "NULL"
	case expr.Char:
		return character(n.Name)
	case expr.List:
		return c.initialiser(&ctype.Type{}, n)
	case expr.New:
		if t := c.Structs[n.Name]; t != nil {
			return "(" + t.Name + ")" + c.initialiser(t, n)
		}
	case expr.Get:
		return c.member(n, parts[0])
	case expr.Set:
		return c.member(n, parts[0]) + " = " + parts[1]
	case expr.Let:
		if c.isGlobal(n.Name) {
			parts[0] = c.initialiser(c.typeOf(n.Name), c.constant(n.Args[0]))
		}
		return n.Name + " = " + parts[0]
	case expr.Store:
		return parts[0] + "[" + parts[1] + "] = " + parts[2]
	case expr.Index:
		return parts[0] + "[" + parts[1] + "]"
	case expr.Operator:
		return strings.Join(parts, " "+n.Name+" ")
	case expr.Sequence:
		return "(" + strings.Join(parts, ", ") + ")"
	case expr.Native:
		for i, arg := range n.Args {
			if f := c.Functions[n.Name]; f != nil && i < len(f.Params) {
				parts[i] = c.argument(f.Params[i], c.constant(arg))
			}
		}
		return n.Name + "(" + strings.Join(parts, ", ") + ")"
	case expr.Function:
		switch {
		case n.Name == "grid":
			return parts[2] + "  // for each y and x"
		case n.Name == "typed":
			return parts[1] + " /* with the input " + parts[0] + " */"
		case n.Name == "leaked":
			return parts[0] + " /* the bytes that it does not free */"
		case len(parts) > 0:
			return parts[0]
		}
	}
	return n.String()
}

func character(text string) string {
	if len(text) != 1 {
		return expr.Text(text).String()
	}
	return strconv.QuoteRune(rune(text[0]))
}

// typeOf returns the type of a variable, or nil.
func (c *Compiler) typeOf(name string) *ctype.Type {
	if c.isGlobal(name) {
		return c.Globals[name].Type
	}
	return c.seen[name]
}

func (c *Compiler) member(n *expr.Node, owner string) string {
	t := c.typeOf(n.Args[0].Name)
	if f := c.Functions[n.Args[0].Name]; f != nil && n.Args[0].Op == expr.Native {
		t = f.Result
	}
	if t != nil && t.Kind == ctype.Pointer {
		return owner + "->" + n.Name
	}
	return owner + "." + n.Name
}

func (c *Compiler) argument(param *ctype.Type, n *expr.Node) string {
	t := c.typeOf(n.Name)
	switch isPointer := param.Kind == ctype.Pointer; {
	case isPointer && (n.Op == expr.New || n.Op == expr.Variable && t != nil && sameType(param.Elem, t)):
		return "&" + c.write(n)
	case isPointer && n.Op == expr.List:
		t = declaredType(param, n)
		if t.Kind != ctype.Array {
			return "&(" + t.String() + ")" + c.initialiser(t, n)
		}
		return "(" + t.String() + ")" + c.initialiser(t, n)
	case param.Kind == ctype.Struct && n.Op == expr.List:
		return "(" + param.Name + ")" + c.initialiser(param, n)
	case param.Kind == ctype.Reference:
		return c.argument(param.Elem, n)
	case n.Constant():
		return c.initialiser(param, n)
	}
	return c.write(n)
}

// initialiser writes a value as it stands in a declaration.
func (c *Compiler) initialiser(t *ctype.Type, n *expr.Node) string {
	switch {
	case n.Op == expr.String && t.IsNumber() && t.Kind != ctype.Char && expr.Guess(n.Name).Op != expr.String:
		return n.Name
	case n.Op == expr.String && t.IsNumber():
		return character(n.Name)
	case n.Op == expr.List && t.Kind == ctype.String:
		return expr.Text(joined(n)).String()
	case n.Op != expr.List && n.Op != expr.New:
		return c.write(n)
	case isBuffer(n) || len(n.Args) == 0 && t.Kind != ctype.Vector:
		return "{0}"
	}
	parts := make([]string, len(n.Args))
	for i, arg := range n.Args {
		inner := &ctype.Type{}
		if i < len(t.Fields) {
			inner = t.Fields[i].Type
		} else if t.Elem != nil {
			inner = t.Elem
		}
		parts[i] = c.initialiser(inner, c.constant(arg))
	}
	return "{" + strings.Join(parts, ", ") + "}"
}
