package wire

import (
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/fuzz"
)

func TestParseReply(t *testing.T) {
	const debugging = "debugging"
	for line, want := range map[string]string{
		"ok\n":                "ok:",
		"ok\t1|1|1 $\r\n":     "ok:1|1|1 $",
		"\uFEFFok\ta\tb\n":    "ok:a\tb",
		`ok` + "\t" + `a\nb\`: "ok:a\nb\\",
		"ok\ttrailing \n":     "ok:trailing ",
		"error\tno gun\n":     string(fuzz.Error),
		"error":               string(fuzz.Error),
		"missing\n":           string(fuzz.Missing),
		"ok 1|1|1 $\n":        debugging,
		"okay\n":              debugging,
		"\n":                  debugging,
	} {
		got := debugging
		if reply, ok := ParseReply(line); reply.Fault != nil {
			got = string(reply.Fault.Kind)
		} else if ok {
			got = "ok:" + reply.Text
		}
		if got != want {
			t.Errorf("%q is read as %q, want %q", line, got, want)
		}
	}
}

// FuzzLine checks that any fields go through one line unchanged, and that any line can be read.
func FuzzLine(f *testing.F) {
	f.Add("3|5|4 1R$1 2A2 $2 1G2 $", "")
	f.Add("a\tb\r\n", `\t\`)
	f.Add("error\t\xff", "\uFEFFok")
	f.Fuzz(func(t *testing.T, a, b string) {
		line := string(AppendLine(nil, "ok", a, b))
		if strings.IndexAny(line, "\r\n") != len(line)-1 {
			t.Fatalf("%q is not one line", line)
		}
		for _, line := range []string{line, strings.TrimSuffix(line, "\n") + "\r\n"} {
			if r := ParseRequest(line); r.Name != "ok" || !slices.Equal(r.Args, []string{a, b}) {
				t.Errorf("%q is read as the request %q", line, r)
			}
			if r, ok := ParseReply(line); !ok || r.Fault != nil || r.Text != a+"\t"+b {
				t.Errorf("%q is read as the reply %+v", line, r)
			}
		}
		first := ParseRequest(a).Name
		if _, ok := ParseReply(a); ok != (first == "ok" || first == "error" || first == "missing") {
			t.Errorf("%q starts with the field %q, and is a reply: %v", a, first, ok)
		}
	})
}
