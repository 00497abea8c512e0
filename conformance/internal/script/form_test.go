package script

import (
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/engine"
)

func TestOnlyEqualSubjectsShareAForm(t *testing.T) {
	l, seen := &Library{}, map[*Form]string{}
	formOf := func(code string) *Form {
		n, err := expr.Parse(code)
		if err != nil {
			t.Fatal(err)
		}
		return l.FormOf(n)
	}
	long := strings.Repeat("a", maxFormKey)
	for _, code := range []string{`f(1)`, `f("1")`, `f(g(1), 2)`, `f(g(1, 2))`, `f("a", "b")`, `f("ab", "")`, `f("` + long + `")`, `f("` + long + `b")`} {
		f := formOf(code)
		if other, taken := seen[f]; taken {
			t.Errorf("%s has the form of %s", code, other)
		}
		seen[f] = code
		if len(code) < maxFormKey && formOf(code) != f {
			t.Errorf("%s has two forms", code)
		}
	}
}

func TestAFormKeepsARequestForEachChoiceOfItsWays(t *testing.T) {
	f := &Form{Families: []string{Show}}
	f.Keep(Selection{}, engine.Request{Name: "first"})
	f.Keep(Selection{Show: 2}, engine.Request{Name: "third"})
	for way, want := range []string{"first", "", "third"} {
		if r, found := f.Request(Selection{Show: way, Load: 1}); r.Name != want || found != (want != "") {
			t.Errorf("way %d has %q, want %q", way, r.Name, want)
		}
	}
}
