package result_test

import (
	"math/rand/v2"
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
