// Package text draws results and failures for a terminal.
package text

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/report/view"
	"github.com/trenta/trenta/grader/internal/result"
)

// Write draws a result. With everything it draws every failure and cuts no call.
func Write(w io.Writer, r *result.Result, style draw.Style, everything bool) error {
	s := NewScreen(style, r.Legend)
	s.everything = everything
	s.Report(r)
	return s.Flush(w)
}

// Report draws a whole result. What matters most comes last, where the eye lands.
func (s *Screen) Report(r *result.Result) {
	s.heading(r)
	if r.Status == result.Graded {
		s.methods(r)
	} else {
		s.Gap()
		s.Reason(r)
	}
	s.Gap()
	s.Cautions(r)
	s.Gap()
	s.Total(r)
	if r.Command != "" && r.Status == result.Graded {
		s.Line(0, s.Paint("Run it again: ", draw.Faint)+draw.Safe(r.Command))
	}
}

func (s *Screen) heading(r *result.Result) {
	title := s.Paint(r.Assignment+": "+r.Submission, draw.Bold)
	if r.Status == result.Graded {
		checks, cases := 0, 0
		for _, m := range r.Methods {
			checks, cases = checks+len(m.Checks), cases+m.Cases
		}
		facts := []string{view.Counted(checks, "check"), view.Counted(cases, "case")}
		if !s.public {
			facts = append(facts, fmt.Sprint("seed ", r.Seed))
		}
		title += s.Paint("  ("+strings.Join(facts, ", ")+")", draw.Faint)
	}
	s.Line(0, title)
	s.Choices(r)
}

func (s *Screen) Choices(r *result.Result) {
	if taken := view.ChoicesTaken(r); len(taken) > 0 && r.Status == result.Graded {
		s.Prose(0, "Choices: ", strings.Join(taken, ", "))
	}
}

func (s *Screen) Reason(r *result.Result) {
	title := "The submission does not compile, so nothing could be tried:"
	if r.Status == result.Refused {
		title = "The submission was refused:"
	}
	s.Line(0, s.Paint(title, draw.Red, draw.Bold))
	s.block(2, "", view.ReasonLines(r))
}

func (s *Screen) methods(r *result.Result) {
	width := 0
	for _, m := range r.Methods {
		width = max(width, len(m.Name))
	}
	s.Gap()
	for _, m := range r.Methods {
		if m.Mark == result.Top {
			s.methodLine(r, m, width)
		}
	}
	sections := view.Sections(r, s.everything)
	for i, c := range sections {
		// Methods that take a line or two stand together.
		if i == 0 || c.Drawn() || sections[i-1].Drawn() {
			s.Gap()
		}
		s.methodLine(r, c.Method, width)
		s.Section(2, c)
	}
	if !s.public && slices.ContainsFunc(sections, view.Section.Abridged) {
		s.Gap()
		s.Line(0, s.Paint("--format full draws the failures that have only a line here.", draw.Faint))
	}
}

func (s *Screen) methodLine(r *result.Result, m result.Method, width int) {
	text := fmt.Sprintf("%-*s %2d/%d", width, m.Name, m.Mark, result.Top)
	line := s.Paint("✓ ", draw.Green) + draw.Safe(text)
	if m.Mark < result.Top {
		line = s.Paint("✗ "+text, draw.Red, draw.Bold)
	}
	if remarks := view.Remarks(r, m); remarks != "" {
		line += "  " + s.Paint(remarks, draw.Faint)
	}
	s.Line(0, line)
}

func (s *Screen) Section(indent int, c view.Section) {
	for _, note := range c.Notes {
		s.Prose(indent, "", note, draw.Yellow)
	}
	if unseen := c.Untold(); s.public && unseen > 0 {
		s.Prose(indent, "", view.Counted(unseen, "hidden check")+" failed.")
	}
	for i, t := range c.Views {
		if !t.Brief || i > 0 && !c.Views[i-1].Brief {
			s.Gap()
		}
		if t.Brief {
			s.Line(indent, s.Paint(t.Check+": ", draw.Bold)+draw.Safe(t.Gist()))
		} else {
			s.Failure(indent, t.Failure)
		}
	}
}

func (s *Screen) Cautions(r *result.Result) {
	for _, warning := range r.Warnings {
		s.Prose(0, "Warning: ", warning, draw.Yellow)
	}
	for _, flag := range r.Flags {
		s.Prose(0, "For the instructor: ", flag, draw.Yellow)
	}
}

func (s *Screen) Total(r *result.Result) {
	if lost := view.LostInWords(r); lost != "" && r.Status == result.Graded {
		s.Prose(0, "", lost)
	}
	for _, ground := range view.Grounds(r) {
		s.Prose(0, "", ground)
	}
	ink := draw.Red
	if r.Passed {
		ink = draw.Green
	}
	s.Line(0, s.Paint(view.Verdict(r), ink, draw.Bold))
}
