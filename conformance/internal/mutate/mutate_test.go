package mutate

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func changesOf(t *testing.T, file, text string, seed uint64) []Change {
	t.Helper()
	changes, err := Changes(fstest.MapFS{file: {Data: []byte(text)}, "notes.txt": {Data: []byte("1 + 2")}}, seed, false)
	if err != nil {
		t.Fatal(err)
	}
	return changes
}

func TestChanges(t *testing.T) {
	for _, test := range []struct {
		name, file, text string
		kind             Kind
		want             []string
	}{
		{"arithmetic", "A.java", `f(a * b, "-" + c); // d - e`, Operator, []string{`f(a + b, "-" + c); // d - e`}},
		{"long operators", "A.java", "n += f(v -> i++);", Operator, []string{"n += f(v -> i--);", "n -= f(v -> i++);", "n = f(v -> i++);"}},
		{"conditions", "A.java", "if (!a && b != c)", Condition, []string{"if (!a && b == c)", "if (!a || b != c)", "if (a && b != c)"}},
		{"type arguments", "A.java", "List<Cell> l = new ArrayList<>();", Condition, nil},
		{"bounds", "A.java", "while (i<n - 1)", OffByOne, []string{"while (i<=n - 1)", "while (i<n )"}},
		{"constants", "A.java", "f(-1, true, '7')", Constant, []string{"f(-0, true, '7')", "f(-1, false, '7')", "f(-2, true, '7')"}},
		{"names of one type", "A.java", "int f(int x, int y, char c) {\nreturn g(x, c);", Name, []string{"return g(y, c);"}},
		{"statements", "A.java", "import a.B;\n{\nint n = 1;\nn++; // why\nint[] m;\nf(n,\nn);\nif (a)\nf();\nreturn n;", Deletion, []string{" // why"}},
		{"C directives", "a.c", "#include <stdio.h>\nif (a < b)", OffByOne, []string{"if (a <= b)"}},
		{"Python text", "a.py", "'''a or b'''\nx = a // 2 or b  # c or d", Condition, []string{"x = a // 2 and b  # c or d"}},
		{"Python types", "a.py", "Row = list[int]\ndef f(a: Row, b: Row):\n    return a", Name, []string{"    return b"}},
		{"Java's main", "A.java", "class A {\n  void main() {\n    f(1);\n  }\n  int g() { return 4; }\n}", Constant,
			[]string{"  int g() { return 3; }", "  int g() { return 5; }"}},
		{"Python's main", "a.py", "if __name__ == '__main__':\n    f(1)\n\n    f(2)\nn = 4", Constant, []string{"n = 3", "n = 5"}},
		{"C's main", "a.c", "int main(void) {\n  return 1;\n}\nint n = 4;", Constant, []string{"int n = 3;", "int n = 5;"}},
		{"Python aliases", "a.py", "Row = list[int]", Deletion, nil},
		{"Python statements", "a.py", "if a:\n    b = 'c'\n    f(1,\n      g(2))", Deletion, []string{"    pass"}},
	} {
		var got []string
		for _, c := range changesOf(t, test.file, test.text, 1) {
			if c.Kind == test.kind {
				got = append(got, c.New)
			}
		}
		slices.Sort(got)
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestApplyKeepsOtherLines(t *testing.T) {
	const text = "{\r\n  f();\r\n}"
	changes := changesOf(t, "src/A.java", text, 1)
	if len(changes) != 1 {
		t.Fatalf("got %v, want one deletion", changes)
	}
	if got, want := changes[0].Apply(text), "{\r\n  \r\n}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := changes[0].Diff(), "--- a/src/A.java\n+++ b/src/A.java\n@@ -2 +2 @@\n-  f();\n+  \n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSeedOrdersAndKindsTakeTurns(t *testing.T) {
	text := "int a; int b;\n" + strings.Repeat("a = b * 2 < a ? 3 : 4;\n", 9)
	first := changesOf(t, "A.java", text, 1)
	if !slices.Equal(first, changesOf(t, "A.java", text, 1)) || slices.Equal(first, changesOf(t, "A.java", text, 2)) {
		t.Error("the order must depend on the seed, and on nothing else")
	}
	for i, c := range first[:2*len(kinds)] {
		if want := kinds[i%len(kinds)]; c.Kind != want {
			t.Errorf("change %d is of kind %s, want %s", i, c.Kind, want)
		}
	}
}
