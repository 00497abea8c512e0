package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// junitJars are those of Debian's package junit4.
const junitJars = "/usr/share/java/junit4.jar:/usr/share/java/hamcrest.jar"

// BenchmarkJUnit times grade beside what it replaces: javac, and then JUnit 4 on the assignment's written cases.
// One figure has javac compile the suite too; the other has the suite compiled beforehand, which is JUnit's best case.
// Grade also runs the generated cases, so it has more to do.
func BenchmarkJUnit(b *testing.B) {
	requireJavac(b)
	for _, jar := range filepath.SplitList(junitJars) {
		if _, err := os.Stat(jar); err != nil {
			b.Skip("skipped: JUnit 4 is not installed; on Debian, apt-get install junit4")
		}
	}
	for _, game := range []string{"invaders", "pacman"} {
		b.Run(game, func(b *testing.B) {
			sources := sampleFiles(b, game+"/correct").write(b, b.TempDir())
			suite := newJUnitSuite(b, game, sources)
			suite.mustFail(b, plantedBugs(b, game)["move-does-nothing"])
			cases := gradedCases(b, game, sources) // the first run ever also fills the cache
			var grade, whole, precompiled []float64
			for b.Loop() {
				whole = append(whole, timed(func() { suite.mustPass(b, compileJava(b, sources, suite.sources)) }))
				precompiled = append(precompiled, timed(func() { suite.mustPass(b, compileJava(b, sources)+":"+suite.classes) }))
				grade = append(grade, timed(func() { gradedCases(b, game, sources) }))
			}
			b.ReportMetric(float64(suite.Tests), "junit-tests")
			b.ReportMetric(float64(cases), "grade-cases")
			b.ReportMetric(medianOf(grade), "grade-s")
			b.ReportMetric(medianOf(whole), "junit-s")
			b.ReportMetric(medianOf(precompiled), "precompiled-s")
			b.ReportMetric(medianOf(grade)/medianOf(whole), "grade/junit")
			b.ReportMetric(medianOf(grade)/medianOf(precompiled), "grade/precompiled")
		})
	}
}

// gradedCases grades a correct submission, and returns the number of cases that it ran.
func gradedCases(b *testing.B, game, sources string) (cases int) {
	var r struct {
		Mark    int
		Methods []struct{ Cases int }
	}
	checked(0, json.Unmarshal(runTrenta(b, "grade", game, sources, "--format", "json"), &r))(b)
	if r.Mark != 30 {
		b.Fatalf("the correct sample got %d", r.Mark)
	}
	for _, m := range r.Methods {
		cases += m.Cases
	}
	return cases
}

// A junitSuite has a test for each written case that JUnit can express.
type junitSuite struct {
	Tests int
	// LeftOut has the places of the other cases, by the reason.
	LeftOut map[string][]string
	// sources and classes are folders, of the suite alone.
	sources, classes string
}

func newJUnitSuite(b *testing.B, game, solution string) *junitSuite {
	s, compiled := &junitSuite{sources: b.TempDir(), classes: b.TempDir()}, compileJava(b, solution)
	generator := exec.Command("go", "run", "../../conformance/internal/target/java/junitgen", "../../conformance/assignments/"+game, compiled, s.sources)
	generator.Stderr = os.Stderr
	checked(0, json.Unmarshal(checked(generator.Output())(b), s))(b)
	for reason, places := range s.LeftOut {
		b.Logf("%d written cases are left out of the JUnit suite, each because %s: %s", len(places), reason, strings.Join(places, " "))
	}
	runJavac(b, s.classes, compiled+":"+junitJars, s.sources)
	return s
}

// run returns what JUnit prints. The tests write files, so they get a folder of their own.
func (s *junitSuite) run(b *testing.B, classPath string) string {
	cmd := exec.Command("java", "-cp", classPath+":"+junitJars, "org.junit.runner.JUnitCore", "AllTests")
	cmd.Dir = b.TempDir()
	out, _ := cmd.CombinedOutput() // the last line has the outcome
	return string(out)
}

func (s *junitSuite) mustPass(b *testing.B, classPath string) {
	if out := s.run(b, classPath); s.Tests == 0 || !strings.Contains(out, fmt.Sprintf("\nOK (%d tests)\n", s.Tests)) {
		b.Fatalf("JUnit did not pass %d tests:\n%.6000s", s.Tests, out)
	}
}

// mustFail shows that the assertions are real.
func (s *junitSuite) mustFail(b *testing.B, wrong handIn) {
	out := s.run(b, compileJava(b, wrong.write(b, b.TempDir()))+":"+s.classes)
	if !strings.Contains(out, fmt.Sprintf("\nTests run: %d,  Failures: ", s.Tests)) {
		b.Fatalf("JUnit did not notice a planted bug:\n%.6000s", out)
	}
}

// compileJava compiles the sources in some folders together, and returns the folder of classes.
func compileJava(b *testing.B, folders ...string) string {
	classes := b.TempDir()
	runJavac(b, classes, junitJars, folders...)
	return classes
}

func runJavac(b *testing.B, classes, classPath string, folders ...string) {
	args := []string{"-d", classes, "-cp", classPath}
	for _, folder := range folders {
		args = append(args, checked(filepath.Glob(filepath.Join(folder, "*.java")))(b)...)
	}
	if out, err := exec.Command("javac", args...).CombinedOutput(); err != nil {
		b.Fatalf("javac: %v\n%.6000s", err, out)
	}
}
