package grader

import (
	"io"
	"strings"
	"unicode/utf8"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/draw"
)

// The widths of a screen whose style gives none, and of prose on any screen.
const (
	usualWidth  = 80
	widestProse = 110
)

// A screen gathers the lines of a text report.
type screen struct {
	style  draw.Style
	legend []engine.Key
	// valueWidth keeps a value from wrapping, which would put its caret astray.
	valueWidth int
	// everything draws every failure and cuts no call.
	everything bool
	// public is for a course site, where students see no seed and can give no flag.
	public bool
	lines  []string
}

func newScreen(style draw.Style, legend []engine.Key) *screen {
	s := &screen{style: style, legend: legend, valueWidth: widestValue}
	if style.Width <= 0 {
		s.style.Width = usualWidth
	} else {
		s.valueWidth = max(style.Width-len("    expected  "), widestColumn)
	}
	return s
}

// paint makes any text safe, and colours it.
func (s *screen) paint(text string, inks ...draw.Ink) string {
	if len(inks) == 0 {
		return draw.Safe(text)
	}
	return s.style.Paint(draw.Safe(text), inks...)
}

// line adds text that is already safe.
func (s *screen) line(indent int, text string) {
	s.lines = append(s.lines, strings.TrimRight(strings.Repeat(" ", indent)+text, " "))
}

// gap adds a blank line, unless there is one or nothing comes before it.
func (s *screen) gap() {
	if n := len(s.lines); n > 0 && s.lines[n-1] != "" {
		s.lines = append(s.lines, "")
	}
}

// block adds lines that are already safe, with a label beside the first.
func (s *screen) block(indent int, label string, lines []string) {
	for i, line := range lines {
		if i == 0 && label != "" {
			s.line(indent, s.paint(label, draw.Faint)+line)
		} else {
			s.line(indent+len(label), line)
		}
	}
}

// prose adds any text, wrapped at spaces.
func (s *screen) prose(indent int, label, text string, inks ...draw.Ink) {
	lines := wrapWords(draw.Safe(abridge(text, 4*widestCall)), min(s.style.Width, widestProse)-indent-len(label))
	if len(inks) > 0 {
		for i, line := range lines {
			lines[i] = s.style.Paint(line, inks...)
		}
	}
	s.block(indent, label, lines)
}

// wrapWords leaves a word that is longer than the width whole.
func wrapWords(text string, width int) []string {
	var lines []string
	for word := range strings.SplitSeq(text, " ") {
		if last := len(lines) - 1; last >= 0 && utf8.RuneCountInString(lines[last]+word) < width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

func (s *screen) String() string { return strings.TrimRight(strings.Join(s.lines, "\n"), "\n") }

func (s *screen) writeTo(w io.Writer) error {
	_, err := io.WriteString(w, s.String()+"\n")
	return err
}
