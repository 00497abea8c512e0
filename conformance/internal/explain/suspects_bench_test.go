package explain_test

import (
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/exam"
	"github.com/trenta/trenta/conformance/internal/launch"
	"github.com/trenta/trenta/conformance/internal/mutate"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/outline"
	"github.com/trenta/trenta/conformance/internal/verdict"
)

const (
	samples     = "../../../testdata/submissions/"
	assignments = "../../../testdata/assignments/"
	// jobs is the number of changes that are graded at once.
	jobs = 2
)

var (
	solutionsFlag = flag.String("solutions", "invaders="+samples+"invaders/correct,pacman="+samples+"pacman/correct,"+
		assignments+"noughts="+assignments+"noughts/accepted/flat,"+assignments+"lights="+assignments+"lights/reference",
		"correct solutions, as comma-separated ASSIGNMENT=FOLDER; an assignment is a built-in's name or a folder")
	changesFlag = flag.Int("changes", 10, "the number of changes that lose a mark, for each language")
	seedFlag    = flag.Uint64("changes-seed", 1, "the seed that picks the changes")
	callFlag    = flag.Float64("call-seconds", 0.5, "the time limit of a call, which is short since changes that hang take most of the time")
	logFlag     = flag.String("changes-log", os.DevNull, "the file that gets each change, with its suspects")
)

// languages names the rows of the benchmark by the endings of sources.
var languages = map[string]string{".java": "Java", ".py": "Python", ".c": "C", ".cpp": "C", ".ino": "C"}

// BenchmarkSuspects changes one line of a correct solution at a time, and measures how often the verdict points to it.
// The shares are of the changes that lost a mark, so a verdict with no suspects is a miss. The solutions in a language
// take turns. A missing statement is found if its place, or the line above or below it, is named.
//
//	go test ./conformance/internal/explain -run '^$' -bench Suspects -benchtime 1x -timeout 1h -changes 100
func BenchmarkSuspects(b *testing.B) {
	log := must(os.Create(*logFlag))(b)
	defer func() { _ = log.Close() }() // it is only for reading along
	changes, all := listChanges(b), []graded{}
	for _, language := range []string{"Java", "Python", "C"} {
		if len(changes[language]) > 0 {
			b.Run(language, func(b *testing.B) {
				results := gradeChanges(b, changes[language], log)
				report(b, results)
				all = append(all, results...)
			})
		}
	}
	b.Run("all", func(b *testing.B) { report(b, all) })
}

// A change is one to the solution in a folder.
type change struct {
	mutate.Change
	dir      string
	examiner *exam.Examiner
	// turn is its place among the solution's changes.
	turn int
}

// listChanges returns the changes to all solutions, by language.
func listChanges(b *testing.B) map[string][]change {
	changes, examiners := map[string][]change{}, map[string]*exam.Examiner{}
	for solution := range strings.SplitSeq(*solutionsFlag, ",") {
		name, dir, _ := strings.Cut(solution, "=")
		if examiners[name] == nil {
			a := loadAssignment(b, name)
			a.Manifest.Limits.CallSeconds = *callFlag
			examiners[name] = newExaminer(b, a, options.Options{Seed: 1, Jobs: jobs, Many: true})
		}
		if v := examineChanged(b, examiners[name], dir); v.NotCompiled != "" || v.Refused != "" || v.Next != "" {
			b.Fatalf("%s is not correct: %s%s%s", dir, v.NotCompiled, v.Refused, v.Next)
		}
		for turn, c := range must(mutate.Changes(os.DirFS(dir), *seedFlag, false))(b) {
			language := languages[filepath.Ext(c.File)]
			changes[language] = append(changes[language], change{c, dir, examiners[name], turn})
		}
	}
	for _, list := range changes {
		slices.SortStableFunc(list, func(a, b change) int { return a.turn - b.turn })
	}
	return changes
}

// A graded change has its verdict, and the place of its line among the suspects, or 0.
type graded struct {
	change
	verdict *verdict.Verdict
	rank    int
}

func (g graded) String() string {
	text := fmt.Sprintf("%s, %s\n%snext %q, rank %d\n", g.dir, g.Kind, g.Diff(), g.verdict.Next, g.rank)
	for _, s := range g.verdict.Suspects {
		text += fmt.Sprintf("  %s:%d: %s\n", s.File, s.Line, s.Text)
	}
	return text
}

// gradeChanges grades changes in their order until enough have lost a mark, and returns those that compile.
func gradeChanges(b *testing.B, changes []change, log io.Writer) []graded {
	var results []graded
	for lost := 0; lost < *changesFlag && len(changes) > 0; {
		batch := make([]graded, min(*changesFlag-lost, len(changes)))
		var running sync.WaitGroup
		places := make(chan struct{}, jobs)
		for i, c := range changes[:len(batch)] {
			places <- struct{}{}
			running.Go(func() {
				defer func() { <-places }()
				start := time.Now()
				batch[i] = c.grade(b)
				fmt.Fprintf(log, "%v%.1f s\n\n", batch[i], time.Since(start).Seconds())
			})
		}
		running.Wait()
		if b.Failed() {
			b.FailNow()
		}
		changes = changes[len(batch):]
		for _, g := range batch {
			if g.verdict.NotCompiled == "" {
				results = append(results, g)
			}
			if g.verdict.Next != "" {
				lost++
			}
		}
	}
	return results
}

func (c change) grade(b *testing.B) graded {
	v, lines := examineChanged(b, c.examiner, c.dir, c.Change), []int{c.Line}
	if c.Kind == mutate.Deletion {
		lines = append(lines, linesAround(c.File, string(must(os.ReadFile(filepath.Join(c.dir, c.File)))(b)), c.Line)...)
	}
	return graded{c, v, 1 + slices.IndexFunc(v.Suspects, func(s verdict.Suspect) bool {
		return s.File == c.File && slices.Contains(lines, s.Line)
	})}
}

func report(b *testing.B, results []graded) {
	count := func(counts func(graded) bool) (n float64) {
		for _, g := range results {
			if g.verdict.Next != "" && counts(g) {
				n++
			}
		}
		return n
	}
	lost := count(func(graded) bool { return true })
	b.ReportMetric(lost, "changes")
	b.ReportMetric(float64(len(results))-lost, "unnoticed")
	b.ReportMetric(100*count(func(g graded) bool { return g.rank == 1 })/lost, "first-%")
	b.ReportMetric(100*count(func(g graded) bool { return g.rank > 0 })/lost, "top5-%")
	b.ReportMetric(100*count(func(g graded) bool { return len(g.verdict.Suspects) == 0 })/lost, "silent-%")
}

var word = regexp.MustCompile(`\w`)

// linesAround returns the nearest line above a line, and the nearest below it, that holds more than punctuation.
func linesAround(file, text string, line int) []int {
	syntax, _ := launch.SyntaxOf(file)
	above, below := 0, 0
	for i, code := range strings.Split(outline.NewCode(text, syntax.NotCode).Bare, "\n") {
		if n := i + 1; word.MatchString(code) && n < line {
			above = n
		} else if word.MatchString(code) && n > line && below == 0 {
			below = n
		}
	}
	return []int{above, below}
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return value
	}
}

// loadAssignment loads a built-in one, or that in a folder.
func loadAssignment(tb testing.TB, name string) *assignment.Assignment {
	return must(assignment.Load(os.DirFS("../../assignments"), name))(tb)
}

func newExaminer(tb testing.TB, a *assignment.Assignment, o options.Options) *exam.Examiner {
	e := must(exam.New(tb.Context(), a, o))(tb)
	tb.Cleanup(e.Close)
	return e
}

// examineChanged examines a copy of a solution with some changes made.
func examineChanged(tb testing.TB, e *exam.Examiner, solution string, changes ...mutate.Change) *verdict.Verdict {
	dir := tb.TempDir()
	if err := os.CopyFS(dir, os.DirFS(solution)); err != nil {
		tb.Fatal(err)
	}
	for _, c := range changes {
		file := filepath.Join(dir, c.File)
		if err := os.WriteFile(file, []byte(c.Apply(string(must(os.ReadFile(file))(tb)))), 0o600); err != nil {
			tb.Fatal(err)
		}
	}
	return must(e.Examine(tb.Context(), dir))(tb)
}
