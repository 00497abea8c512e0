package exam_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/exam"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/testdata/testenv"
)

func TestMain(m *testing.M) { os.Exit(testenv.Run(m)) }

// newExaminer returns one of programs that are a file main.py, and a folder with such a program.
func newExaminer(t *testing.T, name, program string, only ...string) (e *exam.Examiner, dir string) {
	t.Helper()
	testenv.Need(t, "python3")
	e, err := exam.New(t.Context(), must(assignment.Load(builtIn, name)), options.Options{Seed: 1, Jobs: 1, Stdio: "python3 main.py", Only: only})
	check(t, err)
	t.Cleanup(e.Close)
	dir = t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "main.py"), []byte(program), 0o666))
	return e, dir
}

const refuses = "import sys\nfor line in sys.stdin: print('error\\tno', flush=True)\n"

func TestAnExaminerLaunchesAFolder(t *testing.T) {
	e, dir := newExaminer(t, "invaders", string(must(os.ReadFile("../../../testdata/submissions/invaders/python/main.py"))), "show")
	if v := must(e.Examine(t.Context(), dir)); len(v.Methods) != 1 || v.Next != "" {
		t.Errorf("got %s", statuses(v))
	}
	p, s, err := e.Open(t.Context(), dir)
	check(t, err)
	defer s.Close()
	if fails := must(exam.Fails(t.Context(), p, s)); fails {
		t.Error("the sample fails")
	}
	if _, err := e.Enter(t.Context(), dir); err == nil || !strings.Contains(err.Error(), "does not grade players") {
		t.Errorf("entering it gives %v", err)
	}
}

func TestAPlayerThatNeverMovesFails(t *testing.T) {
	e, dir := newExaminer(t, "treasure-player", refuses, "structure")
	if v := must(e.Examine(t.Context(), dir)); len(failingMethods(v)) == 0 || v.Next == "" {
		t.Errorf("got %s", statuses(v))
	}
}
