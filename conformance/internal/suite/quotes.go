package suite

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
)

// nonBreakingSpace comes with lines that are copied from a page. Outside quotes it is a space.
const nonBreakingSpace = "\u00a0"

var (
	errCurly    = errors.New("the line has curly quotes; use straight ones")
	errUnclosed = errors.New("a single quote is not closed; inside quotes, write '' for an apostrophe")

	// quotedPart matches text in single quotes, in which '' is an apostrophe.
	quotedPart = regexp.MustCompile(`^'(?:[^']|'')*'`)
	// wordPattern matches a word of a command, a comment, or a quote that is not closed.
	wordPattern = regexp.MustCompile(`(?:'[^']*'|[^'#\s\xa0])+|#.*|'`)
	// stringPattern matches a string in a statement.
	stringPattern = regexp.MustCompile(`^"(?:\\.|[^"\\])*"?`)
	// quotedInString matches the single quotes with which a string may protect part of itself.
	quotedInString = regexp.MustCompile(`'[^']*(?:[$#\t]|  )[^']*'`)
)

func unquote(part string) string { return strings.ReplaceAll(part[1:len(part)-1], "''", "'") }

func startsCurly(text string) bool {
	return strings.HasPrefix(text, "‘") || strings.HasPrefix(text, "“")
}

// words splits a line as a shell does, but knows only single quotes and comments.
func words(line string) (all []string, err error) {
	for _, word := range wordPattern.FindAllString(line, -1) {
		if word[0] == '#' {
			break
		}
		var b strings.Builder
		for word != "" {
			switch part := quotedPart.FindString(word); {
			case part != "":
				b.WriteString(unquote(part))
				word = word[len(part):]
			case word[0] == '\'':
				return nil, errUnclosed
			case startsCurly(word):
				return nil, errCurly
			default:
				b.WriteByte(word[0])
				word = word[1:]
			}
		}
		all = append(all, b.String())
	}
	return all, nil
}

// Code reads a statement as it stands in a suite, and returns where its comment begins, or else its length.
//
// Single quotes make a string, as in Python, or with one character a char. But they only protect, as they do in
// other lines, where they hold a double quote or an apostrophe, begin the statement, or hold all of a value such as
// '[1, 2]' after its relation.
func Code(text string) (code string, end int, err error) {
	var b strings.Builder
	for end < len(text) && text[end] != '#' {
		rest := text[end:]
		part := rest[:1]
		switch {
		case part == `"`:
			part = stringPattern.FindString(rest)
			b.WriteString(quotedInString.ReplaceAllStringFunc(part, unquote))
		case part == "'":
			if part = quotedPart.FindString(rest); part == "" {
				return "", 0, errUnclosed
			}
			b.WriteString(inSingleQuotes(part, b.String()))
		case strings.HasPrefix(rest, nonBreakingSpace):
			part = nonBreakingSpace
			b.WriteByte(' ')
		case startsCurly(rest):
			return "", 0, errCurly
		default:
			b.WriteString(part)
		}
		end += len(part)
	}
	return strings.TrimSpace(b.String()), end, nil
}

func inSingleQuotes(part, before string) string {
	inside := unquote(part)
	_, unfinished := expr.ParseClaim(before + "0")
	n, err := expr.Parse(inside)
	wholeValue := unfinished == nil && err == nil && n.Op != expr.Variable && n.Op != expr.Class
	if strings.TrimSpace(before) == "" || wholeValue || strings.ContainsAny(inside, `"'`) {
		return inside
	}
	if _, _, tail, err := strconv.UnquoteChar(inside, '\''); err == nil && tail == "" {
		return part
	}
	return `"` + inside + `"`
}
