package grader

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/testdata/testenv"
)

const (
	samples = "../testdata/submissions"
	top     = 30
)

func TestMain(m *testing.M) { os.Exit(testenv.Run(m)) }

func needsJDK(t testing.TB) {
	t.Helper()
	if os.Getenv("JAVA_HOME") == "" {
		testenv.Need(t, "javac")
	}
}

// javaGrader returns a grader that lasts as long as the test and its subtests.
func javaGrader(t testing.TB, assignment string, o conformance.Options) *Grader {
	t.Helper()
	needsJDK(t)
	a, err := conformance.Load(assignment)
	if err != nil {
		t.Fatal(err)
	}
	o.Seed, o.Jobs, o.Many = max(o.Seed, 1), max(o.Jobs, 1), true
	g, err := New(context.Background(), a, o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	return g
}

func gradePath(t testing.TB, g *Grader, path string) *Result {
	t.Helper()
	r, err := g.Grade(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// An edit replaces text that occurs once in a file.
type edit struct{ File, Old, New string }

// patched returns a copy of a sample with some edits.
func patched(t testing.TB, sample string, edits ...edit) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(samples, sample))); err != nil {
		t.Fatal(err)
	}
	for _, e := range edits {
		data, err := os.ReadFile(filepath.Join(dir, e.File))
		if n := strings.Count(string(data), e.Old); err != nil || n != 1 {
			t.Fatalf("%s has %q %d times (%v)", e.File, e.Old, n, err)
		}
		writeTestFile(t, filepath.Join(dir, e.File), strings.Replace(string(data), e.Old, e.New, 1))
	}
	return dir
}

func writeTestFile(t testing.TB, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// edition returns a folder that extends a built-in assignment.
func edition(t testing.TB, base, more string) string {
	dir := t.TempDir()
	writeTestFile(t, filepath.Join(dir, "assignment.toml"), fmt.Sprintf("extends = %q\n%s", base, more))
	return dir
}

// losses lists the methods that are under 30.
func losses(r *Result) (names []string) {
	for _, m := range r.Methods {
		if m.Mark < top {
			names = append(names, m.Name)
		}
	}
	return names
}

func fullReport(r *Result) string {
	var b strings.Builder
	if err := r.Write(&b, "text", draw.Style{}); err != nil {
		return err.Error()
	}
	var kept []string
	for line := range strings.Lines(b.String()) {
		if !strings.HasPrefix(line, "✓") {
			kept = append(kept, line)
		}
	}
	return strings.Join(kept, "")
}

func wantFullMarks(t *testing.T, r *Result) {
	t.Helper()
	if r.Mark == nil || *r.Mark != top {
		t.Errorf("a correct submission lost marks:\n%s", fullReport(r))
	}
	for _, m := range r.Methods {
		for _, c := range m.Checks {
			if c.Status != conformance.Held {
				t.Errorf("%s, %s: %s: %s", m.Name, c.Name, c.Status, m.Blocked)
			}
		}
	}
}

func TestJavaSamples(t *testing.T) {
	testenv.NeedLong(t)
	for _, game := range []string{"invaders", "pacman"} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			g := javaGrader(t, game, conformance.Options{})
			correct := gradePath(t, g, filepath.Join(samples, game, "correct"))
			wantFullMarks(t, correct)
			wantFullMarks(t, gradePath(t, g, filepath.Join(samples, game, "other-reading")))
			cases := 0
			for _, m := range correct.Methods {
				cases += m.Cases
			}
			if cases < 2000 {
				t.Errorf("%d cases, want at least 2000", cases)
			}
			if r := gradePath(t, g, filepath.Join(samples, game, "skeleton")); r.Status != Graded || *r.Mark > 2 || r.Totals["count"] > 2 {
				t.Errorf("the skeleton is %s with %v, want at most 2", r.Status, r.Totals)
			}

			strict := javaGrader(t, game, conformance.Options{Strict: true, Seed: 2})
			wantFullMarks(t, gradePath(t, strict, filepath.Join(samples, game, "correct")))
			if r := gradePath(t, strict, filepath.Join(samples, game, "other-reading")); *r.Mark == top {
				t.Error("under --strict, another reading still gets 30")
			}
		})
	}
}
