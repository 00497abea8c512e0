// Package cheader finds the functions and variables that a C or C++ text declares or defines, without a compiler.
package cheader

import (
	"regexp"
	"slices"
	"strings"
)

// A Function is a declaration or a definition outside any class or namespace.
type Function struct {
	Name string
	// Result is what stands before the name, and Suffix what follows the parameters, such as noexcept.
	Result, Suffix string
	// Params have no default values.
	Params      []string
	HasDefaults bool
	// Defined says that it has a body.
	Defined bool
	// Offset is where it starts in the text, and End is just past its semicolon or its closing brace.
	Offset, End int
}

// Head returns the text that goes before the function's body.
func (f Function) Head() string {
	params := strings.Join(f.Params, ", ")
	if params == "" {
		params = "void"
	}
	return strings.TrimSpace(f.Result + f.Name + "(" + params + ") " + f.Suffix)
}

var (
	// notCode matches comments, strings, characters and the preprocessor's lines.
	notCode = regexp.MustCompile(`(?m)//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|` +
		`^[ \t]*#(?:\\\r?\n|"(?:\\.|[^"\\\n])*"|//.*|/\*(?s:.*?)\*/|.)*`)
	signature = regexp.MustCompile(`^(?:extern )?([\w:<>,*& ]*[ *&>])(\w+) ?\(([^*].*|)\) ?((?:noexcept|-> ?[\w:<>*& ]+)?)$`)
	attribute = regexp.MustCompile(`__attribute__ ?\(\(.*?\)\)+|\[\[.*?\]\]`)
	notPlain  = regexp.MustCompile(`^(typedef|using|template)\b|\boperator\b|\.\.\.`)
)

// Code returns a text with spaces in place of its comments, strings, characters and lines for the preprocessor.
func Code(text string) string {
	return notCode.ReplaceAllStringFunc(text, func(s string) string { return strings.Repeat(" ", len(s)) })
}

// A statement is a part of the code that is outside any braces.
type statement struct {
	start, end int
	// head is its text without the last semicolon, and with {} for what is in braces. A body is left out.
	head    string
	hasBody bool
}

func statements(code string) (all []statement) {
	start, from, depth, head := 0, 0, 0, ""
	finish := func(i int, hasBody bool) {
		start = i - len(strings.TrimLeft(code[start:i], " \t\r\n"))
		all = append(all, statement{start, i + 1, strings.Join(strings.Fields(head), " "), hasBody})
		start, from, head = i+1, i+1, ""
	}
	for i, c := range []byte(code) {
		switch {
		case depth > 0 && c == '{':
			depth++
		case depth > 1 && c == '}':
			depth--
		case depth == 1 && c == '}' && opensBody(strings.TrimSpace(head)):
			depth--
			finish(i, true)
		case depth == 1 && c == '}':
			depth, head, from = 0, head+"{}", i+1
		case depth > 0:
		case c == '}', c == '{' && strings.TrimSpace(code[start:i]) == "extern": // extern "C" hides nothing
			start, from, head = i+1, i+1, ""
		case c == '{':
			depth, head = 1, head+code[from:i]
		case c == ';':
			head += code[from:i]
			finish(i, false)
		}
	}
	return all
}

// opensBody reports whether the braces after a head end the statement, unlike those of a type or an initial value.
func opensBody(head string) bool {
	return head == "" || slices.Contains(strings.Fields(head), "namespace") ||
		strings.Contains(head, "(") && !strings.HasSuffix(head, "=")
}

// Scan returns the functions of a text in order, but for templates and those with a variable number of arguments.
func Scan(text string) (functions []Function) {
	for _, s := range statements(Code(text)) {
		if f, ok := parse(s.head); ok {
			f.Defined, f.Offset, f.End = s.hasBody, s.start, s.end
			functions = append(functions, f)
		}
	}
	return functions
}

func parse(statement string) (Function, bool) {
	statement = strings.TrimSpace(attribute.ReplaceAllString(statement, ""))
	parts := signature.FindStringSubmatch(statement)
	if parts == nil || notPlain.MatchString(statement) {
		return Function{}, false
	}
	f := Function{Result: parts[1], Name: parts[2], Suffix: parts[4]}
	for _, param := range splitParams(parts[3]) {
		param, _, hasDefault := strings.Cut(param, "=")
		f.HasDefaults = f.HasDefaults || hasDefault
		param = strings.TrimSpace(param)
		if param != "" && param != "void" {
			f.Params = append(f.Params, param)
		}
	}
	return f, true
}

// splitParams cuts a list at the commas that are outside any brackets.
func splitParams(list string) (params []string) {
	start, depth := 0, 0
	for i, c := range list {
		switch {
		case strings.ContainsRune("(<[", c):
			depth++
		case strings.ContainsRune(")>]", c):
			depth--
		case c == ',' && depth == 0:
			params, start = append(params, list[start:i]), i+1
		}
	}
	return append(params, list[start:])
}

// Declared returns each function of some headers once, but for main. One that a header defines counts as defined.
func Declared(headers ...string) (functions []Function) {
	for _, f := range Scan(strings.Join(headers, "\n")) {
		i := slices.IndexFunc(functions, func(g Function) bool { return g.Name == f.Name })
		switch {
		case i >= 0:
			functions[i].Defined = functions[i].Defined || f.Defined
		case f.Name != "main":
			functions = append(functions, f)
		}
	}
	return functions
}
