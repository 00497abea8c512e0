package main

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
)

func timed(f func()) float64 {
	began := time.Now()
	f()
	return time.Since(began).Seconds()
}

func medianOf(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// plainJavac compiles every source in a folder as an instructor would.
func plainJavac(dir, out string) error {
	args := []string{"-d", out}
	err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".java") {
			args = append(args, path)
		}
		return err
	})
	if err != nil {
		return err
	}
	return exec.Command("javac", args...).Run()
}

// BenchmarkGrade reports the whole command as a ratio to plain javac on the same sources. The target is 1.25.
func BenchmarkGrade(b *testing.B) {
	requireJavac(b)
	const step = "public void move() {"
	correct := sampleFiles(b, "invaders/correct")
	for _, c := range []struct {
		name, game string
		files      handIn
	}{
		{"invaders", "invaders", correct},
		{"one-bug", "invaders", sampleFiles(b, "invaders/one-bug")},
		{"static-state", "invaders", correctForms(b)["static-state"]},
		// State of a kind that cannot be copied makes each case load the classes anew.
		{"reloaded", "invaders", correct.replace(b, "BattleField.java", step, "static final ThreadLocal<String> NOTE = new ThreadLocal<>();"+step)},
		{"pacman", "pacman", sampleFiles(b, "pacman/correct")},
		{"pacman-other-reading", "pacman", sampleFiles(b, "pacman/other-reading")},
	} {
		b.Run(c.name, func(b *testing.B) {
			dir, out := c.files.write(b, b.TempDir()), b.TempDir()
			runTrenta(b, "grade", c.game, dir) // the first run ever fills the cache
			var grade, javac []float64
			for b.Loop() {
				javac = append(javac, timed(func() { checked(0, plainJavac(dir, out))(b) }))
				grade = append(grade, timed(func() { runTrenta(b, "grade", c.game, dir) }))
			}
			b.ReportMetric(medianOf(grade), "grade-s")
			b.ReportMetric(medianOf(javac), "javac-s")
			b.ReportMetric(medianOf(grade)/medianOf(javac), "grade/javac")
		})
	}
}

// usualClass writes distinct submissions, of which a third have a bug that does not end the process.
func usualClass(b *testing.B, size int) (class string, dirs []string) {
	var pool []handIn
	bugs := plantedBugs(b)
	for name, h := range bugs {
		if !slices.ContainsFunc([]string{"never", "exits", "for-ever", "overflow", "heap", "thread"}, func(word string) bool { return strings.Contains(name, word) }) {
			pool = append(pool, h)
		}
	}
	correct := []handIn{sampleFiles(b, "invaders/correct"), sampleFiles(b, "invaders/other-reading")}
	class = b.TempDir()
	for i := range size {
		h := correct[i%2]
		if i%3 == 2 {
			h = pool[i/3%len(pool)]
		}
		dirs = append(dirs, distinct(h, i).write(b, filepath.Join(class, fmt.Sprint("student-", i))))
	}
	return class, dirs
}

// BenchmarkBatch reports a class of 300 as a ratio to plain javac on each, at the same parallelism. The target is 0.3.
func BenchmarkBatch(b *testing.B) {
	requireJavac(b)
	class, dirs := usualClass(b, 300)
	runTrenta(b, "grade", "invaders", dirs[0])
	for b.Loop() {
		javac := timed(func() {
			var group errgroup.Group
			group.SetLimit(runtime.NumCPU())
			for _, dir := range dirs {
				out := b.TempDir()
				group.Go(func() error { return plainJavac(dir, out) })
			}
			checked(0, group.Wait())(b)
		})
		batch := timed(func() {
			runTrenta(b, "batch", "invaders", class, "--out", b.TempDir(), "--jobs", fmt.Sprint(runtime.NumCPU()))
		})
		b.ReportMetric(batch, "batch-s")
		b.ReportMetric(javac, "javac-s")
		b.ReportMetric(batch/javac, "batch/javac")
	}
}

// BenchmarkBatchOf3000 reports the CPU time a submission, children included, and trenta's peak memory, as ratios to those for 300.
func BenchmarkBatchOf3000(b *testing.B) {
	requireJavac(b)
	measure := func(size int) (each, peak float64) {
		class, _ := usualClass(b, size)
		cmd := exec.Command("trenta", "batch", "invaders", class, "--out", b.TempDir())
		checked(0, cmd.Start())(b)
		ended := make(chan error, 1)
		go func() { ended <- cmd.Wait() }()
		for len(ended) == 0 {
			// The figure from wait would be that of the largest child.
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
			if _, rest, ok := strings.Cut(string(status), "VmHWM:"); ok {
				checked(fmt.Sscan(rest, &peak))(b)
			}
			time.Sleep(50 * time.Millisecond)
		}
		checked(0, <-ended)(b)
		each = (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds() / float64(size)
		b.Logf("%d submissions: %.3f s of CPU each, %.0f MiB", size, each, peak/1024)
		return each, peak / 1024
	}
	for b.Loop() {
		smallTime, smallPeak := measure(300)
		largeTime, largePeak := measure(3000)
		b.ReportMetric(largeTime/smallTime, "time-each-ratio")
		b.ReportMetric(largePeak/smallPeak, "memory-ratio")
		b.ReportMetric(largePeak, "peak-MiB")
	}
}
