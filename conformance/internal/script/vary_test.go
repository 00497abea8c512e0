package script

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"github.com/trenta/trenta/conformance/internal/draws"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/games"
)

func TestVariationsKeepToTheWrittenValues(t *testing.T) {
	l := &Library{format: games.Named("invaders").Spec().Format, native: map[string]int{"count": 2}}
	maker := NewMaker(Maker{Library: l, Spec: &engine.Spec{Inputs: []string{"U", "D"}}}, nil)
	for _, test := range []struct {
		code  string
		reach Reach
		// Every variation matches all, and some variation matches some.
		all, some string
	}{
		{`f(1) + f(4)`, Near, `^f\([1-4]\) \+ f\([1-4]\)$`, `f\(3\) \+ f\(2\)`},
		{`f(30)`, Fair, `^f\(([12]?\d|3[0-2])\)$`, `f\(0\)`},
		{`f(0)`, Far, `^f\(\d+\)$`, `f\(\d\d\)`},
		{`f(-2, true, 0.5)`, Fair, `^f\(-?\d+, (true|false), \d+\.\d+\)$`, `f\(-1, false, `},
		{`f([[0, 1], [1, 0]])`, Fair, `^f\(\[\[[01], [01]\], \[[01], [01]\]\]\)$`, `\[\[1, 1\], \[1, 1\]\]`},
		{`f([[0, 1], [1, 0]])`, Far, `^f\([][01, ]+\)$`, `(\[[01], [01], [01]\](, )?){3}`},
		{`f("3R")`, Fair, `^f\("[3R]*"\)$`, `"33R"`},
		{`f(("a", 1), {"b": [2]}, n=1)`, Fair, `^f\(\("a", \d+\), \{("b": \[[\d, ]*\])?\}, n=\d+\)$`, `\[\].*n=7`},
		{`move("U")`, Near, `^move\("[UD]"\)$`, `"D"`},
		{`f("", [], null)`, Far, `^f\("", \[\], null\)$`, ``},
		{`typed("7", count([5], 1))`, Fair, `^typed\("7", count\((\[\], 0|\[\d+\], 1|\[\d+, \d+\], 2|\[\d+(, \d+){2,3}\], [34])\)\)$`, `, 2\)\)`},
	} {
		code, err := expr.Parse(test.code)
		if err != nil {
			t.Fatal(err)
		}
		c := &suite.Case{Body: []*suite.Statement{{Role: suite.Want, Claim: expr.Claim{Subject: l.Adapt(code, false)}}}}
		v, rng := maker.NewVarier(slices.Values([]*suite.Case{c}), nil), rand.New(rand.NewPCG(1, 0))
		v.Reach = test.reach
		all, some, found := regexp.MustCompile(test.all), regexp.MustCompile(test.some), false
		for range 500 {
			varied, _ := v.Vary(c, draws.New(rng), suite.Want)
			text := varied.Body[0].Subject.String()
			if !all.MatchString(text) {
				t.Fatalf("%s becomes %s, which does not match %s", test.code, text, all)
			}
			found = found || some.MatchString(text)
		}
		if !found {
			t.Errorf("no variation of %s matches %s", test.code, some)
		}
	}
}
