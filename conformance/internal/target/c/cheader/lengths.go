package cheader

import (
	"regexp"
	"slices"
	"strings"
)

var (
	word = regexp.MustCompile(`\w+`)
	// arrayType matches a typedef of an array, and gives its name and first length.
	arrayType = regexp.MustCompile(`\btypedef\b[^;{}()\[]*\b(\w+)\s*\[([^\]]+)\]`)
	// lengthQualifier may stand before the length of a parameter.
	lengthQualifier = regexp.MustCompile(`\b(static|const|volatile|restrict|__restrict)\b`)
)

// Lengths returns, for each parameter that is declared as an array, the expression for its length,
// which a compiler drops from the function's type. It is "" if there is none, or if it names another
// parameter. The headers are searched for typedefs.
func (f Function) Lengths(headers string) []string {
	typedefs := map[string]string{}
	for _, match := range arrayType.FindAllStringSubmatch(notCode.ReplaceAllString(headers, " "), -1) {
		typedefs[match[1]] = match[2]
	}
	var names []string
	lengths := make([]string, len(f.Params))
	for i, param := range f.Params {
		head, brackets, isArray := strings.Cut(param, "[")
		words := word.FindAllString(lengthQualifier.ReplaceAllString(head, ""), -1)
		length, _, _ := strings.Cut(lengthQualifier.ReplaceAllString(brackets, ""), "]")
		varies := slices.ContainsFunc(word.FindAllString(length, -1), func(w string) bool { return slices.Contains(names, w) })
		switch {
		case len(words) == 0:
			continue
		case strings.Contains(head, "(") || varies || strings.Contains(length, "[") || !isArray && strings.ContainsAny(head, "*&"):
		case isArray:
			lengths[i] = strings.Trim(length, " *")
		default:
			lengths[i] = typedefs[words[0]]
		}
		names = append(names, words[len(words)-1])
	}
	return lengths
}
