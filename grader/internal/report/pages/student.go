package pages

import (
	"slices"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/internal/report/view"
	"github.com/trenta/trenta/grader/internal/result"
)

// A StudentPage is what one submission's page shows. It leaves out the flags,
// which are for the instructor and may name other submissions.
type StudentPage struct {
	*result.Result
	sourceLinks
	Verdict, Message string
	Grounds, Taken   []string
	Next             *view.Step
	Table            []pageMethod
	Sections         []pageSection
	OnLines          []pageComment
	// Again is the command that gives the mark again.
	Again string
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
	// On a staff page, Lines are the suspect ones. The Anchor of its bug is here if there are none.
	Lines  []conformance.Suspect
	Anchor string
}

// A pageFailure is a failure in safe lines. A brief one is folded, not left out.
type pageFailure struct {
	sourceLinks
	Check, Rule, Gist, Provenance             string
	Brief                                     bool
	Calls, Values, Differences, Fault, Output []string
	Drawing                                   pageDrawing
	Difference                                *pageDifference
}

// Student returns a submission's page. The code beside its comments is from an output folder.
func Student(dir string, s Submission) *StudentPage {
	if len(s.LineComments) == 0 {
		return newStudentPage(s, nil)
	}
	all, _, _ := readWork(dir, s)
	return newStudentPage(s, all)
}

func newStudentPage(s Submission, all []pageFile) *StudentPage {
	r := s.Result
	p := &StudentPage{Result: r, Verdict: view.Verdict(r), Grounds: view.Grounds(r), Taken: view.ChoicesTaken(r),
		Next: view.NextStep(r), OnLines: placeComments(s.LineComments, all), Again: studentsCommand(r.Command, r.Assignment)}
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
	values, difference := compare(t.Failure)
	return pageFailure{
		Check: t.Check, Rule: t.Rule, Gist: t.Gist(), Provenance: view.Provenance(t.Failure), Brief: t.Brief,
		Calls: view.CallLines(t.Calls, true), Values: values, Difference: difference, Differences: t.Differences,
		Fault: view.FaultLines(t.Fault), Output: view.OutputLines(t.Output), Drawing: newPageDrawing(t.Boards, legend),
	}
}
