// Package cheader finds the functions that a C or C++ text declares or defines, without a compiler.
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
	// Offset is where it starts in the text.
	Offset int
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

// Scan returns the functions of a text in order, but for templates and those with a variable number of arguments.
func Scan(text string) (functions []Function) {
	code := notCode.ReplaceAllStringFunc(text, func(s string) string { return strings.Repeat(" ", len(s)) })
	start, depth := 0, 0
	for i, c := range []byte(code) {
		if c != '{' && c != '}' && c != ';' {
			continue
		}
		statement := code[start:i]
		if f, ok := parse(statement); depth == 0 && ok {
			f.Defined, f.Offset = c == '{', i-len(strings.TrimLeft(statement, " \t\r\n"))
			functions = append(functions, f)
		}
		switch {
		case c == '{' && (depth > 0 || strings.TrimSpace(statement) != "extern"): // extern "C" hides nothing
			depth++
		case c == '}':
			depth = max(depth-1, 0)
		}
		start = i + 1
	}
	return functions
}

func parse(statement string) (Function, bool) {
	statement = strings.TrimSpace(attribute.ReplaceAllString(strings.Join(strings.Fields(statement), " "), ""))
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
