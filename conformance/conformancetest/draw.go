package conformancetest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
)

// draw writes a failure as plain text, with its boards side by side.
func draw(f conformance.Failure) string {
	lines := append([]string{f.Rule}, f.Calls...)
	lines[len(lines)-1] += "   <- goes wrong"
	lines = append(lines, sideBySide(frame("before", f.Boards.Before), frame("expected", f.Boards.Expected), frame("actual", f.Boards.Actual))...)
	actual := f.Actual
	if f.Fault != nil {
		actual = f.Fault.Message
	}
	lines = append(lines, "expected  "+f.Expected, "actual    "+actual)
	for _, difference := range f.Differences {
		lines = append(lines, "wrong     "+difference)
	}
	return strings.Join(append(lines, "case      "+f.Suite), "\n")
}

// frame returns a picture's lines, all of one width, or nil if there is no picture.
func frame(title string, p *engine.Picture) []string {
	if p == nil || len(p.Rows) == 0 {
		return nil
	}
	edge := "+" + strings.Repeat("-", len(p.Rows[0])) + "+"
	lines := []string{title, edge}
	for _, row := range p.Rows {
		lines = append(lines, "|"+row+"|")
	}
	lines = append(lines, edge)
	for i, line := range lines {
		lines[i] = fmt.Sprintf("%-*s", max(len(edge), len(title))+3, line)
	}
	return lines
}

func sideBySide(frames ...[]string) (lines []string) {
	height := len(slices.MaxFunc(frames, func(a, b []string) int { return len(a) - len(b) }))
	for y := range height {
		var line strings.Builder
		for _, f := range frames {
			if y < len(f) {
				line.WriteString(f[y])
			} else if len(f) > 0 {
				line.WriteString(strings.Repeat(" ", len(f[0])))
			}
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	return lines
}
