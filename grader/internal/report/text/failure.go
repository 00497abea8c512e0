package text

import (
	"cmp"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/report/view"
)

func (s *Screen) Failure(indent int, f conformance.Failure) {
	if title := failureTitle(f); title != "" {
		s.Prose(indent, "", title, draw.Bold)
	}
	indent += 2
	calls := view.CallLines(f.Calls, s.everything)
	if len(calls) > 1 {
		calls[len(calls)-1] += s.Paint("   <- goes wrong", draw.Red)
	}
	s.block(indent, "calls     ", calls)
	if len(calls) == 0 && f.Config != "" {
		s.block(indent, "game      ", view.CallLines([]string{f.Config}, s.everything))
		if f.Steps > 0 {
			s.Prose(indent, "played    ", view.Counted(f.Steps, "step"))
		}
	}
	s.boards(indent, f.Boards)
	for _, line := range view.ValueLines(f, s.valueWidth) {
		if label := line[:min(len(line), len("expected  "))]; label == "expected  " || label == "actual    " {
			line = s.Paint(label, draw.Faint) + line[len(label):]
		}
		s.Line(indent, line)
	}
	for i, difference := range f.Differences {
		if i == 0 {
			s.Prose(indent, "wrong     ", difference, draw.Red)
		} else {
			s.Prose(indent+len("wrong     "), "", difference, draw.Red)
		}
	}
	if fault := view.FaultLines(f.Fault); len(fault) > 0 {
		fault[0] = s.style.Paint(fault[0], draw.Red)
		s.block(indent, "fault     ", fault)
	}
	s.block(indent, "printed   ", view.OutputLines(f.Output))
	if origin := view.Provenance(f); origin != "" {
		s.Prose(indent, "case      ", origin, draw.Faint)
	}
}

func failureTitle(f conformance.Failure) string {
	if f.Check == "" || f.Rule == "" || strings.EqualFold(f.Check, f.Rule) {
		return cmp.Or(f.Rule, f.Check)
	}
	return f.Check + ": " + f.Rule
}

func (s *Screen) boards(indent int, b conformance.Boards) {
	if b == (conformance.Boards{}) {
		return
	}
	style := s.style
	style.Width = max(1, style.Width-indent)
	s.Gap()
	for _, line := range draw.Boards(style, s.legend,
		draw.Panel{Title: "before", Picture: b.Before},
		draw.Panel{Title: "expected", Picture: b.Expected, Compare: true},
		draw.Panel{Title: "actual", Picture: b.Actual, Compare: true},
	) {
		s.Line(indent, line)
	}
	s.Gap()
}
