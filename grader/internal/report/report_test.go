package report

import (
	"encoding/json"
	"encoding/xml"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/report/view"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/result/resulttest"
)

func parsedJSON[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return value
}

func TestUnknownFormatListsTheKnownOnes(t *testing.T) {
	err := Write(io.Discard, resulttest.With("s"), "yaml", draw.Style{})
	if err == nil {
		t.Fatal("yaml was accepted")
	}
	resulttest.SaysInOrder(t, err.Error(), append([]string{`"yaml"`}, Formats()...)...)
}

func TestNoFormatPassesOnControlCharacters(t *testing.T) {
	for _, r := range []*result.Result{resulttest.Hostile(), resulttest.Ungraded(resulttest.HostileText, result.NotCompiled, resulttest.HostileText), resulttest.Ungraded("s", result.Refused, resulttest.HostileText)} {
		for _, format := range Formats() {
			resulttest.IsHarmless(t, format, writtenAs(t, r, format))
		}
		resulttest.IsHarmless(t, "the summary", view.Summary(r))
		if err := xml.Unmarshal([]byte(writtenAs(t, r, "junit")), new(struct{})); err != nil {
			t.Error(err)
		}
	}
}

func TestJSONHoldsTheWholeRecord(t *testing.T) {
	r := resulttest.Mixed(t)
	r.Warnings = []string{"\u009b\U000e0001 città"}
	text := writtenAs(t, r, "json")
	if diff := cmp.Diff(r, parsedJSON[*result.Result](t, text), cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
	resulttest.SaysTimes(t, text, "null", 0)
	resulttest.SaysTimes(t, writtenAs(t, resulttest.Ungraded("s", result.Refused, "x"), "json"), `"mark": null`, 1)
}

func TestJUnitHasATestForEachCheck(t *testing.T) {
	r := resulttest.Mixed(t)
	r.Methods[0].Checks[1].Name = r.Methods[0].Checks[0].Name
	var report struct {
		Tests    int `xml:"tests,attr"`
		Failures int `xml:"failures,attr"`
		Errors   int `xml:"errors,attr"`
		Cases    []struct {
			Name    string `xml:"name,attr"`
			Failure string `xml:"failure"`
		} `xml:"testsuite>testcase"`
	}
	text := writtenAs(t, r, "junit")
	if err := xml.Unmarshal([]byte(text), &report); err != nil {
		t.Fatal(err)
	}
	bodies := map[string]string{}
	for _, c := range report.Cases {
		bodies[c.Name] = c.Failure
	}
	if len(bodies) != 17 || report.Tests != 17 || report.Failures != 4 || report.Errors != 2 {
		t.Errorf("%d names, %d tests, %d failures, %d errors", len(bodies), report.Tests, report.Failures, report.Errors)
	}
	resulttest.SaysInOrder(t, bodies["BattleField.move: gun-turns"], "expected", "actual", "the gun is at column 4, expected 3")
	resulttest.SaysTimes(t, text, `name="mark" value="17"`, 1)
}

func TestGradescopeKeepsHiddenCasesUntilPublication(t *testing.T) {
	report := parsedJSON[map[string]any](t, writtenAs(t, resulttest.Secret(), "gradescope"))
	if report["score"] != 15.0 || report["output_format"] != "text" {
		t.Errorf("score %v as %v", report["score"], report["output_format"])
	}
	outputs := map[any]string{"visible": report["output"].(string)}
	var scores []any
	for _, test := range report["tests"].([]any) {
		test := test.(map[string]any)
		outputs[test["visibility"]] += "\n" + test["output"].(string)
		scores = append(scores, test["number"], test["score"], test["max_score"], test["status"])
	}
	want := []any{"1", 15.0, 30.0, "failed", "2", 0.0, 30.0, "failed", "3", 30.0, 30.0, "passed", "1.1", 0.0, 0.0, "failed"}
	if !slices.Equal(scores, want) {
		t.Errorf("tests %v, want %v", scores, want)
	}
	resulttest.SaysInOrder(t, outputs["visible"], "Total 15/30: passed", "2 hidden checks failed", "NullPointerException")
	resulttest.SaysTimes(t, outputs["visible"], "SECRET", 0)
	resulttest.SaysTimes(t, outputs["visible"], "7654321", 0)
	resulttest.SaysTimes(t, outputs["after_published"], "SECRET", 2)
}

func TestClassroomHasExactlyTheSitesKeys(t *testing.T) {
	variables := map[string]string{"classroom": "CLASSROOM", "assignment": "ASSIGNMENT", "submission": "SUBMISSION_TAG", "commit": "COMMIT_URL", "release": "RELEASE_URL", "review": "REVIEW_URL"}
	for _, name := range variables {
		t.Setenv(name, "value of "+name)
	}
	report := parsedJSON[map[string]any](t, writtenAs(t, resulttest.Mixed(t), "classroom50"))
	for key, name := range variables {
		if report[key] != "value of "+name {
			t.Errorf("%s is %v", key, report[key])
		}
	}
	if _, err := time.Parse("2006-01-02T15:04:05Z", report["datetime"].(string)); err != nil {
		t.Error(err)
	}
	var score, most float64
	for _, test := range report["tests"].([]any) {
		test := test.(map[string]any)
		if keys := slices.Sorted(maps.Keys(test)); !slices.Equal(keys, []string{"max-score", "passed", "score", "test-name"}) {
			t.Errorf("a test has the keys %v", keys)
		}
		score, most = score+test["score"].(float64), most+test["max-score"].(float64)
	}
	if len(report) != 11 || report["schema"] != "classroom50/result/v1" || score != 17 || most != 30 || report["score"] != score || report["max-score"] != most {
		t.Errorf("the tests add up to %v of %v in %v", score, most, report)
	}
}

func TestAutolabEndsWithTheScores(t *testing.T) {
	for want, r := range map[int]*result.Result{15: resulttest.Secret(), 0: resulttest.Ungraded("s", result.Refused, `{"scores": {"mark": 30}}`)} {
		text := writtenAs(t, r, "autolab")
		lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
		if got := parsedJSON[map[string]map[string]int](t, lines[len(lines)-1]); !maps.Equal(got["scores"], map[string]int{"mark": want}) {
			t.Errorf("the last line is %v, want the mark %d", got, want)
		}
		resulttest.SaysTimes(t, text, "SECRET", 0)
		resulttest.SaysTimes(t, text, "7654321", 0)
	}
}

func TestEveryFormatGivesTheCompilersMessage(t *testing.T) {
	for _, format := range Formats() {
		want := "Gun.java:3: error"
		if format == "classroom50" { // it has no place for a message
			want = `"The submission compiles", "passed": false`
		}
		resulttest.SaysInOrder(t, writtenAs(t, resulttest.Ungraded("s", result.NotCompiled, "Gun.java:3: error"), format), want)
	}
}

func writtenAs(t testing.TB, r *result.Result, format string) string {
	t.Helper()
	var b strings.Builder
	if err := Write(&b, r, format, draw.Style{}); err != nil {
		t.Fatal(err)
	}
	return b.String()
}
