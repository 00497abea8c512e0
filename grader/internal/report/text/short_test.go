package text

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/result/resulttest"
)

// sprawling returns a result in which each part is either small or huge.
func sprawling(rng *rand.Rand) *result.Result {
	size := func(small, large int) int { return []int{small, 1 + rng.IntN(large)}[rng.IntN(2)] }
	words := func() string { return strings.Repeat("word ", size(4, 80)) }
	many := func() []string { return slices.Repeat([]string{words(), words()}, size(1, 20)) }
	board := func(cell string) *engine.Picture {
		return &engine.Picture{Rows: slices.Repeat([]string{strings.Repeat(cell, size(3, 60))}, size(3, 60))}
	}
	var methods []result.Method
	for i := range size(3, 40) {
		f := conformance.Failure{Check: "rule", Rule: words(), Calls: many(), Expected: words(), Actual: words(), Differences: many(),
			Output: strings.Join(many(), "\n"), Boards: conformance.Boards{Before: board("A"), Expected: board("G"), Actual: board("C")}}
		if rng.IntN(2) == 0 {
			f.Fault = &conformance.Fault{Message: strings.Join(many(), "\n"), Where: many(), Source: words()}
		}
		m := resulttest.MethodWith(fmt.Sprint("Class.method", i), 1, slices.Repeat([]conformance.Failure{f}, size(1, 5))...)
		m.Blocked, m.Unproven = words(), words()
		methods = append(methods, m, resulttest.MethodWith(fmt.Sprint("Class.right", i), 1))
	}
	r := resulttest.With("s", methods...)
	r.Warnings, r.Flags, r.Comments, r.Command = many(), many(), many(), words()
	r.Next, r.NextReason = "Class.method0", words()
	r.Suspects = slices.Repeat([]conformance.Suspect{{File: "src/Class.java", Line: 12, Text: words()}}, size(1, 9))
	return r
}

func TestTheShortReportFitsWhateverIsWrong(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 24 {
		r, style := sprawling(rng), draw.Style{Width: 80 + 40*rng.IntN(3), Height: []int{0, 40, 20}[i%3], Colour: i%2 == 0}
		end := []string{"Total", "Next: fix Class.method0", "src/Class.java:12"}
		if i%4 == 3 {
			r.Status, r.Reason = result.NotCompiled, strings.Repeat("A.java:1: error: "+r.NextReason+"\n", 300)
			end = []string{"Total", "Next: make it compile", "A.java:1"}
		}
		s := NewScreen(style, r.Legend)
		s.shortReport(r)
		text, rows := colourCode.ReplaceAllString(s.String(), ""), 0
		for line := range strings.SplitSeq(text, "\n") {
			rows += max(1, (len([]rune(line))+style.Width-1)/style.Width)
		}
		if limit := []int{80, 40, 20}[i%3]; rows > limit {
			t.Errorf("report %d fills %d rows of %d:\n%s", i, rows, limit, text)
		}
		resulttest.SaysInOrder(t, text, end...)
		if style.Height == 0 && r.Status == result.Graded {
			resulttest.SaysInOrder(t, text, "invaders: s", "Warning:", "✗ Class.method0", "expected", "actual", "--format full")
		}
	}
}

func TestMethodsWithOneCauseShareALine(t *testing.T) {
	stub := conformance.Failure{Check: "c", Rule: "Rule.", Fault: &conformance.Fault{Kind: "exception", Message: "Unsupported: not written yet"}}
	slip := conformance.Failure{Check: "c", Fault: &conformance.Fault{Kind: "missing", Message: "there is no rows(); found rows(int)"}}
	methods := []result.Method{resulttest.MethodWith("root", 1, resulttest.ThrownFailure("c")), resulttest.MethodWith("rows", 0, slip)}
	for i := range 3 {
		caller := resulttest.MethodWith(fmt.Sprint("caller", i), 0, stub)
		caller.Causes = []string{"root"}
		methods = append(methods, caller, resulttest.MethodWith(fmt.Sprint("stub", i), 0, stub),
			resulttest.MethodWith(fmt.Sprint("same", i), 1, resulttest.ThrownFailure("c")), resulttest.BlockedMethod(fmt.Sprint("blocked", i), "why"))
	}
	r := resulttest.With("s", methods...)
	text := writtenAs(t, r, "text")
	resulttest.SaysInOrder(t, text, "✗ root", "✗ rows", "✗ Not written yet: stub0, stub1 and stub2",
		"✗ With the same fault as root (c): same0, same1 and same2", "✗ Failing, which may be because of root: caller0, caller1 and caller2",
		"✗ Blocked until other methods work: blocked0, blocked1 and blocked2", "found rows(int)")
	resulttest.SaysTimes(t, text, "NullPointerException", 1)

	r.Next, r.NextReason = "stub1", "Others need it."
	resulttest.SaysInOrder(t, writtenAs(t, r, "text"), "Not written yet: stub1, stub0 and stub2", "stub1, c: Rule.", "Next: write stub1 Others need it.")
}

func TestAMethodThatPlaysGamesGivesBothShares(t *testing.T) {
	m := resulttest.WeighedMethod("move", strings.Repeat("h", 16)+"fff", 1)
	m.Checks[18].Status, m.Unproven, m.Games = conformance.Unproven, "it needs collision", &conformance.Games{Right: 89, Played: 200}
	resulttest.SaysInOrder(t, writtenAs(t, resulttest.With("s", m), "text"),
		"16 of 19 rules hold; 44% of games are right, 1 unproven", "earn nothing: it needs collision")
}

func TestAnAppealMovesTheNextStep(t *testing.T) {
	r := resulttest.Mixed(t)
	r.Next, r.Suspects = "Gun.nextX", []conformance.Suspect{{File: "Gun.java", Line: 3, Text: "return x;"}}
	resulttest.SaysInOrder(t, writtenAs(t, r, "text"), "Next: fix Gun.nextX", "Suspect lines", "Gun.java:3 return x;")
	r.Rescore([]result.Adjustment{{Method: "Gun.nextX", Mark: result.Top}})
	resulttest.SaysInOrder(t, writtenAs(t, r, "text"), "Next: fix BattleField.move")
	resulttest.SaysTimes(t, writtenAs(t, r, "text"), "Suspect lines", 0)
}
