package text

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/result/resulttest"
)

func TestTextTellsEachCauseOnceAndEndsWithTheNextStep(t *testing.T) {
	r := resulttest.Mixed(t)
	r.Methods[1].Require = 25
	r.Score()
	text := writtenAs(t, r, "text")
	resulttest.SaysInOrder(t, text,
		"invaders: Student A", "seed 7654321", "axes = x-first, turn = own-step (pinned)",
		"✓ BattleField.toString 30/30 ✓ Gun.getX 30/30 ✗ Gun.nextX 15/30",
		"✗ BattleField.move 20/30", "fails gun-turns, gun-moves, army-turns", "fix Gun.nextX first",
		"Blocked: no constructor works", "Blocked for the same reason as BattleField.write",
		"g.nextX(); <- goes wrong", "expected 3", "java.lang.NullPointerException in Gun.nextX (src/Gun.java:31) | return x + heading.dx;", "debug: gun at 2",
		"--format full", "Run it again: trenta grade", "BattleField.move needs 25; it has 20",
		"Total 17/30: failed Next: fix Gun.nextX Start with this rule: The gun's next column")
	resulttest.SaysTimes(t, text, "NullPointerException", 1)
	resulttest.SaysTimes(t, text, "no constructor works", 1)
	resulttest.SaysTimes(t, text, "counting", 0)

	full := writtenAs(t, r, "full")
	resulttest.SaysInOrder(t, full, "✗ BattleField.move 20/30", "At an edge the gun turns round", "b.move();", "before", "expected", "actual",
		"the gun is at column 4, expected 3", "Total 17/30: failed Next: fix Gun.nextX")
	resulttest.SaysTimes(t, full, "NullPointerException", 2)
}

func TestTextDrawsThreeFailuresAndTheMostBasicLast(t *testing.T) {
	var failures []conformance.Failure
	for i := range 5 {
		failures = append(failures, conformance.Failure{Check: fmt.Sprint("c", i), Rule: "Rule.", Config: strings.Repeat("x", 5-i), Expected: "1", Actual: "2"})
	}
	r := resulttest.With("s", resulttest.MethodWith("m", 1, failures...))
	resulttest.SaysInOrder(t, writtenAs(t, r, "text"), "fails c0, c1, c2, c3, c4", "m, c2: Rule.", "m, c1: Rule.", "m, c0: Rule.", "--format full")
	resulttest.SaysTimes(t, writtenAs(t, r, "text"), "expected", 3)
	resulttest.SaysTimes(t, writtenAs(t, r, "full"), "expected", 5)
}

func TestTextKeepsFaultsInOtherPlacesApart(t *testing.T) {
	elsewhere := resulttest.ThrownFailure("b")
	elsewhere.Fault.Where = []string{"Gun.nextY (src/Gun.java:35)"}
	resulttest.SaysTimes(t, writtenAs(t, resulttest.With("s", resulttest.MethodWith("m", 1, resulttest.ThrownFailure("a"), elsewhere)), "text"), "NullPointerException", 2)
}

func TestTextOfUngradedSubmissions(t *testing.T) {
	text := writtenAs(t, resulttest.Ungraded("s", result.NotCompiled, "Gun.java:3: error: ';' expected\n\tint x\n\t     ^\n"), "text")
	resulttest.SaysTimes(t, text, "  Gun.java:3: error: ';' expected\n      int x\n           ^\n", 1)
	resulttest.SaysTimes(t, text, "BattleField.move", 0)
	resulttest.SaysInOrder(t, text, "does not compile", "Total 0/30: failed Next: make it compile", "Gun.java:3")
	resulttest.SaysInOrder(t, writtenAs(t, resulttest.Ungraded("s", result.Refused, "the archive holds a link"), "text"), "the archive holds a link", "No mark")
}

func TestTextExplainsAZeroBesideChecksThatHold(t *testing.T) {
	resulttest.SaysInOrder(t, writtenAs(t, resulttest.With("s", resulttest.WeighedMethod("m", "HHf", 1)), "text"), "0/30", "Doing nothing would satisfy")
}

func TestTextLosesNothingWithoutColour(t *testing.T) {
	r := resulttest.Mixed(t)
	var coloured strings.Builder
	if err := Write(&coloured, r, draw.Style{Colour: true}, false); err != nil {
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

func TestAFailureWithManyCallsKeepsTheFirstAndTheLast(t *testing.T) {
	f := conformance.Failure{Rule: "Rule.", Calls: slices.Concat([]string{"load " + strings.Repeat("x", 9000)}, slices.Repeat([]string{"move"}, 40))}
	for i := range 500 {
		f.Calls = append(f.Calls, fmt.Sprint("move ", i))
	}
	var b strings.Builder
	if err := writeFailure(&b, draw.Style{}, f); err != nil || b.Len() > 1500 {
		t.Fatalf("%d bytes, error %v", b.Len(), err)
	}
	resulttest.SaysInOrder(t, b.String(), "Rule.", "load xxx", "more]", "move (40 times)", "488 lines left out", "move 499 <- goes wrong")
}

func TestChangesSinceTheLastSave(t *testing.T) {
	changes := func(was, is *result.Result) string {
		var b strings.Builder
		if err := WriteChanges(&b, draw.Style{}, was, is); err != nil {
			t.Fatal(err)
		}
		return b.String()
	}
	was := resulttest.With("s", resulttest.MethodWith("a", 1, resulttest.ThrownFailure("rule-1")), resulttest.MethodWith("b", 3), resulttest.MethodWith("still", 1))
	is := resulttest.With("s", resulttest.MethodWith("a", 2), resulttest.MethodWith("b", 2, resulttest.ThrownFailure("rule-2")), resulttest.MethodWith("still", 1))
	resulttest.SaysInOrder(t, changes(was, is), "a rose from 15 to 30 fixed: rule-1 b fell from 30 to 20 broken: rule-2 The total rose from 25 to 26")
	resulttest.SaysInOrder(t, changes(is, is), "No mark or check changed")
	broken := resulttest.Ungraded("s", result.NotCompiled, "x")
	resulttest.SaysInOrder(t, changes(is, broken), "does not compile now. The total fell from 26 to 0, which no longer passes")
	resulttest.SaysInOrder(t, changes(broken, is), "It compiles now. The total rose from 0 to 26, which passes")
	if first := changes(nil, is); first != "" {
		t.Errorf("the first save has changes: %s", first)
	}
}

func writeFailure(b *strings.Builder, style draw.Style, f conformance.Failure) error {
	s := NewScreen(style, nil)
	s.Failure(0, f)
	return s.Flush(b)
}

// writtenAs draws a result as "text" or in "full".
func writtenAs(t testing.TB, r *result.Result, format string) string {
	t.Helper()
	var b strings.Builder
	if err := Write(&b, r, draw.Style{}, format == "full"); err != nil {
		t.Fatal(err)
	}
	return b.String()
}
