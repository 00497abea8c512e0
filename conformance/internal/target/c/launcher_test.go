package c

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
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
	if _, err := exec.LookPath("c++"); runtime.GOOS != "linux" || err != nil && os.Getenv("CI") != "true" {
		t.Skip("it needs Linux with a C++ compiler")
	}
	dir := t.TempDir()
	if err := txtar.Write(must(txtar.ParseFile(filepath.Join("testdata", name+".txtar"))), dir); err != nil {
		t.Fatal(err)
	}
	l := must(NewLauncher(t.Context(), target.NewHost(must(assignment.Load(fstest.MapFS{}, dir)), options.Options{})))
	t.Cleanup(l.Close)
	return l.(*launcher), dir
}

func TestCalls(t *testing.T) {
	for _, name := range []string{"c", "cpp", "sanitizers"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l, dir := open(t, name)
			s := must(l.Launch(t.Context(), target.Job{Dir: filepath.Join(dir, "work"), Library: true}))
			defer s.Close()
			if s.NotBuilt != "" {
				t.Fatal(s.NotBuilt)
			}
			for line := range strings.Lines(string(must(os.ReadFile(filepath.Join(dir, "calls"))))) {
				code, want, _ := strings.Cut(strings.TrimSpace(line), " => ")
				var run fuzz.Run
				for statement := range strings.SplitSeq(code, "; ") {
					run.Requests = append(run.Requests, must(s.Request(l.Assignment.Library.Adapt(must(expr.Parse(statement)), false), nil)))
				}
				transcript := must(s.Run(t.Context(), nil, []fuzz.Run{run}))[0]
				reply := transcript.Replies[len(transcript.Replies)-1]
				got := s.Value(reply).String()
				if f := reply.Fault; f != nil && f.Fatal() && len(f.Where) > 0 {
					got = fmt.Sprintf("%s at %s: %s", f.Kind, f.Where[0], f.Message)
				} else if f != nil {
					got = fmt.Sprintf("%s: %s", f.Kind, f.Message)
				}
				if got != want && (reply.Fault == nil || !strings.HasPrefix(got, want)) {
					t.Errorf("%s gives %s, want %s\n%s", code, got, want, transcript.Output)
				}
			}
		})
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
