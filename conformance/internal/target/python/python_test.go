package python

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/fuzz"
)

const testManifest = `
[python]
modules = ["life"]
allowed = ["absent_package"]
support = "given"
[rubrics]
class = ["life.step", "life.helper", "life.Board.move", "Board.__init__"]
[limits]
call_seconds = 0.4
output_kb = 64
`

type files map[string]string

func (f files) write(t testing.TB) string {
	t.Helper()
	dir, memory := t.TempDir(), fstest.MapFS{}
	for name, text := range f {
		memory[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(dir, memory); err != nil {
		t.Fatal(err)
	}
	return dir
}

func newTestLauncher(t *testing.T) *launcher {
	t.Helper()
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "" {
		t.Skip("there is no python3")
	}
	a, err := assignment.Load(fstest.MapFS{}, files{"assignment.toml": testManifest, "given/sizes.py": "SIDE = 3\n"}.write(t))
	if err != nil {
		t.Fatal(err)
	}
	l, err := NewLauncher(t.Context(), target.NewHost(a, options.Options{}))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(l.Close)
	return l.(*launcher)
}

func launch(t *testing.T, l *launcher, f files) (*target.Submission, *modules) {
	t.Helper()
	s, err := l.Launch(t.Context(), target.Job{Dir: f.write(t), Library: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s, s.Target.(*modules)
}

func (m *modules) parse(t *testing.T, code string) *expr.Node {
	t.Helper()
	n, err := expr.Parse(code)
	if err != nil {
		t.Fatal(err)
	}
	return m.launcher.Assignment.Library.Adapt(n, false)
}

// runOf returns a run with a request for each statement.
func (m *modules) runOf(t *testing.T, statements ...string) (run fuzz.Run) {
	t.Helper()
	for _, code := range statements {
		request, err := m.Request(m.parse(t, code), nil)
		if err != nil {
			t.Fatal(err)
		}
		run.Requests = append(run.Requests, request)
	}
	return run
}

// outcome runs some statements, and describes the last reply.
func (m *modules) outcome(t *testing.T, statements ...string) string {
	t.Helper()
	transcripts, err := m.Run(t.Context(), nil, []fuzz.Run{m.runOf(t, statements...)})
	if err != nil {
		t.Fatal(err)
	}
	replies := transcripts[0].Replies
	if len(replies) < len(statements) {
		t.Fatalf("%s has no reply: %+v", statements[len(replies)], replies[len(replies)-1].Fault)
	}
	last := replies[len(replies)-1]
	if f := target.Describe(m, last.Fault); f != nil {
		return fmt.Sprintf("%s: %s %v %s", f.Kind, f.Message, f.Where, f.Source)
	}
	return last.Text
}

const everything = `import collections, ctypes, os, sys, threading
import sizes
def same(x): return x
def spin():
    while True:
        same(1)
def deep(n): return deep(n + 1)
def outer(): return inner([])
def inner(x): return x[0]
def flood():
    while True: print("x" * 100)
def ask(): return input("Move? ")
def nag():
    while True:
        try: return input()
        except Exception: pass
def noisy():
    print("ok\tfalse"); os.write(1, b"ok\n")
    return 1
def leave(): sys.exit(1)
def halt(): os._exit(0)
def fault(): ctypes.string_at(0)
def stall(): return sum(range(10 ** 12))
def thread(): threading.Thread(target=spin).start()
def spoil(rows): rows[0][0] = 9
def kinds(): return [collections.namedtuple("P", "x y")(1, 2), collections.Counter("aab"), range(2), frozenset()]
def loop():
    x = [1]; x.append(x); return x
def remember(x, seen=[]):
    seen.append(x); return seen
def counter():
    n = 0
    def count():
        nonlocal n; n += 1; return n
    return count
count = counter()
def Free_Cells(): pass
class Board:
    made = 0
    def __init__(self, size): self.__size = size; Board.made += 1
    def move(self): self.__size += 1
    @property
    def broken(self): return self.nothing
`

func TestCalls(t *testing.T) {
	_, m := launch(t, newTestLauncher(t), files{"work/life.py": everything, "work/sizes.py": "SIDE = 4\n"})
	for _, test := range []struct{ code, want string }{
		{`life.same([(1,), {"b": None, "a": {2, 1}}, True, -1.5, "q\"\\\n\u0001é", (), {}, set()])`,
			`list:[(1,), {"a": {1, 2}, "b": null}, true, -1.5, "q\"\\\n\u0001é", (), {}, set()]`},
		{`life.kinds()`, `list:[(1, 2), {"a": 2, "b": 1}, [0, 1], set()]`},
		{`life.loop()`, `list:[1, ...]`},
		{`life.sizes.SIDE`, `int:3`},
		{`b = life.Board(2) | b.move() | b.size`, `int:3`},
		{`Board(2)`, `object:Board object`},
		{`Board.made`, `int:0`},
		{`life.remember(1)`, `list:[1]`},
		{`life.remember(2)`, `list:[2]`},
		{`sorted(life.same({3, 1}))`, `list:[1, 3]`},
		{`encode(cells("2|10|9.1X$1O9.$"), 7)`, `string:2|10|7|9.1X$1O9.$`},
		{`points(life.same([point("1,2"), (3, 4)]))`, `string:1,2;3,4`},
		{`read(file("a.txt", "x"))`, `string:x`},
		{`life.noisy()`, `int:1`},
		{`printed(life.noisy())`, "string:ok\tfalse\n"},
		{`typed("a1\nb2", life.ask())`, `string:a1`},
		{`unchanged(life.same([[1]]))`, `list:[[1]]`},
		{`unchanged(life.spoil([[1]]))`, `error: spoil must leave its argument 1 as it was, and changed it to [[9]]`},
		{`life.free_cells()`, `missing: life has no free_cells; it has Free_Cells`},
		{`life.same(1, 2)`, `missing: same cannot be called as the assignment says`},
		{`new Maze()`, `missing: there is no class Maze in life`},
		{`life.same(None).x`, `error: the result of same is None`},
		{`Board(1).broken`, `exception: AttributeError`},
		{`life.outer()`, `exception: IndexError: list index out of range [inner (work/life.py:9) outer (work/life.py:8)] def inner(x)`},
		{`life.ask()`, `exception: EOFError: it asks for input`},
		{`life.same(1) | life.nag()`, `crash: it keeps asking for input`},
		{`life.same(1) | life.spin()`, `timeout: it did not finish within 400ms: an endless loop? [spin (work/life.py:5)] while True:`},
		{`life.same(1) | life.stall()`, `timeout: `},
		{`life.same(1) | life.deep(0)`, `crash: it overflowed the stack`},
		{`life.same(1) | life.flood()`, `output: it printed more than 64 KiB in one call [flood (work/life.py:11)]`},
		{`life.same(1) | life.leave()`, `exit: it called exit(), which ends the whole program [leave (work/life.py:20)]`},
		{`life.same(1) | life.halt()`, `exit: it called os._exit()`},
		{`life.same(1) | life.fault()`, `crash: `},
		{`life.same(1) | life.thread()`, `crash: it left a thread running`},
		{`life.same(1)`, `int:1`},
	} {
		if got := m.outcome(t, strings.Split(test.code, " | ")...); !strings.HasPrefix(got, test.want) {
			t.Errorf("%s\n got %s\nwant %s", test.code, got, test.want)
		}
	}
	before := []string{m.outcome(t, "life.count()"), m.outcome(t, "life.count()")}
	if !m.Isolate() || m.Isolate() || m.outcome(t, "life.count()") != "int:1" || before[1] != "int:2" {
		t.Errorf("a closure's state must last until the target is isolated, and no longer; before that it gave %v", before)
	}
}

func TestImports(t *testing.T) {
	const step = "def step(): return 7\n"
	l := newTestLauncher(t)
	for _, test := range []struct {
		name     string
		files    files
		notBuilt string
		remark   string // a warning or a flag
	}{
		{"a game first", files{"life.py": "name = input()\nprint(name)\n" + step}, "", "life.py:1 runs the program"},
		{"an exit", files{"life.py": step + "exit()\n"}, "", "life.py:2 runs the program"},
		{"an animation", files{"life.py": "from time import sleep\nwhile True: sleep(9)\n" + step}, "", "life.py:2 runs the program"},
		{"a busy loop in a helper", files{"life.py": "import ui\n" + step, "ui.py": "x = 1\nwhile x: pass\n"}, "", "ui.py:2 runs the program"},
		{"a flood", files{"life.py": "while True: print('x' * 99)\n" + step}, "", "life.py:1 runs the program"},
		{"a test of a broken function", files{"life.py": "def f(): return 1 / 0\nf()\n" + step}, "", "life.py:2 fails when the module is imported"},
		{"a guard", files{"life.py": step + "if __name__ == '__main__': 1 / 0\n"}, "", ""},
		{"a package", files{"src/life/__init__.py": "from .a import step\n", "src/life/a.py": step}, "", ""},
		{"a download", files{"Life (2).py": step, "notes.py": "?"}, "", "so Life (2).py is graded"},
		{"a dataclass", files{"life.py": "from __future__ import annotations\nimport dataclasses\n@dataclasses.dataclass\nclass A:\n x: B\n" + step}, "", ""},
		{"Windows-1252", files{"life.py": "s = '\xe9'\r\n" + step}, "", ""},
		{"a byte order mark", files{"life.py": "\ufeff" + step}, "", ""},
		{"a syntax error", files{"life.py": step + "def f(:\n"}, "life.py:2: SyntaxError", ""},
		{"one in a helper", files{"life.py": "import ui\n", "ui.py": "\n  x = 1\n"}, "ui.py:2: IndentationError: unexpected indent\n    x = 1", ""},
		{"a slip at the top", files{"life.py": step + "SIZE = tree\n"}, "life.py:2: NameError", ""},
		{"a package that is not installed", files{"life.py": "import absent_package\n"}, "life.py:1: ModuleNotFoundError", "install that for"},
		{"one that is not allowed", files{"life.py": step + "def f():\n import numpy\n"}, "", "life.py:3 imports numpy"},
	} {
		t.Run(test.name, func(t *testing.T) {
			s, m := launch(t, l, test.files)
			remarks := strings.Join(slices.Concat(s.Warnings, s.Flags), "\n")
			if !strings.HasPrefix(s.NotBuilt, test.notBuilt) || (s.NotBuilt == "") != (test.notBuilt == "") ||
				!strings.Contains(remarks, test.remark) || (remarks == "") != (test.remark == "") {
				t.Fatalf("not built: %q; remarks: %q", s.NotBuilt, remarks)
			}
			m.Stop() // the next process must manage too
			if s.NotBuilt == "" && m.outcome(t, "life.step()") != "int:7" {
				t.Error(m.outcome(t, "life.step()"))
			}
		})
	}
	_, err := l.Launch(t.Context(), target.Job{Dir: files{"a.py": "", "b.py": ""}.write(t)})
	if !errors.Is(err, target.ErrNoSources) || !strings.Contains(err.Error(), "no life.py, only a.py, b.py") {
		t.Errorf("without the module: %v", err)
	}
}

const traced = `def helper(n):
    return n + 1
def step(n):
    if n:
        return helper(n)
    return [None, True, Board().move()]
class Board:
    def __init__(self): self.n = 0
    def move(self): return (1,)
`

func TestTrace(t *testing.T) {
	_, m := launch(t, newTestLauncher(t), files{"life.py": traced})
	traces, err := m.Trace(t.Context(), nil, []fuzz.Run{m.runOf(t, "life.step(1)", "life.step(0)", `life.step("a")`)})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{
		"[2 4 5] [life.helper life.step] []",
		"[4 6 8 9] [Board.__init__ life.Board.move life.step] []",
		"[2 4 5] [life.helper life.step] [{life.py 2} {life.py 5}]",
	} {
		var lines []int
		coverage := traces[0].Coverage[i]
		for _, p := range coverage.Points {
			lines = append(lines, p.Number)
		}
		if got := fmt.Sprint(lines, coverage.Methods, coverage.Stack); got != want {
			t.Errorf("request %d: got %s, want %s", i, got, want)
		}
	}
}

func TestCallsAreWrittenAsPythonThatRuns(t *testing.T) {
	_, m := launch(t, newTestLauncher(t), files{"life.py": traced})
	var statements []*expr.Node
	for _, code := range []string{`b = new Board(); b.n = {"a": (1,), 'c': false}`, "b.move()", "b.move()", "b.move()",
		`n = length(read(file("a", "")))`, `unchanged(life.step(n))`} {
		statements = append(statements, m.parse(t, code))
	}
	f := &verdict.Failure{Expected: `[null, "true"]`, Actual: "false"}
	m.Transcribe(f, statements, script.Selection{})
	if f.Expected != `[None, "true"]` || f.Actual != "False" || f.Calls[2] != "for _ in range(3): b.move()" {
		t.Errorf("got %+v", f)
	}
	program := filepath.Join(m.job.Dir, f.Program.Path)
	if err := os.WriteFile(program, []byte(f.Program.Text), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), m.launcher.python.path, program)
	cmd.Dir = m.job.Dir
	if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), "[None, True, (1,)]") {
		t.Errorf("%s\ngave %v: %s", f.Program.Text, err, out)
	}
}
