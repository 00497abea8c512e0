package grader

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/testdata/testenv"
)

var bugStride = flag.Int("bug-stride", 8, "grade the students' copy on one planted bug in so many")

// studentsCopy packages an assignment, and returns the copy's folder.
func studentsCopy(t *testing.T, assignment string) string {
	t.Helper()
	needsJDK(t)
	a, err := conformance.Load(assignment)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	b, err := a.Copy(t.Context(), conformance.Options{Seed: 1}, conformance.Public)
	if err == nil {
		err = b.Save(dir, false)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func marksOf(r *Result) map[string]int {
	marks := map[string]int{}
	for _, m := range r.Methods {
		marks[m.Name] = m.Mark
	}
	return marks
}

func playsWrongly(b bug) bool { return b.Method == "Maze.move" || b.Method == "BattleField.move" }

// TestRecordedCopyGradesAlike gives each built-in a reference in Java, so that all of its suites must be
// recorded.
func TestRecordedCopyGradesAlike(t *testing.T) {
	testenv.NeedLong(t)
	for _, game := range []string{"pacman", "invaders"} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			dir := edition(t, game, "[reference]\n")
			if err := os.CopyFS(filepath.Join(dir, "reference"), os.DirFS(filepath.Join(samples, game, "correct"))); err != nil {
				t.Fatal(err)
			}
			recorded, original := javaGrader(t, studentsCopy(t, dir), conformance.Options{}), javaGrader(t, dir, conformance.Options{})
			wantFullMarks(t, gradePath(t, recorded, filepath.Join(dir, "reference")))
			paths := map[string]string{"other-reading": filepath.Join(samples, game, "other-reading")}
			bugs := bugsOf(t, game)
			for i, b := range bugs {
				if i%*bugStride == *bugStride/2 || i == slices.IndexFunc(bugs, playsWrongly) {
					paths[b.Name] = patched(t, game+"/correct", b.Edits...)
				}
			}
			for name, path := range paths {
				want, got := gradePath(t, original, path), gradePath(t, recorded, path)
				if diff := cmp.Diff(marksOf(want), marksOf(got)); diff != "" {
					t.Errorf("%s gets other marks (-original +copy):\n%s", name, diff)
				}
			}
		})
	}
}
