// Package draw draws boards and text in a terminal. Colour only
// ever repeats what the characters already say.
package draw

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fatih/color"
	"github.com/rivo/uniseg"
)

// A Style says what a terminal can show. The zero value is plain text in 80 columns.
type Style struct {
	Colour bool
	// Width is the number of columns; 0 means 80.
	Width int
	// Rows is the most rows of a board that are drawn; 0 means 40.
	Rows int
	// Height is the number of lines that a short report may fill; 0 means 80, which is also the limit.
	Height int
}

// An Ink is a colour or an emphasis. The colours are those of an [engine.Key].
type Ink string

// The inks.
const (
	Red     Ink = "red"
	Green   Ink = "green"
	Yellow  Ink = "yellow"
	Blue    Ink = "blue"
	Magenta Ink = "magenta"
	Cyan    Ink = "cyan"
	White   Ink = "white"
	Bold    Ink = "bold"
	Faint   Ink = "faint"
	Reverse Ink = "reverse"
)

func (ink Ink) attribute() (color.Attribute, bool) {
	switch ink {
	case Red:
		return color.FgRed, true
	case Green:
		return color.FgGreen, true
	case Yellow:
		return color.FgYellow, true
	case Blue:
		return color.FgHiBlue, true // plain blue is hard to read on black
	case Magenta:
		return color.FgMagenta, true
	case Cyan:
		return color.FgCyan, true
	case Bold, White: // white itself vanishes on a light background
		return color.Bold, true
	case Faint:
		return color.Faint, true
	case Reverse:
		return color.ReverseVideo, true
	}
	return 0, false
}

// Paint returns text in the given inks, or as it is if the style has no colour.
func (s Style) Paint(text string, inks ...Ink) string {
	if !s.Colour || text == "" {
		return text
	}
	var attributes []color.Attribute
	for _, ink := range inks {
		if a, ok := ink.attribute(); ok {
			attributes = append(attributes, a)
		}
	}
	if attributes == nil {
		return text
	}
	c := color.New(attributes...)
	c.EnableColor()
	return c.Sprint(text)
}

func (s Style) width() int {
	if s.Width <= 0 {
		return 80
	}
	return max(s.Width, 30)
}

func (s Style) rows() int {
	if s.Rows <= 0 {
		return 40
	}
	return s.Rows
}

// Safe makes foreign text harmless in a terminal, as one line. Escape codes,
// line breaks, tabs, other control characters, invisible characters such as those
// that reorder text, and bytes that are not UTF-8 are shown as escapes.
func Safe(text string) string {
	var b strings.Builder
	for i := 0; i < len(text); {
		char, size := utf8.DecodeRuneInString(text[i:])
		switch {
		case char == '\n':
			b.WriteString(`\n`)
		case char == '\r':
			b.WriteString(`\r`)
		case char == '\t':
			b.WriteString(`\t`)
		case size == 1 && (char == utf8.RuneError || unicode.IsControl(char)):
			fmt.Fprintf(&b, `\x%02x`, text[i])
		case unicode.Is(unicode.Join_Control, char) && joins(text[:i]):
			b.WriteRune(char)
		case unicode.In(char, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp):
			b.WriteString(strings.Trim(fmt.Sprintf("%+q", char), "'"))
		default:
			b.WriteString(text[i : i+size])
		}
		i += size
	}
	return b.String()
}

// joins reports whether a joiner after a text is part of its spelling, as in Persian, Hindi and some emoji.
func joins(before string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	return last >= utf8.RuneSelf && last != utf8.RuneError && unicode.IsGraphic(last)
}

// Caret returns two lines: a safe excerpt of text that fits the width, and a
// caret under the character at column, which counts from 1.
func Caret(s Style, text string, column int) []string {
	runes := []rune(text)
	at := min(max(column-1, 0), len(runes))
	room := s.width() - 2
	before := []rune(Safe(string(runes[max(0, at-2*room):at])))
	after := Safe(string(runes[at:min(len(runes), at+2*room)]))
	if keep := max(room/2, room-length(after)); len(before) > keep {
		before = append([]rune("…"), before[len(before)-keep:]...)
	}
	return []string{Clip(string(before)+after, s.width()), strings.Repeat(" ", length(string(before))) + s.Paint("^", Red, Bold)}
}

func length(text string) int { return uniseg.StringWidth(text) }

// Clip cuts text without colour to a width.
func Clip(text string, width int) string {
	if length(text) <= width {
		return text
	}
	end := 0
	for g, used := uniseg.NewGraphemes(text), 0; g.Next() && used+g.Width() < width; used += g.Width() {
		_, end = g.Positions()
	}
	return text[:end] + "…"
}

// A line is painted text that knows its width.
type line struct {
	style Style
	text  []byte
	width int
}

func (l *line) add(text string, inks ...Ink) {
	l.text = append(l.text, l.style.Paint(text, inks...)...)
	l.width += length(text)
}

func (l *line) padTo(width int) {
	l.add(strings.Repeat(" ", max(0, width-l.width)))
}

func (l *line) String() string { return strings.TrimRight(string(l.text), " ") }
