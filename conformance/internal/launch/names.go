package launch

import (
	"regexp"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target/python"
)

var (
	// formatted matches what comes before a string that has code in braces, and braced that code.
	formatted = regexp.MustCompile(`(?i)(^|\W)(r?f|fr)$`)
	braced    = regexp.MustCompile(`\{\{|\{[^{}]*\}|\n`)
)

// FindName returns the first of some names that a source uses in its code, and the line. A name may have dots, as
// Arrays.sort has. It returns "" if there is none, or if the file is in no known language.
func FindName(file, text string, names []string) (name string, line int) {
	file, text = python.AsModule(file, text)
	syntax, known := SyntaxOf(file)
	if !known || len(names) == 0 {
		return "", 0
	}
	// An import is told by the start of its line, so after this it counts as code.
	text = ";" + strings.ReplaceAll(text, "\n", "\n;")
	var code strings.Builder
	end := 0
	for _, span := range syntax.NotCode.FindAllStringIndex(text, -1) {
		before, skipped := text[end:span[0]], text[span[0]:span[1]]
		code.WriteString(before + " ")
		if strings.ContainsAny(skipped[:1], `"'`) && formatted.MatchString(before[max(0, len(before)-3):]) {
			code.WriteString(strings.Join(braced.FindAllString(skipped, -1), " "))
		} else {
			code.WriteString(strings.Repeat("\n", strings.Count(skipped, "\n")))
		}
		end = span[1]
	}
	code.WriteString(text[end:])

	var patterns []string
	for _, name := range names {
		patterns = append(patterns, "("+strings.ReplaceAll(regexp.QuoteMeta(name), `\.`, `[\s;]*(?:\.|::)[\s;]*`)+")")
	}
	found := regexp.MustCompile(`[^\pL\pN_](?:` + strings.Join(patterns, "|") + `)(?:$|[^\pL\pN_])`).FindStringSubmatchIndex(code.String())
	for i := 0; found != nil && i < len(names); i++ {
		if at := found[2+2*i]; at >= 0 {
			return names[i], 1 + strings.Count(code.String()[:at], "\n")
		}
	}
	return "", 0
}
