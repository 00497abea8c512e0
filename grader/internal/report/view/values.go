package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/result"
)

// How much of a long text a report shows, in characters or in lines.
const (
	MaxValueWidth   = 100
	MaxColumnWidth  = 44
	MaxCallWidth    = 300
	maxCalls        = 14
	MaxLines        = 16
	MaxMessageLines = 60
)

// Abridge cuts the middle out of a long text.
func Abridge(s string, width int) string {
	if utf8.RuneCountInString(s) <= width {
		return s
	}
	runes, half := []rune(s), width/2
	return fmt.Sprintf("%s…[%d more]…%s", string(runes[:half]), len(runes)-2*half, string(runes[len(runes)-half:]))
}

// PadRight fills a text with spaces to a width in a terminal's columns.
func PadRight(s string, width int) string {
	return s + strings.Repeat(" ", max(0, width-uniseg.StringWidth(s)))
}

// AbridgeLines keeps the first and the last of many lines.
func AbridgeLines(lines []string, first, last int) []string {
	left := len(lines) - first - last
	if left < 2 {
		return lines
	}
	return slices.Concat(lines[:first], []string{"… " + Counted(left, "line") + " left out"}, lines[len(lines)-last:])
}

// textLines splits a text into lines of bounded width that are safe to show.
func textLines(text string) []string {
	text = strings.TrimRight(text, "\r\n")
	if text == "" {
		return nil
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		line = strings.ReplaceAll(strings.TrimSuffix(line, "\r"), "\t", "    ")
		lines[i] = draw.Safe(Abridge(line, 2*MaxCallWidth))
	}
	return lines
}

// CallLines lists calls, with a run of equal ones as one line. The last call,
// which went wrong, always stands alone.
func CallLines(calls []string, whole bool) []string {
	var lines []string
	for i := 0; i < len(calls); {
		line, run := calls[i], 1
		for i+run < len(calls)-1 && calls[i+run] == line {
			run++
		}
		if !whole {
			line = Abridge(line, MaxCallWidth)
		}
		if run > 1 {
			line += fmt.Sprintf("   (%d times)", run)
		}
		lines = append(lines, draw.Safe(line))
		i += run
	}
	if whole {
		return lines
	}
	return AbridgeLines(lines, maxCalls/2, maxCalls/2)
}

// ValueLines sets a failure's expected value against its actual one, unless the
// boards or the fault say it all. Of texts it shows up to height lines.
func ValueLines(f conformance.Failure, width, height int) []string {
	multiline := strings.Contains(f.Expected, "\n")
	switch {
	case f.Expected == "" && f.Actual == "":
		return nil
	case f.Fault != nil && (f.Actual == "" || strings.Contains(f.Actual, f.Fault.Message)):
		if f.Expected == "" || multiline && f.Boards.Expected != nil {
			return nil
		}
		return []string{"expected  " + draw.Safe(Abridge(f.Expected, width))}
	case multiline && picturesDiffer(f.Boards.Expected, f.Boards.Actual):
		return nil
	case multiline && strings.Contains(f.Actual, "\n"):
		return alignLines(strings.Split(f.Expected, "\n"), strings.Split(f.Actual, "\n"), height)
	}
	want, got, caret := Contrast(f.Expected, f.Actual, width)
	lines := []string{"expected  " + want, "actual    " + got}
	if caret >= 0 {
		lines = append(lines, strings.Repeat(" ", len("expected  ")+caret)+"^")
	}
	return lines
}

func picturesDiffer(a, b *engine.Picture) bool {
	return a != nil && b != nil && (!slices.Equal(a.Rows, b.Rows) || !slices.Equal(a.Header, b.Header))
}

// Contrast spells two values so that their first difference shows, within about
// width characters. The caret is that difference's column, or -1 if the values
// are too unlike for it to help.
func Contrast(expected, actual string, width int) (want, got string, caret int) {
	if needsQuotes(expected) || needsQuotes(actual) {
		return contrastBy(strconv.Quote, expected, actual, width)
	}
	return contrastBy(func(s string) string { return s }, expected, actual, width)
}

func contrastBy(quote func(string) string, expected, actual string, width int) (want, got string, caret int) {
	a, b := []rune(expected), []rune(actual)
	if at := sharedStart(a, b); at < len(a) && a[at] > unicode.MaxASCII || at < len(b) && b[at] > unicode.MaxASCII {
		quote = strconv.QuoteToASCII // the two characters may look alike
	}
	a, b = []rune(draw.Safe(quote(expected))), []rune(draw.Safe(quote(actual)))
	at, from := sharedStart(a, b), 0
	if at > width*3/4 && max(len(a), len(b)) > width {
		from = at - width/2
	}
	caret = uniseg.StringWidth(string(a[from:at]))
	if at < 4 || expected == actual {
		caret = -1
	}
	return excerpt(a, from, width), excerpt(b, from, width), caret
}

// needsQuotes reports whether a value holds something that would not show without quotes.
func needsQuotes(s string) bool {
	return s == "" || s != strings.TrimSpace(s) || !utf8.ValidString(s) ||
		strings.ContainsFunc(s, func(r rune) bool { return !unicode.IsPrint(r) })
}

func sharedStart[T comparable](a, b []T) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// excerpt returns width characters. An ellipsis stands for the one at each cut end.
func excerpt(runes []rune, from, width int) string {
	part := slices.Clone(runes[from:min(len(runes), from+width)])
	if from > 0 {
		part[0] = '…'
	}
	if from+width < len(runes) {
		part[len(part)-1] = '…'
	}
	return string(part)
}

// alignLines sets two texts side by side, from a little before the first line that differs.
func alignLines(want, got []string, height int) []string {
	n := max(len(want), len(got))
	from := max(0, min(sharedStart(want, got)-min(2, height-1), n-height))
	to := min(n, from+height)
	rows := [][4]string{{"line", "expected", "actual", ""}}
	for i := from; i < to; i++ {
		left, right, differs := quoteLine(want, i), quoteLine(got, i), "< differs"
		switch {
		case i >= len(want) || i >= len(got):
		case want[i] == got[i]:
			differs = ""
		default:
			left, right, _ = contrastBy(strconv.Quote, want[i], got[i], MaxColumnWidth)
		}
		rows = append(rows, [4]string{strconv.Itoa(i + 1), left, right, differs})
	}
	var widths [3]int
	for _, row := range rows {
		for i := range widths {
			widths[i] = max(widths[i], uniseg.StringWidth(row[i]))
		}
	}
	var lines []string
	for _, row := range rows {
		line := fmt.Sprintf("%*s  %s  %s  %s", widths[0], row[0], PadRight(row[1], widths[1]), PadRight(row[2], widths[2]), row[3])
		lines = append(lines, strings.TrimRight(line, " "))
	}
	if to-from < n {
		lines = append(lines, fmt.Sprintf("lines %d to %d of %d", from+1, to, n))
	}
	return lines
}

func quoteLine(lines []string, i int) string {
	if i >= len(lines) {
		return "(no line)"
	}
	return excerpt([]rune(draw.Safe(strconv.Quote(lines[i]))), 0, MaxColumnWidth)
}

// FaultLines tell what went wrong, and where in the submission's own code.
func FaultLines(f *conformance.Fault) []string {
	if f == nil {
		return nil
	}
	lines := AbridgeLines(textLines(f.Message), MaxLines/2, 0)
	for i, frame := range f.Where[:min(len(f.Where), maxCalls/2)] {
		if i > 0 {
			lines = append(lines, "from "+draw.Safe(frame))
			continue
		}
		lines = append(lines, "in "+draw.Safe(frame))
		if source := strings.TrimSpace(f.Source); source != "" {
			lines = append(lines, "  | "+draw.Safe(Abridge(source, MaxCallWidth)))
		}
	}
	return lines
}

// OutputLines are the end of what the submission printed.
func OutputLines(output string) []string {
	return AbridgeLines(textLines(output), 0, MaxLines/2)
}

// ReasonLines are a compiler's message or a refusal.
func ReasonLines(r *result.Result) []string { return textLines(r.Reason) }

// ReasonText is their start and their end.
func ReasonText(r *result.Result) string {
	return strings.Join(AbridgeLines(ReasonLines(r), MaxMessageLines, 2), "\n")
}
