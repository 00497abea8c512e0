package result_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/result/resulttest"
)

func TestTotalsByWeightAndByCount(t *testing.T) {
	uncounted := resulttest.WeighedMethod("d", "h", 1)
	uncounted.Uncounted = true
	r := resulttest.With("s", resulttest.WeighedMethod("a", "hhhf", 10), resulttest.WeighedMethod("b", "h", 1), resulttest.WeighedMethod("c", "h", 1), uncounted, resulttest.WeighedMethod("e", "f", 0))
	if want := (22*10 + 3*30) / 13; *r.Mark != want || !r.Passed {
		t.Errorf("partial scoring gives %d, want %d", *r.Mark, want)
	}
	r.Scoring = result.Count
	r.Score()
	if *r.Mark != 20 || r.Totals[result.Partial] != 23 {
		t.Errorf("two methods of three give %d, with totals %v", *r.Mark, r.Totals)
	}
}

func TestThirtyMeansThatNothingFailed(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var methods []result.Method
		failed := false
		for range 1 + random.IntN(33) {
			checks := strings.Repeat("h", 1+random.IntN(60))
			if random.IntN(20) == 0 {
				checks, failed = checks+"f", true
			}
			methods = append(methods, resulttest.WeighedMethod("m", checks, 1+random.IntN(100)))
		}
		for scoring, total := range resulttest.With("s", methods...).Totals {
			if (total == result.Top) == failed {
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
		r := resulttest.With("s", resulttest.WeighedMethod("a", "hf", 1), resulttest.WeighedMethod("b", "h", 1))
		r.Pass, r.Methods[0].Require = c.pass, c.require
		r.Score()
		if r.Passed != c.want {
			t.Errorf("%+v: passed is %v with %d", c, r.Passed, *r.Mark)
		}
	}
}

func TestMarksOfUngradedSubmissions(t *testing.T) {
	if r := resulttest.Ungraded("s", result.NotCompiled, "x"); r.Mark == nil || *r.Mark != 0 || r.Passed {
		t.Errorf("not compiled: mark %v, passed %v", r.Mark, r.Passed)
	}
	if r := resulttest.Ungraded("s", result.Refused, "x"); r.Mark != nil || r.Passed {
		t.Errorf("refused: mark %v, passed %v", r.Mark, r.Passed)
	}
}

func TestAdjustmentsSurviveMarkingAgain(t *testing.T) {
	r := resulttest.With("s", resulttest.WeighedMethod("a", "f", 1), resulttest.WeighedMethod("b", "h", 1))
	r.Methods[0].Require = 25
	r.Adjustments = []result.Adjustment{{Method: "a", Mark: 20}}
	for range 2 {
		r.Score()
		if *r.Mark != 25 || *r.Adjustments[0].Was != 0 || r.Passed {
			t.Fatalf("a method's adjustment: mark %d, was %d, passed %v", *r.Mark, *r.Adjustments[0].Was, r.Passed)
		}
	}
	r.Adjustments = append(r.Adjustments, result.Adjustment{Mark: 18})
	r.Score()
	if *r.Mark != 18 || *r.Adjustments[1].Was != 25 || !r.Passed {
		t.Errorf("the total's adjustment: mark %d, was %d, passed %v", *r.Mark, *r.Adjustments[1].Was, r.Passed)
	}
	r.Adjustments = nil
	r.Score()
	if *r.Mark != 15 {
		t.Errorf("without adjustments the mark is %d", *r.Mark)
	}
}

func TestRelativeAdjustmentsAddUpInOrder(t *testing.T) {
	for changes, want := range map[string]int{
		"-4": 18, "-4 +1": 19, "-4 90%": 16, "90% -4": 15, "+20": 30, "-30 +1": 1, "-4 =26": 26, "=26 -4": 22, "200%": 30,
	} {
		r := resulttest.With("s", resulttest.WeighedMethod("a", "h", 1))
		r.Methods[0].Mark = 22
		var adjustments []result.Adjustment
		for change := range strings.FieldsSeq(changes) {
			a := result.Adjustment{Change: change}
			if change == "=26" {
				a = result.Adjustment{Mark: 26}
			}
			adjustments = append(adjustments, a)
		}
		r.Rescore(adjustments)
		if *r.Mark != want {
			t.Errorf("22 with %s gives %d, want %d", changes, *r.Mark, want)
		}
	}
}

func TestAChangeGivesNoMarkAndWaivesNoRequirement(t *testing.T) {
	refused := resulttest.Ungraded("s", result.Refused, "x")
	refused.Rescore([]result.Adjustment{{Change: "+20"}})
	unmet := resulttest.With("s", resulttest.WeighedMethod("a", "f", 1), resulttest.WeighedMethod("b", "h", 9))
	unmet.Methods[0].Require = 1
	unmet.Rescore([]result.Adjustment{{Change: "+1"}})
	if refused.Mark != nil || *unmet.Mark != 28 || unmet.Passed {
		t.Errorf("refused: %v; below a requirement: %d, passed %v", refused.Mark, *unmet.Mark, unmet.Passed)
	}
}

func TestStoredMethodsKeepTheirMarks(t *testing.T) {
	r := resulttest.With("s", resulttest.WeighedMethod("a", "hf", 1))
	r.Methods[0].Mark = 23 // by other arithmetic
	for range 2 {
		r.Rescore([]result.Adjustment{{Method: "a", Change: "+2"}, {Method: "a", Change: "-1"}})
		if *r.Mark != 24 {
			t.Errorf("adjusted, the mark is %d", *r.Mark)
		}
	}
	r.Rescore(nil)
	if *r.Mark != 23 {
		t.Errorf("without adjustments the mark is %d", *r.Mark)
	}
}

func TestMarksGivenByHand(t *testing.T) {
	for _, c := range []struct {
		automatic  int
		onlyPassed bool
		design     *int
		want       string
	}{
		{30, true, new(30), "marked 28 true"},
		{20, true, new(15), "marked 18 true"}, // 0.6 × 20 + 0.4 × (2 × 15 + 30) ÷ 3, less 2
		{20, true, nil, "waiting none false"},
		{14, true, new(30), "excluded 12 false"},
		{14, false, new(30), "marked 18 true"},
	} {
		r := resulttest.With("s", resulttest.WeighedMethod("a", "h", 1))
		r.Methods[0].Mark, r.HandIn = c.automatic, []result.Breach{{Cost: 2}}
		r.Manual = &result.Manual{Share: 40, OnlyPassed: c.onlyPassed,
			Criteria: []result.Criterion{{Name: "design", Weight: 2, Mark: c.design}, {Name: "style", Weight: 1, Mark: new(30)}}}
		r.Rescore(nil)
		mark := "none"
		if r.Mark != nil {
			mark = strconv.Itoa(*r.Mark)
		}
		if got := fmt.Sprint(r.Manual.State, " ", mark, " ", r.Passed); got != c.want || r.Unmarked() != (mark == "none") {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
