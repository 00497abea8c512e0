package javalex

import (
	"fmt"
	"slices"
	"testing"
)

func TestCodeLeavesOutCommentsAndQuotedText(t *testing.T) {
	for text, want := range map[string]string{
		"a /* b */ c // d\ne":           "a c e",
		`f("x\" }", '"', '\'');`:        "f( , , );",
		"s = \"\"\"\n \" } \n\"\"\"; t": "s = ; t",
		"s = \"never closed\nint n;":    "s = int n;",
		"a /* never closed":             "a",
	} {
		if got := Code(text); got != want {
			t.Errorf("Code(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestWordsResolveEscapes(t *testing.T) {
	got, want := Words(`Citt\u00e0 però$1 = 0x1F; // no`), []string{"Città", "però$1", "0x1F"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestContains(t *testing.T) {
	for text, want := range map[string]bool{
		"void /* */ main\n(": true, "// void main(": false, `"void main("`: false, "void mainly(": false, "void main": false,
	} {
		if got := Contains(Tokens(text), "void", "main", "("); got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestRenameTakesWholeWordsEverywhere(t *testing.T) {
	got := Rename(`/** A Gun… */ Gun GunShot = new Gun("Gun"); Ship s;`, map[string]string{"Gun": "Ship", "Ship": "Gun"})
	if want := `/** A Ship… */ Ship GunShot = new Ship("Ship"); Gun s;`; got != want {
		t.Errorf("got %s", got)
	}
}

func TestMethods(t *testing.T) {
	var got []string
	for _, m := range Methods(Tokens(`void main() {} @A(b = 1) class C { int[] a = {1}; Runnable r = () -> { f(); }; static { g(); }
		@A({"x"}) <T> C(Map<T, T> m, int n) throws E { if (a) { } } abstract void none(); record R(int n) { int get() { return n; } }
		void open() {`)) {
		got = append(got, fmt.Sprintf("%s.%s/%d %d", m.Class, m.Name, m.Arity, len(m.Body)))
	}
	if want := []string{".main/0 2", "C.C/2 8", "C.get/0 5"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
