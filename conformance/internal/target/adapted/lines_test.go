package adapted

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/fuzz"
)

func TestAnAdaptersLines(t *testing.T) {
	l := lines{start: marker + "token", accidents: []string{"Null"}}
	thrown := func(class string, unintended bool) wire.Message {
		return wire.Message{IsReply: true, Reply: fuzz.Reply{Fault: &fuzz.Fault{Kind: fuzz.Exception, Message: "no",
			Classes: []string{class, "Base"}, Where: []string{"f:1"}, Unintended: unintended}}}
	}
	for line, want := range map[string]wire.Message{
		"ok\ta\\tb":                              {IsReply: true, Reply: fuzz.Reply{Text: "a\tb"}},
		"printed\thello\\n":                      {Printed: "hello\n"},
		"stuck\tf:1\\ng:2":                       {Stuck: []string{"f:1", "g:2"}},
		"fault\texception\tno\tNull\\nBase\tf:1": thrown("Null", true),
		"fault\texception\tno\tOwn\\nBase\tf:1":  thrown("Own", false),
	} {
		got, own := l.Parse(l.start + line + "\n")
		if diff := cmp.Diff(want, got); !own || diff != "" {
			t.Errorf("%q: own %v, -want +got:\n%s", line, own, diff)
		}
		if _, own := l.Parse(marker + line + "\n"); own {
			t.Errorf("%q is taken for the adapter's without the token", line)
		}
	}
}
