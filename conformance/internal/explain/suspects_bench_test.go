package explain_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/exam"
	"github.com/trenta/trenta/conformance/internal/mutate"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/target/java/javalex"
	"github.com/trenta/trenta/conformance/internal/verdict"
)

const samples = "../../../testdata/submissions/"

var (
	solutionsFlag = flag.String("solutions", "invaders="+samples+"invaders/correct,pacman="+samples+"pacman/correct",
		"correct Java solutions, as comma-separated ASSIGNMENT=FOLDER")
	changesFlag  = flag.Int("changes", 10, "the number of changes that compile to grade for each solution")
	seedFlag     = flag.Uint64("changes-seed", 1, "the seed that picks the changes")
	unnoticedLog = flag.String("unnoticed", os.DevNull, "the file that gets the diff of each change that lost no mark")
	noticedLog   = flag.String("noticed", os.DevNull, "the file that gets each other change, with its next method and suspects")
)

// BenchmarkSuspects changes one line of a correct solution at a time, and measures how often the verdict points to it.
// The shares are of the changes that lost a mark. A missing statement is found if the line above or below it is named.
//
//	go test ./conformance/internal/explain -run '^$' -bench Suspects -benchtime 1x -timeout 1h -changes 100
func BenchmarkSuspects(b *testing.B) {
	var s survey
	for b.Loop() {
		s = survey{}
		for solution := range strings.SplitSeq(*solutionsFlag, ",") {
			name, dir, _ := strings.Cut(solution, "=")
			s.addSolution(b, name, dir)
		}
	}
	for file, text := range map[string]string{*unnoticedLog: s.unnoticedText, *noticedLog: s.noticedText} {
		if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
			b.Error(err)
		}
	}
	b.ReportMetric(float64(s.unnoticed), "unnoticed")
	s.changed.report(b, "changed")
	s.missing.report(b, "missing")
	s.all.report(b, "all")
}

type survey struct {
	changed, missing, all      hits
	unnoticed                  int
	unnoticedText, noticedText string
}

// hits counts changes, and those for which the verdict was right in each way or named no line.
type hits struct{ changes, first, topFive, silent, next int }

func (h *hits) add(v *verdict.Verdict, rank int, rightNext bool) {
	h.changes++
	for count, hit := range map[*int]bool{&h.first: rank == 1, &h.topFive: rank > 0, &h.silent: len(v.Suspects) == 0, &h.next: rightNext} {
		if hit {
			*count++
		}
	}
}

func (h *hits) report(b *testing.B, name string) {
	b.ReportMetric(float64(h.changes), name)
	for what, count := range map[string]int{"first": h.first, "top5": h.topFive, "silent": h.silent, "next": h.next} {
		b.ReportMetric(100*float64(count)/float64(max(h.changes, 1)), name+"-"+what+"-%")
	}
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

func (s *survey) addSolution(b *testing.B, name, dir string) {
	a := must(assignment.Load(os.DirFS("../../assignments"), name))(b)
	e := must(exam.New(b.Context(), a, options.Options{Seed: 1, Jobs: 1, Many: true}))(b)
	defer e.Close()
	if v := examineChanged(b, e, dir); v.NotCompiled != "" || v.Next != "" {
		b.Fatalf("%s is not correct: %s%s", dir, v.NotCompiled, v.Next)
	}
	members, graded := must(readMembers(os.DirFS(dir)))(b), 0
	for _, c := range must(mutate.Changes(os.DirFS(dir), *seedFlag, false))(b) {
		if graded == *changesFlag {
			break
		}
		v := examineChanged(b, e, dir, c)
		if v.NotCompiled != "" {
			continue
		}
		graded++
		if v.Next == "" {
			s.unnoticed++
			s.unnoticedText += fmt.Sprintf("%s, %s\n%s\n", dir, c.Kind, c.Diff())
			continue
		}
		lines, part := []int{c.Line}, &s.changed
		if c.Kind == mutate.Deletion {
			lines, part = linesAround(string(must(os.ReadFile(filepath.Join(dir, c.File)))(b)), c.Line), &s.missing
		}
		rank := 1 + slices.IndexFunc(v.Suspects, func(s verdict.Suspect) bool { return s.File == c.File && slices.Contains(lines, s.Line) })
		methods := members.methodsAt(a.Library, c.File, c.Line)
		part.add(v, rank, slices.Contains(methods, v.Next))
		s.all.add(v, rank, slices.Contains(methods, v.Next))
		s.noticedText += fmt.Sprintf("%s, %s\n%snext %s, of %v; rank %d\n", dir, c.Kind, c.Diff(), v.Next, methods, rank)
		for _, suspect := range v.Suspects {
			s.noticedText += fmt.Sprintf("  %s:%d: %s\n", suspect.File, suspect.Line, suspect.Text)
		}
		s.noticedText += "\n"
	}
}

// linesAround returns the nearest line above a line, and the nearest below it, that holds more than punctuation.
func linesAround(text string, line int) []int {
	above, below := 0, 0
	for _, t := range javalex.Tokens(text) {
		if n := 1 + strings.Count(text[:t.Start], "\n"); t.Word && n < line {
			above = n
		} else if t.Word && n > line && below == 0 {
			below = n
		}
	}
	return []int{above, below}
}
