package cheader

import (
	"strings"
	"testing"
)

func TestVariables(t *testing.T) {
	for text, want := range map[string]string{
		"extern int d, board[N + 1][f(2)];":                           "extern d, extern board",
		"static const int dx[] = {1, 2}, n = 2; const char *name;":    "const table dx, const n, name",
		"struct P; struct Q { int no; }; enum E { A, B }; int f();":   "",
		"enum class W : int { A }; class C : public B {}; using N;":   "",
		"struct P { int no; } p, *q; struct P r; enum { A } e;":       "p, q, r, e",
		"typedef int T; int (*hook)(int); int f() { int no; } T t;":   "t",
		"extern std::map<int, int> seen; std::vector<int> v{1, 2};":   "extern seen, v",
		"namespace n { int no; } using namespace std; char *const p;": "const p",
	} {
		var got []string
		for _, v := range Variables(text) {
			mark := func(is bool, word string) string { return map[bool]string{true: word + " "}[is] }
			got = append(got, mark(v.Extern, "extern")+mark(v.Const, "const")+mark(v.IsTable, "table")+v.Name)
		}
		if got := strings.Join(got, ", "); got != want {
			t.Errorf("%q has the variables %q, want %q", text, got, want)
		}
	}
}

func TestReach(t *testing.T) {
	g := NewGraph("#define AT(x) cell(x)\nint unused(void); int a(void) { return b(); /* c() */ }", "int b(void) { return AT(1); }\n"+
		"int c(void) { return a(); } int (*hook)(void) = d;")
	for name, want := range map[string]bool{"b": true, "cell": true, "c": false, "d": false} {
		if g.Reach("a")[name] != want {
			t.Errorf("that a reaches %s is not %v", name, want)
		}
	}
	if rest := g.Reach(Elsewhere); !rest["d"] || rest["unused"] {
		t.Errorf("the rest of the code reaches %v", rest)
	}
}

func TestUsesGlobal(t *testing.T) {
	for text, want := range map[string]bool{
		"int f(int i) { return i>n; }":                  true,
		"void f(void) { int i = n; g(i, n); }":          true,
		"int f(int *a, int n) { return a[n]; }":         false,
		"int f(P *p) { return p->n + p[1].n + p->an; }": false,
		"void f(void) { int i = 0, *n; n = &i; }":       false,
	} {
		if got := Scan(text)[0].UsesGlobal(text, "n"); got != want {
			t.Errorf("that %q uses the global n is %v", text, got)
		}
	}
}
