package grader

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/draw"
)

// report draws a whole result. What matters most comes last, where the eye lands.
func (s *screen) report(r *Result) {
	s.heading(r)
	if r.Status == Graded {
		s.methods(r)
	} else {
		s.gap()
		s.reason(r)
	}
	s.gap()
	s.cautions(r)
	s.gap()
	s.total(r)
	if r.Command != "" && r.Status == Graded {
		s.line(0, s.paint("Run it again: ", draw.Faint)+draw.Safe(r.Command))
	}
}

func (s *screen) heading(r *Result) {
	title := s.paint(r.Assignment+": "+r.Submission, draw.Bold)
	if r.Status == Graded {
		checks, cases := 0, 0
		for _, m := range r.Methods {
			checks, cases = checks+len(m.Checks), cases+m.Cases
		}
		facts := []string{counted(checks, "check"), counted(cases, "case")}
		if !s.public {
			facts = append(facts, fmt.Sprint("seed ", r.Seed))
		}
		title += s.paint("  ("+strings.Join(facts, ", ")+")", draw.Faint)
	}
	s.line(0, title)
	s.choices(r)
}

func (s *screen) choices(r *Result) {
	if taken := r.choicesTaken(); len(taken) > 0 && r.Status == Graded {
		s.prose(0, "Choices: ", strings.Join(taken, ", "))
	}
}

func (s *screen) reason(r *Result) {
	title := "The submission does not compile, so nothing could be tried:"
	if r.Status == Refused {
		title = "The submission was refused:"
	}
	s.line(0, s.paint(title, draw.Red, draw.Bold))
	s.block(2, "", r.reasonLines())
}

func (s *screen) methods(r *Result) {
	width := 0
	for _, m := range r.Methods {
		width = max(width, len(m.Name))
	}
	s.gap()
	for _, m := range r.Methods {
		if m.Mark == top {
			s.methodLine(r, m, width)
		}
	}
	chapters := r.chapters(s.everything)
	for i, c := range chapters {
		// Methods that take a line or two stand together.
		if i == 0 || c.drawn() || chapters[i-1].drawn() {
			s.gap()
		}
		s.methodLine(r, c.Method, width)
		s.chapter(2, c)
	}
	if !s.public && slices.ContainsFunc(chapters, chapter.abridged) {
		s.gap()
		s.line(0, s.paint("--format full draws the failures that have only a line here.", draw.Faint))
	}
}

func (c chapter) drawn() bool { return len(c.Tellings) > 0 && !c.Tellings[0].Brief }

func (c chapter) abridged() bool {
	return slices.ContainsFunc(c.Tellings, func(t telling) bool { return t.Brief && t.Same == "" })
}

// untold counts the failed checks whose failures were kept back.
func (c chapter) untold() int {
	n := 0
	for _, check := range c.Checks {
		if check.Status == conformance.Failed && !slices.ContainsFunc(c.Tellings, func(t telling) bool { return t.Check == check.Name }) {
			n++
		}
	}
	return n
}

func (s *screen) methodLine(r *Result, m Method, width int) {
	text := fmt.Sprintf("%-*s %2d/%d", width, m.Name, m.Mark, top)
	line := s.paint("✓ ", draw.Green) + draw.Safe(text)
	if m.Mark < top {
		line = s.paint("✗ "+text, draw.Red, draw.Bold)
	}
	if remarks := r.remarks(m); remarks != "" {
		line += "  " + s.paint(remarks, draw.Faint)
	}
	s.line(0, line)
}

func (s *screen) chapter(indent int, c chapter) {
	for _, note := range c.Notes {
		s.prose(indent, "", note, draw.Yellow)
	}
	if unseen := c.untold(); s.public && unseen > 0 {
		s.prose(indent, "", counted(unseen, "hidden check")+" failed.")
	}
	for i, t := range c.Tellings {
		if !t.Brief || i > 0 && !c.Tellings[i-1].Brief {
			s.gap()
		}
		if t.Brief {
			s.line(indent, s.paint(t.Check+": ", draw.Bold)+draw.Safe(t.gist()))
		} else {
			s.failure(indent, t.Failure)
		}
	}
}

func (s *screen) cautions(r *Result) {
	for _, warning := range r.Warnings {
		s.prose(0, "Warning: ", warning, draw.Yellow)
	}
	for _, flag := range r.Flags {
		s.prose(0, "For the instructor: ", flag, draw.Yellow)
	}
}

func (s *screen) total(r *Result) {
	if lost := r.lostInWords(); lost != "" && r.Status == Graded {
		s.prose(0, "", lost)
	}
	for _, ground := range r.grounds() {
		s.prose(0, "", ground)
	}
	ink := draw.Red
	if r.Passed {
		ink = draw.Green
	}
	s.line(0, s.paint(r.verdict(), ink, draw.Bold))
}
