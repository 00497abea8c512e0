package audit

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/report/text"
	"github.com/trenta/trenta/grader/internal/report/view"
)

// Write draws the report: a line for each program, then the problems with their boards.
func (r *AuditReport) Write(w io.Writer, style draw.Style, legend []engine.Key) error {
	s := text.NewScreen(style, legend)
	s.Line(0, s.Paint("Audit of "+r.Assignment, draw.Bold)+s.Paint(fmt.Sprintf("  (seed %d)", r.Seed), draw.Faint))
	audited(s, "Must get 30", r.only(conformance.ReferenceWitness, conformance.EngineWitness, conformance.VariantWitness, conformance.AcceptedWitness))
	audited(s, "Must lose marks", r.only(conformance.MutantWitness, conformance.RejectedWitness))
	problems := slices.DeleteFunc(slices.Clone(r.Programs), func(p AuditedProgram) bool { return p.Problem == "" })
	for _, p := range problems {
		drawProblem(s, p)
	}
	r.Mutation.drawMissed(s)
	s.Gap()
	for _, note := range r.Notes {
		s.Prose(0, "", note)
	}
	if len(r.Unreached) > 0 {
		s.Prose(0, "No case reaches: ", strings.Join(r.Unreached, ", "), draw.Yellow)
	}
	if n := len(r.only(conformance.MutantWitness)); n > 0 {
		s.Line(0, fmt.Sprintf("%d of %s caught.", n-len(r.Survivors), view.Counted(n, "mutant")))
	}
	r.Mutation.drawSummary(s)
	switch {
	case !r.Passed && len(problems) == 0:
		s.Line(0, s.Paint("The audit fails: not every mutant of the reference is accounted for.", draw.Red, draw.Bold))
	case !r.Passed:
		s.Line(0, s.Paint("The audit fails: "+view.Counted(len(problems), "problem")+".", draw.Red, draw.Bold))
	case r.Mutation != nil && len(r.Mutation.Survivors) > 0:
		s.Line(0, s.Paint("The audit passes, but the suites miss "+view.Counted(len(r.Mutation.Survivors), "bug")+".", draw.Yellow, draw.Bold))
	case len(r.only(conformance.MutantWitness, conformance.RejectedWitness)) == 0 && (r.Mutation == nil || r.Mutation.Tried == 0):
		s.Prose(0, "", "No wrong program was tried. To prove that the suites catch a bug, put a solution that has it in rejected/METHOD-NAME/.", draw.Yellow)
		fallthrough
	default:
		s.Line(0, s.Paint("The audit passes.", draw.Green, draw.Bold))
	}
	return s.Flush(w)
}

func (r *AuditReport) only(kinds ...conformance.WitnessKind) []AuditedProgram {
	return slices.DeleteFunc(slices.Clone(r.Programs), func(p AuditedProgram) bool { return !slices.Contains(kinds, p.Kind) })
}

func (p AuditedProgram) label() string {
	switch p.Kind {
	case conformance.ReferenceWitness:
		return "the reference"
	case conformance.EngineWitness:
		return "engine, " + p.Name
	case conformance.AcceptedWitness, conformance.RejectedWitness:
		return string(p.Kind) + "/" + p.Name
	}
	return string(p.Kind) + " " + p.Name
}

// audited lists programs, each with its total, the mark for its games beside the share that are wrong, and the first check that catches it.
func audited(s *text.Screen, title string, programs []AuditedProgram) {
	if len(programs) == 0 {
		return
	}
	s.Gap()
	s.Line(0, s.Paint(title, draw.Faint))
	width := 0
	for _, p := range programs {
		width = max(width, len(p.label()))
	}
	for _, p := range programs {
		verdict := s.Paint("ok  ", draw.Green)
		if p.Problem != "" {
			verdict = s.Paint("FAIL", draw.Red, draw.Bold)
		}
		line := verdict + s.Paint(fmt.Sprintf("  %2d  %-*s", p.Mark, width, p.label()))
		if g := p.Games; g != nil && len(p.CaughtBy) > 0 {
			line += s.Paint(fmt.Sprintf("  %2d for games, %3d%% wrong", *p.GamesMark, (100*(g.Played-g.Right)+g.Played-1)/g.Played))
		}
		if len(p.CaughtBy) > 0 {
			c := p.CaughtBy[max(0, slices.IndexFunc(p.CaughtBy, func(c Catch) bool { return c.Method == p.Method }))]
			line += s.Paint("  "+c.Method+": "+c.Check) + s.Paint("  "+c.Suite, draw.Faint)
		}
		if more := len(p.CaughtBy) - 1; more > 0 {
			line += s.Paint(fmt.Sprintf("  and %d more", more), draw.Faint)
		}
		s.Line(2, line)
	}
}

func drawProblem(s *text.Screen, p AuditedProgram) {
	s.Gap()
	lines := strings.Split(strings.TrimSpace(p.Problem), "\n")
	s.Prose(0, "", p.label()+": "+lines[0], draw.Red)
	for _, line := range lines[1:] {
		s.Line(2, s.Paint(strings.ReplaceAll(line, "\t", "    ")))
	}
	if p.Difference != "" {
		s.Prose(2, "Its difference: ", p.Difference)
	}
	if p.failure != nil && p.Kind != conformance.RejectedWitness {
		s.Failure(2, *p.failure)
	}
}
