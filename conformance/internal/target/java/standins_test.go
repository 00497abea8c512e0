package java

import (
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

var markedNames = strings.Fields("A.sign A.mix A.sort A.grow A.parse A.count A.box A.free A.read A.roll A.max")

const referenceSource = `import java.util.*; class A {
	enum Way { UP, DOWN }
	static int[] board = new int[1];
	static int sign(int n) { return Integer.signum(n); }
	static double mix(long a, double b, char c, boolean d, float e, byte f, short g, String h, Way w) { return a + b + c + e + f + g + h.length() + w.ordinal(); }
	static void sort(int[][] rows) { for (int[] row : rows) Arrays.sort(row); }
	static boolean grow(List<Long> list, Map<Character, Set<Way>> map) { map.computeIfAbsent('"', k -> new HashSet<>()).add(Way.UP); return list.add(7L); }
	static int parse(String s) { if (s.isEmpty()) throw new IllegalStateException("no"); return s.charAt(5); }
	static Map<String, char[]> count(String s) { return Map.of(s, s.toCharArray()); }
	static StringBuilder box(int n) { return new StringBuilder(); }
	static boolean free(int i) { return board[i] == 0; }
	static void fill() { board[0] = 1; }
	static String read(String name) { return Optional.of(name).map(n -> "" + new java.io.File(n).exists()).get(); }
	static int roll(int n) { return (int) (Math.random() * n); }
	static int max(int[] a) { return 1; }
	static double max(double[] a) { return 2.5; }
}`

// wrongSource has callers that are right, and helpers that are not. The body of sign starts with a loop.
const wrongSource = `package week1; import java.util.*; class A {
	enum Way { DOWN, UP }
	static int[] board = new int[1];
	static final int FIRST = sign(5);
	static int sign(int n) { while (n > 9) n--; return 9; }
	static double mix(long a, double b, char c, boolean d, float e, byte f, short g, String h, Way w) { return 0; }
	static void sort(int[][] rows) {}
	static boolean grow(ArrayList<Long> list, Map<Character, Set<Way>> map) { return false; }
	static int parse(String s) { return -1; }
	static TreeMap<String, char[]> count(String s) { return null; }
	static StringBuilder box(int n) { return new StringBuilder("own"); }
	static boolean free(int i) { return board[i] == 2; }
	static String read(String name) { return "own"; }
	static int roll(int n) { return -1; }
	static int max(int[] a) { return 0; }
	static double max(double[] a) { return 0; }

	static int sum(int n) { int sum = 0; for (int i = 0; i < n; i++) sum += sign(i % 5 - 1); return sum; }
	static String sorted() { int[] row = {2, 1}; sort(new int[][] {row}); return Arrays.toString(row); }
	static String aliased() { int[] row = {2, 1}; sort(new int[][] {row, row}); return Arrays.toString(row); }
	static String grown() { var l = new ArrayList<>(List.of(1L)); var m = new HashMap<Character, Set<Way>>(); grow(l, m); long last = l.get(1); return last + "" + m.get('"'); }
	static String caught() { try { return "" + parse(""); } catch (IllegalStateException e) { return "caught"; } }
	static boolean filled() { board[0] = 1; return free(0); }
}`

func TestStandIns(t *testing.T) {
	l := forAssignment(t, files{"assignment.toml": "[java]\n[rubrics]\nclass = [\"" + strings.Join(markedNames, `", "`) + `"]`})
	reference := launchJob(t, l, files{"A.java": referenceSource}, target.Job{Library: true, Trusted: true, Roots: []string{"A"}})
	s := launch(t, l, files{"A.java": wrongSource}, "A")
	c := s.Target.(*classes)
	invoke := func(on *target.Submission, call target.Call) fuzz.Reply {
		transcripts, err := on.Run(t.Context(), nil, []fuzz.Run{{Requests: []engine.Request{c.CallRequest(call)}}})
		must(t, err)
		return transcripts[0].Replies[0]
	}
	var asked []target.Call
	intercept := func(names []string, code string) string {
		asked = nil
		transcripts, err := c.Intercept(t.Context(), nil, runsOf(t, code), target.StandIns{Methods: names, Answer: func(call target.Call) (string, error) {
			asked = append(asked, call)
			if call.Arguments == "" {
				return "", nil
			}
			return invoke(reference, call).Text, nil
		}})
		must(t, err)
		if f := transcripts[0].Replies[0].Fault; f != nil {
			return f.Message
		}
		return s.Value(transcripts[0].Replies[0]).Text
	}
	for _, test := range []struct{ why, code, want string }{
		{"in an initialiser", "A.FIRST", "1"},
		{"every primitive", `A.mix(5000000000, 0.5, "a", true, 0.25, 1, 2, "é\t", "UP")`, "5.00000010275E9"},
		{"an array changes in place", "A.sorted()", "[1, 2]"},
		{"collections change in place", "A.grown()", "7[UP]"},
		{"an exception on purpose", "A.caught()", "caught"},
		{"the submission's own types", `A.count("\u0001]")`, "{\"\x01]\": [\"\x01\", \"]\"]}"},
		{"overloads", "[A.max([1]), A.max([1, 2.5])]", "[1, 2.5]"},
		{"static data as it began", "A.free(0)", "true"},

		{"not static data that has changed", "A.filled()", "false"},
		{"not an accident", `A.parse("x")`, "-1"},
		{"not an object", "A.box(1)", "own"},
		{"not a row that is passed twice", "A.aliased()", "[2, 1]"},
		{"not a reference that opens files", `A.read("x")`, "own"},
		{"not a reference that throws dice", "A.roll(6)", "-1"},
	} {
		if got := intercept(markedNames, test.code); got != test.want {
			t.Errorf("%s: %s gives %q, not %q", test.why, test.code, got, test.want)
		}
	}
	if got := intercept([]string{"A.sign"}, "A.sum(200000)"); got != "80000" || len(asked) != 6 {
		t.Errorf("many calls give %s, after %d questions", got, len(asked))
	}
	if got := intercept(nil, "[A.FIRST, A.sum(1)]"); got != "[9, 9]" {
		t.Errorf("with no stand-ins: %s", got)
	}
	expect(t, s, "9", "A.sum(1)")

	call := target.Call{Method: "A.sort", Arguments: "[[[2, 1]]]"}
	want, got := invoke(reference, call).Text, invoke(s, call)
	var f verdict.Failure
	c.DescribeCall(&f, call, want, got)
	if c.SameAnswer(want, got) || !slices.Equal(f.Calls, []string{"A.sort(new int[][] {{2, 1}});"}) ||
		f.Expected != "the arguments become [[1, 2]]" || f.Actual != "the arguments stay as they were" {
		t.Errorf("got %+v", f)
	}
}

func TestSameAnswer(t *testing.T) {
	c := &classes{launcher: &launcher{}}
	c.launcher.Assignment = loadAssignment(t, files{"assignment.toml": "[java]\n[rubrics]\nclass = [\"A.f\"]"})
	for _, test := range []struct {
		want, got string
		same      bool
	}{
		{`{"returns": 0.3}`, `{"returns": 0.30000000000000004}`, true},
		{`{"returns": [{1, 2}, set()]}`, `{"returns": [{2, 1}, set()]}`, true},
		{`{"returns": [1, 2]}`, `{"returns": [2, 1]}`, false},
		{`{"returns": NaN}`, `{"returns": 1.0}`, false},
		{`{"throws": "A Exception"}`, `{"throws": "B A Exception"}`, true},
		{`{"throws": "B A Exception"}`, `{"throws": "A Exception"}`, false},
		{`{"returns": null}`, `{"throws": "A"}`, false},
		{`{"returns": 2, "arguments": [[1, 2]]}`, `{"returns": 2}`, true},
		{`{"returns": 2}`, `{"returns": 2, "arguments": [[1, 2]]}`, false},
		{`{"returns": null, "arguments": [[1, 2]]}`, `{"returns": null}`, false},
	} {
		if c.SameAnswer(test.want, fuzz.Reply{Text: test.got}) != test.same {
			t.Errorf("%+v", test)
		}
	}
}

// BenchmarkStandIns times 20,000 calls in a run, when all differ and so are each asked about, and when none does.
func BenchmarkStandIns(b *testing.B) {
	l := forAssignment(b, files{"assignment.toml": "[java]\n[rubrics]\nclass = [\"A.sign\"]"})
	c := launch(b, l, files{"A.java": `class A { static int sign(int n) { return 0; }
		static void many(int step) { for (int i = 0; i < 20_000; i++) sign(i * step); } }`}, "A").Target.(*classes)
	s := target.StandIns{Methods: []string{"A.sign"}, Answer: func(target.Call) (string, error) { return `{"returns": 1}`, nil }}
	for name, code := range map[string]string{"different": "A.many(1)", "same": "A.many(0)"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				transcripts, err := c.Intercept(b.Context(), nil, runsOf(b, code), s)
				if err != nil || transcripts[0].Replies[0].Fault != nil {
					b.Fatal(transcripts, err)
				}
			}
		})
	}
}
