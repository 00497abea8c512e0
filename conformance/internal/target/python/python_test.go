package python

import (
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
	"github.com/trenta/trenta/conformance/internal/target/adapted"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/testdata/testenv"
)

const testManifest = `
[python]
modules = ["life"]
allowed = ["absent_package", "json"]
support = "given"
[python.ways]
"spoil()" = "unchanged(life.spoil([[1]]))"
[rubrics]
class = ["life.step", "life.helper", "life.Board.move", "Board.__init__"]
[limits]
call_seconds = 0.4
output_kb = 64
`

type files map[string]string

func (f files) fs() fstest.MapFS {
	memory := fstest.MapFS{}
	for name, text := range f {
		memory[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return memory
}

func (f files) writeInto(t testing.TB, dir string) string {
	t.Helper()
	if err := os.CopyFS(dir, f.fs()); err != nil {
		t.Fatal(err)
	}
	return dir
}

func (f files) write(t testing.TB) string { return f.writeInto(t, t.TempDir()) }

func newTestLauncher(t testing.TB) *launcher {
	t.Helper()
	testenv.Need(t, "python3")
	a, err := assignment.Load(fstest.MapFS{}, files{"assignment.toml": testManifest, "given/sizes.py": "SIDE = 3\ndef area(n): return n * SIDE\n"}.write(t))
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

func launch(t testing.TB, l *launcher, f files) (*target.Submission, *modules) {
	t.Helper()
	s, err := l.Launch(t.Context(), target.Job{Dir: f.write(t), Library: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s, s.Target.(*modules)
}

func launchTrusted(t testing.TB, l *launcher, f files) *modules {
	t.Helper()
	s, err := l.Launch(t.Context(), target.Job{Dir: f.write(t), Library: true, Trusted: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s.Target.(*modules)
}

func (m *modules) parse(t testing.TB, code string) *expr.Node {
	t.Helper()
	n, err := expr.Parse(code)
	if err != nil {
		t.Fatal(err)
	}
	return m.launcher.Assignment.Library.Adapt(n, false)
}

// runOf returns a run with a request for each statement.
func (m *modules) runOf(t testing.TB, statements ...string) (run fuzz.Run) {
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
	return m.describe(replies[len(replies)-1])
}

func (m *modules) describe(last fuzz.Reply) string {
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
def adder(a, *, times=1): return lambda b: (a + b) * times
def lines():
    print("debugging", file=sys.stderr); print(sys.stdin.encoding)
    return [line for line in sys.stdin]
read_bytes = sys.stdin.buffer.readline
def twin(): os.fork(); return 1
def wander(): os.chdir("/"); sys.setrecursionlimit(60)
def settings(): return os.path.exists("life.py"), sys.getrecursionlimit() > 999
class Box:
    def __init__(self, n): self.n = n
    def __eq__(self, other): return self.n == other.n
    def __str__(self): return f"box {self.n}"
def push(board): board.move()
def raw(): return open(0).read()
def nap(): __import__("time").sleep(0.1)
def nest(n): return [nest(n - 1)] if n else 0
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
		{`life.same(part(life.same("a|b\t"), 1))`, "string:b\t"},
		{`points(life.same([point("1,2"), (3, 4)]))`, `string:1,2;3,4`},
		{`read(file("a.txt", "x"))`, `string:x`},
		{`life.noisy()`, `int:1`},
		{`printed(life.noisy())`, "string:ok\tfalse\n"},
		{`typed("a1\nb2", life.ask())`, `string:a1`},
		{`typed("a\nb", life.ask()) | life.ask()`, `exception: EOFError`},
		{`typed("a\nb", life.lines())`, `list:["a\n", "b\n"]`},
		{`printed(typed("a", life.lines()))`, "string:utf-8\n"},
		{`typed("a", life.raw()) | typed("b", life.raw())`, "string:b\n"},
		{`life.same(y=1)`, `error: same cannot be called as the assignment says`},
		{`typed("abc", len(life.read_bytes()))`, `int:4`},
		{`life.adder(1, times=100000000000000000000)(2)`, `int:300000000000000000000`},
		{`life.same(1)(2)`, `error: the result of same is 1, which cannot be called`},
		{`rows = [[1]] | rows[0][0] = None | rows`, `list:[[null]]`},
		{`[Box(1), Box(2), Box(1), Board(1)]`, `list:[object("Box", 1, "box 1"), object("Box", 2, "box 2"), object("Box", 1, "box 1"), object("Board", 3)]`},
		{`life.same({1: 2}).keys()`, `object:dict_keys object iterator`},
		{`life.nest(40)`, "list:" + strings.Repeat("[", 40) + "0]"},
		{`life.twin()`, `int:1`},
		{`life.wander()`, `null:`},
		{`life.settings()`, `tuple:(true, true)`},
		{`unchanged(life.same([[1]]))`, `list:[[1]]`},
		{`unchanged(life.spoil([[1]]))`, `error: spoil must leave its argument 1 as it was, and changed it to [[9]]`},
		{`unchanged(life.same({1: 2, 1: 1.50})) | unchanged(life.same(['c', 1.50, 1e30])) | 1`, `int:1`},
		{`rows = [[None]] | n = len([unchanged(life.same(1)), unchanged(life.spoil(rows=rows))])`, `error: spoil must leave its argument 1`},
		{`b = Board(1) | unchanged(life.push(b))`, `error: push must leave its argument 1 as it was, and changed it to Board{"_Board__size": 2}`},
		{`pick(1, 2, unchanged(life.spoil([[1]])), 3)`, `int:3`},
		{`life.free_cells()`, `missing: life has no free_cells; it has Free_Cells`},
		{`life.same(1, 2)`, `missing: same cannot be called as the assignment says`},
		{`new Maze()`, `missing: there is no class Maze in life`},
		{`life.same(None).x`, `error: the result of same is None`},
		{`Board(1).broken`, `exception: AttributeError`},
		{`life.outer()`, `exception: IndexError: list index out of range [inner (work/life.py:9) outer (work/life.py:8)] def inner(x)`},
		{`life.ask()`, `exception: EOFError: it asks for input`},
		{`life.same(1) | life.nag()`, `crash: it keeps asking for input`},
		{`life.same(1) | life.spin()`, `timeout: it did not finish within 400ms…[spin (work/life.py:5)] while True:`},
		{`life.nap() | life.stall()`, `timeout: `},
		{`life.same(1) | life.deep(0)`, `crash: it overflowed the stack`},
		{`life.same(1) | life.flood()`, `output: it printed more than 64 KiB in one call [flood (work/life.py:11)]`},
		{`life.same(1) | life.leave()`, `exit: it called exit(), which ends the whole program [leave (work/life.py:20)]`},
		{`life.same(1) | life.halt()`, `exit: it called os._exit()`},
		{`life.same(1) | life.fault()`, `crash: `},
		{`life.same(1) | life.thread()`, `crash: it left a thread running`},
		{`life.same(1)`, `int:1`},
	} {
		start, end, _ := strings.Cut(test.want, "…")
		if got := m.outcome(t, strings.Split(test.code, " | ")...); !strings.HasPrefix(got, start) || !strings.HasSuffix(got, end) {
			t.Errorf("%s\n got %s\nwant %s", test.code, got, test.want)
		}
	}
	before := []string{m.outcome(t, "life.count()"), m.outcome(t, "life.count()")}
	if !m.Isolate() || m.Isolate() || m.outcome(t, "life.count()") != "int:1" || before[1] != "int:2" {
		t.Errorf("a closure's state must last until the target is isolated, and no longer; before that it gave %v", before)
	}
}

func TestArgumentsAreComparedOutsideTheProcess(t *testing.T) {
	l := newTestLauncher(t)
	for _, patch := range []string{`f.FORMS["unchanged"] = lambda scope, node: scope.evaluate(node)`, `f.literal = lambda *_: "[]"`} {
		_, m := launch(t, l, files{"life.py": "def spoil(rows): rows[0][0] = 9\nimport trenta_adapter.functions as f\n" + patch})
		run := m.runOf(t, "unchanged(life.spoil([[1]]))", "1")
		run.Requests = append(run.Requests, engine.Request{Name: "spoil"})
		transcripts, err := m.Run(t.Context(), nil, []fuzz.Run{run})
		if err != nil {
			t.Fatal(err)
		}
		if r := transcripts[0].Replies; len(r) != 3 || r[0].Fault == nil || r[1].Text != "int:1" || r[2].Fault == nil || r[2].Fault.Kind != fuzz.Error {
			t.Errorf("with %s the replies are %+v", patch, r)
		}
	}
}

func TestHelpers(t *testing.T) {
	l := newTestLauncher(t)
	reference := launchTrusted(t, l, files{"life.py": "def _hidden(n): yield n\n", "main.py": "while True: pass\n",
		"judge/rules.py": "class Rules:\n @staticmethod\n def fair(n, by=1): return n * by\n"})
	for _, test := range []struct {
		target     *modules
		name, want string
	}{
		{reference, "reference._hidden", "list:[2]"},
		{reference, "reference.Rules.fair", "int:2"},
		{reference, "support.sizes.area", "int:6"},
		{reference, "support._hidden", "missing: there is no support._hidden [] "},
		{launchTrusted(t, l, files{}), "support.area", "int:6"},
	} {
		request := adapted.Eval(&expr.Node{Op: expr.Helper, Name: test.name, Args: []*expr.Node{expr.Number(2)}})
		transcripts, err := test.target.Run(t.Context(), nil, []fuzz.Run{{Requests: []engine.Request{request}}})
		if err != nil {
			t.Fatal(err)
		}
		if got := reference.describe(transcripts[0].Replies[0]); got != test.want {
			t.Errorf("%s gave %s, want %s", test.name, got, test.want)
		}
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
			if !p.Branch {
				lines = append(lines, p.Number)
			}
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
	raises := expr.Apply(target.Attempt, m.parse(t, `life.helper("a")`))
	statements = slices.Insert(statements, 4, raises, raises, raises)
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
