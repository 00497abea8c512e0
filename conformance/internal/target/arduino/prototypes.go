package arduino

import (
	"regexp"
	"slices"
	"strings"
)

// A statement is a part of a sketch that is outside any braces, but those of extern "C".
type statement struct {
	start, end int
	// head is its code up to its first brace or its semicolon, and hasBody says that it ends with the closing brace.
	head    string
	hasBody bool
	// linkage is the extern "C" that applies to it, if any.
	linkage string
}

var (
	// function matches a head. Its groups are what stands before the name, the name, and the parameters.
	function = regexp.MustCompile(`^((?:template ?<.*?> ?)?[\w:<>,*& ]*[ *&>])(\w+|operator ?[^\w\s(]+) ?\(([^*].*|)\)` +
		` ?(?:noexcept|-> ?[\w:<>*& ]+)?$`)
	attribute = regexp.MustCompile(`__attribute__ ?\(\(.*?\)\)+|\[\[.*?\]\]`)
	// scope matches the head of a type or a namespace.
	scope       = regexp.MustCompile(`\b(struct|class|union|enum|namespace)\b[^=(]*$`)
	method      = regexp.MustCompile(`::~?\w+ ?\(`)
	initialiser = regexp.MustCompile(`^[^(]*=|=$`)
	// continuation matches what follows a constructor's initial value in braces.
	continuation = regexp.MustCompile(`^\s*[,{]`)
	externC      = regexp.MustCompile(`^extern\s*"C"\s*\{?`)
	definition   = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*define\b(?:\\\r?\n|.)*`)
)

// statements splits the code that [activeCode] has made of a text.
func statements(text, code string) (all []statement) {
	block := ""
	for at := 0; ; {
		at = len(code) - len(strings.TrimLeft(code[at:], " \t\r\n\f\v"))
		s, opening := statement{start: at, linkage: block}, externC.FindString(text[at:])
		switch {
		case at == len(code):
			return all
		case code[at] == '}':
			block, at = "", at+1
			continue
		case strings.HasSuffix(opening, "{"):
			block, at = `extern "C" `, at+len(opening)
			continue
		case opening != "":
			s.linkage = `extern "C" `
		}
		s.read(code, at+len(opening))
		all, at = append(all, s), s.end
	}
}

// read finds the head and the end of a statement.
func (s *statement) read(code string, from int) {
	depth, parentheses := 0, 0
	for s.end = from; s.end < len(code); {
		c := code[s.end]
		if s.head == "" && parentheses == 0 && (c == '{' || c == ';') {
			s.head = strings.Join(strings.Fields(code[from:s.end]), " ")
			plain := strings.TrimSpace(attribute.ReplaceAllString(s.head, ""))
			isFunction := strings.Contains(plain, "(") && (function.MatchString(plain) || !initialiser.MatchString(plain))
			s.head, s.hasBody = plain, c == '{' && (isFunction || slices.Contains(strings.Fields(plain), "namespace"))
		}
		s.end++
		switch c {
		case '(':
			parentheses++
		case ')':
			parentheses--
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 && (c == ';' || c == '}' && s.hasBody && !continuation.MatchString(code[s.end:])) {
			return
		}
	}
}

// signature returns the name of the function that a statement declares or defines, and its parameters.
func (s statement) signature() (name, params string) {
	if parts := function.FindStringSubmatch(s.head); parts != nil && !strings.HasPrefix(s.head, "typedef ") {
		return parts[2], parts[3]
	}
	return "", ""
}

// withPrototypes returns the text with a prototype of each function that is used before its definition, and that
// the sketch does not declare. As with arduino-builder, one with default arguments gets none.
func (s sketch) withPrototypes(code string) string {
	all := statements(s.text, code)
	undeclared := map[string]int{} // how many more definitions a name has than declarations
	for _, st := range all {
		name, _ := st.signature()
		undeclared[name] += map[bool]int{true: 1, false: -1}[st.hasBody]
	}
	macros := strings.Join(definition.FindAllString(s.text, -1), "\n")
	before := make([]string, len(all))
	for i, st := range all {
		name, params := st.signature()
		if name == "" || !st.hasBody || undeclared[name] <= 0 || strings.Contains(params, "=") {
			continue
		}
		if use := firstUse(name, all[:i], code, macros); use >= 0 {
			before[use] += s.lineAt(st.start) + st.linkage + st.head + ";\n"
		}
	}
	var b strings.Builder
	from := 0
	for i, st := range all {
		if before[i] != "" {
			b.WriteString(s.text[from:st.start] + "\n" + before[i] + s.lineAt(st.start))
			from = st.start
		}
	}
	return b.String() + s.text[from:]
}

// firstUse returns the index of the first statement that may need a function, or -1. Its prototype goes there, and
// no earlier, since that may name the sketch's types. Before the first function, only a pointer to it counts.
func firstUse(name string, all []statement, code, macros string) int {
	quoted := regexp.QuoteMeta(name)
	mention, pointer := regexp.MustCompile(`\b`+quoted+`\b`), regexp.MustCompile(`[&(,={]\s*`+quoted+`\s*[,)};]`)
	inMacro := mention.MatchString(macros)
	started := false
	for i, s := range all {
		started = started || s.hasBody && !scope.MatchString(s.head) && !method.MatchString(s.head)
		text := code[s.start:s.end]
		if started && (inMacro || mention.MatchString(text)) || !scope.MatchString(s.head) && pointer.MatchString(text) {
			return i
		}
	}
	return -1
}
