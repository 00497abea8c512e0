// Package ctype reads the types of C and C++ functions and variables from a compiler's debugging information.
// So it knows typedefs, macros and the layout of structs just as that compiler does.
package ctype

import (
	"fmt"
	"slices"
)

// A Kind says how a value is made and read.
type Kind int

// The kinds of type.
const (
	Opaque Kind = iota // only a pointer to it can be used
	Void
	Integer
	Unsigned
	Float
	Bool
	Char
	Pointer
	Reference
	Array
	Struct
	String // std::string
	Vector // std::vector
)

// A Type has no qualifiers, and is no typedef.
type Type struct {
	Kind Kind
	// Name is how code writes it, unless it is a pointer, a reference or an array.
	Name string
	Size int
	// Elem is what it points to or holds.
	Elem *Type
	// Len is an array's length, or 0 if that is not constant. A parameter that is declared as an array has it too.
	// The Size of an array may have room for more.
	Len    int
	Fields []Field
}

// A Field is a member of a struct.
type Field struct {
	Name   string
	Offset int
	Type   *Type
}

// A Function is one that can be called.
type Function struct {
	// Index is its place among the declared functions.
	Index  int
	Result *Type
	Params []*Type
	// Written has the parameters as the header declares them.
	Written []string
}

// A Global is a variable that can be read, and set unless it is constant.
type Global struct {
	// Index is its place among the declared variables.
	Index int
	Type  *Type
	Const bool
}

// An Interface is what some headers declare.
type Interface struct {
	Functions map[string]*Function
	Globals   map[string]*Global
	// Structs and Constants are those of their types. A constant is an enum's.
	Structs   map[string]*Type
	Constants map[string]int
}

// ArrayOf returns the type of an array.
func ArrayOf(elem *Type, n int) *Type {
	return &Type{Kind: Array, Elem: elem, Len: n, Size: n * elem.Size}
}

// Is reports whether the type is of one of some kinds.
func (t *Type) Is(kinds ...Kind) bool { return slices.Contains(kinds, t.Kind) }

// IsNumber reports whether C converts it to any other number.
func (t *Type) IsNumber() bool { return t.Is(Integer, Unsigned, Float, Bool, Char) }

// IsPlain reports whether a copy of its bytes is a copy of a value.
func (t *Type) IsPlain() bool {
	if t.Kind == Array {
		return t.Elem.IsPlain()
	}
	return !t.Is(Opaque, String, Vector) && !slices.ContainsFunc(t.Fields, func(f Field) bool { return !f.Type.IsPlain() })
}

// IsData reports whether its values can be written down in full: it has no pointer, and no part that is not known.
func (t *Type) IsData() bool {
	switch t.Kind {
	case Array, Vector:
		return t.Size > 0 && t.Elem.IsData()
	case Struct:
		return !slices.ContainsFunc(t.Fields, func(f Field) bool { return !f.Type.IsData() })
	}
	return t.IsNumber() || t.Kind == String
}

// Declare writes the declaration of a name, which may be empty.
func (t *Type) Declare(name string) string {
	switch {
	case t.Kind == Pointer && t.Elem.Kind == Array:
		return t.Elem.Declare("(*" + name + ")")
	case t.Kind == Pointer:
		return t.Elem.Declare("*" + name)
	case t.Kind == Reference:
		return t.Elem.Declare("&" + name)
	case t.Kind == Array:
		return t.Elem.Declare(fmt.Sprintf("%s[%d]", name, t.Len))
	case name == "" || name[0] == '[':
		return t.Name + name
	}
	return t.Name + " " + name
}

func (t *Type) String() string { return t.Declare("") }
