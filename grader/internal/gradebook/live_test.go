package gradebook

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/trenta/trenta/grader/internal/gradebook/adjust"
	"github.com/trenta/trenta/grader/internal/gradebook/manual"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/result/resulttest"
	"github.com/trenta/trenta/grader/internal/work"
)

// openClass grades a and b, half of whose marks are given by hand, and opens their folder.
func openClass(t *testing.T) (*fakeClass, *Live) {
	c := newFakeClass(t, "a/A.java", "+++", "b/A.java", "+-+")
	c.assignment.Scheme = *halfByHand(c.assignment.Scheme)
	c.expect("a b", "a,unmarked, b,unmarked,")
	live, err := Open(t.Context(), c.Out)
	c.must(err)
	t.Cleanup(live.Close)
	return c, live
}

func design(name, was, now string) Entry {
	return Entry{Edits: []manual.Edit{{Submission: name, Heading: "design", Was: was, Now: now}}}
}

func adjustingA(method, mark, reason string) Entry {
	return Entry{Lines: []adjust.Line{{Submission: "a", Method: method, Mark: mark, Reason: reason}}}
}

func TestEntriesDuringABatchCount(t *testing.T) {
	c, live := openClass(t)
	c.must(live.Enter(t.Context(), design("a", "", "10")))
	c.put(filepath.Join(c.Class, "c", "A.java"), "+++")
	c.before = func(string) error {
		_, busy := live.write(t.Context(), live.report())
		c.refuses(busy, "another trenta")
		return errors.Join(live.Enter(t.Context(), design("b", "", "30")), live.Enter(t.Context(), adjustingA("total", "-4", "late")),
			live.Enter(t.Context(), Entry{Waivers: []result.Waiver{{Method: "Maze.move", Check: "rule-1", Reason: "unfair"}}}))
	}
	const rows = "a,graded,16 b,graded,30 c,unmarked,"
	c.expect("c", rows)
	if left, err := store(c.Out).pending(); len(left) > 0 || err != nil {
		t.Errorf("still pending: %v, %v", left, err)
	}
	if state := live.State(t.Context()); state.Waiting != 1 || !live.Waiting("c") || state.Problem != nil {
		t.Errorf("after the batch the desk has %+v", state)
	}
	c.report(Report{}, rows)
}

func TestAnEntryThatIsCountedTwiceChangesNothing(t *testing.T) {
	c, live := openClass(t)
	onLine := adjustingA("comment", "", "=Good,\r\nbut long")
	onLine.Lines[0].At = work.Place{File: "A.java", Line: 1, Code: "+++"}
	for _, e := range []Entry{
		design("a", "", "10"), design("a", "10", "20"), design("b", "", "5"), design("b", "5", ""), onLine,
		adjustingA("total", "-2", "late"), adjustingA("total", "withdraw", "late"), adjustingA("total", "-4", "late"),
		adjustingA("total", "-1", "untidy"), adjustingA("total", "withdraw", "no such reason"),
	} {
		c.must(live.Enter(t.Context(), e))
	}
	// A run is killed at each point between writing the tables and removing the last entry.
	entries, err := store(c.Out).pending()
	c.must(err)
	for i := range len(entries) + 1 {
		for _, e := range entries[i:] {
			c.must(saveJSON(e.path, e))
		}
		resulttest.SaysTimes(t, c.report(Report{}, "a,graded,20 b,unmarked,"), "replaces", 0)
		resulttest.SaysTimes(t, c.read("students/a.html"), "=Good,<br>but long", 1)
	}
}

func TestEntriesThatWouldLoseSomethingAreRefused(t *testing.T) {
	c, live := openClass(t)
	c.must(live.Enter(t.Context(), design("a", "", "10")))
	c.must(live.Enter(t.Context(), adjustingA("total", "-2", "late")))
	for want, e := range map[string]Entry{
		`meanwhile changed to "10"`: design("a", "", "20"),
		"whole number from 0 to 30": design("b", "", "31"),
		"no result to mark":         design("z", "", "1"),
		"withdraw it first":         adjustingA("total", "-4", "Late"),
		"give a reason":             adjustingA("total", "-4", " "),
		"names no one method":       adjustingA("jump", "4", "x"),
	} {
		c.refuses(live.Enter(t.Context(), e), want)
	}
	_, err := Open(t.Context(), c.Out)
	c.refuses(err, "another desk")
	c.report(Report{}, "a,graded,18 b,unmarked,")
}

func TestTheDeskAndASpreadsheetShareTheSheet(t *testing.T) {
	c, live := openClass(t)
	path := filepath.Join(c.Out, manualFile)
	c.must(live.Enter(t.Context(), design("a", "", "10")))
	c.report(Report{}, "a,graded,20 b,unmarked,")

	// It was opened before the desk gave its mark.
	c.put(path, "submission,design\na,\nb,30\n")
	c.refuses(live.Enter(t.Context(), design("b", "", "5")), `changed to "30"`)
	resulttest.SaysInOrder(t, c.report(Report{}, "a,graded,20 b,graded,25"), "put back for a")

	c.must(live.Enter(t.Context(), design("b", "30", "20")))
	c.put(path, "submission,design\na,12\nb,0\n")
	resulttest.SaysInOrder(t, c.report(Report{}, "a,graded,21 b,graded,10"), `replaces "10" from the desk`, `replaces "20" from the desk`)

	if s := live.State(t.Context()); s.Waiting != 0 {
		t.Errorf("%d are waiting", s.Waiting)
	}

	// A sheet that cannot be read stops no entry.
	c.put(path, "submission,design\na,much\n")
	c.must(live.Enter(t.Context(), design("b", "0", "30")))
	c.refuses(live.State(t.Context()).Problem, `not "much"`)
	c.must(os.Remove(path))
	c.report(Report{}, "a,graded,21 b,graded,25")
}

func TestAWorksheetThatIsFilledJustAfterAWaiverIsUpToDate(t *testing.T) {
	c, live := openClass(t)
	c.must(live.Enter(t.Context(), design("b", "", "30")))
	c.must(live.Enter(t.Context(), Entry{Waivers: []result.Waiver{{Method: "Maze.move", Check: "rule-1", Reason: "unfair"}}}))
	filled, err := live.Fill(t.Context(), Worksheet{Site: "canvas", Data: []byte("Student,ID,Pac-Man (7)\nb,1,\n")})
	c.must(err)
	c.wantColumn("canvas.csv", "Pac-Man (7)", "30")
	if now := live.State(t.Context()).Version; now != filled.Version {
		t.Errorf("it has version %v of %v", filled.Version, now)
	}
	if b, err := live.Submission("b"); err != nil || *b.Mark != 30 {
		t.Errorf("the desk has lost the waiver: %v", err)
	}
}
