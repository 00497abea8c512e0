package sheet

import (
	"fmt"
	"html"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/trenta/trenta/grader/draw"
)

var (
	// formula finds where a cell would start with a formula. Where the local separator is a semicolon,
	// that starts a cell, and so does a line break.
	formula = regexp.MustCompile(`(^|[;\n])('*[\t\f\r "]*[=+@\-＝＋＠－])`)
	guarded = regexp.MustCompile(`(^|[;\n])'('*[\t\f\r "]*[=+@\-＝＋＠－])`)
	whole   = regexp.MustCompile(`^(\d+)[.,]0+$`)
	padded  = regexp.MustCompile(`^0+(\d+)$`)
	number  = regexp.MustCompile(`^\d+([.,]\d+)?([eE][+-]?\d+)?$`)
)

// Guard keeps a spreadsheet from taking text for a formula.
func Guard(text string) string { return formula.ReplaceAllString(text, "$1'$2") }

// Unguard undoes Guard.
func Unguard(cell string) string { return guarded.ReplaceAllString(cell, "$1$2") }

// Number reads a number that is not negative, with a decimal point or comma.
func Number(cell string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	return n, err == nil && number.MatchString(cell)
}

// Words returns the words of a name in lower case, without accents or punctuation.
func Words(name string) []string {
	bare := strings.Map(func(c rune) rune {
		if '\u0300' <= c && c <= '\u036f' || c == '\'' || c == '’' {
			return -1
		}
		return unicode.ToLower(c)
	}, norm.NFKD.String(name))
	return strings.FieldsFunc(bare, func(c rune) bool { return !unicode.In(c, unicode.L, unicode.N, unicode.M) })
}

// Key is the same for spellings that differ only in case, accents and punctuation.
func Key(name string) string { return strings.Join(Words(name), " ") }

// ID undoes a spreadsheet's saving of the number 21 as 21.0. Any other text stays as it is.
func ID(cell string) string { return whole.ReplaceAllString(cell, "$1") }

// NameKey is [Key] for a name that may be a number, which a spreadsheet saves as 7 or 7.0 though it was 007.
func NameKey(name string) string { return padded.ReplaceAllString(Key(ID(name)), "$1") }

// Prose reads a cell that a person wrote in, with its lines and their indents. It reads the same again from a table.
// It drops the invisible characters that come with pasted text, but for the joiners that some scripts need.
func Prose(cell string) string {
	visible := strings.Map(func(c rune) rune {
		if unicode.Is(unicode.Cf, c) && !unicode.Is(unicode.Join_Control, c) {
			return -1
		}
		return c
	}, Unguard(cell))
	lines := strings.Split(strings.ReplaceAll(visible, "\t", "    "), "\n")
	for i, line := range lines {
		if words := strings.Join(strings.Fields(line), " "); words == "" {
			lines[i] = ""
		} else {
			lines[i] = line[:len(line)-len(strings.TrimLeft(line, " "))] + words
		}
	}
	return SafeLines(strings.TrimSpace(strings.Join(lines, "\n")))
}

// SafeLines is [draw.Safe] for a text that keeps its line breaks.
func SafeLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = draw.Safe(line)
	}
	return strings.Join(lines, "\n")
}

// HTML turns text into a cell that a site shows as HTML. Where [Guard] would add
// an apostrophe, which the site would show, it writes the formula's sign as an entity.
func HTML(text string) string {
	var b strings.Builder
	starts := true // a cell could start here
	for _, c := range text {
		piece := string(c)
		switch {
		case c == '\n':
			piece = "<br>"
		case strings.ContainsRune("&<>", c):
			piece = html.EscapeString(piece)
		case starts && strings.ContainsRune("=+@-＝＋＠－", c):
			piece = fmt.Sprintf("&#%d;", c)
		}
		b.WriteString(piece)
		starts = strings.HasSuffix(piece, ";") || starts && c != '\n' && (unicode.IsSpace(c) || c == '"')
	}
	return b.String()
}
