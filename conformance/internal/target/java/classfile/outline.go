package classfile

import "strings"

// Flags are the modifiers of a class or a member.
type Flags int

// The modifiers that decide who may use a member, and how.
const (
	Public  Flags = 0x0001
	Private Flags = 0x0002
	Static  Flags = 0x0008
	Enum    Flags = 0x4000
)

// An Outline is what a class declares. Its types are written as "int" or "game.Maze$Cell[]".
type Outline struct {
	Name  string
	Flags Flags
	// Supers are the superclass, and then the interfaces.
	Supers          []string
	Fields, Methods []Member
}

// A Member is a field, a method or a constructor, whose name is "<init>".
type Member struct {
	Name   string
	Flags  Flags
	Params []string
	// Type is a field's, or what a method returns.
	Type string
}

// ReadOutline returns what a class file declares, without the compiler's bridge methods.
func ReadOutline(data []byte) (*Outline, error) {
	in, c := &reader{data: data}, &class{}
	in.take(8)
	c.readPool(in)
	className := func() string { return strings.ReplaceAll(c.text(c.classNames[in.number(2)]), "/", ".") }
	o := &Outline{Flags: Flags(in.number(2))}
	o.Name, o.Supers = className(), []string{className()}
	for range in.number(2) {
		o.Supers = append(o.Supers, className())
	}
	o.Fields, o.Methods = c.readMembers(in, 0), c.readMembers(in, accBridge)
	if in.short || o.Name == "" {
		return nil, errMalformed
	}
	return o, nil
}

func (c *class) readMembers(in *reader, except Flags) (members []Member) {
	for n := in.number(2); n > 0 && !in.short; n-- {
		m := Member{Flags: Flags(in.number(2)), Name: c.text(in.number(2))}
		types := typesOf(c.text(in.number(2)))
		readAttributes(in)
		if last := len(types) - 1; last >= 0 && m.Flags&except == 0 {
			m.Params, m.Type = types[:last], types[last]
			members = append(members, m)
		}
	}
	return members
}

// typesOf lists the types in a descriptor such as "(I[Lgame/Gun;)V".
func typesOf(descriptor string) (types []string) {
	primitives := map[string]string{"B": "byte", "C": "char", "D": "double", "F": "float", "I": "int", "J": "long", "S": "short", "Z": "boolean", "V": "void"}
	for _, at := range parameterType.FindAllStringIndex(descriptor, -1) {
		before, code := descriptor[:at[0]], descriptor[at[0]:at[1]]
		name, isPrimitive := primitives[code]
		if !isPrimitive {
			name = strings.ReplaceAll(strings.TrimSuffix(code[1:], ";"), "/", ".")
		}
		types = append(types, name+strings.Repeat("[]", len(before)-len(strings.TrimRight(before, "["))))
	}
	return types
}
