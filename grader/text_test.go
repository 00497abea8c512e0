package grader

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/draw"
)

func TestTextTellsEachCauseOnceAndEndsWithTheTotal(t *testing.T) {
	r := mixedResult(t)
	r.Methods[1].Require = 25
	r.score()
	text := writtenAs(t, r, "text")
	saysInOrder(t, text,
		"invaders: Student A", "seed 7654321", "axes = x-first, turn = own-step (pinned)",
		"✓ BattleField.toString 30/30 ✓ Gun.getX 30/30 ✗ Gun.nextX 15/30",
		"g.nextX(); <- goes wrong", "expected 3", "java.lang.NullPointerException in Gun.nextX (src/Gun.java:31) | return x + heading.dx;", "debug: gun at 2",
		"✗ BattleField.move 20/30", "mend Gun.nextX first", "At an edge the gun turns round", "b.move();", "before", "expected", "actual",
		"the gun is at column 4, expected 3", "gun-moves: the same fault as Gun.nextX (next-x)", "army-turns: ", "1 step from 2|3|1A2 $1G2 $",
		"Blocked: no constructor works", "Blocked for the same reason as BattleField.write",
		"BattleField.move needs 25; it has 20", "(used here) gives 17; counting fully correct methods gives 10",
		"Total 17/30: failed Run it again: trenta grade")
	saysTimes(t, text, "NullPointerException", 1)
	saysTimes(t, text, "no constructor works", 1)
	saysTimes(t, writtenAs(t, r, "full"), "NullPointerException", 2)
}

func TestTextDrawsTheThreeSmallestFailures(t *testing.T) {
	var failures []conformance.Failure
	for size := 5; size > 0; size-- {
		failures = append(failures, conformance.Failure{Check: fmt.Sprint("c", size), Rule: "Rule.", Config: strings.Repeat("x", size), Expected: "1", Actual: "2"})
	}
	r := resultWith("s", methodWith("m", 1, failures...))
	saysInOrder(t, writtenAs(t, r, "text"), "c1: Rule.", "c2: Rule.", "c3: Rule.", "c4: expected 1, got 2; on xxxx c5: expected", "--format full")
	saysTimes(t, writtenAs(t, r, "full"), "Rule.", 5)
}

func TestTextKeepsFaultsInOtherPlacesApart(t *testing.T) {
	elsewhere := thrownFailure("b")
	elsewhere.Fault.Where = []string{"Gun.nextY (src/Gun.java:35)"}
	saysTimes(t, writtenAs(t, resultWith("s", methodWith("m", 1, thrownFailure("a"), elsewhere)), "text"), "NullPointerException", 2)
}

func TestTextOfUngradedSubmissions(t *testing.T) {
	text := writtenAs(t, ungradedResult("s", NotCompiled, "Gun.java:3: error: ';' expected\n\tint x\n\t     ^\n"), "text")
	saysTimes(t, text, "  Gun.java:3: error: ';' expected\n      int x\n           ^\n", 1)
	saysTimes(t, text, "BattleField.move", 0)
	saysInOrder(t, text, "does not compile", "Total 0/30: failed")
	saysInOrder(t, writtenAs(t, ungradedResult("s", Refused, "the archive holds a link"), "text"), "the archive holds a link", "No mark")
}

func TestTextExplainsAZeroBesideChecksThatHold(t *testing.T) {
	saysInOrder(t, writtenAs(t, resultWith("s", weighedMethod("m", "HHf", 1)), "text"), "0/30", "Doing nothing would satisfy")
}

func TestTextLosesNothingWithoutColour(t *testing.T) {
	r := mixedResult(t)
	var coloured strings.Builder
	if err := r.Write(&coloured, "text", draw.Style{Colour: true}); err != nil {
		t.Fatal(err)
	}
	stripped := regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(coloured.String(), "")
	if stripped == coloured.String() || !slices.Equal(strings.Fields(stripped), strings.Fields(writtenAs(t, r, "text"))) {
		t.Errorf("the coloured report is not the plain one with colour:\n%s", stripped)
	}
}

func TestValuesFitANarrowTerminal(t *testing.T) {
	var b strings.Builder
	long := strings.Repeat("x", 90)
	if err := writeFailure(&b, draw.Style{Width: 60}, conformance.Failure{Expected: long + "A" + long, Actual: long + "B" + long}); err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(b.String(), "\n")
	if actual := []rune(lines[1]); len(actual) > 60 || actual[strings.Index(lines[2], "^")] != 'B' {
		t.Errorf("the values wrap, or the caret misses:\n%s", &b)
	}
}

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
		text := strings.Join(valueLines(conformance.Failure{Expected: c.expected, Actual: c.actual}, widestValue), "\n")
		for _, part := range c.want {
			saysTimes(t, text, part, 1)
		}
		if len(text) > 2000 {
			t.Errorf("%.20q takes %d bytes", c.actual, len(text))
		}
	}
}

func TestAFailureWithManyCallsKeepsTheFirstAndTheLast(t *testing.T) {
	f := conformance.Failure{Rule: "Rule.", Calls: slices.Concat([]string{"load " + strings.Repeat("x", 9000)}, slices.Repeat([]string{"move"}, 40))}
	for i := range 500 {
		f.Calls = append(f.Calls, fmt.Sprint("move ", i))
	}
	var b strings.Builder
	if err := writeFailure(&b, draw.Style{}, f); err != nil || b.Len() > 1500 {
		t.Fatalf("%d bytes, error %v", b.Len(), err)
	}
	saysInOrder(t, b.String(), "Rule.", "load xxx", "more]", "move (40 times)", "488 lines left out", "move 499 <- goes wrong")
}

func TestChangesSinceTheLastSave(t *testing.T) {
	changes := func(was, is *Result) string {
		var b strings.Builder
		if err := is.WriteChanges(&b, draw.Style{}, was); err != nil {
			t.Fatal(err)
		}
		return b.String()
	}
	was := resultWith("s", methodWith("a", 1, thrownFailure("rule-1")), methodWith("b", 3), methodWith("still", 1))
	is := resultWith("s", methodWith("a", 2), methodWith("b", 2, thrownFailure("rule-2")), methodWith("still", 1))
	saysInOrder(t, changes(was, is), "a rose from 15 to 30 mended: rule-1 b fell from 30 to 20 broken: rule-2 The total rose from 25 to 26")
	saysInOrder(t, changes(is, is), "No mark or check changed")
	broken := ungradedResult("s", NotCompiled, "x")
	saysInOrder(t, changes(is, broken), "does not compile now. The total fell from 26 to 0, which no longer passes")
	saysInOrder(t, changes(broken, is), "It compiles now. The total rose from 0 to 26, which passes")
	if first := changes(nil, is); first != "" {
		t.Errorf("the first save has changes: %s", first)
	}
}

func writeFailure(b *strings.Builder, style draw.Style, f conformance.Failure) error {
	s := newScreen(style, nil)
	s.failure(0, f)
	return s.writeTo(b)
}
