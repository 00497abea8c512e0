package gradebook

import (
	"context"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
)

func TestOnlyACleanCommitIsKnownByItsVersion(t *testing.T) {
	for main, want := range map[debug.Module]bool{
		{Path: module, Version: "v1.2.0"}:                                   true,
		{Path: module, Version: "v0.0.0-20260301100000-dd4e52b00000"}:       true,
		{Path: module, Version: "v0.0.0-20260301100000-dd4e52b00000+dirty"}: false,
		{Path: module, Version: "(devel)"}:                                  false,
		{Path: module}:                                                      false,
		{Path: "example.org/course", Version: "v1.2.0"}:                     false,
	} {
		if got := namesItsSource(main); got != want {
			t.Errorf("%+v: got %v, want %v", main, got, want)
		}
	}
	c := newFakeClass(t)
	first, err := hashProgram(c.file("one program"))
	c.must(err)
	second, err := hashProgram(c.file("one progran"))
	c.must(err)
	if first == second {
		t.Errorf("two programs are both %s", first)
	}
}

// byAnotherBuild makes a stored result that of a build which gave it another mark.
func (c *fakeClass) byAnotherBuild(name string) {
	r, err := readRecord(store(c.Out).resultPath(name))
	c.must(err)
	r.Build, r.Methods[0].Mark, r.Mark = "another", 24, new(26)
	c.must(saveJSON(store(c.Out).resultPath(name), r))
}

func TestResultsOfTwoBuildsNeverMix(t *testing.T) {
	c := newFakeClass(t, "a/A.java", "+++", "d/A.java", "+++")
	c.Seed = new(int64(7))
	c.expect("a d", "a,graded,30 d,graded,30")
	c.byAnotherBuild("d")
	_, err := c.tryReport(Report{})
	c.refuses(err, "another build of trenta")
	if got := told(c.expect("d", "a,graded,30 d,graded,30")); got != "d: from 26 to 30, "+newBuild {
		t.Errorf("the run says %q", got)
	}

	// A shard does not adopt what another build left in its folder, and is not merged with it.
	c.byAnotherBuild("d")
	c.Shard = Shard{1, 2}
	c.expect("", "a,graded,30")
	first := c.Out
	c.Shard, c.Out = Shard{2, 2}, filepath.Join(t.TempDir(), "second")
	c.expect("d", "d,graded,30")
	c.byAnotherBuild("d")
	_, err = Report{Folders: []string{first, c.Out}, Out: t.TempDir()}.Run(t.Context())
	c.refuses(err, "another build of trenta")
}

func TestBatchOnTheFirstReleasesFolderSaysWhoseMarkChanged(t *testing.T) {
	c := newFakeClass(t, "Student A_11_assignsubmission_file/A.java", "+++", "Student B_12_assignsubmission_file/A.java", "+++")
	c.assignment.Name = "invaders"
	c.must(os.CopyFS(c.Out, os.DirFS("../../testdata/schema-1")))
	o := c.expect("Student A_11 Student B_12", "Student A_11,graded,30 Student B_12,graded,28")
	if len(o.Changes) == 0 || !strings.HasPrefix(o.Changes[0], "Student A_11: from 16 to 30") {
		t.Errorf("the changes are %q", o.Changes)
	}
}

func TestAResumedBatchListsTheChangesOfTheStoppedOneToo(t *testing.T) {
	c := newFakeClass(t, "a/A.java", "+++", "b/A.java", "+++")
	c.expect("a b", "a,graded,30 b,graded,30")
	c.byAnotherBuild("a")
	c.byAnotherBuild("b")
	c.report(Report{}, "a,graded,26 b,graded,26")
	ctx, cancel := context.WithCancel(t.Context())
	c.jobs, c.before = 1, func(name string) error {
		if name == "b" {
			cancel()
		}
		return nil
	}
	_, err := c.try(ctx)
	c.refuses(err, "canceled")
	c.expect("b", "a,graded,30 b,graded,30")
	c.wantColumn(changesFile, "was", "26", "26")
}
