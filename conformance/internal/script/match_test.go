package script

import (
	"testing"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/engine/games"
	"github.com/trenta/trenta/fuzz"
)

func TestMatch(t *testing.T) {
	java := func(text string) Value { return ValueOf(fuzz.Reply{Text: text}, false) }
	program := func(text string) Value { return ValueOf(fuzz.Reply{Text: text}, true) }
	thrown := ValueOf(fuzz.Reply{Fault: &fuzz.Fault{Kind: fuzz.Exception, Classes: []string{"IOException", "Exception"}}}, false)
	format := games.Named("invaders").Spec().Format
	for _, c := range []struct {
		claim string
		value Value
		holds bool
	}{
		{`== 2`, java("int:2"), true},
		{`== 2`, java("string:2"), false},
		{`== 2`, thrown, false},
		{`== 'a'`, java("string:a"), true},
		{`== null`, java("null:"), true},
		{`== 2.50`, java("double:2.5000001"), true},
		{`== 2.50`, java("double:2.51"), false},
		{`== 2.50`, program("2.5"), true},
		{`== [2.50, [1, "a"]]`, java(`list:[2.5, [1, "a"]]`), true},
		{`== [2.50, [1, "a"]]`, java(`list:[2.5, [1, "b"]]`), false},
		{`== [1]`, java(`list:["1"]`), false},
		{`== [2.50, "a", ""]`, program("2.5\ta"), true},
		{`== ["a"]`, program("a\tb"), false},
		{`!= 2.50`, java("double:2.5"), false},
		{`in 1, 2`, java("int:2"), true},
		{`is abstract Alien`, java("class:abstract Alien Object"), true},
		{`is abstract Alien`, java("class:concrete Alien Object"), false},
		{`is int not public static`, java("field:protected int"), true},
		{`is int not public static`, java("field:private static int"), false},
		{`distinct`, java("list:[1, 2, 1]"), false},
		{`throws Exception`, thrown, true},
		{`throws Error`, thrown, false},
		{`throws`, java("null:"), false},
		{`ends`, thrown, true},
		{`returns`, thrown, false},
		{`encodes "1|2|2A$"`, java("string:1|2|1A1A$"), true},
		{`shows "1|2|2A$"`, java("string:1|2|1A1 $"), false},
		{`pictures "2|2|2A$1 1G$"`, java("string:+--+\n|A A|\n|  G|"), true},
		{`pictures "2|2|2A$1 1G$"`, java("string:|  G|\n|A A|"), false},
		{`draws "a\nb"`, java("string:\r\na\r\nb\r\n"), true},
		{`draws "a\nb"`, java("string:a"), false},
		{`lists "1|1|1A$", "1|1|1 $"`, java("string:1|1|1A$\r\n\r\n1|1|1 $"), true},
		{`lists "1|1|1A$"`, java("string:1|1|1A$\n1|1|1A$\n"), false},
		{`lists`, java("null:"), false},
	} {
		claim, err := expr.ParseClaim("f() " + c.claim)
		if err != nil {
			t.Fatal(err)
		}
		if m := Match(format, claim, c.value); (m == nil) != c.holds {
			t.Errorf("%s of %q gives %+v; want it to hold: %v", c.claim, c.value, m, c.holds)
		}
	}
}
