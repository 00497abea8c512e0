package cheader

import (
	"regexp"
	"slices"
	"strings"
)

// A Variable is a declaration of one outside any function, class or namespace.
type Variable struct {
	Name string
	// Offset is where the declaration starts in the text. One declaration may have several variables.
	Offset int
	// Extern says that it is defined elsewhere, and Const that it cannot be set.
	Extern, Const bool
	// IsTable says that it is an array with initial values.
	IsTable bool
}

var (
	notVariables = regexp.MustCompile(`^(typedef|using|template|namespace)\b|\boperator\b|\b_?[tT]hread(_local)?\b|` +
		`^(struct|union|class|enum( class| struct)?)( \w+)?( ?:[^{]*)? ?(\{\})?$`)
	brackets = regexp.MustCompile(`\[[^\]]*\]`)
	// declarator gives what stands before a variable's name, and the name.
	declarator = regexp.MustCompile(`^([\w:<>,*&{} ]*[ *&>}]|)([A-Za-z_]\w*) ?(?:\{\})?$`)
	constant   = regexp.MustCompile(`\bconstexpr\b|\bconst\b[^*]*$`)
)

// Variables returns those of a text in order, but for pointers to functions and variables of a thread.
func Variables(text string) (variables []Variable) {
	for _, s := range statements(Code(text)) {
		if s.hasBody || notVariables.MatchString(s.head) {
			continue
		}
		var specifiers string
		for i, part := range splitParams(s.head) {
			left, _, hasValue := strings.Cut(part, "=")
			match := declarator.FindStringSubmatch(strings.TrimSpace(brackets.ReplaceAllString(left, "")))
			if match == nil || i == 0 && match[1] == "" {
				break
			}
			if i == 0 {
				specifiers, _, _ = strings.Cut(match[1], "*")
			}
			variables = append(variables, Variable{Name: match[2], Offset: s.start,
				Extern:  !hasValue && slices.Contains(strings.Fields(specifiers), "extern"),
				Const:   constant.MatchString(specifiers + " " + match[1]),
				IsTable: hasValue && strings.Contains(left, "[")})
		}
	}
	return variables
}

// localDeclaration matches a type, and any names before the last one that it declares.
const localDeclaration = `\b(?:int|char|long|short|float|double|bool|unsigned|auto|string|\w+_t|[A-Z]\w*[a-z]\w*|` +
	`struct \w+|\w+<[^;()]*>)[\s*&]+(?:\w[^;,(){}]*,[\s*&]*)*`

// UsesGlobal reports whether a function of a text seems to use a name other than as a member or a variable of its own.
func (f Function) UsesGlobal(text, name string) bool {
	code := Code(text[f.Offset:f.End])
	return regexp.MustCompile(`(^|[^.>\w]|[^-]>)`+name+`\b`).MatchString(code) &&
		!regexp.MustCompile(localDeclaration+name+`\b`).MatchString(code)
}
