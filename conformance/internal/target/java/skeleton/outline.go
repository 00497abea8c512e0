package skeleton

import (
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/outline"
	"github.com/trenta/trenta/conformance/internal/target/java/javalex"
)

var (
	annotation  = regexp.MustCompile(`@[\w.]+(\s*\([^()]*\))?`)
	declaration = regexp.MustCompile(`^[\w\s-]*?\b(class|interface|enum|record)\s+([\pL_$][\pL\pN_$]*)`)
	generics    = regexp.MustCompile(`<[^<>]*>`)
	plainValue  = regexp.MustCompile(`^-?[\d.]+[LlFf]?$`)
	final       = regexp.MustCompile(`\bfinal\s+`)
)

// statements cuts Java that has no comments or quoted text.
func statements(code string) []outline.Statement {
	return outline.Code{Text: code, Bare: code}.Statements()
}

// classesOf returns the classes of a source file.
func classesOf(source string) (classes []*class) {
	var imports []string
	for _, s := range statements(annotation.ReplaceAllString(javalex.Code(source), " ")) {
		if name, ok := strings.CutPrefix(s.Head, "import "); ok && strings.HasPrefix(name, "java") {
			imports = append(imports, name)
		} else if c := outlineClass(s); c != nil {
			c.imports, classes = imports, append(classes, c)
		}
	}
	return classes
}

func outlineClass(s outline.Statement) *class {
	parts := declaration.FindStringSubmatch(s.Head)
	if parts == nil || !s.HasBlock {
		return nil
	}
	c := &class{kind: parts[1], name: parts[2], head: s.Head}
	if c.kind == "enum" {
		constants, rest := cutOutermost(s.Block.Bare, ';')
		for s.Block.Bare = rest; strings.TrimSpace(constants) != ""; {
			var constant string
			constant, constants = cutOutermost(constants, ',')
			c.constants = append(c.constants, firstWord(constant))
		}
	}
	for _, s := range statements(s.Block.Bare) {
		before, _, _ := strings.Cut(s.Head, "=")
		if inner := outlineClass(s); inner != nil {
			c.nested = append(c.nested, inner)
		} else if head, params, callable := strings.Cut(before, "("); callable {
			m := member{name: lastWord(head), head: s.Head, callable: true, body: s.HasBlock, private: slices.Contains(strings.Fields(head), "private")}
			params, _, _ = strings.Cut(withoutGenerics(params), ")")
			if strings.TrimSpace(params) != "" {
				m.arity = strings.Count(params, ",") + 1
			}
			c.members = append(c.members, m)
		} else if !s.HasBlock && s.Head != "" {
			c.members = append(c.members, outlineFields(s.Head, c.kind == "interface")...)
		}
	}
	return c
}

// outlineFields returns the fields of a declaration. A constant keeps its value only if that is a plain number.
func outlineFields(text string, constant bool) (fields []member) {
	// Commas between angle brackets separate nothing.
	for generics.MatchString(text) {
		text = generics.ReplaceAllStringFunc(text, strings.NewReplacer("<", "\x01", ">", "\x02", ",", "\x03").Replace)
	}
	for typed := ""; text != ""; {
		var part string
		part, text = cutOutermost(text, ',')
		declared, value, _ := strings.Cut(part, "=")
		declared, value, name := outline.Tidy(declared), outline.Tidy(value), lastWord(declared)
		if typed == "" {
			at := strings.LastIndex(declared, name)
			typed, declared = strings.NewReplacer("\x01", "<", "\x02", ">", "\x03", ",").Replace(declared[:at]), declared[at:]
		}
		switch words := strings.Fields(typed); {
		case plainValue.MatchString(value) && (constant || slices.Contains(words, "static") && slices.Contains(words, "final")):
			fields = append(fields, member{name: name, head: typed + declared + " = " + value})
		case !constant:
			fields = append(fields, member{name: name, head: final.ReplaceAllString(typed, "") + declared})
		}
	}
	return fields
}

// cutOutermost cuts a text at the first separator outside all brackets.
func cutOutermost(text string, separator byte) (before, after string) {
	depth := 0
	for i, c := range []byte(text) {
		switch {
		case c == '(' || c == '{':
			depth++
		case c == ')' || c == '}':
			depth--
		case c == separator && depth == 0:
			return text[:i], text[i+1:]
		}
	}
	return text, ""
}

func firstWord(text string) string { return append(javalex.Words(text), "")[0] }

func lastWord(text string) string {
	words := append([]string{""}, javalex.Words(text)...)
	return words[len(words)-1]
}

func withoutGenerics(text string) string {
	for generics.MatchString(text) {
		text = generics.ReplaceAllString(text, "")
	}
	return text
}
