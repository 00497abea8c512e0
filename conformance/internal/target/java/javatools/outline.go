package javatools

import (
	"context"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/outline"
	"github.com/trenta/trenta/conformance/internal/target/java/javalex"
	"github.com/trenta/trenta/engine"
)

var (
	annotation  = regexp.MustCompile(`@[\w.]+(\s*\([^()]*\))?`)
	notOutlined = regexp.MustCompile(notCode.String() + "|" + annotation.String())
	typeHead    = regexp.MustCompile(`^[\w\s-]*?\b(class|interface|enum|record) ([\pL_$][\pL\pN_$]*)(?:<.*?>)? ?(?:\((.*)\))?`)
	modifiers   = regexp.MustCompile(`^((?:(?:public|protected|private|static|final|abstract|synchronized|default|volatile|transient) )*)(?:<.*?> )?`)
	methodHead  = regexp.MustCompile(`^(.*?) ?([\pL_$][\pL\pN_$]*) ?\((.*)\)(?: ?throws .*)?$`)
	variable    = regexp.MustCompile(`^(?:final )?(.*?) ?([\pL_$][\pL\pN_$]*)((?: ?\[\])*)$`)
	idioms      = outline.Idioms{
		NotCode: notCode,
		Varies:  regexp.MustCompile(`\b(Random|ThreadLocalRandom|Math\.random|shuffle|System\.in|currentTimeMillis|nanoTime|Files|File\w*er|new File)\b`),
		Prints:  regexp.MustCompile(`\bSystem\.out\b`),
		Throws:  regexp.MustCompile(`\bthrow new (?:\w+\.)*(\w+)`),
	}
)

// A javaType is a class, an interface, an enum or a record.
type javaType struct {
	kind, name string
	// components are a record's.
	components string
	private    bool
	abstract   bool
	extends    bool
	body       outline.Code
}

// An outliner reads the types of one solution.
type outliner struct {
	*outline.Outline
	types []javaType
}

// Outline implements [target.Outliner].
func (Language) Outline(_ context.Context, files map[string]string) (*outline.Outline, error) {
	o := &outliner{Outline: &outline.Outline{Files: map[string]string{},
		Classes: map[string]outline.Class{}, Definitions: map[string]string{}, Idioms: idioms}}
	var sources []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if strings.HasSuffix(name, ".jar") {
			o.Files["lib/"+path.Base(name)], o.Table = files[name], "[java]\njars = [\"lib\"]\n"
		} else if strings.HasSuffix(name, ".java") {
			sources = append(sources, engine.DecodeText([]byte(files[name])))
			o.declare(outline.NewCode(sources[len(sources)-1], notOutlined))
		}
	}
	for _, t := range o.types {
		o.addMembers(t)
	}
	for _, f := range o.Functions {
		f.FindExamples(sources)
	}
	return o.Outline, nil
}

func (o *outliner) declare(code outline.Code) {
	for _, s := range code.Statements() {
		if parts := typeHead.FindStringSubmatch(s.Head); parts != nil && s.HasBlock {
			words := strings.Fields(s.Head)
			isTest := strings.Contains(s.Block.Text, "@Test")
			o.types = append(o.types, javaType{kind: parts[1], name: parts[2], components: parts[3], body: s.Block,
				private: isTest || slices.Contains(words, "private"), abstract: slices.Contains(words, "abstract"), extends: slices.Contains(words, "extends")})
			o.declare(s.Block)
		}
	}
}

func (o *outliner) addMembers(t javaType) {
	class, statics := outline.Class{State: []string{"this"}, Comparable: t.kind == "record"}, outline.Class{}
	var members []*outline.Function
	for _, s := range t.body.Statements() {
		head := modifiers.FindStringSubmatch(s.Head)
		has := func(word string) bool { return slices.Contains(strings.Fields(head[1]), word) }
		declared, _, _ := strings.Cut(s.Head[len(head[0]):], "=")
		switch parts := methodHead.FindStringSubmatch(strings.TrimSpace(declared)); {
		case typeHead.MatchString(s.Head):
		case parts != nil && s.HasBlock:
			o.Definitions[parts[2]] += s.Block.Text
			if f := o.function(t, s, parts, has("static")); !has("private") && !has("protected") && parts[2] != "main" && parts[2] != "hashCode" {
				members = append(members, f)
			}
		case !s.HasBlock:
			for _, field := range outline.Split(declared) {
				words := append([]string{""}, javalex.Words(field)...)
				name := words[len(words)-1]
				o.Definitions[name] += outline.Initialiser(s)
				switch {
				case !has("static") && has("private"):
					class.State = append(class.State, name)
				case !has("static"):
					class.State, class.Fields = append(class.State, name), append(class.Fields, name)
				case !has("final"):
					statics.State = append(statics.State, name)
				}
			}
		}
	}
	if t.private || t.kind == "interface" || t.kind == "enum" || strings.HasSuffix(t.name, "Exception") {
		return
	}
	if !slices.ContainsFunc(members, func(f *outline.Function) bool { return f.Constructor }) && o.Definitions[t.name] == "" {
		members = append(members, &outline.Function{Name: t.name, Class: t.name, Constructor: true, Call: "new " + t.name + "({args})",
			Params: o.params(t.components), Result: outline.Shape{Kind: outline.Object, Class: t.name}})
	}
	for _, f := range members {
		if f.Class == "" && slices.ContainsFunc(javalex.Words(f.Body), func(word string) bool { return slices.Contains(statics.State, word) }) {
			f.Class = t.name + "'s static fields"
			o.Classes[f.Class] = statics
		}
		if !t.abstract || !f.Constructor {
			o.Functions = append(o.Functions, f)
		}
	}
	class.Stateless = len(class.State) == 1 && !t.extends && statics.State == nil
	o.Classes[t.name] = class
}

// function describes a method or a constructor, whose head has a result, a name and parameters.
func (o *outliner) function(t javaType, s outline.Statement, head []string, static bool) *outline.Function {
	name := head[2]
	f := &outline.Function{Method: t.name + "." + name, Name: name, Class: t.name, Call: "{self}." + name + "({args})",
		Signature: s.Head, Doc: s.Doc, Body: s.Block.Text, Params: o.params(head[3]), Result: o.shape(head[1])}
	switch {
	case static:
		f.Class, f.Call = "", f.Method+"({args})"
	case name == t.name:
		var types []string
		for _, param := range outline.Split(head[3]) {
			types = append(types, erased(param))
		}
		f.Method, f.Constructor, f.Call = name+"("+strings.Join(types, ",")+")", true, "new "+name+"({args})"
		f.Result = outline.Shape{Kind: outline.Object, Class: name}
	case name == "equals" && len(f.Params) == 1:
		f.Params[0].Shape = outline.Shape{Kind: outline.Object, Class: t.name}
	}
	return f
}

var typeArguments = regexp.MustCompile(`<.*>| `)

// erased returns a parameter's type as a rubric writes it.
func erased(param string) string {
	parts := append(variable.FindStringSubmatch(param), "", "", "", "")
	return typeArguments.ReplaceAllString(strings.Replace(parts[1], "...", "[]", 1)+parts[3], "")
}

func (o *outliner) params(list string) (params []outline.Param) {
	for _, param := range outline.Split(list) {
		parts := append(variable.FindStringSubmatch(param), "", "", "", "")
		params = append(params, outline.Param{Name: parts[2], Shape: o.shape(parts[1] + parts[3])})
	}
	return params
}

func (o *outliner) shape(written string) outline.Shape {
	written = strings.TrimSpace(strings.Replace(written, "...", "[]", 1))
	if element, isArray := strings.CutSuffix(written, "[]"); isArray {
		return outline.ListOf(o.shape(element))
	}
	name, arguments, _ := strings.Cut(strings.TrimSuffix(written, ">"), "<")
	name = name[strings.LastIndex(name, ".")+1:]
	var parts []outline.Shape
	for _, argument := range outline.Split(arguments) {
		parts = append(parts, o.shape(strings.TrimPrefix(argument, "? extends ")))
	}
	for kind, names := range map[outline.Kind]string{
		outline.Void: "void", outline.Bool: "boolean Boolean", outline.Int: "int Integer long Long short byte",
		outline.Double: "double Double float", outline.Char: "char Character", outline.Text: "String CharSequence",
		outline.List: "List ArrayList LinkedList Collection Iterable", outline.Set: "Set HashSet TreeSet", outline.Dict: "Map HashMap TreeMap",
	} {
		if slices.Contains(strings.Fields(names), name) {
			return outline.Shape{Kind: kind, Parts: parts}
		}
	}
	switch i := slices.IndexFunc(o.types, func(t javaType) bool { return t.name == name }); {
	case i >= 0 && o.types[i].kind == "enum":
		s := outline.Shape{Kind: outline.Choice}
		constants, _, _ := strings.Cut(o.types[i].body.Bare, ";")
		for _, constant := range outline.Split(constants) {
			s.Values = append(s.Values, strconv.Quote(append(javalex.Words(constant), "")[0]))
		}
		return s
	case i >= 0:
		return outline.Shape{Kind: outline.Object, Class: name}
	case len(name) == 1 || name == "Item" || name == "Key" || name == "Value": // a type parameter, for which any class will do
		return outline.Shape{Kind: outline.Int}
	}
	return outline.Shape{}
}
