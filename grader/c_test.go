package grader

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/testdata/testenv"
)

const life = "../testdata/assignments/life"

func cGrader(t testing.TB, assignment string) *Grader {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("C is not graded on Windows")
	}
	testenv.Need(t, "c++")
	a, err := conformance.Load(assignment)
	if err != nil {
		t.Fatal(err)
	}
	g, err := New(t.Context(), a, conformance.Options{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	return g
}

func folderOf(t testing.TB, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777); err != nil {
			t.Fatal(err)
		}
		writeTestFile(t, filepath.Join(dir, name), text)
	}
	return dir
}

func starterOf(t *testing.T, assignment, language string) string {
	t.Helper()
	a, err := conformance.Load(assignment)
	if err != nil {
		t.Fatal(err)
	}
	s, err := a.Starter(language)
	if err != nil {
		t.Fatal(err)
	}
	return folderOf(t, s.Files)
}

func wantReport(t *testing.T, r *Result, methods string, words ...string) {
	t.Helper()
	report := fullReport(r)
	if got := strings.Join(losses(r), " "); got != methods || r.Reason != "" {
		t.Errorf("it loses %q, want %q:\n%s", got, methods, report)
	}
	for _, word := range words {
		if !strings.Contains(report, word) {
			t.Errorf("the report lacks %q:\n%s", word, report)
		}
	}
}

func TestCFunctions(t *testing.T) {
	t.Parallel()
	const sample = "../assignments/life/reference"
	g := cGrader(t, life)
	wantFullMarks(t, gradePath(t, g, life+"/reference"))
	wantReport(t, gradePath(t, g, starterOf(t, life, "")), "survives count", "count((int[3]){1, 0, 2}, 3)")
	wantReport(t, gradePath(t, g, patched(t, sample, edit{"life.c", "int count(", "int cuont("})), "count", "there is no function count")
	wantReport(t, gradePath(t, g, patched(t, sample, edit{"life.c", "alive = 0;", "alive = 0 * *(volatile int *)cells;"})), "count", "count(NULL, 0)")
}

func TestCGame(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	files, err := conformance.NewGame("c")
	if err != nil {
		t.Fatal(err)
	}
	coins := folderOf(t, files)
	g := cGrader(t, coins)
	wantFullMarks(t, gradePath(t, g, filepath.Join(coins, "reference")))
	wrong := folderOf(t, map[string]string{"coins.c": strings.Replace(files["reference/coins.c"], "+= 10", "= 10", 1)})
	wantReport(t, gradePath(t, g, wrong), "move", "move(&game, '")
}

func TestChaseSketch(t *testing.T) {
	t.Parallel()
	g := cGrader(t, "chase")
	wantFullMarks(t, gradePath(t, g, filepath.Join(samples, "chase/arduino")))
	if !testenv.Long() {
		return
	}
	wrong := patched(t, "chase/arduino", edit{"chase.ino", "PIN_BLUE : PIN_RED", "PIN_RED : PIN_BLUE"}, edit{"chase.ino", "+= game.food.count - left", "+= left < game.food.count"})
	wantReport(t, gradePath(t, g, wrong), "screen move", "several-eaten")
	if r := gradePath(t, g, starterOf(t, "chase", "arduino")); r.Reason != "" || *r.Mark != 0 {
		t.Errorf("the starter must build and earn nothing:\n%s", fullReport(r))
	}
}

// BenchmarkCAgainstItsCompiler reports the time to grade one more submission, over the time to build it. The aim is 2.
func BenchmarkCAgainstItsCompiler(b *testing.B) {
	files, err := conformance.NewGame("c")
	if err != nil {
		b.Fatal(err)
	}
	files["main.c"] = "int main(void) { return 0; }\n#include \"reference/coins.c\"\n"
	b.Run("games", func(b *testing.B) { gradeAgainstCompiler(b, folderOf(b, files)) })
	files["suites/move.txtar"] = "method move\ncheck any 'It returns.'\ndo move(new Field(1, 1, 0, [\"R\"]), \"U\")\nwant coins_left(new Field())\n"
	files["suites/coins-left.txtar"] = "method coins_left\ncheck any 'It counts.'\ngenerate 2000 boards\nwant coins_left(new Field(rows, cols, 0, boardOf(config)))\n"
	b.Run("calls", func(b *testing.B) { gradeAgainstCompiler(b, folderOf(b, files)) })
}

func gradeAgainstCompiler(b *testing.B, coins string) {
	g := cGrader(b, coins)
	gradePath(b, g, filepath.Join(coins, "reference"))
	var compiling, grading time.Duration
	for b.Loop() {
		began := time.Now()
		if out, err := exec.Command("cc", "-I", coins, "-o", filepath.Join(coins, "main"), filepath.Join(coins, "main.c")).CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, out)
		}
		built := time.Now()
		gradePath(b, g, filepath.Join(coins, "reference"))
		compiling, grading = compiling+built.Sub(began), grading+time.Since(built)
	}
	b.ReportMetric(float64(grading)/float64(compiling), "grade/compile")
}
