package skeleton

import (
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target/java/javalex"
)

var (
	annotation  = regexp.MustCompile(`@[\w.]+(\s*\([^()]*\))?`)
	declaration = regexp.MustCompile(`^[\w\s-]*?\b(class|interface|enum|record)\s+([\pL_$][\pL\pN_$]*)`)
	generics    = regexp.MustCompile(`<[^<>]*>`)
	plainValue  = regexp.MustCompile(`^-?[\d.]+[LlFf]?$`)
	final       = regexp.MustCompile(`\bfinal\s+`)
)

// A statement is the text before a semicolon or a block, and that block.
type statement struct {
	head, block string
	hasBlock    bool
}

// statements cuts Java, without its comments and quoted text, into its outermost statements.
func statements(text string) (all []statement) {
	start, open, depth := 0, -1, 0
	for i, c := range []byte(text) {
		switch {
		case c == '{' && depth == 0 && !strings.Contains(text[start:i], "="):
			open, depth = i, 1
		case c == '{' || c == '(':
			depth++
		case c == '}' && depth == 1 && open >= 0:
			all = append(all, statement{tidy(text[start:open]), text[open+1 : i], true})
			start, open, depth = i+1, -1, 0
		case c == '}' || c == ')':
			depth--
		case c == ';' && depth == 0:
			all = append(all, statement{head: tidy(text[start:i])})
			start = i + 1
		}
	}
	return all
}

func tidy(text string) string { return strings.Join(strings.Fields(text), " ") }

// outline returns the classes of a source file.
func outline(source string) (classes []*class) {
	var imports []string
	for _, s := range statements(annotation.ReplaceAllString(javalex.Code(source), " ")) {
		if name, ok := strings.CutPrefix(s.head, "import "); ok && strings.HasPrefix(name, "java") {
			imports = append(imports, name)
		} else if c := outlineClass(s); c != nil {
			c.imports, classes = imports, append(classes, c)
		}
	}
	return classes
}

func outlineClass(s statement) *class {
	parts := declaration.FindStringSubmatch(s.head)
	if parts == nil || !s.hasBlock {
		return nil
	}
	c := &class{kind: parts[1], name: parts[2], head: s.head}
	if c.kind == "enum" {
		constants, rest := cutOutermost(s.block, ';')
		for s.block = rest; strings.TrimSpace(constants) != ""; {
			var constant string
			constant, constants = cutOutermost(constants, ',')
			c.constants = append(c.constants, firstWord(constant))
		}
	}
	for _, s := range statements(s.block) {
		before, _, _ := strings.Cut(s.head, "=")
		if inner := outlineClass(s); inner != nil {
			c.nested = append(c.nested, inner)
		} else if head, params, callable := strings.Cut(before, "("); callable {
			m := member{name: lastWord(head), head: s.head, callable: true, body: s.hasBlock, private: slices.Contains(strings.Fields(head), "private")}
			params, _, _ = strings.Cut(withoutGenerics(params), ")")
			if strings.TrimSpace(params) != "" {
				m.arity = strings.Count(params, ",") + 1
			}
			c.members = append(c.members, m)
		} else if !s.hasBlock && s.head != "" {
			c.members = append(c.members, outlineFields(s.head, c.kind == "interface")...)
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
		declared, value, name := tidy(declared), tidy(value), lastWord(declared)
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
