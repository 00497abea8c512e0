package c

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/testdata/testenv"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// open returns the launcher of an archive's assignment, and the archive's folder.
func open(t *testing.T, name string) (*launcher, string) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("it needs Linux")
	}
	testenv.Need(t, "cc", "c++")
	dir := t.TempDir()
	if err := txtar.Write(must(txtar.ParseFile(filepath.Join("testdata", name+".txtar"))), dir); err != nil {
		t.Fatal(err)
	}
	l := must(NewLauncher(t.Context(), target.NewHost(must(assignment.Load(fstest.MapFS{}, dir)), options.Options{})))
	t.Cleanup(l.Close)
	return l.(*launcher), dir
}

func launch(t *testing.T, l *launcher, dir string, trusted bool) *target.Submission {
	t.Helper()
	s := must(l.Launch(t.Context(), target.Job{Dir: dir, Library: true, Trusted: trusted}))
	t.Cleanup(s.Close)
	if s.NotBuilt != "" {
		t.Fatal(s.NotBuilt)
	}
	return s
}

func runOf(l *launcher, s *target.Submission, code string) (run fuzz.Run) {
	for statement := range strings.SplitSeq(code, "; ") {
		run.Requests = append(run.Requests, must(s.Request(l.Assignment.Library.Adapt(must(expr.Parse(statement)), false), nil)))
	}
	return run
}

// checkCalls sends each line of an archive's file calls.
func checkCalls(t *testing.T, l *launcher, s *target.Submission, dir string, send func([]fuzz.Run) ([]fuzz.Transcript, error)) {
	t.Helper()
	for line := range strings.Lines(string(must(os.ReadFile(filepath.Join(dir, "calls"))))) {
		code, want, _ := strings.Cut(strings.TrimSpace(line), " => ")
		transcript := must(send([]fuzz.Run{runOf(l, s, code)}))[0]
		reply := transcript.Replies[len(transcript.Replies)-1]
		got := s.Value(reply).String()
		if f := reply.Fault; f != nil && f.Fatal() && len(f.Where) > 0 {
			where, _ := s.Locate(f.Where)
			got = fmt.Sprintf("%s at %s: %s", f.Kind, where[0], f.Message)
		} else if f != nil {
			got = fmt.Sprintf("%s: %s", f.Kind, f.Message)
		}
		if got != want && (reply.Fault == nil || !strings.HasPrefix(got, want)) {
			t.Errorf("%s gives %s, want %s\n%s", code, got, want, transcript.Output)
		}
	}
}

func TestCalls(t *testing.T) {
	for _, name := range []string{"c", "cpp", "sanitizers", "state"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l, dir := open(t, name)
			s := launch(t, l, filepath.Join(dir, "work"), false)
			checkCalls(t, l, s, dir, func(runs []fuzz.Run) ([]fuzz.Transcript, error) { return s.Run(t.Context(), nil, runs) })
			if name == "state" {
				checkSeeds(t, s, runOf(l, s, "roll()"))
				checkSeeds(t, s, runOf(l, s, "rolls_by_clock()"))
			}
		})
	}
}

// checkSeeds checks that a run draws the same number with the same seed, and another with another.
func checkSeeds(t *testing.T, s *target.Submission, run fuzz.Run) {
	t.Helper()
	other := run
	other.Seed = 1
	drawn := must(s.Run(t.Context(), nil, []fuzz.Run{run, other, run}))
	if a, b, c := drawn[0].Replies[0].Text, drawn[1].Replies[0].Text, drawn[2].Replies[0].Text; a == b || a != c {
		t.Errorf("with the seeds 0, 1 and 0, %v draws %s, %s and %s", run.Requests, a, b, c)
	}
}

func TestWhoseFaultABuildIs(t *testing.T) {
	t.Parallel()
	l, _ := open(t, "c")
	launch := func(l target.Launcher, name, code string) (*target.Submission, error) {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, name), []byte(code), 0o600); err != nil {
			t.Fatal(err)
		}
		return l.Launch(t.Context(), target.Job{Dir: dir, Library: true})
	}
	s := must(launch(l, "Work (1).c", "int f(void) {\n return 1\n}"))
	defer s.Close()
	if !strings.Contains(s.NotBuilt, "Work (1).c:2") || len(s.Warnings) != 1 {
		t.Errorf("a renamed source with a syntax error gives %q and the warnings %q", s.NotBuilt, s.Warnings)
	}
	if _, err := launch(l, "work.py", ""); !errors.Is(err, target.ErrNoSources) {
		t.Errorf("a folder without sources gives %v", err)
	}
	settings := l.Settings
	settings.Flags = []string{"-lno-such-library"}
	broken := must(New(t.Context(), l.Host, settings))
	defer broken.Close()
	if _, err := launch(broken, "work.c", ""); err == nil || !strings.Contains(err.Error(), "no-such-library") {
		t.Errorf("a machine that cannot link gives the error %v", err)
	}
}
