package engine_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/engine"
)

func inLines(lines engine.Lines, cells ...string) *engine.Format {
	f := &engine.Format{Lines: &lines}
	for i, text := range cells {
		s := engine.Symbol{Char: byte('a' + i), Text: text, Name: text}
		if len(text) == 1 {
			s.Char = text[0]
		}
		f.Symbols = append(f.Symbols, s)
	}
	return f
}

func TestLines(t *testing.T) {
	life, ragged := inLines(engine.Lines{}, ".", "#", "█"), inLines(engine.Lines{Ragged: true}, ".", "#")
	spaced, commas := inLines(engine.Lines{}, " ", "#"), inLines(engine.Lines{Separator: ", "}, "no", "yes")
	tiles := inLines(engine.Lines{Separator: " ", Header: []string{"{rows}x{cols}", "Score: {score}"}}, "0", "2", "16")
	tiles.Fields = []engine.Field{{Name: "score", Legal: engine.Range{Max: 99}}}
	tiles.Symbols[2].Legal.Max = 1
	for _, test := range []struct {
		format     *engine.Format
		text, want string
	}{
		{life, "\uFEFF\r\n.# \r\n█.\r\n\r\n", ".#\n█."},
		{life, ".#\n.", "line 2, column 1: this row's length is 1, and the first row's 2"},
		{life, "..\n█o", `line 2, column 2: unknown symbol "o"; the symbols are "." "#" "█"`},
		{life, "\n", "line 1, column 1: there is no board"},
		{ragged, "#\n.#.\n##", "#\n.#.\n##"},
		{ragged, "#\n\n#", "line 2, column 1: a row is empty, or has a gap"},
		{spaced, " # \n#", " # \n#  "},
		{commas, "no,yes\nyes ,  no", "no, yes\nyes, no"},
		{tiles, "2 x 2\nScore:7\n  0\t16\n  2   0 ", "2x2\nScore: 7\n0 16\n2 0"},
		{tiles, "1x3\nScore: 7\n0 2", "line 1, column 1: cols is 3 here, and 2 on the board"},
		{tiles, "1x1\nPoints: 7\n0", `line 2, column 1: this line must look like "Score: {score}"`},
		{tiles, "1x1\nScore: many\n0", `line 2, column 1: score must be a whole number, not "many"`},
		{tiles, "1x3\nScore: 0\n16 2 16", "line 3, column 6: 16 is one too many: a board holds at most 1"},
	} {
		c, err := test.format.Parse(test.text)
		got := fmt.Sprint(err)
		if err == nil {
			got = test.format.Print(c)
		}
		if got != test.want {
			t.Errorf("%q gives %q, want %q", test.text, got, test.want)
		}
	}
}

func TestReaderOfLines(t *testing.T) {
	spec := &engine.Spec{Format: inLines(engine.Lines{}, ".", "#")}
	r := engine.NewReader(strings.NewReader("\r\n.#\r\n##\r\n \r\n\r\n#\r\nx\r\n\r\n.."), spec)
	var got []string
	for e, err := r.Next(); !errors.Is(err, io.EOF); e, err = r.Next() {
		if err != nil {
			t.Fatal(err)
		} else if e.Fault != nil {
			got = append(got, fmt.Sprint("fault on line ", e.Fault.Line))
		} else {
			got = append(got, fmt.Sprint(e.Line, ": ", spec.Format.Print(e.Config)))
		}
	}
	if want := []string{"2: .#\n##", "fault on line 7", "9: .."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDifferencesFromOrigin(t *testing.T) {
	f := inLines(engine.Lines{Separator: " "}, "0", "16")
	f.Origin = engine.Origin{First: 1, Bottom: true}
	expected, _ := f.Parse("0 16\n0 0\n0 0")
	actual, _ := f.Parse("0 0\n0 0\n0 0")
	if got, want := f.Differences(expected, actual), []string{"column 2, row 3 holds 0, expected 16"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLineDifferences(t *testing.T) {
	got := engine.LineDifferences("a\nb\nc\n", "debug\r\na\r\nb")
	if want := []string{`line 1 is not expected: "debug"`, `expected line 3 is missing: "c"`}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := engine.LineDifferences("a\n", "a\r\n\r\n"); got != nil {
		t.Errorf("line ends alone give %q", got)
	}
}
