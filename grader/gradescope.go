package grader

import (
	"io"
	"slices"
	"strconv"

	"github.com/trenta/trenta/grader/draw"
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
func (r *Result) writeGradescope(w io.Writer) error {
	seen := r.forStudents()
	s := r.siteScreen()
	s.total(seen)
	s.choices(seen)
	s.cautions(seen)
	report := gradescopeReport{r.siteMark(), s.gradescopeOutput("visible"), seen.gradescopeTests()}
	for i, m := range r.Methods {
		if hidden := m.hiddenFailures(); len(hidden) > 0 {
			s := r.siteScreen()
			for _, f := range hidden {
				s.gap()
				s.failure(0, f)
			}
			report.Tests = append(report.Tests, gradescopeTest{
				Name: draw.Safe(m.Name) + ": hidden checks", Number: strconv.Itoa(i+1) + ".1",
				Status: "failed", gradescopeOutput: s.gradescopeOutput("after_published"),
			})
		}
	}
	return writeIndentedJSON(w, report)
}

func (r *Result) gradescopeTests() []gradescopeTest {
	if r.Status != Graded {
		s := r.siteScreen()
		s.reason(r)
		return []gradescopeTest{{r.entryCheck(), "1", 0, top, "failed", s.gradescopeOutput("visible")}}
	}
	chapters := r.chapters(false)
	tests := []gradescopeTest{}
	for i, m := range r.Methods {
		s, status := r.siteScreen(), "passed"
		s.prose(0, "", r.remarks(m))
		if j := slices.IndexFunc(chapters, func(c chapter) bool { return c.Name == m.Name }); j >= 0 {
			s.chapter(0, chapters[j])
			status = "failed"
		}
		tests = append(tests, gradescopeTest{draw.Safe(m.Name), strconv.Itoa(i + 1), m.Mark, top, status, s.gradescopeOutput("visible")})
	}
	return tests
}

// siteScreen is a screen for text that a course site shows to the student.
func (r *Result) siteScreen() *screen {
	s := newScreen(draw.Style{}, r.Legend)
	s.public = true
	return s
}

func (s *screen) gradescopeOutput(visibility string) gradescopeOutput {
	return gradescopeOutput{s.String(), "text", visibility}
}
