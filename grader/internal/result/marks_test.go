package result_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/result/resulttest"
)

// Records of the first release have no marking, and keep their marks.
func TestTheFirstFormula(t *testing.T) {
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
		if got := result.MethodMark(conformance.Finding{Checks: resulttest.SpelledChecks(checks)}, 0); got != want {
			t.Errorf("checks %.10s: mark %d, want %d", checks, got, want)
		}
	}
}

func finding(held, blocked, failed int) (f conformance.Finding) {
	for status, n := range map[conformance.CheckStatus]int{conformance.Held: held, conformance.Blocked: blocked, conformance.Failed: failed} {
		f.Checks = append(f.Checks, slices.Repeat([]conformance.Check{{Status: status}}, n)...)
	}
	return f
}

func TestAMethodThatPlaysGamesGetsTheMeanOfTwoShares(t *testing.T) {
	for _, k := range []struct{ held, failed, right, played, want int }{
		{19, 0, 30, 30, 30}, {16, 3, 88, 200, 19}, {19, 0, 199, 200, 29}, {18, 1, 200, 200, 29}, {0, 19, 100, 200, 7}, {18, 2, 0, 0, 27},
	} {
		f := finding(k.held, 0, k.failed)
		f.Games = &conformance.Games{Right: k.right, Played: k.played}
		if got := result.MethodMark(f, result.Marking); got != k.want {
			t.Errorf("%+v gives %d", k, got)
		}
	}
}

func TestMoreWrongNeverEarnsMore(t *testing.T) {
	mark := func(held, blocked, failed int) int {
		return result.MethodMark(finding(held, blocked, failed), result.Marking)
	}
	for held := range 9 {
		for blocked := range 9 {
			for failed := range 9 {
				if mark(held, blocked+1, failed) > mark(held+1, blocked, failed) || mark(held, blocked, failed+1) > mark(held, blocked+1, failed) {
					t.Errorf("a worse check raises the mark beside %d held, %d blocked and %d failed", held, blocked, failed)
				}
			}
		}
	}
}

func TestAFailedCheckEarnsAPart(t *testing.T) {
	for _, k := range []struct{ right, cases, commonest, want int }{
		{499, 500, 250, 23}, {5469, 5478, 4536, 23}, {20, 21, 10, 21}, {75, 100, 50, 12},
		{50, 100, 50, 0},  // a constant answer
		{99, 100, 100, 0}, // answers that are all alike
		{0, 0, 0, 0},
	} {
		f := conformance.Finding{Checks: []conformance.Check{{Status: conformance.Failed, Right: k.right, Cases: k.cases, Commonest: k.commonest}}}
		if got, before := result.MethodMark(f, 3), result.MethodMark(f, 2); got != k.want || before != 0 {
			t.Errorf("%+v gives %d, and %d by the formula before", k, got, before)
		}
	}
}

func TestATrivialCheckEarnsAsMuchAsTheBestOther(t *testing.T) {
	f := conformance.Finding{Checks: []conformance.Check{{Status: conformance.Held, Trivial: true}, {Status: conformance.Failed, Right: 3, Cases: 4, Commonest: 2}}}
	if got := result.MethodMark(f, result.Marking); got != 12 {
		t.Errorf("got %d", got)
	}
}

func TestTheSecondFormulaLeavesOutBlockedChecks(t *testing.T) {
	if got := result.MethodMark(conformance.Finding{Checks: resulttest.SpelledChecks("hbb")}, 2); got != 15 {
		t.Errorf("got %d", got)
	}
}

func TestALargeExcuseIsFlagged(t *testing.T) {
	for checks, want := range map[string]string{"hhhhhhhhhb": "", "hhhhhhhb": "the total is 30 since", "hhbb": "would be 15 if"} {
		r := &result.Result{Status: result.Graded, Marking: result.Marking, Scoring: result.Partial,
			Methods: []result.Method{{Finding: conformance.Finding{Checks: resulttest.SpelledChecks(checks)}, Weight: 1}}}
		r.Score()
		r.Score()
		if len(r.Flags) != min(len(want), 1) || !strings.Contains(strings.Join(r.Flags, ""), want) {
			t.Errorf("%s: the flags are %q", checks, r.Flags)
		}
	}
}
