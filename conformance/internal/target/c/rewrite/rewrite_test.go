package rewrite

import (
	"regexp"
	"strings"
	"testing"
)

func TestExport(t *testing.T) {
	const text = "static int n, m;\nstatic int other;\nstatic inline\nint f(int a[static 2]) { static int calls; }\nstatic int g();"
	const want = "       int n, m;\nstatic int other;\n             \nint f(int a[static 2]) { static int calls; }\nstatic int g();"
	if got := Export(text, map[string]bool{"n": true, "f": true, "calls": true}); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPlainSpaces(t *testing.T) {
	if got, want := PlainSpaces("char\u00a0*s = \"\u00a0\";"), "char  *s = \"\u00a0\";"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPruneKeepsLines(t *testing.T) {
	got := Prune("void cls(HANDLE h) {\n}\nint f() {}", map[string]bool{"f": true})
	if want := strings.Repeat(" ", 20) + "\n \nint f() {}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUnlucky(t *testing.T) {
	added := regexp.MustCompile(`typedef (.*) trenta_t; return .*__func__, (\d).*\)\);`)
	for text, want := range map[string]string{
		"static int f(int n) { if (n) return 1; }":         "static int f(int n) { if (n) return 1;  <int 0> }",
		"bool f(int n) { if (n) return (false); }":         "bool f(int n) { if (n) return (false);  <bool 1> }",
		"void *f() { /* } */ }":                            "void *f() { /* } */  <void * 0> }",
		"void f() { bool a, b = c, d ; static bool e; }":   "void f() { bool a = 1, b = c, d = 1 ; static bool e; }",
		"void f() { bool ok; if (ok == 1) ok = false; }":   "void f() { bool ok = 0; if (ok == 1) ok = false; }",
		"void f() { struct S { int n; bool b; } s{}; }":    "",
		"int main() {} int &g() {} auto h() {}":            "",
		"#define EACH for (;;) {\nint f() { EACH } g(); }": "",
	} {
		if want == "" {
			want = text
		}
		if got := added.ReplaceAllString(Unlucky(text, false), "<$1 $2>"); got != want {
			t.Errorf("%q becomes %q, want %q", text, got, want)
		}
	}
}
