package gradebook

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/result/resulttest"
)

// halfByHand is a scheme with half of the mark given for design.
func halfByHand(s conformance.Scheme) *conformance.Scheme {
	s.ManualShare, s.Criteria = 50, []conformance.Criterion{{Name: "design", Text: "The classes are small.", Weight: 1}}
	return &s
}

func TestWhatWasSetForAClassStays(t *testing.T) {
	c := newFakeClass(t, "a/A.java", "+++")
	c.Command = func(string, int64) string { return "trenta grade pacman a" }
	c.expect("a", "a,graded,30")
	plain, edition := c.assignment.Scheme, halfByHand(c.assignment.Scheme)
	c.report(Report{Scheme: edition, Assignment: "exam", Manual: c.file("submission,design\na,2")}, "a,graded,16")
	c.report(Report{Pass: new(18), Weights: map[string]int{"move": 0}}, "a,graded,16")

	c.put(filepath.Join(c.Class, "b", "A.java"), "++-")
	resulttest.SaysInOrder(t, told(c.expect("b", "a,graded,16 b,unmarked,")), "still holds: the pass mark 18, 50% marked by hand, the weighting of Maze.move")
	c.wantColumn(gradesFile, "automatic", "30", "0")
	resulttest.SaysInOrder(t, c.read("results/b.json"), `trenta grade pacman a --pass 18 --weight \"Maze.move=0\"`)

	// The edition is accepted, and so is the assignment again. Only what either has changed since is followed.
	c.assignment.Name, c.assignment.Scheme = "exam", *edition
	c.expect("", "a,graded,16 b,unmarked,")
	c.assignment.Scheme.ManualShare = 25
	c.expect("", "a,graded,23 b,unmarked,")
	c.assignment.Name, c.assignment.Scheme = "pacman", plain
	c.Weights = map[string]int{"move": 2}
	c.expect("", "a,graded,23 b,unmarked,")
	c.Weights = nil
	c.expect("", "a,graded,23 b,unmarked,")
	c.wantColumn(gradesFile, "automatic", "30", "20")

	resulttest.SaysInOrder(t, c.report(Report{Scheme: &plain}, "a,graded,30 b,graded,20"), "kept but counts for nothing")
	c.report(Report{Scheme: edition}, "a,graded,16 b,unmarked,")
}

func TestMergingAgainChangesNothing(t *testing.T) {
	c := newFakeClass(t, "a/A.java", "+++")
	c.expect("a", "a,graded,30")
	merged := t.TempDir()
	merge := func(rp Report, rows string) string {
		t.Helper()
		rp.Folders, rp.Out = []string{c.Out}, merged
		o, err := rp.Run(t.Context())
		c.must(err)
		if got := c.rows(merged); got != rows {
			t.Errorf("rows are %q, want %q", got, rows)
		}
		return strings.Join(o.Changes, "\n")
	}
	merge(Report{Scheme: halfByHand(c.assignment.Scheme), Manual: c.file("submission,design\na,10"), Adjust: c.file("a,total,-4,late")}, "a,graded,16")
	if changes := merge(Report{}, "a,graded,16"); changes != "" {
		t.Errorf("merging again reports %q", changes)
	}
	c.put(filepath.Join(c.Class, "a", "A.java"), "++-")
	c.expect("a", "a,graded,20")
	if changes := merge(Report{}, "a,graded,11"); changes != "a: from 16 to 11, new work" {
		t.Errorf("merging new work reports %q", changes)
	}
}

func TestAWaivedCheckCostsNobody(t *testing.T) {
	c := newFakeClass(t, "a/A.java", "+-+", "b/A.java", "-++", "c/A.java", "---")
	const before, after = "a,graded,20 b,graded,20 c,graded,0", "a,graded,30 b,graded,20 c,graded,0"
	c.expect("a b c", before)
	for want, rp := range map[string]Report{
		"needs a --reason":            {Waive: []string{"rule-1"}},
		"is none of Maze.move/rule-1": {Waive: []string{"move/rule-9"}, Reason: "x"},
		"a check that is waived":      {Unwaive: []string{"rule-1"}},
	} {
		_, err := c.tryReport(rp)
		c.refuses(err, want)
	}
	waive := Report{Waive: []string{"move/rule-1"}, Reason: "The handout is unclear", DryRun: true}
	if got := c.report(waive, before); got != "a: from 20 to 30, marked again" {
		t.Errorf("a dry run says %q", got)
	}
	waive.DryRun = false
	c.report(waive, after)
	resulttest.SaysInOrder(t, c.read("students/a.html"), "The check rule-1 of Maze.move was waived for the class: The handout is unclear")
	c.report(Report{Adjust: c.file("a,move,-3,late")}, "a,graded,28 b,graded,20 c,graded,0")
	c.report(Report{Adjust: c.file("a,move,withdraw,late")}, after)
	c.expect("", after)
	c.sum = "two"
	c.expect("a b c", after)
	c.report(Report{Unwaive: []string{"rule-1"}}, before)
	resulttest.SaysTimes(t, c.read("results/a.json"), "waive", 0)
}
