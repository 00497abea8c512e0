package cheader

import (
	"strings"
	"testing"
)

func TestDeclared(t *testing.T) {
	for text, want := range map[string]string{
		"int f(void); char *g(int a[3][3],\n int n);":                         "int f(void); char *g(int a[3][3], int n)",
		"/* int no(); */ // int no();\n#define X(a) \\\n int no();\nint f();": "int f(void)",
		"#ifdef __cplusplus\nextern \"C\" {\n#endif\nextern int f(int);\n}":   "int f(int)",
		"typedef int F(int); int (*hook)(int); int n = g(1); int main();":     "",
		"struct P { int no(); }; struct P f(struct P *p);":                    "struct P f(struct P *p)",
		"void each(int (*f)(int, int), int n); int log(char *, ...);":         "void each(int (*f)(int, int), int n)",
		"std::vector<int> f(std::map<int, int> m, char c = ';') noexcept;":    "std::vector<int> f(std::map<int, int> m, char c) noexcept",
		"template <class T> T no(T); void P::no() {} int f(); int f() {}":     "int f(void)",
	} {
		var heads []string
		for _, f := range Declared(text) {
			heads = append(heads, f.Head())
		}
		if got := strings.Join(heads, "; "); got != want {
			t.Errorf("%q declares %q, want %q", text, got, want)
		}
	}
}
