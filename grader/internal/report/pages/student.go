package pages

import (
	"slices"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/internal/report/view"
	"github.com/trenta/trenta/grader/internal/result"
)

// A studentPage is what one submission's page shows. It leaves out the flags,
// which are for the instructor and may name other submissions.
type studentPage struct {
	*result.Result
	sourceLinks
	Verdict, Message string
	Grounds, Taken   []string
	Next             *view.Step
	Table            []pageMethod
	Sections         []pageSection
}

type pageMethod struct {
	result.Method
	Remarks string
	// Section is the number of the method's section, or 0.
	Section int
}

type pageSection struct {
	pageMethod
	Notes    []string
	Failures []pageFailure
}

// A pageFailure is a failure in safe lines. A brief one is folded, not left out.
type pageFailure struct {
	sourceLinks
	Check, Rule, Gist, Provenance             string
	Brief                                     bool
	Calls, Values, Differences, Fault, Output []string
	Drawing                                   pageDrawing
}

func newStudentPage(r *result.Result) *studentPage {
	p := &studentPage{Result: r, Verdict: view.Verdict(r), Grounds: view.Grounds(r), Taken: view.ChoicesTaken(r),
		Next: view.NextStep(r)}
	if r.Status != result.Graded {
		p.Message = view.ReasonText(r)
		return p
	}
	for i, c := range view.Sections(r, false) {
		drawn := pageSection{pageMethod: pageMethod{c.Method, view.Remarks(r, c.Method), i + 1}, Notes: c.Notes}
		for _, t := range c.Views {
			drawn.Failures = append(drawn.Failures, newPageFailure(t, r.Legend))
		}
		p.Sections = append(p.Sections, drawn)
	}
	for _, m := range r.Methods {
		i := slices.IndexFunc(p.Sections, func(c pageSection) bool { return c.Name == m.Name })
		p.Table = append(p.Table, pageMethod{m, view.Remarks(r, m), i + 1})
	}
	return p
}

func newPageFailure(t view.Failure, legend []engine.Key) pageFailure {
	return pageFailure{
		Check: t.Check, Rule: t.Rule, Gist: t.Gist(), Provenance: view.Provenance(t.Failure), Brief: t.Brief,
		Calls: view.CallLines(t.Calls, true), Values: view.ValueLines(t.Failure, view.MaxValueWidth, view.MaxLines), Differences: t.Differences,
		Fault: view.FaultLines(t.Fault), Output: view.OutputLines(t.Output), Drawing: newPageDrawing(t.Boards, legend),
	}
}
