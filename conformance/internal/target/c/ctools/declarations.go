package ctools

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/outline"
)

var (
	macro = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)(.*)`)
	// compound matches the head of a struct or an enum, and gives its keyword and its tag.
	compound     = regexp.MustCompile(`^(?:typedef )?(struct|enum)(?: class)? ?(\w*)(?: ?:.*)?$`)
	functionName = regexp.MustCompile(`^[^=(]*?(\w+) ?\([^*]`)
	// declarator gives a variable's type, its name and its lengths.
	declarator = regexp.MustCompile(`^(.*[ *&>])(\w+) ?((?:\[[^\]]*\] ?)*)$`)
	length     = regexp.MustCompile(`\[([^\]]*)\]`)
	qualifiers = regexp.MustCompile(`\b(const|constexpr|static|extern|inline|volatile|restrict|struct|enum)\b|std::`)
	integer    = regexp.MustCompile(`^((un)?signed|short|long|int|char|s?size_t|u?int\d+_t| )+$`)
	number     = regexp.MustCompile(`^[\s(]*(\d+)\b`)
)

// declarations are what the top level of some files declares.
type declarations struct {
	definitions, docs map[string]string
	// aliases has the declaration for which each typedef stands, records each struct's fields, and enums each one's constants.
	aliases        map[string]string
	records, enums map[string][]string
	// constants has the value of each macro and constant.
	constants map[string]string
	// globals are the variables that can change.
	globals []string
}

func newDeclarations() *declarations {
	return &declarations{definitions: map[string]string{}, docs: map[string]string{}, aliases: map[string]string{},
		records: map[string][]string{}, enums: map[string][]string{}, constants: map[string]string{}}
}

// topLevel returns the statements of a file. What follows a struct's or an enum's block is joined to it, after a closing brace.
func topLevel(text string) (all []outline.Statement) {
	for _, s := range outline.NewCode(text, notCode).Statements() {
		switch last := len(all) - 1; {
		case s.Head == "extern" && s.HasBlock: // extern "C"
			all = append(all, topLevel(s.Block.Text)...)
		case last >= 0 && all[last].HasBlock && compound.MatchString(all[last].Head):
			all[last].Head, all[last].Text = all[last].Head+"}"+s.Head, strings.Replace(all[last].Text+" "+s.Text, "} ;", "};", 1)
		default:
			all = append(all, s)
		}
	}
	return all
}

var typeStatement = regexp.MustCompile(`^(typedef|using) |^(struct|enum)\b[^(]*}$|^(static )?(const|constexpr) (int|size_t|char) \w+ ?=`)

// typeStatements returns the text of a file's types, and of the constants that they may use.
func typeStatements(text string) (texts []string) {
	for _, s := range topLevel(text) {
		if typeStatement.MatchString(s.Head) {
			texts = append(texts, s.Text)
		}
	}
	return texts
}

func (d *declarations) read(text string) {
	for _, m := range macro.FindAllStringSubmatch(text, -1) {
		d.definitions[m[1]], d.constants[m[1]] = m[2], m[2]
	}
	for _, s := range topLevel(text) {
		head, after, _ := strings.Cut(s.Head, "}")
		declared, value, _ := strings.Cut(s.Head, "=")
		declared = strings.TrimSpace(declared)
		if parts := compound.FindStringSubmatch(head); parts != nil && s.HasBlock {
			d.readCompound(parts[1], parts[2], after, s)
		} else if name, isAlias := strings.CutPrefix(declared, "using "); isAlias {
			d.aliases[name] = value + " " + name
		} else if parts := functionName.FindStringSubmatch(s.Head); parts != nil {
			d.definitions[parts[1]] += s.Block.Text
			d.docs[parts[1]] = cmp.Or(d.docs[parts[1]], s.Doc)
		} else {
			d.readVariables(s)
		}
	}
}

func (d *declarations) readVariables(s outline.Statement) {
	head, isAlias := strings.CutPrefix(s.Head, "typedef ")
	for _, one := range declarators(head) {
		declared, value, _ := strings.Cut(one, "=")
		switch name := nameOf(declared); {
		case isAlias:
			d.aliases[name] = declared
		case strings.Contains(declared, "const"):
			d.definitions[name], d.constants[name] = s.Text, value
		default:
			d.definitions[name], d.globals = outline.Initialiser(s), append(d.globals, name)
		}
	}
}

// readCompound notes a struct or an enum, under its typedef's name if it has one.
func (d *declarations) readCompound(keyword, tag, after string, s outline.Statement) {
	name := tag
	if strings.HasPrefix(s.Head, "typedef") && !strings.ContainsAny(after, "*,") {
		name, d.aliases[tag] = after, after+" "+tag
	}
	if keyword == "struct" {
		for _, field := range s.Block.Statements() {
			d.records[name] = append(d.records[name], declarators(field.Head)...)
		}
		return
	}
	for _, constant := range outline.Split(s.Block.Bare) {
		constant, value, _ := strings.Cut(constant, "=")
		constant = strings.TrimSpace(constant)
		d.enums[name], d.definitions[constant], d.constants[constant] = append(d.enums[name], constant), value, value
	}
}

// declarators returns a declaration for each variable of one such as "int a, *b".
func declarators(head string) []string {
	all := outline.Split(head)
	for i := 1; i < len(all); i++ {
		first, _, _ := strings.Cut(all[0], "=")
		if parts := declarator.FindStringSubmatch(strings.TrimSpace(first)); parts != nil {
			all[i] = strings.TrimRight(parts[1], "*& ") + " " + all[i]
		}
	}
	return all
}

func nameOf(declaration string) string {
	return append(declarator.FindStringSubmatch(strings.TrimSpace(declaration)), "", "", "")[2]
}

// variable reads the declaration of a parameter or a field.
func (d *declarations) variable(declaration string) outline.Param {
	declaration, _, _ = strings.Cut(declaration, "=")
	parts := declarator.FindStringSubmatch(outline.Tidy(declaration))
	if parts == nil || outline.Tidy(qualifiers.ReplaceAllString(parts[1], "")) == "" { // it has no name
		parts = []string{"", declaration, "", ""}
	}
	written := outline.Tidy(qualifiers.ReplaceAllString(parts[1], ""))
	s := d.shape(strings.TrimRight(written, "*& "))
	indirect := written[len(strings.TrimRight(written, "*& ")):]
	for i := range strings.Count(indirect, "*") {
		if i > 0 || s.Kind != outline.Object || parts[3] != "" {
			s = arrayOf(s, 0)
		}
	}
	for _, l := range slices.Backward(length.FindAllStringSubmatch(parts[3], -1)) {
		s = arrayOf(s, d.number(l[1]))
	}
	s.Writable = (s.Writable || indirect+parts[3] != "") && !strings.Contains(parts[1], "const")
	return outline.Param{Name: parts[2], Shape: s}
}

func arrayOf(element outline.Shape, length int) outline.Shape {
	if element.Kind == outline.Void {
		return outline.Shape{}
	}
	if element.Kind == outline.Char && length == 0 {
		return outline.Shape{Kind: outline.Text, Counted: true}
	}
	return outline.Shape{Kind: outline.List, Parts: []outline.Shape{element}, Length: length, Counted: true}
}

// number returns the value of a length, or 0 if it is no plain constant.
func (d *declarations) number(text string) int {
	digits := append(number.FindStringSubmatch(cmp.Or(d.constants[strings.TrimSpace(text)], text)), "", "")[1]
	n, _ := strconv.Atoi(digits) // then it is 0
	return n
}

// shape returns that of a type without pointers and lengths.
func (d *declarations) shape(written string) outline.Shape {
	kind := map[string]outline.Kind{"void": outline.Void, "bool": outline.Bool, "_Bool": outline.Bool, "char": outline.Char,
		"float": outline.Double, "double": outline.Double, "string": outline.Text}[written]
	element, isVector := strings.CutPrefix(written, "vector<")
	switch alias := d.aliases[written]; {
	case kind != outline.Unknown:
		return outline.Shape{Kind: kind}
	case integer.MatchString(written):
		return outline.Shape{Kind: outline.Int, Unsigned: written[0] == 'u' || written == "size_t"}
	case isVector:
		return outline.ListOf(d.variable(strings.TrimSuffix(element, ">") + " element").Shape)
	case d.enums[written] != nil:
		return outline.Shape{Kind: outline.Choice, Values: d.enums[written]}
	case d.records[written] != nil || outline.Tidy(qualifiers.ReplaceAllString(alias, "")) == written+" "+written:
		return outline.Shape{Kind: outline.Object, Class: written}
	case alias != "":
		delete(d.aliases, written) // so that a loop of them ends
		defer func() { d.aliases[written] = alias }()
		return d.variable(alias).Shape
	}
	return outline.Shape{}
}

func (d *declarations) fields(record string) (fields []outline.Param) {
	for _, field := range d.records[record] {
		fields = append(fields, d.variable(field))
	}
	return fields
}

// isPlain reports whether a struct is known to have no pointers or methods.
func (d *declarations) isPlain(record string) bool {
	return d.records[record] != nil && !strings.ContainsAny(strings.Join(d.records[record], ""), "*(")
}
