package bundle

import (
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/testdata/testenv"
)

func TestChooseJDK(t *testing.T) {
	for _, c := range []struct {
		site               string
		named, local, want int
		says               string
	}{
		{"gradescope", 0, 21, 21, "JDK 21"},
		{"gradescope", 25, 17, 25, "JDK 25"},
		{"gradescope", 0, 0, 17, "JDK 17"},
		{"gradescope", 0, 23, 25, "lacks your 23"},
		{"gradescope", 0, 26, 25, "lacks your 26"},
		{"gradescope", 23, 23, 0, "one of 11 17 21 25"},
		{"github", 0, 23, 23, "JDK 23"},
		{"github", 8, 17, 0, "from 11 on"},
		{"classroom50", 21, 17, 21, `"java": "21"`},
	} {
		got, note, err := sites()[slices.Index(Sites(), c.site)].chooseJDK(c.named, c.local)
		if err != nil {
			note = err.Error()
		}
		if got != c.want || !strings.Contains(note, c.says) {
			t.Errorf("%+v: got %d and %q", c, got, note)
		}
	}
}

func TestAnOlderJDKDoesNotGrade(t *testing.T) {
	if err := checkJDK(11); err != nil {
		testenv.SkipUnlessCI(t, err)
	}
	if err := checkJDK(999); err == nil || !strings.Contains(err.Error(), "the bundle is for JDK 999") {
		t.Errorf("got %v", err)
	}
}
