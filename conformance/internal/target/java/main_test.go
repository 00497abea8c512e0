package java

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/adapted"
	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/testdata/testenv"
)

// shared is one launcher, with its warm compiler, for the tests.
var shared struct {
	once     sync.Once
	launcher *launcher
}

func TestMain(m *testing.M) {
	code := m.Run()
	if shared.launcher != nil {
		shared.launcher.Close()
	}
	os.Exit(code)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newTestLauncher(t *testing.T, o options.Options) *launcher {
	t.Helper()
	a, err := assignment.Load(os.DirFS("../../../assignments"), "invaders")
	must(t, err)
	l, err := NewLauncher(context.Background(), target.NewHost(a, o))
	must(t, err)
	return l.(*launcher)
}

func sharedLauncher(t *testing.T) *launcher {
	t.Helper()
	testenv.Need(t, "javac")
	shared.once.Do(func() { shared.launcher = newTestLauncher(t, options.Options{}) })
	return shared.launcher
}

// files maps slash-separated paths to contents.
type files map[string]string

// launch starts a submission. With no roots, it is a program.
func launch(t *testing.T, l *launcher, f files, roots ...string) *target.Submission {
	t.Helper()
	dir := t.TempDir()
	for name, text := range f {
		path := filepath.Join(dir, filepath.FromSlash(name))
		must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, []byte(text), 0o600))
	}
	s, err := l.Launch(t.Context(), target.Job{Dir: dir, Library: len(roots) > 0, Roots: roots})
	must(t, err)
	t.Cleanup(s.Close)
	return s
}

// classA starts a submission whose class A has the given body.
func classA(t *testing.T, body string) *target.Submission {
	t.Helper()
	s := launch(t, sharedLauncher(t), files{"A.java": "import java.io.*; import java.util.*; class A { " + body + " }"}, "A")
	if why := s.Unrunnable(); why != "" {
		t.Fatal(why)
	}
	return s
}

// runsOf returns a run for each piece of code. One that starts with "fresh " is fresh.
func runsOf(t *testing.T, codes ...string) (runs []fuzz.Run) {
	t.Helper()
	for _, code := range codes {
		code, fresh := strings.CutPrefix(code, "fresh ")
		n, err := expr.Parse(code)
		must(t, err)
		runs = append(runs, fuzz.Run{Fresh: fresh})
		runs[len(runs)-1].Requests = append(runs[len(runs)-1].Requests, adapted.Eval(n))
	}
	return runs
}

// results sends a run for each piece of code, and returns each one's value, or its fault's kind and message.
func results(t *testing.T, s *target.Submission, codes ...string) (texts []string) {
	t.Helper()
	transcripts, err := s.Run(t.Context(), nil, runsOf(t, codes...))
	must(t, err)
	for _, transcript := range transcripts {
		if reply := transcript.Replies[0]; reply.Fault != nil {
			texts = append(texts, string(reply.Fault.Kind)+": "+reply.Fault.Message)
		} else {
			texts = append(texts, s.Value(reply).Text)
		}
	}
	return texts
}

// expect checks the results of some runs, which are written comma-separated.
func expect(t *testing.T, s *target.Submission, want string, codes ...string) {
	t.Helper()
	if got := strings.Join(results(t, s, codes...), ", "); got != want {
		t.Errorf("%.200q\n got %.600s\nwant %.600s", codes, got, want)
	}
}
