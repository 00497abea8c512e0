package gradebook

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/result/resulttest"
)

func TestLostAdjustmentsAreRecoveredOrStopTheRun(t *testing.T) {
	c := newFakeClass(t, "a/A.java", "+++", "b/A.java", "+++")
	c.expect("a b", "a,graded,30 b,graded,30")
	const rows = "a,graded,26 b,graded,25"
	c.report(Report{Adjust: c.file("a,total,-4,late\nb,total,25,by hand\nb,total,-1,late\nb,total,,late\n")}, rows)
	path, whole := filepath.Join(c.Out, adjustmentsFile), c.read(adjustmentsFile)
	for _, length := range []int{0, 20, strings.Index(whole, "5,by"), strings.LastIndex(whole, "b,total"), len(whole) - 3} {
		c.put(path, whole[:length])
		resulttest.SaysInOrder(t, c.report(Report{}, rows), "recovered")
	}
	c.must(os.Remove(path))
	resulttest.SaysInOrder(t, told(c.expect("", rows)), "recovered")
	if got := c.read(adjustmentsFile); got != whole {
		t.Errorf("the log is now %q", got)
	}
	c.put(path, strings.Replace(whole, "b,total,25,by hand,\n", "", 1))
	_, err := c.try(t.Context())
	c.refuses(err, "has lost 1 of its 4 lines")

	// The first release kept no backup.
	c.must(errors.Join(os.Remove(path), os.RemoveAll(filepath.Join(c.Out, backupFolder))))
	resulttest.SaysInOrder(t, told(c.expect("", rows)), "recovered from the results of a, b")
}

func TestMarksByHandAreNotLost(t *testing.T) {
	c := newFakeClass(t, "a/A.java", "+++", "è/A.java", "+++")
	c.assignment.Scheme.ManualShare, c.assignment.Scheme.Criteria = 50, []conformance.Criterion{{Name: "design", Weight: 1}}
	c.expect("a è", "a,unmarked, è,unmarked,")
	for file, want := range map[string]string{
		"submission,desing\na,20":        `the heading "desing" is unknown`,
		"submission,design\na,20.5":      ":2: the mark for design is a whole number",
		"submission,design\na,20\nA,21":  ":3: line 2 is for the same submission",
		"submission,design\na,20\nzz,21": `:3: there is no submission "zz"`,
		"name,design\na,20":              `no column "submission"`,
	} {
		_, err := c.tryReport(Report{Manual: c.file(file)})
		c.refuses(err, want)
	}
	const rows = "a,graded,25 è,graded,20"
	path := c.put(filepath.Join(c.Out, manualFile), "submission,design,marker\na,20,X\nè,10,Y\n")
	c.report(Report{}, rows)
	c.put(path, "submission,design,marker\nè,10,Y\n")
	c.expect("", rows)
	c.must(os.Remove(path))
	c.report(Report{}, rows)
	c.wantColumn(manualFile, "marker", "X", "Y")

	c.put(filepath.Join(c.Class, "a", "A.java"), "++-")
	resulttest.SaysInOrder(t, told(c.expect("a", "a,graded,20 è,graded,20")), "a has new work, and its marks by hand still apply")
	c.put(path, "submission,design\na,\nè,10\n")
	c.report(Report{}, "a,unmarked, è,graded,20")
	notes := c.report(Report{Manual: c.file("submission,design,Remarks\na,30,mine\n")}, "a,graded,25 è,graded,20")
	resulttest.SaysInOrder(t, notes, "count for nothing: Remarks")
}

func TestARunSaysWhoseMarkChangedAndKeepsTheEarlierResult(t *testing.T) {
	c := newFakeClass(t, "a/A.java", "+--", "b/A.java", "+++")
	c.expect("a b", "a,graded,10 b,graded,30")
	earlier := c.read("results/a.json")
	c.put(filepath.Join(c.Class, "a", "A.java"), "++-")
	if got := told(c.expect("a", "a,graded,20 b,graded,30")); got != "a: from 10 to 20, new work" {
		t.Errorf("the run says %q", got)
	}
	kept, err := store(c.Out).list(earlierFolder, ".json")
	if err != nil || len(kept) != 1 || c.read(filepath.Join(earlierFolder, filepath.Base(kept[0]))) != earlier {
		t.Errorf("the earlier results are %q, %v", kept, err)
	}

	// An earlier release worked out another mark from the same checks.
	r, err := readRecord(store(c.Out).resultPath("b"))
	c.must(err)
	r.Methods[0].Mark, r.Mark = 24, new(26)
	c.must(saveJSON(store(c.Out).resultPath("b"), r))
	c.report(Report{}, "a,graded,20 b,graded,26")
	c.sum = "two"
	if got := told(c.expect("a b", "a,graded,20 b,graded,30")); got != "b: from 26 to 30, graded again" {
		t.Errorf("the run says %q", got)
	}
	c.wantColumn(changesFile, "was", "26")
}

func TestNewRulesForHandingInRunOnlyWhatTheyMust(t *testing.T) {
	c := newFakeClass(t, "a/A.java", "+++", "b/A.java", "+++", "b/b.pdf", "x")
	c.expect("a b", "a,graded,30 b,graded,30")
	document := []string{"*.pdf"}
	for _, step := range []struct {
		rule        conformance.HandInRule
		graded, row string
	}{
		{conformance.HandInRule{Require: document, Cost: 3}, "", "a,graded,27"},
		{conformance.HandInRule{Require: document, Refuse: true}, "", "a,refused,"},
		{conformance.HandInRule{Require: document}, "a", "a,graded,30"},
	} {
		c.assignment.Scheme.HandIn = []conformance.HandInRule{step.rule}
		c.expect(step.graded, step.row+" b,graded,30")
	}
}

func TestAMarkWithoutASubmissionGivesWayToOne(t *testing.T) {
	c := newFakeClass(t, "a/A.java", "+++", "c/A.java", "+++")
	c.expect("a c", "a,graded,30 c,graded,30")
	_, err := c.tryReport(Report{Adjust: c.file("a,no-submission,18,oral\nb,total,18,oral\n")})
	c.refuses(err, "a has a submission")
	c.refuses(err, "give the method as no-submission")
	c.report(Report{Adjust: c.file("b,no-submission,18,oral\n")}, "a,graded,30 b,no-submission,18 c,graded,30")
	c.put(filepath.Join(c.Class, "b", "A.java"), "++-")
	resulttest.SaysInOrder(t, told(c.expect("b", "a,graded,30 b,graded,20 c,graded,30")), "b now has a submission")
}
