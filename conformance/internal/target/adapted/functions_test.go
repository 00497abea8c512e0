package adapted

import (
	"testing"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/wire"
)

func TestAnAdapterAsksOnlyForValuesThatGoBackIntoTheSubmission(t *testing.T) {
	for code, want := range map[string]struct {
		sent string
		asks bool
	}{
		`g.fill(part("1|2|1a1b$", 1), cells("1|2|1a1b$"))`: {`g.fill(2, [["a", "b"]])`, false},
		`g.tick(); encode(unframe(g.draw()), g.score)`:     {`g.tick(); ["trenta:encode", ["trenta:unframe", g.draw()], "" + g.score]`, false},
		`g.set(part(g.text(), 3))`:                         {`g.set(part(g.text(), 3))`, true},
	} {
		n, err := expr.Parse(code)
		if err != nil {
			t.Fatal(err)
		}
		if sent := lower(n).String(); sent != want.sent || asks(Eval(n)) != want.asks {
			t.Errorf("%s is sent as %s, and asks: %v; want %v", code, sent, asks(Eval(n)), want)
		}
	}
}

func TestDeferredCallsAreFinishedInTheReply(t *testing.T) {
	for reply, want := range map[string]string{
		`["trenta:encode", ["trenta:unframe", "###\n#a#\n###"], "7"]`: `1|1|7|1a$`,
		`list:["trenta:part", "1|200", 1]`:                            `int:200`,
		`list:["trenta:cells", "1|1|1a$"]`:                            `list:[["a"]]`,
		"[\"trenta:encode\", \"\x00\x1b\"]":                           "1|2|1\x001\x1b$",
		`list:["other", 1]`:                                           `list:["other", 1]`,
		`["trenta:encode", ["trenta:unframe", null]]`:                 `null is no board`,
		`["trenta:encode", a Board]`:                                  `it gave an object in the place of text: ["trenta:encode", a Board]`,
	} {
		got := finishReply(reply)
		if got.Fault != nil {
			got.Text = got.Fault.Message
		}
		if got.Text != want {
			t.Errorf("%q becomes %q, want %q", reply, got.Text, want)
		}
	}
}

func TestAnAskedFunctionIsAnsweredWithCode(t *testing.T) {
	got, err := answerFunction(wire.Call{Method: "!unframe", Arguments: `list:["###\n#a#\n###"]`})
	if want := "eval\tstring\ta\\n\t0"; got != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
