// Package classfile parses compiled Java classes, and adds calls of trenta's adapter to them.
// Its numbers and layouts are those of chapter 4 of the Java Virtual Machine Specification.
package classfile

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"
)

// Flags are the modifiers of a class or a member.
type Flags int

// The modifiers that decide who may use a class or a member, and how.
const (
	Public    Flags = 0x0001
	Private   Flags = 0x0002
	Static    Flags = 0x0008
	Final     Flags = 0x0010
	Bridge    Flags = 0x0040
	Interface Flags = 0x0200
	Abstract  Flags = 0x0400
	Synthetic Flags = 0x1000
	Enum      Flags = 0x4000
)

// A Class is a parsed class file. Its types are written as "int" or "game.Maze$Cell[]".
// The exported fields are only to be read.
type Class struct {
	Name  string
	Flags Flags
	// Supers are the superclass, and then the interfaces.
	Supers          []string
	Fields, Methods []Member
	// Release is the version of Java that it was compiled for.
	Release int
	// Local says that it is anonymous, or declared in a method.
	Local bool

	pool
	original []byte
	// this and supers are constants.
	this       int
	supers     []int
	attributes []attribute
}

// A Member is a field, a method or a constructor, whose name is "<init>".
type Member struct {
	Name   string
	Flags  Flags
	Params []string
	// Type is a field's, or what a method returns.
	Type string

	// name and descriptor are constants.
	name, descriptor int
	attributes       []attribute
}

const (
	magic       = "\xca\xfe\xba\xbe"
	headerBytes = 8
	// versionOffset is a class file's major version less its Java release.
	versionOffset = 44
)

var errMalformed = errors.New("not a class file")

// Parse reads a class file. It refuses one whose name is no safe path.
func Parse(data []byte) (*Class, error) {
	in, c := &reader{data: data}, &Class{original: data}
	if string(in.take(len(magic))) != magic {
		return nil, errMalformed
	}
	in.take(2) // the minor version
	c.Release = in.number(2) - versionOffset
	c.pool = readPool(in)
	c.Flags, c.this, c.supers = Flags(in.number(2)), in.number(2), []int{in.number(2)}
	for n := in.number(2); n > 0 && !in.short; n-- {
		c.supers = append(c.supers, in.number(2))
	}
	c.Fields, c.Methods, c.attributes = c.readMembers(in), c.readMembers(in), readAttributes(in)

	c.Name = c.className(c.this)
	for _, super := range c.supers {
		c.Supers = append(c.Supers, c.className(super))
	}
	c.Local = c.attribute(c.attributes, "EnclosingMethod").name != 0
	if in.short || slices.Contains(strings.Split(c.Name, "."), "") || strings.ContainsAny(c.Name, "\\:\x00") {
		return nil, errMalformed
	}
	return c, nil
}

// attribute returns the attribute of a name, or an empty one.
func (c *Class) attribute(attributes []attribute, name string) *attribute {
	if i := slices.IndexFunc(attributes, func(a attribute) bool { return c.text(a.name) == name }); i >= 0 {
		return &attributes[i]
	}
	return &attribute{}
}

func (c *Class) readMembers(in *reader) (members []Member) {
	for n := in.number(2); n > 0 && !in.short; n-- {
		m := Member{Flags: Flags(in.number(2)), name: in.number(2), descriptor: in.number(2), attributes: readAttributes(in)}
		m.Name = c.text(m.name)
		if types := typesOf(c.text(m.descriptor)); len(types) > 0 {
			m.Params, m.Type = types[:len(types)-1], types[len(types)-1]
		}
		members = append(members, m)
	}
	return members
}

// Bytes returns the class file with all changes, or with none if they need more constants than the format allows.
func (c *Class) Bytes() []byte {
	if len(c.constants) > math.MaxUint16 {
		return c.original
	}
	out := c.appendPool(slices.Clone(c.original[:headerBytes]))
	out = appendU2(appendU2(out, int(c.Flags), c.this, c.supers[0], len(c.supers)-1), c.supers[1:]...)
	for _, members := range [][]Member{c.Fields, c.Methods} {
		out = appendU2(out, len(members))
		for _, m := range members {
			out = appendAttributes(appendU2(out, int(m.Flags), m.name, m.descriptor), m.attributes)
		}
	}
	return appendAttributes(out, c.attributes)
}

var typeCode = regexp.MustCompile(`L[^;]*;|[A-Z]`)

// primitiveName returns the type that a letter of a descriptor stands for.
func primitiveName(code string) string {
	for name, p := range primitiveTypes {
		if p.code == code {
			return name
		}
	}
	return "void"
}

// typesOf lists the types in a descriptor such as "(I[Lgame/Gun;)V".
func typesOf(descriptor string) (types []string) {
	for _, at := range typeCode.FindAllStringIndex(descriptor, -1) {
		before, code := descriptor[:at[0]], descriptor[at[0]:at[1]]
		name := strings.ReplaceAll(strings.TrimSuffix(code[1:], ";"), "/", ".")
		if name == "" {
			name = primitiveName(code)
		}
		types = append(types, name+strings.Repeat("[]", len(before)-len(strings.TrimRight(before, "["))))
	}
	return types
}
