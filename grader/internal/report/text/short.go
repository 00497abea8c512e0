package text

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/report/view"
	"github.com/trenta/trenta/grader/internal/result"
)

// maxHeight is the most rows that the short report fills.
const maxHeight = 80

// A room bounds each part of the short report.
type room struct {
	// drawn counts failures. The others count the methods with a line each, and those among them with notes under it.
	drawn, passed, lost, annotated int
	// These count lines: of a board, of one part of a failure, of a compiler's message and of a paragraph.
	boardRows, part, message, prose int
	// notices counts warnings and the like, and suspects lines of source.
	notices, suspects int
	// clipped cuts lines that would wrap. bare leaves out all but the failure, the total and the next step.
	clipped, bare bool
}

// rooms lists the short report's layouts, from the most generous to the smallest.
func rooms() []room {
	r := room{drawn: 3, passed: 8, lost: 16, annotated: 16, boardRows: 16, part: 14, message: 40, prose: 5, notices: 6, suspects: 5}
	all := []room{r}
	for _, shrink := range []func(){
		func() { r.drawn = 2 },
		func() { r.drawn = 1 },
		func() { r.annotated, r.boardRows, r.part, r.message, r.notices = 6, 10, 8, 24, 4 },
		func() { r.passed, r.lost, r.annotated, r.prose, r.clipped = 0, 10, 2, 3, true },
		func() { r.lost, r.annotated, r.boardRows, r.part, r.message, r.notices = 4, 1, 7, 5, 12, 2 },
		func() { r.lost, r.annotated, r.part, r.message, r.prose, r.notices, r.suspects = 1, 0, 4, 8, 2, 1, 3 },
		func() { r.boardRows, r.part, r.message, r.bare = 5, 3, 6, true },
		func() { r.boardRows, r.message, r.prose, r.suspects = 3, 3, 1, 2 },
		func() { r.drawn, r.prose = 0, 2 },
	} {
		shrink()
		all = append(all, r)
	}
	return all
}

// shortReport draws the most generous layout that fits. If none does, the end of the smallest is kept.
func (s *Screen) shortReport(r *result.Result) {
	limit, outline := maxHeight, view.NewOutline(r)
	if s.style.Height > 0 {
		limit = min(limit, s.style.Height)
	}
	for _, room := range rooms() {
		s.room, s.lines = &room, nil
		s.layOut(r, outline)
		if s.height(s.lines...) <= limit {
			return
		}
	}
	for len(s.lines) > 1 && s.height(s.lines...) > limit {
		s.lines = s.lines[1:]
	}
}

func (s *Screen) layOut(r *result.Result, o view.Outline) {
	if !s.room.bare {
		s.heading(r)
		s.Cautions(r)
		s.Gap()
	}
	if r.Status == result.Graded {
		s.outline(r, o)
		s.examples(o.Examples)
	} else {
		s.Reason(r)
	}
	s.Gap()
	if !s.room.bare {
		s.pointers(r, o)
		s.command(r)
	}
	s.Total(r)
	s.NextStep(r)
}

// outline lists the methods.
func (s *Screen) outline(r *result.Result, o view.Outline) {
	if s.room.bare {
		return
	}
	passed, own, groups := o.Passed, o.Own, o.Groups
	if len(passed) > max(s.room.passed, 1) {
		s.Line(0, s.Paint("✓ ", draw.Green)+fmt.Sprintf("%d methods have %d/%d", len(passed), result.Top, result.Top))
		passed = nil
	}
	if len(own) > s.room.lost+1 {
		others := view.Group{Cause: "Also failing"}
		for _, c := range own[s.room.lost:] {
			others.Names = append(others.Names, c.Name)
		}
		own, groups = own[:s.room.lost], slices.Insert(slices.Clone(groups), 0, others)
	}
	width := 0
	for _, m := range passed {
		width = max(width, len(m.Name))
	}
	for _, c := range own {
		width = max(width, len(c.Name))
	}
	for _, m := range passed {
		s.methodLine(r, m, width)
	}
	for i, c := range own {
		s.methodLine(r, c.Method, width)
		if i < s.room.annotated {
			s.annotate(c)
		}
	}
	for _, g := range groups {
		s.group(g)
	}
}

// group names as many of a group's methods as fit on its line, or on the next if the cause leaves room for none.
func (s *Screen) group(g view.Group) {
	heading := "✗ " + g.Cause + ":"
	if names := s.someNames(heading+" ", g.Names); names != "" {
		s.Line(0, s.Paint(heading, draw.Red, draw.Bold)+" "+draw.Safe(names))
		return
	}
	s.Line(0, s.Paint(heading, draw.Red, draw.Bold))
	s.Line(4, draw.Safe(cmp.Or(s.someNames("    ", g.Names), view.Counted(len(g.Names), "method"))))
}

// someNames lists as many names as fit on a line after its start, or returns "" if none does.
func (s *Screen) someNames(start string, names []string) string {
	list := view.InWords(names)
	for n := len(names) - 1; s.height(start+list) > 1; n-- {
		if n == 0 {
			return ""
		}
		list = fmt.Sprintf("%s and %d more", strings.Join(names[:n], ", "), len(names)-n)
	}
	return list
}

func (s *Screen) annotate(c view.Section) {
	if len(c.Failures) > 0 {
		s.Prose(4, "fails ", c.FailedChecks())
	}
	for _, note := range c.Notes {
		s.Prose(4, "", note, draw.Yellow)
	}
}

// examples draws the most useful failure last, beside the next step.
func (s *Screen) examples(all []view.Example) {
	for _, e := range slices.Backward(all[:min(len(all), s.room.drawn)]) {
		s.Gap()
		e.Check = e.Method + ", " + e.Check
		s.Failure(0, e.Failure)
	}
	if s.room.drawn == 0 && len(all) > 0 {
		s.Prose(0, "", all[0].Check+": "+view.Failure{Failure: all[0].Failure}.Gist())
	}
}

// namesLosses reports whether the total comes with the methods that lost marks, which the short report has listed.
func (s *Screen) namesLosses(r *result.Result) bool {
	const few = 3
	return s.room == nil || !s.room.bare && len(view.Sections(r, false)) <= few
}

// pointers names the flags that tell more.
func (s *Screen) pointers(r *result.Result, o view.Outline) {
	if r.Status == result.Graded && len(o.Passed) < len(r.Methods) {
		s.Line(0, s.Paint("--format full shows every method and draws every failure.", draw.Faint))
	} else if len(view.ReasonLines(r)) > s.room.message+2 {
		s.Line(0, s.Paint("--format full shows the whole message.", draw.Faint))
	}
	if len(o.Examples) > 0 && o.Examples[0].Program != nil {
		s.Line(0, s.Paint("--debug-file FOLDER writes the last failure into your project, as a main to run.", draw.Faint))
	}
}

// abridged keeps as many of a part's lines as there is room for, of which some may be its last ones.
func (s *Screen) abridged(lines []string, last int) []string {
	if s.room == nil {
		return lines
	}
	last = min(last, s.room.part)
	return view.AbridgeLines(lines, s.room.part-last, last)
}

// clipAll cuts safe lines that would wrap, if room is that short.
func (s *Screen) clipAll(indent int, lines []string) []string {
	if s.room != nil && s.room.clipped {
		for i, line := range lines {
			lines[i] = s.clip(indent, line)
		}
	}
	return lines
}
