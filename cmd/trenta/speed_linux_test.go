package main

import (
	"io/fs"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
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
		{"thread-local", "invaders", correct.replace(b, "BattleField.java", step, "static final ThreadLocal<String> NOTE = new ThreadLocal<>();"+step)},
		{"lazy-logger", "invaders", correctForms(b)["lazy-logger"]},
		{"static-direction", "invaders", correctForms(b)["static-direction"]},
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
