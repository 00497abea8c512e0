// Package rewrite changes a copy of a C or C++ source before it is compiled. Each line keeps its number.
package rewrite

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target/c/cheader"
)

var (
	internal   = regexp.MustCompile(`\b(static|inline|__inline|__inline__)\b`)
	notNewline = regexp.MustCompile(`[^\r\n]+`)
)

func spaces(text string) string {
	return notNewline.ReplaceAllStringFunc(text, func(line string) string { return strings.Repeat(" ", len(line)) })
}

// Export takes static and inline off the functions and variables with some names, so that other files can reach them.
func Export(text string, names map[string]bool) string {
	code, out := cheader.Code(text), []byte(text)
	export := func(name string, offset int) {
		specifiers, _, _ := strings.Cut(code[offset:], "(")
		specifiers = specifiers[:strings.IndexAny(specifiers+";", ";{=")]
		for _, at := range internal.FindAllStringIndex(specifiers, -1) {
			if names[name] {
				copy(out[offset+at[0]:], spaces(specifiers[at[0]:at[1]]))
			}
		}
	}
	for _, f := range cheader.Scan(text) {
		export(f.Name, f.Offset)
	}
	for _, v := range cheader.Variables(text) {
		export(v.Name, v.Offset)
	}
	return string(out)
}

// PlainSpaces replaces the no-break spaces of code that was pasted from a page. Clang takes them, and GCC does not.
func PlainSpaces(text string) string {
	const noBreak = "\u00a0"
	code, out := cheader.Code(text), []byte(text)
	for i := range len(code) {
		if strings.HasPrefix(code[i:], noBreak) {
			copy(out[i:], spaces(noBreak))
		}
	}
	return string(out)
}

// bodies returns the functions that a text defines. It finds none if macros or #if leave its braces unbalanced.
func bodies(text string) []cheader.Function {
	if code := cheader.Code(text); strings.Count(code, "{") != strings.Count(code, "}") {
		return nil
	}
	return slices.DeleteFunc(cheader.Scan(text), func(f cheader.Function) bool { return !f.Defined })
}

// Prune takes out each function whose name is not kept.
func Prune(text string, kept map[string]bool) string {
	out := []byte(text)
	for _, f := range bodies(text) {
		if !kept[f.Name] {
			copy(out[f.Offset:], spaces(text[f.Offset:f.End]))
		}
	}
	return string(out)
}

var (
	specifier = regexp.MustCompile(`\b(static|inline|extern|__inline|__inline__)\b`)
	// noValue matches a result that is void, or of which no value can be made up.
	noValue     = regexp.MustCompile(`\bvoid\s*$|&|\b(auto|decltype|constexpr|consteval|_Noreturn|noreturn)\b`)
	returned    = regexp.MustCompile(`\breturn\b([^;]*)`)
	zero        = regexp.MustCompile(`^[\s(]*(0|false|FALSE)[\s)]*$`)
	localBools  = regexp.MustCompile(`\b(?:bool|_Bool)\s([\w\s,=]+);`)
	unsetName   = regexp.MustCompile(`^\s*\w+\s*$`)
	localRecord = regexp.MustCompile(`\b(struct|class|union)\b[^;()=]*\{`)
)

// Declaration returns the line that code from [Unlucky] needs before it.
func Declaration(cpp bool) string {
	const declaration = "void *trenta_no_result(const char *, int, __SIZE_TYPE__);\n"
	if cpp {
		return `extern "C" ` + declaration
	}
	return declaration
}

// Unlucky makes code give wrong answers where it would be right only by luck, whatever the compiler. A function that
// reaches its end returns a pattern, and not what a register holds. A bool that is not set gets a value: compilers
// fill other variables with a pattern, but some make that one false.
func Unlucky(text string, cpp bool) string {
	code, from := cheader.Code(text), 0
	var b strings.Builder
	insert := func(at int, added string) {
		b.WriteString(text[from:at] + added)
		from = at
	}
	for _, f := range bodies(text) {
		body := code[f.Offset:f.End]
		for _, name := range unsetBools(body) {
			assigned := regexp.MustCompile(`\b` + body[name[0]:name[1]] + `\s*=([^=;][^;]*)`)
			insert(f.Offset+name[1], map[bool]string{true: " = 0", false: " = 1"}[onlyFalse(assigned, body)])
		}
		if f.Name != "main" && !noValue.MatchString(f.Result) {
			insert(f.End-1, lastReturn(specifier.ReplaceAllString(f.Result, ""), body, cpp))
		}
	}
	return b.String() + text[from:]
}

// unsetBools returns the start and the end of the name of each local bool that is declared without a value.
func unsetBools(body string) (names [][2]int) {
	if localRecord.MatchString(body[strings.Index(body, "{"):]) { // its members look the same
		return nil
	}
	for _, match := range localBools.FindAllStringSubmatchIndex(body, -1) {
		before, at := strings.TrimSpace(body[:match[0]]), match[2]
		for declarator := range strings.SplitSeq(body[match[2]:match[3]], ",") {
			if before != "" && strings.ContainsAny(before[len(before)-1:], ";{}") && unsetName.MatchString(declarator) {
				name := strings.TrimSpace(declarator)
				start := at + strings.Index(declarator, name)
				names = append(names, [2]int{start, start + len(name)})
			}
			at += len(declarator) + 1
		}
	}
	return names
}

// onlyFalse reports whether all the values that a pattern finds in a body are false or 0.
// The value that is missing would then most likely be true, so false is the one that shows.
func onlyFalse(value *regexp.Regexp, body string) bool {
	all := value.FindAllStringSubmatch(body, -1)
	return len(all) > 0 && !slices.ContainsFunc(all, func(match []string) bool { return !zero.MatchString(match[1]) })
}

// lastReturn returns the statement that ends a body. It starts with a declaration, which completes no broken code.
func lastReturn(result, body string, cpp bool) string {
	isZero, move := 0, ""
	if onlyFalse(returned, body) {
		isZero = 1
	}
	if cpp {
		move = "(trenta_t &&)"
	}
	return fmt.Sprintf(" typedef %s trenta_t; return %s*(trenta_t *)trenta_no_result(__func__, %d, sizeof(trenta_t)); ",
		strings.TrimSpace(result), move, isZero)
}
