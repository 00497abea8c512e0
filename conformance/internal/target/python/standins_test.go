package python

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// The reference's helper does what its first argument says.
const referenceHelper = `import collections, enum, random
Place = collections.namedtuple("Place", "row col")
Mark = enum.Enum("Mark", "X O")
class Illegal(ValueError): pass
calls = []
def helper(what, value=None, *, extra=0):
    if what == "same": return value
    if what == "add": return value + extra
    if what == "poke": value[0][0] = 9
    if what == "replace": value[0] = [9]
    if what == "grow": value["k"].add(2); value["new"] = value["k"]
    if what == "kinds": return Place(1, 2), Mark.O, collections.Counter("aab"), collections.defaultdict(list, b=[], a=[])
    if what == "refuse": raise Illegal("no")
    if what == "say": print("hello")
    if what == "slip": return [][0]
    if what == "object": return object()
    if what == "open": return open(value).read()
    if what == "eval": return eval(value)
    if what == "roll": return random.random()
    if what == "note": calls.append(1)
class Board:
    @staticmethod
    def move(n): return n + 1
`

const callers = `import collections, enum
Place = collections.namedtuple("Place", "row col")
Mark = enum.Enum("Mark", "X O")
class Illegal(Exception):
    def __init__(self, a, b): pass
def helper(action, thing=None, *, extra=0): return "own"
def keywords(): return helper("add", thing=1, extra=2)
def identity():
    rows = [[1]]
    return helper("same", rows) is rows
def poke(what):
    rows = [[1], [1]]; saved = rows[:]
    helper(what, rows)
    return rows, saved
def shared():
    rows = [[1]] * 2
    helper("poke", rows)
    return rows
def grow():
    d = {"k": {1}}; s = d["k"]
    helper("grow", d)
    return s, d["new"] is s
def kinds():
    place, mark, counts, lists = helper("kinds")
    return place.col, mark is Mark.O, counts["z"], list(lists), lists["z"]
def refuse():
    try: helper("refuse")
    except Illegal as e: return str(e)
def again():
    helper("add", [1], extra=[2]).append(0); helper("add", [1], extra=[2]).append(0)
    return helper("add", [1], extra=[2])
def odd():
    value = (float("-inf"), -10 ** 5000, 1e-9, "é\n\"\\", (), set(), frozenset({(1,)}), {None: True}, [{"a": [1]}, {}, [(2, [])]], collections.deque([1]))
    return helper("same", value) == value
def many(n): return sum(helper("add", i % 500, extra=1) for i in range(n))
`

// A standInPair is a submission and a reference that answers for it.
type standInPair struct {
	submission, reference *modules
	asked                 []target.Call
}

func newStandInPair(t testing.TB, l *launcher, submission files) *standInPair {
	t.Helper()
	_, m := launch(t, l, submission)
	return &standInPair{submission: m, reference: launchTrusted(t, l, files{"life.py": referenceHelper})}
}

func (m *modules) invoke(t testing.TB, c target.Call) fuzz.Reply {
	t.Helper()
	transcripts, err := m.Run(t.Context(), nil, []fuzz.Run{{Requests: []engine.Request{m.CallRequest(c)}}})
	if err != nil {
		t.Fatal(err)
	}
	return transcripts[0].Replies[0]
}

func (p *standInPair) outcome(t testing.TB, code string, methods ...string) string {
	t.Helper()
	m := p.submission
	transcripts, err := m.Intercept(t.Context(), nil, []fuzz.Run{m.runOf(t, code)}, target.StandIns{Methods: methods,
		Answer: func(c target.Call) (string, error) {
			if p.asked = append(p.asked, c); c.Arguments == "" {
				return "", nil
			}
			return p.reference.invoke(t, c).Text, nil
		}})
	if err != nil {
		t.Fatal(err)
	}
	return m.describe(transcripts[0].Replies[0])
}

func TestStandInsActOutTheReferencesAnswers(t *testing.T) {
	p := newStandInPair(t, newTestLauncher(t), files{"life.py": callers})
	for _, test := range [][2]string{
		{`life.keywords()`, `int:3`},
		{`life.identity()`, `bool:true`},
		{`life.poke("poke")`, `tuple:([[9], [1]], [[9], [1]])`},
		{`life.poke("replace")`, `tuple:([[9], [1]], [[1], [1]])`},
		{`life.shared()`, `list:[[9], [9]]`},
		{`life.grow()`, `tuple:({1, 2}, true)`},
		{`life.kinds()`, `tuple:(2, true, 0, ["b", "a"], [])`},
		{`life.refuse()`, `string:no`},
		{`life.again()`, `list:[1, 2]`},
		{`life.odd()`, `bool:true`},
		{`printed(life.helper("say"))`, "string:hello\n"},
		// These can have no stand-in.
		{`life.helper("same", Illegal(1, 2))`, `string:own`},
		{`life.helper("slip")`, `string:own`},
		{`life.helper("object")`, `string:own`},
		{`life.helper("open", "life.py")`, `string:own`},
		{`life.helper("eval", "1")`, `string:own`},
		{`life.helper("roll")`, `string:own`},
		{`life.helper("note")`, `string:own`},
	} {
		if got := p.outcome(t, test[0], "life.helper"); got != test[1] {
			t.Errorf("%s\n got %s\nwant %s", test[0], got, test[1])
		}
	}
	p.asked = nil
	if got := p.outcome(t, "life.many(5000)", "life.helper"); got != "int:1252500" || len(p.asked) != 500 {
		t.Errorf("5,000 calls of 500 kinds gave %s, and asked %d times", got, len(p.asked))
	}
	if got := p.outcome(t, `life.keywords()`) + p.submission.outcome(t, `life.keywords()`); got != "string:ownstring:own" {
		t.Errorf("without stand-ins: %s", got)
	}
}

func TestEveryRouteMeetsTheStandIn(t *testing.T) {
	const own, call = "def helper(what, value): return 0\n", `def step(): return f("same", 7)` + "\n"
	p := &standInPair{}
	l := newTestLauncher(t)
	p.reference = launchTrusted(t, l, files{"life.py": referenceHelper})
	for name, f := range map[string]files{
		"from another module": {"life.py": "from tools import helper\nfrom tools import step\n", "tools.py": own + "f = helper\n" + call},
		"into another module": {"life.py": own + "from tools import step\n", "tools.py": "from life import helper as f\n" + call},
		"a closure in a table": {"life.py": "table = []\ndef note(g):\n def h(*a): return g(*a)\n table.append(h); return h\n@note\n" +
			own + "f = table[0]\n" + call},
		"a cache":         {"life.py": "import functools\n@functools.lru_cache\n" + own + "f = helper\nf.cache_clear()\n" + call},
		"a failed import": {"life.py": "def helper(a, b): return 1 / 0\nN = helper('same', 7)\ndef step(): return N\n"},
		"on import":       {"life.py": own + "N = helper('same', 7)\ndef step(): return N\n"},
		"a static method": {"life.py": "class Board:\n @staticmethod\n def move(n): return 0\ndef step(): return Board().move(6)\n"},
		"a class method":  {"life.py": "class Board:\n @classmethod\n def move(cls, n): return 0\ndef step(): return Board.move(n=6)\n"},
		"no stand-in":     {"life.py": "class Board:\n def move(self): super(); return 7\ndef step(): return Board().move()\n"},
	} {
		_, p.submission = launch(t, l, f)
		if got := p.outcome(t, "life.step()", "life.helper", "life.Board.move", "Board.__init__"); got != "int:7" {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestAFunctionDoesNotGetTheStandInOfItsAlias(t *testing.T) {
	p := newStandInPair(t, newTestLauncher(t), files{"life.py": "def step(a, b): return 0\nhelper = step\n"})
	for _, methods := range [][]string{{"life.helper"}, {"life.helper", "life.step"}} {
		if got := p.outcome(t, `[life.step("same", 7), life.helper("same", 7)]`, methods...); got != "list:[0, 7]" {
			t.Errorf("with stand-ins for %v: %s", methods, got)
		}
	}
}

func TestAnswersAreComparedAndDescribed(t *testing.T) {
	p := newStandInPair(t, newTestLauncher(t), files{"life.py": `import collections
def helper(what, value=None, *, extra=0):
    print("debugging")
    if what == "add": return value + extra + 1e-12
    if what == "same": return collections.OrderedDict(reversed(value.items())) if value else [None]
    if what == "refuse": raise KeyError
`})
	for _, test := range [][2]string{
		{`(("add", 1), {"extra": 2})`, ""},
		{`(("same", {"a": 1, "b": 2}), {})`, ""},
		{`(("same", false), {"extra": -inf})`, `[life.helper("same", False, extra=-float("inf"))] False | [None]`},
		{`(("refuse",), {})`, `[life.helper("refuse")] raises Illegal | raises KeyError`},
		{`(("say",), {})`, `[life.helper("say")] None, and it prints "hello\n" | None, and it prints "debugging\n"`},
		{`(("poke", [[1]]), {})`, `[life.helper("poke", [[1]])] None, and its arguments become "poke", [[9]] | None, and its arguments stay as they were`},
	} {
		c := target.Call{Method: "life.helper", Arguments: test[0] + "\n0 1 2"}
		want, got, described := p.reference.invoke(t, c).Text, p.submission.invoke(t, c), ""
		if !p.submission.SameAnswer(want, got) {
			var f verdict.Failure
			p.submission.DescribeCall(&f, c, want, got)
			described = fmt.Sprint(f.Calls, " ", f.Expected, " | ", f.Actual)
		}
		if described != test[1] || want == "" {
			t.Errorf("%s, answered by %q\n got %s\nwant %s", test[0], want, described, test[1])
		}
	}
	for _, text := range []string{`((__import__("os").abort(),), {})`, `((print(1), 1 + 1), {})`, "(", "1", strings.Repeat("[", 999)} {
		if reply := p.reference.invoke(t, target.Call{Method: "life.helper", Arguments: text}); reply.Fault == nil || reply.Fault.Fatal() {
			t.Errorf("the arguments %.40s gave %+v", text, reply)
		}
	}
}

// BenchmarkStandIns makes 50,000 calls of 500 kinds, with and without a stand-in.
func BenchmarkStandIns(b *testing.B) {
	p := newStandInPair(b, newTestLauncher(b), files{"life.py": callers + "def helper(what, value, *, extra): return value + extra\n"})
	for name, methods := range map[string][]string{"without": nil, "with": {"life.helper"}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if got := p.outcome(b, "life.many(50000)", methods...); got != "int:12525000" {
					b.Fatal(got)
				}
			}
		})
	}
}
