package report

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/result"
)

// classroomReport is Classroom 50's result.json, which takes no other keys.
type classroomReport struct {
	Schema     string          `json:"schema"`
	Classroom  string          `json:"classroom"`
	Assignment string          `json:"assignment"`
	Submission string          `json:"submission"`
	Commit     string          `json:"commit"`
	Release    string          `json:"release"`
	Review     string          `json:"review"`
	Datetime   string          `json:"datetime"`
	Score      int             `json:"score"`
	MaxScore   int             `json:"max-score"`
	Tests      []classroomTest `json:"tests"`
}

type classroomTest struct {
	Name     string `json:"test-name"`
	Passed   bool   `json:"passed"`
	Score    int    `json:"score"`
	MaxScore int    `json:"max-score"`
}

// writeClassroom takes the submission's identity from the site's environment variables.
func writeClassroom(w io.Writer, r *result.Result) error {
	return writeIndentedJSON(w, classroomReport{
		Schema:     "classroom50/result/v1",
		Classroom:  os.Getenv("CLASSROOM"),
		Assignment: cmp.Or(os.Getenv("ASSIGNMENT"), r.Assignment),
		Submission: cmp.Or(os.Getenv("SUBMISSION_TAG"), r.Submission),
		Commit:     os.Getenv("COMMIT_URL"),
		Release:    os.Getenv("RELEASE_URL"),
		Review:     cmp.Or(os.Getenv("REVIEW_URL"), os.Getenv("COMMIT_URL")),
		Datetime:   time.Now().UTC().Format(time.RFC3339),
		Score:      siteMark(r),
		MaxScore:   result.Top,
		Tests:      classroomTests(r),
	})
}

// classroomTests add up to the mark. Thirty whole points cannot be shared out
// among methods, so one test carries them, and a method's mark is in its name.
func classroomTests(r *result.Result) []classroomTest {
	if r.Status != result.Graded {
		return []classroomTest{{entryCheck(r), false, siteMark(r), result.Top}}
	}
	var tests []classroomTest
	for _, m := range r.Methods {
		tests = append(tests, classroomTest{Name: fmt.Sprintf("%s (%d/%d)", draw.Safe(m.Name), m.Mark, result.Top), Passed: m.Mark == result.Top})
	}
	return append(tests, classroomTest{"Total", r.Passed, siteMark(r), result.Top})
}
