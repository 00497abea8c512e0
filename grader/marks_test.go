package grader

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance"
)

// spelledChecks reads a check from each letter: held, failed or blocked, and in
// capitals if it is trivial.
func spelledChecks(letters string) []conformance.Check {
	statuses := map[rune]conformance.CheckStatus{
		'h': conformance.Held, 'H': conformance.Held, 'f': conformance.Failed, 'F': conformance.Failed, 'b': conformance.Blocked,
	}
	var checks []conformance.Check
	for _, letter := range letters {
		checks = append(checks, conformance.Check{Status: statuses[letter], Trivial: letter < 'a'})
	}
	return checks
}

func weighedMethod(name, checks string, weight int) Method {
	return Method{Finding: conformance.Finding{Name: name, Checks: spelledChecks(checks)}, Weight: weight}
}

func TestMethodMarkIsTheShareOfChecksThatHold(t *testing.T) {
	for checks, want := range map[string]int{
		"hhh": 30, "hhf": 20, "fff": 0, "": 0,
		"hhhf":                         22, // rounded down
		strings.Repeat("h", 999) + "f": 29,
		"HHf":                          0, // doing nothing earns nothing
		"HHhf":                         22,
		"hF":                           15,
		"hhb":                          30, // another method's fault
		"hfbb":                         15,
		"hbb":                          10, // too little was tried
		"bbb":                          0,
	} {
		if got := methodMark(spelledChecks(checks)); got != want {
			t.Errorf("checks %.10s: mark %d, want %d", checks, got, want)
		}
	}
}

func TestTotalsByWeightAndByCount(t *testing.T) {
	uncounted := weighedMethod("d", "h", 1)
	uncounted.Uncounted = true
	r := resultWith("s", weighedMethod("a", "hhhf", 10), weighedMethod("b", "h", 1), weighedMethod("c", "h", 1), uncounted, weighedMethod("e", "f", 0))
	if want := (22*10 + 3*30) / 13; *r.Mark != want || !r.Passed {
		t.Errorf("partial scoring gives %d, want %d", *r.Mark, want)
	}
	r.Scoring = count
	if r.score(); *r.Mark != 20 || r.Totals[partial] != 23 {
		t.Errorf("two methods of three give %d, with totals %v", *r.Mark, r.Totals)
	}
}

func TestThirtyMeansThatNothingFailed(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var methods []Method
		failed := false
		for range 1 + random.IntN(33) {
			checks := strings.Repeat("h", 1+random.IntN(60))
			if random.IntN(20) == 0 {
				checks, failed = checks+"f", true
			}
			methods = append(methods, weighedMethod("m", checks, 1+random.IntN(100)))
		}
		for scoring, total := range resultWith("s", methods...).Totals {
			if (total == top) == failed {
				t.Fatalf("%s scoring gives %d; a check failed: %v", scoring, total, failed)
			}
		}
	}
}

func TestPassingNeedsThePassMarkAndEveryRequirement(t *testing.T) {
	for _, c := range []struct {
		pass, require int
		want          bool
	}{{22, 0, true}, {23, 0, false}, {15, 15, true}, {15, 16, false}} {
		r := resultWith("s", weighedMethod("a", "hf", 1), weighedMethod("b", "h", 1))
		r.Pass, r.Methods[0].Require = c.pass, c.require
		if r.score(); r.Passed != c.want {
			t.Errorf("%+v: passed is %v with %d", c, r.Passed, *r.Mark)
		}
	}
}

func TestMarksOfUngradedSubmissions(t *testing.T) {
	if r := ungradedResult("s", NotCompiled, "x"); r.Mark == nil || *r.Mark != 0 || r.Passed {
		t.Errorf("not compiled: mark %v, passed %v", r.Mark, r.Passed)
	}
	if r := ungradedResult("s", Refused, "x"); r.Mark != nil || r.Passed {
		t.Errorf("refused: mark %v, passed %v", r.Mark, r.Passed)
	}
}

func TestAdjustmentsSurviveMarkingAgain(t *testing.T) {
	r := resultWith("s", weighedMethod("a", "f", 1), weighedMethod("b", "h", 1))
	r.Methods[0].Require = 25
	r.Adjustments = []Adjustment{{Method: "a", Mark: 20}}
	for range 2 {
		if r.score(); *r.Mark != 25 || *r.Adjustments[0].Was != 0 || r.Passed {
			t.Fatalf("a method's adjustment: mark %d, was %d, passed %v", *r.Mark, *r.Adjustments[0].Was, r.Passed)
		}
	}
	r.Adjustments = append(r.Adjustments, Adjustment{Mark: 18})
	if r.score(); *r.Mark != 18 || *r.Adjustments[1].Was != 25 || !r.Passed {
		t.Errorf("the total's adjustment: mark %d, was %d, passed %v", *r.Mark, *r.Adjustments[1].Was, r.Passed)
	}
	r.Adjustments = nil
	if r.score(); *r.Mark != 15 {
		t.Errorf("without adjustments the mark is %d", *r.Mark)
	}
}
