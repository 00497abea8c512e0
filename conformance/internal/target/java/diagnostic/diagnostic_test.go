package diagnostic

import (
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	const line = "\t/* 😀è */ l.getFirst();"
	errs := Parse("my src/A.java:2: error: cannot find symbol\n" + line + "\n" + strings.Repeat(" ", 12) + "^\n" +
		"  symbol:   method getFirst()\n  location: variable l of type List<String>\nB.java:1: error: ';' expected\nint\n   ^\n2 errors\n")
	if len(errs) != 2 {
		t.Fatalf("got %+v", errs)
	}
	if got := errs[0].String() + " | " + errs[1].String(); got != "my src/A.java:2: cannot find symbol: method getFirst() | B.java:1: ';' expected" {
		t.Errorf("got %s", got)
	}
	if text := "class A {\n" + line; text[errs[0].Offset(text):] != ".getFirst();" {
		t.Errorf("the error is at %q", text[errs[0].Offset(text):])
	}
}

func TestLater(t *testing.T) {
	for _, c := range []struct {
		e         Error
		jdk, want int
	}{
		{Error{Symbol: "method getFirst()", Location: "variable l of type List<String>"}, 17, 21},
		{Error{Symbol: "method getFirst()", Location: "variable l of type List<String>"}, 21, 0},
		{Error{Symbol: "method getFirst()", Location: "class Army"}, 17, 0},
		{Error{Symbol: "method toList()", Location: "interface Stream<T>"}, 11, 16},
		{Error{Symbol: "variable IO", Location: "class Main"}, 21, 25},
		{Error{Source: "case Gun g -> 1;"}, 17, 21},
		{Error{Source: "case LEFT -> 1;"}, 17, 0},
		{Error{Source: "case LEFT -> 1;"}, 11, 14},
		{Error{Source: "int record = 1"}, 11, 0},
	} {
		if _, got := c.e.Later(c.jdk); got != c.want {
			t.Errorf("%+v on %d: got %d, want %d", c.e, c.jdk, got, c.want)
		}
	}
}
