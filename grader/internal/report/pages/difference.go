package pages

import (
	"html/template"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/report/view"
)

// A pageDifference is the first place at which two values differ. Unlike columns, it can wrap on a narrow screen.
type pageDifference struct {
	// Line is its number in texts of several lines, and otherwise 0.
	Line             int
	Expected, Actual template.HTML
}

// compare returns a failure's values: as lines if it has only one or they are long texts, and their first difference.
func compare(f conformance.Failure) (lines []string, d *pageDifference) {
	lines = view.ValueLines(f, view.MaxValueWidth, view.MaxLines)
	if len(lines) < 2 {
		return lines, nil
	}
	want, got := strings.Split(f.Expected, "\n"), strings.Split(f.Actual, "\n")
	if len(want) == 1 || len(got) == 1 {
		return nil, newDifference(0, f.Expected, f.Actual)
	}
	i := 0
	for i < len(want)-1 && i < len(got)-1 && want[i] == got[i] {
		i++
	}
	if want[i] == got[i] { // one text ends here
		return lines, newDifference(i+1, strings.Join(want[i:], "\n"), strings.Join(got[i:], "\n"))
	}
	return lines, newDifference(i+1, want[i], got[i])
}

func newDifference(line int, expected, actual string) *pageDifference {
	want, got, caret := view.Contrast(expected, actual, view.MaxValueWidth)
	a, b := []rune(want), []rune(got)
	at := 0
	for at < len(a) && at < len(b) && a[at] == b[at] {
		at++
	}
	mark := func(chars []rune) template.HTML {
		if caret < 0 || at == len(chars) {
			return template.HTML(Code(string(chars)))
		}
		return template.HTML(Code(string(chars[:at])) + "<u>" + Code(string(chars[at])) + "</u>" + Code(string(chars[at+1:])))
	}
	return &pageDifference{line, mark(a), mark(b)}
}
