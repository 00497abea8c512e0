package manifest

import (
	"fmt"
	"strings"
	"testing"
)

func TestMarkingKeys(t *testing.T) {
	base, err := Decode("base.toml", []byte("[rubrics]\nboard = ['move']\n"+
		"[manual]\nshare = 0\nonly_passed = true\ncriteria = [{name = 'design'}, {name = 'style', weight = 3}]"))
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"":                     "0 false []",
		"[manual]\nshare = 40": "40 true [{design  1} {style  3}]",
		"[manual]\nshare = 40\nonly_passed = false\ncriteria = [{name = 'oral'}]": "40 false [{oral  1}]",
		"[manual]\nshare = 140":                        "a.toml:2: share is 140",
		"[manual]\nshare = 10\ncriteria = []":          "nothing to mark by hand",
		"[manual]\ncriteria = [{name = 'Comment'}]":    `already has a column "Comment"`,
		"[[hand_in]]\ncost = 2":                        "exactly one of require, flat, head and forbid",
		"[[hand_in]]\nflat = true\ncost = -2":          "a.toml:3: rule 1 of [[hand_in]]: cost is",
		"[[hand_in]]\nflat = true\nfiles = ['*.java']": "files goes with head",
		"[[hand_in]]\nhead = '(x'":                     "missing closing )",
		"[[hand_in]]\nrequire = ['[a']":                `"[a" is not a pattern`,
	} {
		own, err := Decode("a.toml", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		m := own.Over(base)
		got := fmt.Sprint(m.Manual.InForce())
		if err := m.Check(); err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}
