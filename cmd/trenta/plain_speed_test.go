package main

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/trenta/trenta/testdata/testenv"
)

var earlierTrenta = flag.String("earlier", "", "another build of trenta, with which BenchmarkPlain compares this one")

func plainAssignments(b *testing.B) handIn {
	files := handIn{}
	for _, f := range checked(txtar.ParseFile("testdata/plain.txtar"))(b).Files {
		files[f.Name] = string(f.Data)
	}
	return files
}

// secondsOf runs a command, which must end with a status.
func secondsOf(b *testing.B, status int, args ...string) float64 {
	cmd, began := exec.Command(args[0], args[1:]...), time.Now()
	if out, err := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != status {
		b.Fatalf("%v: %v\n%s", args, err, out)
	}
	return time.Since(began).Seconds()
}

// BenchmarkPlain reports the grade of a plain program in starts of its interpreter, without a version manager's shim.
// The target for the three lines of Python is 120. A bare Python has no installed packages, and so starts sooner.
func BenchmarkPlain(b *testing.B) {
	testenv.Need(b, "python3")
	requireJavac(b)
	dir := plainAssignments(b).write(b, b.TempDir())
	bare := os.Getenv("PATH")
	_, installed, _ := strings.Cut(bare, string(os.PathListSeparator)) // TestMain has put the bare one first
	for _, c := range []struct {
		label, name, path string
		status            int
	}{
		{"python", "python", installed, 0},
		{"prompts", "prompts", installed, exitNo},
		{"bare-python", "python", bare, 0},
		{"bare-prompts", "prompts", bare, exitNo},
		{"java", "java", bare, 0},
	} {
		b.Run(c.label, func(b *testing.B) {
			b.Setenv("PATH", c.path)
			interpreter := []string{"java", "-version"}
			if c.name != "java" {
				python := checked(exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output())(b)
				interpreter = []string{string(python), "-c", "pass"}
			}
			grade := func(program string) float64 {
				return secondsOf(b, c.status, program, "grade", filepath.Join(dir, c.name), filepath.Join(dir, c.name, "handed-in"))
			}
			const starts = 20
			var now, earlier, start float64
			for b.Loop() {
				for range starts {
					start += secondsOf(b, 0, interpreter...) / starts
				}
				now += grade("trenta")
				if *earlierTrenta != "" {
					earlier += grade(*earlierTrenta)
				}
			}
			b.ReportMetric(now/float64(b.N), "grade-s")
			b.ReportMetric(now/start, "grade/start")
			if earlier > 0 {
				b.ReportMetric(earlier/now, "earlier/grade")
			}
		})
	}
}

// BenchmarkPlainRefusals reports the grade of a game with prompts whose reference refuses some moves, over that of
// the same game if it ignores them. The target is 3.
func BenchmarkPlainRefusals(b *testing.B) {
	testenv.Need(b, "python3")
	ignores := plainAssignments(b)
	refuses := ignores.each(func(name, text string) (string, string) {
		return name, strings.Replace(text, "pass  # the cell is taken", "sys.exit('taken')", 1)
	})
	grade := func(files handIn) float64 {
		dir := filepath.Join(files.write(b, b.TempDir()), "marking")
		return secondsOf(b, 0, "trenta", "grade", dir, filepath.Join(dir, "reference"))
	}
	var refusing, ignoring float64
	for b.Loop() {
		refusing += grade(refuses)
		ignoring += grade(ignores)
	}
	b.ReportMetric(refusing/ignoring, "refusing/ignoring")
}
