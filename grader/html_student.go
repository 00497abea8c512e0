package grader

import (
	"slices"

	"github.com/trenta/trenta/engine"
)

// A studentPage is what one submission's page shows. It leaves out the flags,
// which are for the instructor and may name other submissions.
type studentPage struct {
	*Result
	Verdict, Message string
	Grounds, Taken   []string
	Table            []pageMethod
	Chapters         []pageChapter
}

type pageMethod struct {
	Method
	Remarks string
	// Chapter is the number of the method's chapter, or 0.
	Chapter int
}

type pageChapter struct {
	pageMethod
	Notes    []string
	Failures []pageFailure
}

// A pageFailure is a failure in safe lines. A brief one is folded, not left out.
type pageFailure struct {
	Check, Rule, Gist, Provenance             string
	Brief                                     bool
	Calls, Values, Differences, Fault, Output []string
	Drawing                                   pageDrawing
}

func newStudentPage(r *Result) *studentPage {
	p := &studentPage{Result: r, Verdict: r.verdict(), Grounds: r.grounds(), Taken: r.choicesTaken()}
	if r.Status != Graded {
		p.Message = r.reasonText()
		return p
	}
	for i, c := range r.chapters(false) {
		drawn := pageChapter{pageMethod: pageMethod{c.Method, r.remarks(c.Method), i + 1}, Notes: c.Notes}
		for _, t := range c.Tellings {
			drawn.Failures = append(drawn.Failures, newPageFailure(t, r.Legend))
		}
		p.Chapters = append(p.Chapters, drawn)
	}
	for _, m := range r.Methods {
		i := slices.IndexFunc(p.Chapters, func(c pageChapter) bool { return c.Name == m.Name })
		p.Table = append(p.Table, pageMethod{m, r.remarks(m), i + 1})
	}
	return p
}

func newPageFailure(t telling, legend []engine.Key) pageFailure {
	return pageFailure{
		Check: t.Check, Rule: t.Rule, Gist: t.gist(), Provenance: provenance(t.Failure), Brief: t.Brief,
		Calls: callLines(t.Calls, true), Values: valueLines(t.Failure, widestValue), Differences: t.Differences,
		Fault: faultLines(t.Fault), Output: outputLines(t.Output), Drawing: newPageDrawing(t.Boards, legend),
	}
}
