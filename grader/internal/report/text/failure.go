package text

import (
	"cmp"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/report/view"
)

// labelWidth is the width of the labels beside the parts of a failure.
const labelWidth = len("expected  ")

// Failure draws the rule, the calls, the boards and what is wrong.
func (s *Screen) Failure(indent int, f conformance.Failure) {
	if title := failureTitle(f); title != "" {
		s.Prose(indent, "", title, draw.Bold)
	}
	indent += 2
	// In the least room, boards stand for the calls and the values.
	bare := s.room != nil && s.room.bare
	pictured := bare && f.Boards.Before != nil && f.Boards.Actual != nil && len(f.Differences) > 0
	if !pictured {
		s.calls(indent, f)
	}
	s.boards(indent, f.Boards, !bare)
	if !pictured {
		s.values(indent, f)
	}
	for i, difference := range s.abridged(f.Differences, 0) {
		if i == 0 {
			s.Prose(indent, "wrong     ", difference, draw.Red)
		} else {
			s.Prose(indent+labelWidth, "", difference, draw.Red)
		}
	}
	if fault := s.clipAll(indent+labelWidth, view.FaultLines(f.Fault)); len(fault) > 0 {
		fault[0] = s.style.Paint(fault[0], draw.Red)
		s.block(indent, "fault     ", s.abridged(fault, 0))
	}
	if bare {
		return
	}
	output := s.clipAll(indent+labelWidth, view.OutputLines(f.Output))
	s.block(indent, "printed   ", s.abridged(output, len(output)))
	if origin := view.Provenance(f); origin != "" {
		s.Prose(indent, "case      ", origin, draw.Faint)
	}
}

func (s *Screen) calls(indent int, f conformance.Failure) {
	calls := s.clipAll(indent+labelWidth, view.CallLines(f.Calls, s.everything))
	if len(calls) > 1 {
		calls[len(calls)-1] += s.Paint("   <- goes wrong", draw.Red)
	}
	s.block(indent, "calls     ", s.abridged(calls, 2))
	if len(calls) == 0 && f.Config != "" {
		s.block(indent, "game      ", s.clipAll(indent+labelWidth, view.CallLines([]string{f.Config}, s.everything)))
		if f.Steps > 0 {
			s.Prose(indent, "played    ", view.Counted(f.Steps, "step"))
		}
	}
}

func (s *Screen) values(indent int, f conformance.Failure) {
	height := view.MaxLines
	if s.room != nil {
		height = s.room.part
	}
	for _, line := range view.ValueLines(f, s.valueWidth, height) {
		if label := line[:min(len(line), labelWidth)]; label == "expected  " || label == "actual    " {
			line = s.Paint(label, draw.Faint) + line[len(label):]
		}
		s.Line(indent, line)
	}
}

func failureTitle(f conformance.Failure) string {
	if f.Check == "" || f.Rule == "" || strings.EqualFold(f.Check, f.Rule) {
		return cmp.Or(f.Rule, f.Check)
	}
	return f.Check + ": " + f.Rule
}

func (s *Screen) boards(indent int, b conformance.Boards, spaced bool) {
	if b == (conformance.Boards{}) {
		return
	}
	style := s.style
	style.Width = max(1, style.Width-indent)
	if s.room != nil {
		style.Rows = s.room.boardRows
	}
	if spaced {
		s.Gap()
	}
	for _, line := range draw.Boards(style, s.legend,
		draw.Panel{Title: "before", Picture: b.Before},
		draw.Panel{Title: "expected", Picture: b.Expected, Compare: true},
		draw.Panel{Title: "actual", Picture: b.Actual, Compare: true},
	) {
		s.Line(indent, line)
	}
	if spaced {
		s.Gap()
	}
}
