package text

import (
	"io"
	"regexp"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/report/view"
	"github.com/trenta/trenta/grader/internal/result"
)

// The widths of a screen whose style gives none, and of prose on any screen.
const (
	defaultWidth  = 80
	MaxProseWidth = 110
)

// A Screen gathers the lines of a text report.
type Screen struct {
	style  draw.Style
	legend []engine.Key
	// valueWidth keeps a value from wrapping, which would misplace its caret.
	valueWidth int
	// everything draws every failure and cuts no call.
	everything bool
	// public is for a course site, where students see no seed and can give no flag.
	public bool
	// room is set for the short report.
	room  *room
	lines []string
}

func NewScreen(style draw.Style, legend []engine.Key) *Screen {
	s := &Screen{style: style, legend: legend, valueWidth: view.MaxValueWidth}
	if style.Width <= 0 {
		s.style.Width = defaultWidth
	} else {
		s.valueWidth = max(style.Width-len("    expected  "), view.MaxColumnWidth)
	}
	return s
}

// Paint makes any text safe, and colours it.
func (s *Screen) Paint(text string, inks ...draw.Ink) string {
	if len(inks) == 0 {
		return draw.Safe(text)
	}
	return s.style.Paint(draw.Safe(text), inks...)
}

// Line adds text that is already safe.
func (s *Screen) Line(indent int, text string) {
	s.lines = append(s.lines, strings.TrimRight(strings.Repeat(" ", indent)+text, " "))
}

// Gap adds a blank line, unless there is one or nothing comes before it.
func (s *Screen) Gap() {
	if n := len(s.lines); n > 0 && s.lines[n-1] != "" {
		s.lines = append(s.lines, "")
	}
}

// block adds lines that are already safe, with a label beside the first.
func (s *Screen) block(indent int, label string, lines []string) {
	for i, line := range lines {
		if i == 0 && label != "" {
			s.Line(indent, s.Paint(label, draw.Faint)+line)
		} else {
			s.Line(indent+len(label), line)
		}
	}
}

// Prose adds any text, wrapped at spaces.
func (s *Screen) Prose(indent int, label, text string, inks ...draw.Ink) {
	lines := wrapWords(draw.Safe(view.Abridge(text, 4*view.MaxCallWidth)), min(s.style.Width, MaxProseWidth)-indent-len(label))
	if s.room != nil && len(lines) > s.room.prose {
		lines = lines[:s.room.prose]
		lines[len(lines)-1] = s.clip(indent+len(label), lines[len(lines)-1]+" …")
	}
	if len(inks) > 0 {
		for i, line := range lines {
			lines[i] = s.style.Paint(line, inks...)
		}
	}
	s.block(indent, label, lines)
}

// clip cuts safe text without colour to what is left of a line.
func (s *Screen) clip(indent int, text string) string {
	return draw.Clip(text, max(s.style.Width-indent, 1))
}

var colourCode = regexp.MustCompile("\x1b\\[[0-9;]*m")

// height counts the rows that lines fill in a terminal, which wraps the long ones.
func (s *Screen) height(lines ...string) (rows int) {
	for _, line := range lines {
		rows += 1 + max(uniseg.StringWidth(colourCode.ReplaceAllString(line, ""))-1, 0)/s.style.Width
	}
	return rows
}

// wrapWords leaves a word that is longer than the width whole.
func wrapWords(text string, width int) []string {
	var lines []string
	for word := range strings.SplitSeq(text, " ") {
		if last := len(lines) - 1; last >= 0 && uniseg.StringWidth(lines[last]+word) < width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

func (s *Screen) String() string { return strings.TrimRight(strings.Join(s.lines, "\n"), "\n") }

func (s *Screen) Flush(w io.Writer) error {
	_, err := io.WriteString(w, s.String()+"\n")
	return err
}

// NewSiteScreen is a screen for text that a course site shows to the student.
func NewSiteScreen(r *result.Result) *Screen {
	s := NewScreen(draw.Style{}, r.Legend)
	s.public = true
	return s
}

// Width is the number of columns.
func (s *Screen) Width() int { return s.style.Width }
