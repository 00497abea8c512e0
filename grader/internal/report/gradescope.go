package report

import (
	"io"
	"slices"
	"strconv"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/report/text"
	"github.com/trenta/trenta/grader/internal/report/view"
	"github.com/trenta/trenta/grader/internal/result"
)

// gradescopeReport is results.json. Its score overrules the sum of the tests'.
type gradescopeReport struct {
	Score int `json:"score"`
	gradescopeOutput
	Tests []gradescopeTest `json:"tests"`
}

type gradescopeOutput struct {
	Output string `json:"output"`
	// Format is always text: the default would be HTML.
	Format     string `json:"output_format"`
	Visibility string `json:"visibility"`
}

type gradescopeTest struct {
	Name     string `json:"name"`
	Number   string `json:"number"`
	Score    int    `json:"score"`
	MaxScore int    `json:"max_score"`
	Status   string `json:"status"`
	gradescopeOutput
}

// writeGradescope writes a test for each method. Hidden failures are in tests of
// their own, worth nothing, which show once the grades are published.
func writeGradescope(w io.Writer, r *result.Result) error {
	seen := view.ForStudents(r)
	s := text.NewSiteScreen(r)
	s.Total(seen)
	s.NextStep(seen)
	s.Choices(seen)
	s.Cautions(seen)
	report := gradescopeReport{siteMark(r), outputOf(s, "visible"), gradescopeTests(seen)}
	report.Tests = append(report.Tests, hiddenTests(r)...)
	return writeIndentedJSON(w, report)
}

// hiddenTests returns at least one test if the assignment has hidden checks. Gradescope
// hides the total when any test is not visible, and that must not depend on the student's work.
func hiddenTests(r *result.Result) (tests []gradescopeTest) {
	hasHidden := r.HasHiddenSuites
	for i, m := range r.Methods {
		hasHidden = hasHidden || slices.ContainsFunc(m.Checks, func(c conformance.Check) bool { return c.Hidden })
		failures := view.HiddenFailures(m)
		if len(failures) == 0 {
			continue
		}
		s := text.NewSiteScreen(r)
		for _, f := range failures {
			s.Gap()
			s.Failure(0, f)
		}
		tests = append(tests, gradescopeTest{
			Name: draw.Safe(m.Name) + ": hidden checks", Number: strconv.Itoa(i+1) + ".1",
			Status: "failed", gradescopeOutput: outputOf(s, "after_published"),
		})
	}
	if len(tests) > 0 || !hasHidden {
		return tests
	}
	return []gradescopeTest{{
		Name: "hidden checks", Number: strconv.Itoa(max(len(r.Methods), 1) + 1), Status: "passed",
		gradescopeOutput: gradescopeOutput{"There is no hidden failure to show.", "text", "after_published"},
	}}
}

func gradescopeTests(r *result.Result) []gradescopeTest {
	if r.Status != result.Graded {
		s := text.NewSiteScreen(r)
		s.Reason(r)
		return []gradescopeTest{{entryCheck(r), "1", 0, result.Top, "failed", outputOf(s, "visible")}}
	}
	sections := view.Sections(r, false)
	tests := []gradescopeTest{}
	for i, m := range r.Methods {
		s, status := text.NewSiteScreen(r), "passed"
		s.Prose(0, "", view.Remarks(r, m))
		if j := slices.IndexFunc(sections, func(c view.Section) bool { return c.Name == m.Name }); j >= 0 {
			s.Section(0, sections[j])
			status = "failed"
		}
		tests = append(tests, gradescopeTest{draw.Safe(m.Name), strconv.Itoa(i + 1), m.Mark, result.Top, status, outputOf(s, "visible")})
	}
	return tests
}

func outputOf(s *text.Screen, visibility string) gradescopeOutput {
	return gradescopeOutput{s.String(), "text", visibility}
}
