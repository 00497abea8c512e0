package grader

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/draw"
)

// Write draws the report: a line for each program, then the problems with their boards.
func (r *AuditReport) Write(w io.Writer, style draw.Style, legend []engine.Key) error {
	s := newScreen(style, legend)
	s.line(0, s.paint("Audit of "+r.Assignment, draw.Bold)+s.paint(fmt.Sprintf("  (seed %d)", r.Seed), draw.Faint))
	s.audited("Must get 30", r.only(conformance.ReferenceWitness, conformance.EngineWitness, conformance.VariantWitness, conformance.AcceptedWitness))
	s.audited("Must lose marks", r.only(conformance.MutantWitness, conformance.RejectedWitness))
	problems := slices.DeleteFunc(slices.Clone(r.Programs), func(p AuditedProgram) bool { return p.Problem == "" })
	for _, p := range problems {
		s.auditProblem(p)
	}
	s.gap()
	for _, note := range r.Notes {
		s.prose(0, "", note)
	}
	if len(r.Unreached) > 0 {
		s.prose(0, "No case reaches: ", strings.Join(r.Unreached, ", "), draw.Yellow)
	}
	if n := len(r.only(conformance.MutantWitness)); n > 0 {
		s.line(0, fmt.Sprintf("%d of %s caught.", n-len(r.Survivors), counted(n, "mutant")))
	}
	switch {
	case !r.Passed:
		s.line(0, s.paint("The audit fails: "+counted(len(problems), "problem")+".", draw.Red, draw.Bold))
	case len(r.only(conformance.MutantWitness, conformance.RejectedWitness)) == 0:
		s.prose(0, "", "No wrong program was tried. To prove that the suites catch a bug, put a solution that has it in rejected/METHOD-NAME/.", draw.Yellow)
		fallthrough
	default:
		s.line(0, s.paint("The audit passes.", draw.Green, draw.Bold))
	}
	return s.writeTo(w)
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

// audited lists programs, each with its mark and the first check that catches it.
func (s *screen) audited(title string, programs []AuditedProgram) {
	if len(programs) == 0 {
		return
	}
	s.gap()
	s.line(0, s.paint(title, draw.Faint))
	width := 0
	for _, p := range programs {
		width = max(width, len(p.label()))
	}
	for _, p := range programs {
		verdict := s.paint("ok  ", draw.Green)
		if p.Problem != "" {
			verdict = s.paint("FAIL", draw.Red, draw.Bold)
		}
		line := verdict + s.paint(fmt.Sprintf("  %2d  %-*s", p.Mark, width, p.label()))
		if len(p.CaughtBy) > 0 {
			c := p.CaughtBy[max(0, slices.IndexFunc(p.CaughtBy, func(c Catch) bool { return c.Method == p.Method }))]
			line += s.paint("  "+c.Method+": "+c.Check) + s.paint("  "+c.Suite, draw.Faint)
		}
		if more := len(p.CaughtBy) - 1; more > 0 {
			line += s.paint(fmt.Sprintf("  and %d more", more), draw.Faint)
		}
		s.line(2, line)
	}
}

func (s *screen) auditProblem(p AuditedProgram) {
	s.gap()
	lines := strings.Split(strings.TrimSpace(p.Problem), "\n")
	s.prose(0, "", p.label()+": "+lines[0], draw.Red)
	for _, line := range lines[1:] {
		s.line(2, s.paint(strings.ReplaceAll(line, "\t", "    ")))
	}
	if p.Difference != "" {
		s.prose(2, "Its difference: ", p.Difference)
	}
	if p.failure != nil && p.Kind != conformance.RejectedWitness {
		s.failure(2, *p.failure)
	}
}
