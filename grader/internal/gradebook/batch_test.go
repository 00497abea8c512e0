package gradebook

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/result/resulttest"
)

func TestBatchDoesOnlyWhatChanged(t *testing.T) {
	c := newFakeClass(t, "a/A.java", "+++", "b/A.java", "+--", "c/notes.txt", "", "d.zip", "cut")
	c.Out = filepath.Join(c.Class, "marks")
	const refused = " c,refused, d,refused,"
	c.expect("a b c", "a,graded,30 b,graded,10"+refused)
	seed := c.options.Seed
	if !slices.Equal(c.options.Hide, []string{c.Class, c.Out}) {
		t.Errorf("hidden: %q", c.options.Hide)
	}
	if o := c.expect("", "a,graded,30 b,graded,10"+refused); o.Kept != 4 || o.Refused != 2 {
		t.Errorf("outcome: %+v", o)
	}
	c.put(filepath.Join(c.Class, "a", "A.java"), "++-")
	c.expect("a", "a,graded,20 b,graded,10"+refused)
	c.assignment.Scheme.Methods["Maze.move"] = conformance.Weighting{Weight: 1}
	c.expect("", "a,graded,15 b,graded,7"+refused)
	c.put(store(c.Out).resultPath("b"), `{"schema": 1, "subm`)
	c.expect("b", "a,graded,15 b,graded,7"+refused)
	c.sum = "two"
	c.expect("a b c", "a,graded,15 b,graded,7"+refused)
	c.toolchain = "a later JDK"
	c.expect("a b c", "a,graded,15 b,graded,7"+refused)

	away := filepath.Join(t.TempDir(), "b")
	c.must(os.Rename(filepath.Join(c.Class, "b"), away))
	c.expect("", "a,graded,15"+refused)
	if store(c.Out).has("students/b.html") || !store(c.Out).has("students/a.html") {
		t.Error("pages should be those of the class")
	}
	c.must(os.Rename(away, filepath.Join(c.Class, "b")))
	c.expect("", "a,graded,15 b,graded,7"+refused)
	if c.options.Seed != seed || seed == 0 {
		t.Errorf("the seed went from %d to %d", seed, c.options.Seed)
	}
}

func TestBatchGuardsItsFolder(t *testing.T) {
	c := newFakeClass(t, "a/A.java", "+++")
	refuses := func(want string) {
		t.Helper()
		_, err := c.try(t.Context())
		c.refuses(err, want)
	}
	theirs := c.put(filepath.Join(c.Out, gradesFile), "the instructor's own")
	refuses("would be overwritten")
	c.must(os.Remove(theirs))
	c.Seed = new(int64(1))
	c.expect("a", "a,graded,30")
	c.Seed = new(int64(2))
	refuses("seed 1, not 2")
	c.Seed, c.assignment.Name = nil, "invaders"
	refuses("assignment pacman, not invaders")
	c.assignment.Name = "pacman"
	unlock, err := store(c.Out).lock(false)
	c.must(err)
	refuses("another trenta")
	unlock()
	c.expect("", "a,graded,30")
	c.put(store(c.Out).resultPath("a"), `{"schema": 2, "mark": "new"}`)
	refuses("newer trenta")
}

func TestKitFaultIsNoMark(t *testing.T) {
	c := newFakeClass(t, "a/A.java", "+++", "b/A.java", "+++")
	c.expect("a b", "a,graded,30 b,graded,30")
	c.sum, c.before = "two", func(name string) error { return map[string]error{"a": errors.New("disk full")}[name] }
	if o := c.expect("b", "a,error, b,graded,30"); !slices.Equal(o.Errors, []string{"a: disk full"}) {
		t.Errorf("errors: %q", o.Errors)
	}
	c.before = nil
	c.expect("a", "a,graded,30 b,graded,30")
}

func TestStoppedBatchResumes(t *testing.T) {
	c := newFakeClass(t, "a/A.java", "+++", "b/A.java", "+++", "c/A.java", "+++")
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	t.Setenv("TMP", temp)
	ctx, cancel := context.WithCancel(t.Context())
	c.jobs, c.before = 1, func(name string) error {
		if name == "b" {
			cancel()
		}
		return nil
	}
	_, err := c.try(ctx)
	c.refuses(err, "canceled")
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
	o, err := Report{Folders: []string{c.Out}, Out: c.Out}.Run(t.Context())
	c.must(err)
	if len(o.Errors) != 2 || !strings.Contains(fmt.Sprint(o.Notes), "was stopped") {
		t.Errorf("a report on half a batch gave %+v", o)
	}
	c.expect("b c", "a,graded,30 b,graded,30 c,graded,30")
}

func TestShardsMakeTheWholeClass(t *testing.T) {
	c := newFakeClass(t, "a/A.java", "+++", "b/A.java", "+--", "c/A.java", "++-", "d/A.java", "---")
	c.Shard = Shard{1, 2}
	_, err := c.try(t.Context())
	c.refuses(err, "needs --seed")
	c.Seed = new(int64(7))
	// Who is in which shard must not change between releases.
	c.expect("a b c", "a,graded,30 b,graded,10 c,graded,20")
	first, second, merged := c.Out, t.TempDir(), t.TempDir()
	c.Shard, c.Out = Shard{2, 2}, second
	c.expect("d", "d,graded,0")
	merge := func(out string, folders ...string) (*Outcome, error) {
		return Report{Folders: folders, Out: out}.Run(t.Context())
	}
	o, err := merge(merged, first)
	c.must(err)
	if !strings.Contains(fmt.Sprint(o.Notes), "missing shards: 2/2") {
		t.Errorf("notes: %q", o.Notes)
	}
	const whole = "a,graded,30 b,graded,10 c,graded,20 d,graded,0"
	o, err = merge(merged, second, first)
	c.must(err)
	if c.rows(merged) != whole || len(o.Notes) > 0 {
		t.Errorf("merged %q with notes %q", c.rows(merged), o.Notes)
	}
	_, err = merge(first, second)
	c.refuses(err, "results of its own")

	for want, change := range map[string]func(){
		"seed 8":        func() { c.Seed = new(int64(8)) },
		"invaders":      func() { c.assignment.Name = "invaders" },
		"checksum":      func() { c.sum = "two" },
		"other weights": func() { c.assignment.Scheme.Pass = 18 },
	} {
		c.Out = t.TempDir()
		change()
		_, err = c.try(t.Context())
		c.must(err)
		_, err = merge(merged, first, c.Out)
		c.refuses(err, want)
		c.Seed, c.assignment.Name, c.sum, c.assignment.Scheme.Pass = new(int64(7)), "pacman", "one", 15
	}
	c.Out = first
	c.expect("d", whole)
}

func TestAppealsSurvive(t *testing.T) {
	c := newFakeClass(t, "=a/A.java", "+--", "b.zip", "cut")
	c.expect("=a", "'=a,graded,10 b,refused,")
	adjust := func(out, lines, want string) {
		t.Helper()
		rp := Report{Folders: []string{c.Out}, Out: out}
		if lines != "" {
			rp.Adjust = c.put(filepath.Join(t.TempDir(), "appeals.csv"), lines)
		}
		_, err := rp.Run(t.Context())
		c.must(err)
		if c.rows(out) != want {
			t.Errorf("rows are %q, want %q", c.rows(out), want)
		}
	}
	adjust(c.Out, "'=a,move,30,-fair", "'=a,graded,20 b,refused,")
	adjust(c.Out, "b,total,18,by hand", "'=a,graded,20 b,refused,18")
	c.sum = "two"
	c.expect("=a", "'=a,graded,20 b,refused,18")
	final := t.TempDir()
	adjust(final, "b,total,19,again", "'=a,graded,20 b,refused,19")
	adjust(c.Out, "=a,Maze.move,,withdrawn", "'=a,graded,10 b,refused,18")
	adjust(final, "", "'=a,graded,10 b,refused,19")
}

func TestAPastedReasonGivenTwiceCountsOnce(t *testing.T) {
	c := newFakeClass(t, "a/A.java", "+++")
	c.expect("a", "a,graded,30")
	late := c.file("a,total,-4,A\u200b day\u00a0la\u00adte\u200e\na,total,-1,می\u200cشود\na,total,-2,bell\a\n")
	c.report(Report{Adjust: late}, "a,graded,23")
	c.report(Report{Adjust: late}, "a,graded,23")
	resulttest.SaysInOrder(t, c.read(adjustmentsFile), ",A day late,")
}

// BenchmarkBatchGrowth takes classes of 300 and 3,000 from a Moodle download, through marks by hand
// and an adjustment for everyone, to the filled worksheet and the feedback ZIP. Nothing is really graded.
func BenchmarkBatchGrowth(b *testing.B) {
	resulttest.Growth(b, func(size int) func() {
		c := newFakeClass(b)
		c.assignment.Scheme.ManualShare, c.assignment.Scheme.Criteria = 40, []conformance.Criterion{{Name: "design", Weight: 1}}
		worksheet, manual, late := []string{"Identifier,Full name,Status,Grade,Feedback comments"}, []string{"submission,design"}, []string{}
		for i := range size {
			name := fmt.Sprintf("Student s%d_%[1]d", i)
			c.put(filepath.Join(c.Class, name+"_assignsubmission_file", "A.java"), "+-+")
			worksheet = append(worksheet, fmt.Sprintf("Participant %d,Student s%[1]d,Submitted,,", i))
			manual, late = append(manual, name+",24"), append(late, name+",total,-1,A day late")
		}
		file := func(lines []string) string { return c.file(strings.Join(lines, "\n")) }
		rp := Report{Moodle: file(worksheet), Manual: file(manual), Adjust: file(late)}
		return func() {
			_, err := c.try(b.Context())
			c.must(err)
			o, err := c.tryReport(rp)
			c.must(err)
			if o.Marks[20] != size {
				b.Fatalf("the marks are %v, want 20 for all %d", o.Marks, size)
			}
		}
	})
}
