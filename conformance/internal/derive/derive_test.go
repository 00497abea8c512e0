package derive

import (
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/outline"
)

// casesOf returns what is written for a method of a source in a language with braces, with no reference to ask.
func casesOf(t *testing.T, file, source, method string) string {
	t.Helper()
	o, err := outlineOf(t.Context(), map[string]string{file: source})
	if err != nil {
		t.Fatal(err)
	}
	d := &drafter{Outline: o}
	d.prepare()
	i := slices.IndexFunc(o.Functions, func(f *outline.Function) bool { return f.Method == method })
	if i < 0 {
		return "not public"
	}
	f := o.Functions[i]
	written, _ := d.examples(f)
	return f.LeftOut + strings.Join(written, "") + d.drawn(f, ranges{top: wideTop, wide: true})
}

func TestWhatIsDrawn(t *testing.T) {
	const stack = `class Stack { private int[] items = new int[9]; private int n = 0;
		void push(int x) { items[n++] = x; }
		int pop() { if (n == 0) throw new IllegalStateException("empty"); return items[--n]; }
		int size() { return n; }
		private int hidden() { return 1; } }`
	for _, c := range []struct{ name, file, source, method, want string }{
		{"a constant", "A.java", "class A { static boolean adult(int age) { return age >= 18; } }", "A.adult", "18 + random(-1, 1)"},
		{"a tested sign", "A.java", "class A { static int f(int n) { return n < 0 ? 0 : n; } }", "A.f", "random(-3, 9)"},
		{"a place in a grid", "A.java", "class A { static int at(int[][] g, int x, int y) { return g[y][x]; } }", "A.at",
			"let x = random(0, width - 1)\nlet y = random(0, height - 1)\n"},
		{"a word", "A.java", `class A { static int f(String way) { return way.equals("up") ? 1 : way.equals("down") ? -1 : 0; } }`, "A.f",
			`oneOf("up", "down")`},
		{"an enum", "A.java", "class A { enum Way { UP(1), DOWN(2); } static int f(Way w) { return 1; } }", "A.f", `oneOf("UP", "DOWN")`},
		{"an example", "A.java", "class A { /** f(new int[] {4, 5}) is 9. */ static int f(int[] a) { return 9; } }", "A.f", "want A.f([4, 5])\n"},
		{"an unknown type", "A.java", "class A { static int f(Runnable r) { return 1; } }", "A.f", "let r = TODO  #"},
		{"chance", "A.java", "class A { static double g() { return Math.random(); } static double f() { return g(); } }", "A.f", "it uses Math"},
		{"an observer", "Stack.java", stack, "Stack.size", "step given stack.pop()\nstep stack.size()\n"},
		{"an exception", "Stack.java", stack, "Stack.pop", "step stack.pop() or throws IllegalStateException\n"},
		{"a class without state", "A.java", "class A { void clear(int[] a) { a[0] = 0; } }", "A.clear", "do new A().clear(aAfter)\n"},
		{"a private method", "Stack.java", stack, "Stack.hidden", "not public"},
		{"a length", "a.c", "int dot(const int *a, const int *b, size_t n) { return a[n] * b[n]; }", "dot", "listOf(random(-3, 9), n, n))\nwant dot(a, b, n)"},
		{"a change in place", "a.c", "void clear(int a[], int n) { a[0] = n; }", "clear", "given aAfter = a\ndo clear(aAfter, n)\nwant aAfter\n"},
		{"room for a result", "a.c", "void copy(char *out, const char *s) { out[0] = s[0]; }", "copy", "given outAfter = buffer(128)\n"},
		{"a fixed size", "a.c", "#define N 3\ntypedef int Board[N][N];\nint f(Board b) { return b[0][0]; }", "f", ", 3, 3), 3, 3)"},
		{"a sorted array", "a.c", "// Looks in a sorted array.\nint f(const int *a, int n) { return a[n - 1]; }", "f", "sorted(listOf("},
		{"a struct", "a.c", "typedef struct { int x, y; } P;\nint f(P p) { return p.x; }", "f", "want f(new P("},
		{"globals", "a.c", "int n = 0;\nvoid add(int x) { n += x; }\nint sum(void) { return n; }", "add", "step sum()\n"},
		{"a static function", "a.c", "static int g(void) { return 1; }\nint f(void) { return g(); }", "g", "not public"},
		{"printing", "a.cpp", "void f(const std::vector<bool> &v) { std::cout << v[0]; }", "f", "want printed(f(v))"},
	} {
		if got := casesOf(t, c.file, c.source, c.method); !strings.Contains(got, c.want) {
			t.Errorf("%s: want %q in\n%s", c.name, c.want, got)
		}
	}
}

func TestFirstSentence(t *testing.T) {
	for doc, want := range map[string]string{
		"Adds 1.5 to\nit. Then more.": "Adds 1.5 to it.", "Counts\n@param n how many": "Counts", "Sums\n\n>>> f(1)": "Sums", ">>> f(1)\n1": "",
	} {
		if got := firstSentence(doc); got != want {
			t.Errorf("%q: got %q, want %q", doc, got, want)
		}
	}
}
