package java

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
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

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newTestLauncher(t testing.TB, o options.Options) *launcher {
	t.Helper()
	a, err := assignment.Load(os.DirFS("../../../assignments"), "invaders")
	must(t, err)
	l, err := NewLauncher(context.Background(), target.NewHost(a, o))
	must(t, err)
	return l.(*launcher)
}

func sharedLauncher(t testing.TB) *launcher {
	t.Helper()
	testenv.Need(t, "javac")
	shared.once.Do(func() { shared.launcher = newTestLauncher(t, options.Options{}) })
	return shared.launcher
}

// files maps slash-separated paths to contents.
type files map[string]string

// launch starts a submission. With no roots, it is a program.
func launch(t testing.TB, l *launcher, f files, roots ...string) *target.Submission {
	t.Helper()
	return launchJob(t, l, f, target.Job{Library: len(roots) > 0, Roots: roots})
}

func (f files) write(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range f {
		path := filepath.Join(dir, filepath.FromSlash(name))
		must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, []byte(text), 0o600))
	}
	return dir
}

func launchJob(t testing.TB, l *launcher, f files, job target.Job) *target.Submission {
	t.Helper()
	job.Dir = f.write(t)
	s, err := l.Launch(t.Context(), job)
	must(t, err)
	t.Cleanup(s.Close)
	return s
}

// forAssignment returns the shared launcher for an assignment of these files, which get a handout and a suite.
func forAssignment(t testing.TB, f files) *launcher {
	t.Helper()
	l := *sharedLauncher(t)
	l.Assignment = loadAssignment(t, f)
	var err error
	l.support, err = l.Assignment.Support()
	must(t, err)
	return &l
}

func loadAssignment(t testing.TB, f files) *assignment.Assignment {
	t.Helper()
	f["handout.md"] = "# A"
	for _, method := range regexp.MustCompile(`"([A-Z]\w*\.\w+)"`).FindAllStringSubmatch(f["assignment.toml"], -1) {
		f[method[1]+".txtar"] = "method " + method[1] + "\ncheck one 'One.'\nwant " + method[1] + "() == 1\n"
	}
	dir := f.write(t)
	a, err := assignment.Load(os.DirFS(filepath.Dir(dir)), filepath.Base(dir))
	must(t, err)
	return a
}

// classA starts a submission whose class A has the given body.
func classA(t testing.TB, body string) *target.Submission {
	t.Helper()
	s := launch(t, sharedLauncher(t), files{"A.java": "import java.io.*; import java.util.*; class A { " + body + " }"}, "A")
	if why := s.Unrunnable(); why != "" {
		t.Fatal(why)
	}
	return s
}

// runsOf returns a run for each piece of code. One that starts with "fresh " is fresh.
func runsOf(t testing.TB, codes ...string) (runs []fuzz.Run) {
	t.Helper()
	for _, code := range codes {
		code, fresh := strings.CutPrefix(code, "fresh ")
		n, err := expr.Parse(code)
		must(t, err)
		n = n.Rewrite(asHelper)
		runs = append(runs, fuzz.Run{Fresh: fresh})
		runs[len(runs)-1].Requests = append(runs[len(runs)-1].Requests, adapted.Eval(n))
	}
	return runs
}

// asHelper turns reference.f(...) and support.f(...) into calls of the instructor's methods.
func asHelper(n *expr.Node) *expr.Node {
	if n.Op == expr.Call && (n.Args[0].Name == "reference" || n.Args[0].Name == "support") {
		return &expr.Node{Op: expr.Helper, Name: n.Args[0].Name + "." + n.Name, Args: n.Args[1:]}
	}
	return n
}

// results sends a run for each piece of code, and returns each one's value, or its fault's kind and message.
func results(t testing.TB, s *target.Submission, codes ...string) (texts []string) {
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
func expect(t testing.TB, s *target.Submission, want string, codes ...string) {
	t.Helper()
	if got := strings.Join(results(t, s, codes...), ", "); got != want {
		t.Errorf("%.200q\n got %.600s\nwant %.600s", codes, got, want)
	}
}
