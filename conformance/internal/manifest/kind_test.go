package manifest

import (
	"fmt"
	"strings"
	"testing"
)

func TestKinds(t *testing.T) {
	const rubric = "[rubrics]\nclass = ['f']\n"
	const java = "[java]\nsupport = 'given'\nways = {load = 'A.f()'}\n"
	const python = "[python]\nmodules = ['life']\nsupport = 'lib'\n[python.ways]\nshow = 'life.g()'\n"
	for _, test := range []struct{ name, base, own, want string }{
		{"none", "", "", "java  map[]"},
		{"inherited", python, "", "python lib map[show:life.g()]"},
		{"added to", python, "[python.ways]\nmove = 'life.h()'", "python lib map[move:life.h() show:life.g()]"},
		{"changed", java, "[python]\nmodules = ['life']", "python  map[load:A.f()]"},
		{"two", "", java + python, "own:4: there are both [java] and [python]"},
		{"no module", "", "[python]", "own:1: [python] needs the modules"},
		{"file for module", "", "[python]\nmodules = ['life.py']", `own:2: "life.py" cannot be a module's name`},
		{"unknown key", "", "[python]\nmodule = 1", `own:2: unknown key "module" in [python]; the keys are allowed, install, modules, support, ways`},
	} {
		t.Run(test.name, func(t *testing.T) {
			base, err := Decode("base", []byte(rubric+test.base))
			if err != nil {
				t.Fatal(err)
			}
			m, err := Decode("own", []byte(test.own))
			if err == nil {
				m = m.Over(base)
				err = m.Check()
			}
			got := fmt.Sprint(err)
			if err == nil {
				got = fmt.Sprint(m.Kind().Table, " ", m.Kind().Support, " ", m.Kind().Ways)
			}
			if !strings.HasPrefix(got, test.want) {
				t.Errorf("got %s, want %s", got, test.want)
			}
		})
	}
}
