package ctype

import (
	"cmp"
	"debug/dwarf"
	"debug/elf"
	"debug/macho"
	"fmt"
	"slices"
	"strings"
)

// DebugInfo reads the debugging information of an object file or a program.
func DebugInfo(file string) (*dwarf.Data, error) {
	if f, err := macho.Open(file); err == nil {
		defer func() { _ = f.Close() }() // nothing was written
		return f.DWARF()
	}
	f, err := elf.Open(file)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }() // nothing was written
	return f.DWARF()
}

// An entry is one of the debugging information, with those inside it.
type entry struct {
	*dwarf.Entry
	children []*entry
}

func (e *entry) name() string {
	name, _ := e.Val(dwarf.AttrName).(string)
	return name
}

func (e *entry) number(attr dwarf.Attr) int {
	n, _ := e.Val(attr).(int64)
	return int(n)
}

func (e *entry) each(tag dwarf.Tag) []*entry {
	return slices.DeleteFunc(slices.Clone(e.children), func(child *entry) bool { return child.Tag != tag })
}

type reader struct {
	*Interface
	cpp         bool
	pointerSize int
	entries     map[dwarf.Offset]*entry
	variables   map[string]*entry
	types       map[*entry]*Type
}

// Read returns the interface in the object file of the probe's code.
func (p Probe) Read(object string) (*Interface, error) {
	data, err := DebugInfo(object)
	if err != nil {
		return nil, err
	}
	r := &reader{Interface: &Interface{map[string]*Function{}, map[string]*Global{}, map[string]*Type{}, map[string]int{}},
		cpp: p.Cpp, entries: map[dwarf.Offset]*entry{}, variables: map[string]*entry{}, types: map[*entry]*Type{}}
	units, err := r.readLevel(data.Reader())
	if err != nil {
		return nil, err
	}
	for _, unit := range units {
		for _, variable := range unit.each(dwarf.TagVariable) {
			r.variables[variable.name()] = variable
		}
	}
	for i, f := range p.Functions {
		if r.variables[probePrefix+f.Name] == nil {
			return nil, fmt.Errorf("the compiler does not describe the function %s", f.Name)
		}
		r.Functions[f.Name] = r.function(f.Name, i)
		r.Functions[f.Name].Written = f.Params
	}
	for i, v := range p.Globals {
		if e := r.variables[probePrefix+v.Name]; e != nil {
			r.Globals[v.Name] = &Global{i, r.typeOf(e).Elem, v.Const}
		}
	}
	return r.Interface, nil
}

func (r *reader) readLevel(from *dwarf.Reader) (level []*entry, err error) {
	for {
		next, err := from.Next()
		if err != nil || next == nil || next.Tag == 0 {
			return level, err
		}
		e := &entry{Entry: next}
		r.entries[e.Offset], r.pointerSize, level = e, from.AddressSize(), append(level, e)
		if e.Children {
			if e.children, err = r.readLevel(from); err != nil {
				return nil, err
			}
		}
	}
}

// target returns the entry of an entry's type, or nil for void.
func (r *reader) target(e *entry) *entry {
	offset, _ := e.Val(dwarf.AttrType).(dwarf.Offset)
	return r.entries[offset]
}

func (r *reader) function(name string, index int) *Function {
	e := r.target(r.target(r.variables[probePrefix+name]))
	f := &Function{Index: index, Result: r.typeOf(e)}
	for i, param := range e.each(dwarf.TagFormalParameter) {
		t := r.typeOf(param)
		if length := r.variables[fmt.Sprintf("%s%d_%s", lengthPrefix, i, name)]; length != nil && t.Kind == Pointer {
			t = &Type{Kind: Pointer, Size: t.Size, Elem: t.Elem, Len: r.typeOf(length).Elem.Len}
		}
		f.Params = append(f.Params, t)
	}
	return f
}

// typeOf returns the type that an entry has, or is made from.
func (r *reader) typeOf(user *entry) *Type {
	e := r.target(user)
	switch {
	case e == nil:
		return &Type{Kind: Void, Name: "void"}
	case r.types[e] != nil:
		return r.types[e]
	}
	switch e.Tag {
	case dwarf.TagConstType, dwarf.TagVolatileType, dwarf.TagRestrictType:
		return r.typeOf(e)
	case dwarf.TagTypedef:
		t := r.typeOf(e)
		if t.Is(Struct, Opaque) {
			t.Name, r.Structs[e.name()] = cmp.Or(t.Name, e.name()), t
		}
		return t
	}
	t := &Type{Name: e.name(), Size: e.number(dwarf.AttrByteSize)}
	r.types[e] = t // a struct may point to itself
	switch e.Tag {
	case dwarf.TagBaseType:
		t.Kind = baseKind(e)
	case dwarf.TagEnumerationType:
		t.Kind, t.Name = Integer, fmt.Sprintf("__INT%d_TYPE__", 8*t.Size)
		if t.Size == 4 {
			t.Name = "int"
		}
		for _, constant := range e.each(dwarf.TagEnumerator) {
			r.Constants[constant.name()] = constant.number(dwarf.AttrConstValue)
		}
	case dwarf.TagPointerType:
		t.Kind, t.Size = Pointer, r.pointerSize
		t.Elem = r.typeOf(e)
	case dwarf.TagReferenceType, dwarf.TagRvalueReferenceType:
		t.Kind, t.Size = Reference, r.pointerSize
		t.Elem = r.typeOf(e)
	case dwarf.TagArrayType:
		array := r.typeOf(e)
		for _, bounds := range slices.Backward(e.each(dwarf.TagSubrangeType)) {
			n := bounds.number(dwarf.AttrCount)
			if last, ok := bounds.Val(dwarf.AttrUpperBound).(int64); ok {
				n = int(last) + 1
			}
			array = ArrayOf(array, n)
		}
		*t = *array
	case dwarf.TagStructType, dwarf.TagClassType, dwarf.TagUnionType:
		r.fillStruct(t, e)
	}
	return t
}

func baseKind(e *entry) Kind {
	const boolean, float, signed, signedChar, unsigned, unsignedChar = 2, 4, 5, 6, 7, 8 // DWARF's encodings
	if e.name() == "char" {
		return Char
	}
	kinds := map[int]Kind{boolean: Bool, float: Float, signed: Integer, signedChar: Integer, unsigned: Unsigned, unsignedChar: Unsigned}
	if kind := kinds[e.number(dwarf.AttrEncoding)]; kind == Float || e.number(dwarf.AttrByteSize) <= 8 {
		return kind
	}
	return Opaque
}

func (r *reader) fillStruct(t *Type, e *entry) {
	arguments := e.each(dwarf.TagTemplateTypeParameter)
	switch {
	case e.Val(dwarf.AttrDeclaration) != nil && r.cpp: // its layout is not known, so it stays opaque
		return
	case strings.HasPrefix(t.Name, "basic_string<char,"):
		t.Kind, t.Name = String, "std::string"
		return
	case strings.HasPrefix(t.Name, "vector<") && !strings.HasPrefix(t.Name, "vector<bool,") && len(arguments) > 0:
		t.Kind, t.Elem = Vector, r.typeOf(arguments[0])
		t.Name = "std::vector<" + t.Elem.String() + ">"
		return
	case t.Name != "":
		r.Structs[t.Name] = t
		if !r.cpp {
			t.Name = map[bool]string{true: "union ", false: "struct "}[e.Tag == dwarf.TagUnionType] + t.Name
		}
	}
	plain := t.Size > 0 && e.Tag != dwarf.TagUnionType && len(e.each(dwarf.TagInheritance)) == 0
	for _, member := range e.each(dwarf.TagMember) {
		if member.Val(dwarf.AttrDeclaration) == nil { // else it is static
			t.Fields = append(t.Fields, Field{member.name(), member.number(dwarf.AttrDataMemberLoc), r.typeOf(member)})
			plain = plain && member.Val(dwarf.AttrBitSize) == nil && member.Val(dwarf.AttrArtificial) == nil
		}
	}
	if plain {
		t.Kind = Struct
	}
}
