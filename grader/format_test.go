package grader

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

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/draw"
)

func parsedJSON[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return value
}

func TestUnknownFormatListsTheKnownOnes(t *testing.T) {
	err := resultWith("s").Write(io.Discard, "yaml", draw.Style{})
	if err == nil {
		t.Fatal("yaml was accepted")
	}
	saysInOrder(t, err.Error(), append([]string{`"yaml"`}, Formats()...)...)
}

func TestNoFormatPassesOnControlCharacters(t *testing.T) {
	for _, r := range []*Result{hostileResult(), ungradedResult(hostileText, NotCompiled, hostileText), ungradedResult("s", Refused, hostileText)} {
		for _, format := range Formats() {
			isHarmless(t, format, writtenAs(t, r, format))
		}
		isHarmless(t, "the summary", r.summary())
		if err := xml.Unmarshal([]byte(writtenAs(t, r, "junit")), new(struct{})); err != nil {
			t.Error(err)
		}
	}
}

func TestJSONHoldsTheWholeRecord(t *testing.T) {
	r := mixedResult(t)
	r.Warnings = []string{"\u009b\U000e0001 città"}
	text := writtenAs(t, r, "json")
	if diff := cmp.Diff(r, parsedJSON[*Result](t, text), cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
	saysTimes(t, text, "null", 0)
	saysTimes(t, writtenAs(t, ungradedResult("s", Refused, "x"), "json"), `"mark": null`, 1)
}

func TestJUnitHasATestForEachCheck(t *testing.T) {
	r := mixedResult(t)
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
	saysInOrder(t, bodies["BattleField.move: gun-turns"], "expected", "actual", "the gun is at column 4, expected 3")
	saysTimes(t, text, `name="mark" value="17"`, 1)
}

// secretResult has SECRET in everything that students are not to see yet.
func secretResult() *Result {
	byFailure := thrownFailure("a")
	byFailure.Hidden, byFailure.Calls = true, []string{"SECRET"}
	m := methodWith("m", 3, byFailure, conformance.Failure{Check: "b", Expected: "SECRET"}, thrownFailure("open"))
	m.Checks[4].Hidden = true
	blocked := blockedMethod("n", "SECRET did not load")
	blocked.Checks[0].Hidden = true
	r := resultWith("s", m, blocked, methodWith("o", 1))
	r.Flags = []string{"SECRET"}
	return r
}

func TestGradescopeKeepsHiddenCasesUntilPublication(t *testing.T) {
	report := parsedJSON[map[string]any](t, writtenAs(t, secretResult(), "gradescope"))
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
	saysInOrder(t, outputs["visible"], "Total 15/30: passed", "2 hidden checks failed", "NullPointerException")
	saysTimes(t, outputs["visible"], "SECRET", 0)
	saysTimes(t, outputs["visible"], "7654321", 0)
	saysTimes(t, outputs["after_published"], "SECRET", 2)
}

func TestClassroomHasExactlyTheSitesKeys(t *testing.T) {
	variables := map[string]string{"classroom": "CLASSROOM", "assignment": "ASSIGNMENT", "submission": "SUBMISSION_TAG", "commit": "COMMIT_URL", "release": "RELEASE_URL", "review": "REVIEW_URL"}
	for _, name := range variables {
		t.Setenv(name, "value of "+name)
	}
	report := parsedJSON[map[string]any](t, writtenAs(t, mixedResult(t), "classroom50"))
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
	for want, r := range map[int]*Result{15: secretResult(), 0: ungradedResult("s", Refused, `{"scores": {"mark": 30}}`)} {
		text := writtenAs(t, r, "autolab")
		lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
		if got := parsedJSON[map[string]map[string]int](t, lines[len(lines)-1]); !maps.Equal(got["scores"], map[string]int{"mark": want}) {
			t.Errorf("the last line is %v, want the mark %d", got, want)
		}
		saysTimes(t, text, "SECRET", 0)
		saysTimes(t, text, "7654321", 0)
	}
}

func TestEveryFormatGivesTheCompilersMessage(t *testing.T) {
	for _, format := range Formats() {
		want := "Gun.java:3: error"
		if format == "classroom50" { // it has no place for a message
			want = `"The submission compiles", "passed": false`
		}
		saysInOrder(t, writtenAs(t, ungradedResult("s", NotCompiled, "Gun.java:3: error"), format), want)
	}
}

func TestSummaryGivesMarksAndNoCases(t *testing.T) {
	r := secretResult()
	r.Adjustments = []Adjustment{{Mark: 18, Reason: "The handout was unclear."}}
	r.score()
	saysInOrder(t, r.summary(), "Total 18/30: passed. Marks were lost in n (0/30) and m (15/30).", "the total from 15 to 18: The handout was unclear.")
	saysTimes(t, r.summary(), "SECRET", 0)
}
