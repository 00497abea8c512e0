package java

import (
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/testdata/testenv"
)

// expectReplies checks the reply to each piece of code, with its kind.
func expectReplies(t *testing.T, s *target.Submission, tests [][2]string) {
	t.Helper()
	if why := s.Unrunnable(); why != "" {
		t.Fatal(why)
	}
	for _, test := range tests {
		transcripts, err := s.Run(t.Context(), nil, runsOf(t, test[0]))
		must(t, err)
		reply := transcripts[0].Replies[0]
		if reply.Fault != nil {
			reply.Text = string(reply.Fault.Kind) + ": " + reply.Fault.Message
		}
		if reply.Text != test[1] {
			t.Errorf("%s\n got %.300q\nwant %q", test[0], reply.Text, test[1])
		}
	}
}

func TestTypedValues(t *testing.T) {
	expectReplies(t, classA(t, `enum Way { UP }
		static class Box { int n; Box(int n) { this.n = n; } public boolean equals(Object o) { return ((Box) o).n == n; } public String toString() { return "#" + n; } }
		static class Bag implements Iterable<Integer> { public Iterator<Integer> iterator() { return List.of(1, 2).iterator(); } }
		static Iterable<Integer> items() { return new Bag(); }
		static Iterable<Integer> ones() { return () -> java.util.stream.Stream.generate(() -> 1).iterator(); }
		static Object nested() { return List.of(new TreeMap<>(Map.of('a', Set.of())), new Bag(), Double.NaN); }
		static String types(List<List<Character>> a, Set<Long> b, Map<Way, int[]> c, Deque<Double> d, Integer[][] e) {
			char first = a.get(0).get(0); long n = b.iterator().next(); double x = d.peek();
			return "" + first + a.get(0).get(1) + n + c.get(Way.UP)[0] + x + e[0][0]; }
		static java.math.BigInteger twice(java.math.BigInteger n) { return n.add(n); }
		static int first(int[] a) { Arrays.sort(a); return a[0]; }
		static void bump(Box b) { b.n++; }
		static char[][] cells; private A(int n) {} public A() {}`), [][2]string{
		{"A.items()", "list:[1, 2]"},
		{"new Bag()", "object:Bag Object Iterable"},
		{"i = A.items().iterator(); i.next(); i", "list:[2]"},
		{"A.ones().iterator().next()", "int:1"},
		{"A.nested()", `list:[{"a": set()}, [1, 2], NaN]`},
		{"[new Box(1), new Box(2), new Box(1), new Object()]", `list:[object("Box", 1, "#1"), object("Box", 2, "#2"), object("Box", 1, "#1"), object("Object", 3)]`},
		{`m = {"a": 1}; m["b"] = m["a"]; m`, `dict:{"a": 1, "b": 1}`},
		{`A.types([["a", null]], [1], {"UP": [2]}, [3], [[null]])`, "string:anull123.0null"},
		{"[A.twice(2), A.twice(50000000000000000000)]", "list:[4, 100000000000000000000]"},
		{`A.first(["a"])`, `error: "a" is no int`},
		{"a = [2, 1]; A.first(a); a", "list:[1, 2]"},
		{"unchanged(A.first([1, 2]))", "int:1"},
		{"unchanged(A.first([2, 1]))", "error: first must leave its argument 1 as it was, and changed it to [1, 2]"},
		{"unchanged(A.bump(new Box(1)))", "error: bump must leave its argument 1 as it was, and changed it"},
		{`c = "1|2|1a1b$"; A.cells = cells(c); A.cells[0][0] = "c"; A.cells`, `list:[["c", "b"]]`},
		{`method(Box, "toString")`, "field:public String method"},
		{`constructor(A, 1)`, "field:private constructor"},
		{`method(A, "bump", 2)`, "missing: there is no method A.bump whose number of parameters is 2"},
	})
}

func TestAnIterableWithoutEnd(t *testing.T) {
	testenv.NeedLong(t)
	s := classA(t, `static class Ones implements Iterator<Integer> { public boolean hasNext() { return true; } public Integer next() { return 1; } }
		static Iterator<Integer> ones() { return new Ones(); }`)
	expect(t, s, "error: its Ones gives more than a million elements, Ones Object Iterator", "A.ones()", "kept = A.ones()")
}

func TestPrintedAndTyped(t *testing.T) {
	expectReplies(t, classA(t, `static final Scanner IN = new Scanner(System.in);
		static int number() { System.out.print("Numéro? "); System.err.print("debug"); return IN.nextInt(); }
		static String line() { return IN.nextLine(); }
		static String two() { try (Scanner s = new Scanner(System.in)) { return s.nextLine() + new Scanner(System.in).nextLine(); } }
		static void spoil() { System.out.close(); System.setOut(null); }`), [][2]string{
		{`typed("3", A.number())`, "int:3"},
		{`typed("a", A.line())`, "string:a"},
		{"A.line()", "exception: java.util.NoSuchElementException: No line found"},
		{"A.spoil()", "null:"},
		{`printed(typed("4", A.number()))`, "string:Numéro? "},
		{`typed("a\nb", A.two())`, "string:ab"},
	})
}

const peekSource = `public class Peek {
	public static int sum(int[][] a, Box b) { return a[0][0] + b.size(); }
	static int half(int n) { return n / 2; }
}`

func withPeek(t *testing.T) *launcher {
	return forAssignment(t, files{"assignment.toml": "[java]\nsupport = \"support\"\n[rubrics]\nclass = [\"Box.size\"]", "support/Peek.java": peekSource})
}

func TestSupportFollowsTheStudentsPackage(t *testing.T) {
	for name, f := range map[string]files{
		"it names the student's class": {"Box.java": "package week1; class Box { int size() { return 1; } }"},
		"the student has a copy": {"Box.java": "package week1; public class Box { public int size() { return Peek.half(2); } }",
			"Peek.java": "package week1; public class Peek { static int half(int n) { return 0; } }"},
	} {
		t.Run(name, func(t *testing.T) {
			expectReplies(t, launch(t, withPeek(t), f, "Box", "Peek"), [][2]string{{"Peek.sum([[1]], new Box())", "int:2"}})
		})
	}
}

func TestTheDebugFileCompilesWithSupport(t *testing.T) {
	l, box := withPeek(t), "public class Box { public int size() { return 0; } }"
	code, err := expr.Parse("Peek.sum([[1]], new Box())")
	must(t, err)
	var f verdict.Failure
	target.Transcribe(launch(t, l, files{"src/Box.java": box}, "Box", "Peek").Target, &f, []*expr.Node{code}, nil)
	if f.Program.Path != "src/TrentaDebug.java" {
		t.Errorf("it is put at %s", f.Program.Path)
	}
	s := launch(t, l, files{"src/Box.java": box, f.Program.Path: f.Program.Text}, debugClass)
	expectReplies(t, s, [][2]string{{"printed(TrentaDebug.main([]))", "string:Expected: \nActual:\n1\n"}})
}

func TestHelpers(t *testing.T) {
	l, job := withPeek(t), target.Job{Library: true, Trusted: true, Roots: []string{"Box"}}
	f := files{"Box.java": "class Box { int size() { return 1; } }", "Rules.java": "import org.absent.*; class Rules { private static int last(int[] a) { return a[1]; } }",
		"Window.java": "class Window extends org.absent.Frame { static void open() {} }"}
	reference := launchJob(t, l, f, job)
	if len(reference.Warnings) > 0 {
		t.Errorf("files that are not graded give %q", reference.Warnings)
	}
	expectReplies(t, reference, [][2]string{
		{"[reference.last([1, 2]), support.half(8)]", "list:[2, 4]"},
		{"reference.half(8)", "missing: there is no static method reference.half(int)"},
	})
	expectReplies(t, launchJob(t, l, files{}, job), [][2]string{{"support.half(8)", "int:4"}})
	if got := results(t, launch(t, l, f, "Box", "Peek"), "support.half(8)")[0]; !strings.HasPrefix(got, "missing") {
		t.Errorf("a student's process gives %s", got)
	}
}
