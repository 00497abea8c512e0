package view

import (
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/result/resulttest"
)

func TestValuesShowTheirDifference(t *testing.T) {
	long, rows := strings.Repeat("x", 5000), strings.Repeat("row\n", 100)
	for _, c := range []struct {
		expected, actual string
		want             []string
	}{
		{"4", "5", []string{"expected  4\n", "actual    5"}},
		{"gun", "gun ", []string{`"gun"`, `"gun "`}},
		{"gun", "", []string{`actual    ""`}},
		{"a b", "a\u00a0b", []string{`"a\u00a0b"`}},
		{"A", "\u0410", []string{`"\u0410"`}},
		{`a\n`, "a\n", []string{`"a\\n"`, `"a\n"`}},
		{long + "A" + long, long + "B" + long, []string{"xAx", "xBx", "…\n" + strings.Repeat(" ", 60) + "^"}},
		{long, long + "B", []string{"xB"}},
		{"a\nb\n", "a\r\nb\r\n", []string{`1  "a"       "a\r"   < differs`}},
		{"a\nb\n", "a\nb", []string{`3  ""        (no line)  < differs`}},
		{rows + long + "A\n" + rows, rows + long + "B\n" + rows, []string{" 101  …", `xA"`, `xB"  < differs`, "of 202"}},
	} {
		text := strings.Join(ValueLines(conformance.Failure{Expected: c.expected, Actual: c.actual}, MaxValueWidth, MaxLines), "\n")
		for _, part := range c.want {
			resulttest.SaysTimes(t, text, part, 1)
		}
		if len(text) > 2000 {
			t.Errorf("%.20q takes %d bytes", c.actual, len(text))
		}
	}
}

func TestSummaryGivesMarksAndNoCases(t *testing.T) {
	r := resulttest.Secret()
	r.Adjustments = []result.Adjustment{{Mark: 18, Reason: "The handout was unclear."}}
	r.Score()
	resulttest.SaysInOrder(t, Summary(r), "Total 18/30: passed. Marks were lost in n (0/30) and m (15/30).", "the total from 15 to 18: The handout was unclear.")
	resulttest.SaysTimes(t, Summary(r), "SECRET", 0)
}

func TestSwappedAxesAreToldWhenSeveralMethodsShowThem(t *testing.T) {
	board := func(rows ...string) *engine.Picture { return &engine.Picture{Rows: rows} }
	thrown := func(message string) conformance.Failure {
		return conformance.Failure{Boards: conformance.Boards{Before: board("     ", "     ")}, Fault: &conformance.Fault{Message: message}}
	}
	failures := map[rune]conformance.Failure{
		'p': {Expected: "[0, 1]", Actual: "[1, 0]"},
		'q': {Expected: "[0, 1]", Actual: "[1, 1]"},
		'b': {Boards: conformance.Boards{Expected: board(" AC", "   "), Actual: board("  C", "A  ")}},
		'c': {Boards: conformance.Boards{Expected: board(" AC", "   "), Actual: board("A C", "   ")}},
		't': {Boards: conformance.Boards{Expected: board("AG"), Actual: board("A", "G")}},
		'w': {Boards: conformance.Boards{Expected: board("W ", " W"), Actual: board("WW", " W")}},
		'o': thrown("Index 3 out of bounds for length 2"),
		'x': thrown("Index 5 out of bounds for length 5"),
	}
	for kinds, want := range map[string]bool{"pp": true, "pb": true, "to": true, "p": false, "oo": false, "pq": false, "pc": false, "px": false,
		"pw": false} {
		var methods []result.Method
		for _, kind := range kinds {
			methods = append(methods, resulttest.MethodWith(string(kind), 1, failures[kind]))
		}
		if why := NextStep(resulttest.With("s", methods...)).Why; strings.Contains(strings.Join(why, " "), "swapped") != want {
			t.Errorf("%s gives %q", kinds, why)
		}
	}
}
