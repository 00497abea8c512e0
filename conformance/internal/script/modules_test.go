package script

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/fuzz"
)

func TestCollectionsAreComparedAsInPython(t *testing.T) {
	l := &Library{modules: []string{"life"}}
	for _, test := range []struct {
		reply, claim string
		holds        bool
	}{
		{"set:{1, 2}", "== {2, 1}", true},
		{"set:{1, 2}", "== {1}", false},
		{"set:{1}", "== {1, 2}", false},
		{"set:set()", "== set()", true},
		{"dict:{}", "== set()", false},
		{"list:[set()]", "== [set()]", true},
		{`dict:{"a": 1, "b": 2.0}`, `== {"b": 2, "a": 1}`, true},
		{`dict:{"a": 2, "b": 1}`, `== {"b": 2, "a": 1}`, false},
		{"list:[1, 2]", "== (1, 2)", false},
		{"list:[[1]]", "== [(1,)]", false},
		{"tuple:(null, true)", "== (None, True)", true},
		{"null:", "is None", true},
		{"bool:false", "== None", false},
	} {
		c, err := expr.ParseClaim("x " + test.claim)
		if err != nil {
			t.Fatal(err)
		}
		c.Operands[0] = l.Adapt(c.Operands[0], false)
		if m := Match(nil, c, ValueOf(fuzz.Reply{Text: test.reply}, false)); (m == nil) != test.holds {
			t.Errorf("%s %s: got the mismatch %v", test.reply, test.claim, m)
		}
	}
}

func TestCodeThatDoesNotFitTheKindIsRefused(t *testing.T) {
	python := &Library{modules: []string{"life"}, methods: []string{"life.step"}}
	for _, test := range []struct {
		library    *Library
		code, want string
	}{
		{&Library{}, "A.f((1, 2))", "write a [list]"},
		{&Library{}, "unchanged(A.f())", "<nil>"},
		{&Library{}, "A.f(set(), {1: 2})", "<nil>"},
		{&Library{}, "A.f(n=1)", "only Python has keyword arguments"},
		{python, "unchanged(Board({1: 2}))", "<nil>"},
		{python, "unchanged(1)", "unchanged takes a call"},
		{python, "step(1)", "write life.step(1)"},
		{python, `attribute(A, "x")`, "only for Java"},
	} {
		n, err := expr.Parse(test.code)
		if err == nil {
			err = test.library.Vet(n)
		}
		if !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%s: got %v, want %s", test.code, err, test.want)
		}
	}
}
