package files

import (
	"cmp"
	"strings"
	"testing"
)

func TestFileNames(t *testing.T) {
	seen := map[string]string{}
	for _, name := range []string{"a", "A", "a b", "a_b", "è", "e\u0300", "..", "a/b", `a\b`, "con", "nul.x", "", strings.Repeat("x", 300), strings.Repeat("x", 301), Name("A")} {
		file := strings.ToLower(Name(name))
		if other, taken := seen[file]; taken || len(file) > 100 || strings.ContainsAny(file, `/\ `) || deviceName.MatchString(file) || file[0] == '.' {
			t.Errorf("%q is named %q; so is %q", name, file, cmp.Or(other, "nothing else"))
		}
		seen[file] = name
	}
	if got := Name("student-a_11"); got != "student-a_11" {
		t.Errorf("a plain name became %q", got)
	}
}
