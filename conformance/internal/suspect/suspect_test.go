package suspect

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A program makes points from text. "3" is line 3 being reached, and "3t" and "3f" are the outcomes of its condition.
// Lines 1 to 9 are one function, 10 to 19 the next, and so on.
type program map[string]*Point

// cases reads cases that are separated by commas, with "|" between steps.
func (points program) cases(text string) (cases []Case) {
	for text := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
		var c Case
		for names := range strings.SplitSeq(text, "|") {
			var step []*Point
			for name := range strings.FieldsSeq(names) {
				if points[name] == nil {
					n, _ := strconv.Atoi(strings.TrimRight(name, "tf"))
					points[name] = &Point{Line: Line{"A.java", n}, Function: strconv.Itoa(n / 10), Branch: strings.ContainsAny(name, "tf")}
				}
				step = append(step, points[name])
			}
			c = append(c, step)
		}
		cases = append(cases, c)
	}
	return cases
}

func TestRank(t *testing.T) {
	var many string
	for n := 1; n <= 40; n++ {
		many += strconv.Itoa(n) + " "
	}
	for _, test := range []struct {
		name                            string
		failure, alike, others, passing string
		stack                           []int
		source                          map[int]string // other lines are "f();"
		cleared                         string
		want                            []int
	}{
		{name: "a line that only failures run", failure: "1 2 3", alike: "1 2 3, 1 2 3", passing: strings.Repeat("1 3,", 12), want: []int{2}},
		{name: "only lines of the failure itself", failure: "1", others: "2, 2, 2", passing: "1", want: []int{1}},
		{name: "a condition's outcome", failure: "1 2 2t", alike: "1 2 2t", passing: "1 2 2f, 1 2 2f", want: []int{2, 1}},
		{name: "a condition that never varies", failure: "1 1t 1f 2 2t 3", source: map[int]string{1: "if (a)", 2: "if (b)"}, want: []int{2, 1, 3}},
		{name: "a guard that nothing meets", failure: "1 1t 1f 2 2f 4", source: map[int]string{1: "if (a)", 2: "if (b)"}, want: []int{1, 2, 4}},
		{name: "no function that was shown right", failure: "1 11", passing: "1, 1, 1", cleared: "1", want: []int{1}},
		{name: "unless nothing else ran", failure: "11", cleared: "1", want: []int{11}},
		{name: "the constants that a line uses", failure: "5", want: []int{5, 1, 3},
			source: map[int]string{1: "static final int[] COSTS = {1};", 2: "OTHER = 3", 3: "#define SIDE 4", 4: "if (SIDE == 2)", 5: "x = COSTS[SIDE];"}},
		{name: "what failing methods share", failure: "1 11", others: "21 11, 31 11", want: []int{11, 1}},
		{name: "another bug's failures", failure: "1 2", alike: "1 2, 1 2, 1 2", others: "1 3, 1 3, 1 3, 1 3",
			passing: strings.Repeat("1,", 12), want: []int{2, 1}},
		{name: "earlier steps were right", failure: "1 | 1 | 1 2", want: []int{2, 1}},
		{name: "a fault that shows later", failure: "1 2 | 1", alike: "1 2 | 1 | 1, 1 2 | 1", passing: strings.Repeat("1 | 1,", 20), want: []int{2, 1}},
		{name: "more to get wrong", failure: "1 2 3", source: map[int]string{1: `f("a + b < c"); // d - e`, 3: "x = y * 2 - 1;"}, want: []int{3, 1, 2}},
		{name: "an exception's line, and what feeds it", failure: "1 11 12 13", stack: []int{13, 1},
			source: map[int]string{11: "m = k;", 12: "n = k;", 13: "g(n);"}, want: []int{13, 12, 11, 1}},
		{name: "the condition before a throw", failure: "1 1f 1t 2 2t 3", stack: []int{3},
			source: map[int]string{1: "if (a)", 2: "if (b)", 3: "throw e;"}, want: []int{2, 1}},
		{name: "no closing brace", failure: "1 2", source: map[int]string{2: "}"}, want: []int{1}},
		{name: "the head of an empty function", failure: "13", source: map[int]string{12: "// to do", 13: "}"}, want: []int{11}},
		{name: "at most five", failure: "1 2 3 4 5 6 7", want: []int{1, 2, 3, 4, 5}},
		{name: "nothing stands out", failure: many, passing: many},
		{name: "nothing ran", failure: " ", passing: "1"},
	} {
		points := program{}
		e := Evidence{Failure: points.cases(test.failure)[0], Alike: points.cases(test.alike), Others: points.cases(test.others),
			Passing: points.cases(test.passing), Cleared: map[string]bool{test.cleared: true}, Source: func(l Line) string {
				if text, ok := test.source[l.Number]; ok {
					return text
				}
				return "f();"
			}}
		for _, n := range test.stack {
			e.Stack = append(e.Stack, Line{"A.java", n})
		}
		var got []int
		for _, line := range Rank(e) {
			got = append(got, line.Number)
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got lines %v, want %v", test.name, got, test.want)
		}
	}
}
