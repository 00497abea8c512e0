package assignment

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
)

// edition loads an edition of Space Invaders.
func edition(t *testing.T, text string) (*Assignment, []*suite.Suite, error) {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, ManifestFile), []byte("extends = \"invaders\"\n"+text), 0o600); err != nil {
		t.Fatal(err)
	}
	a, err := Load(os.DirFS("../../assignments"), dir)
	if err != nil {
		return nil, nil, err
	}
	suites, err := a.Suites()
	return a, suites, err
}

func TestMistakesInAnEdition(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"[methods]\nwrite = \"to disk\"", `:3: "write" in [methods]: write a line such as`},
		{"[methods]\n\"setPosition(x, y)\" = \"put(y)\"", "both sides must list the same arguments"},
		{"[methods]\n\"setPosition(x, y)\" = \"put(y, y)\"", "both sides must list the same arguments"},
		{"[methods]\n\"Gun(x, r, c)\" = \"Cannon(r, c, x)\"", "rename a class under [classes]"},
		{"[methods]\n\"Gun(x, y)\" = \"Gun(y, x)\"", "no suite or way uses this constructor; they use Gun(_, _, _)"},
		{"[methods]\n\"BattleField.wirte\" = \"save\"", "no suite or way uses this method; they use allAlienCanMove(),"},
		{"[methods]\n\"Field.write\" = \"save\"", "unknown class Field"},
		{"[methods]\n\"BattleField.write\" = \"reload\"", "already uses a method that is called reload"},
		{"[attributes]\n\"Alien.direction\" = \"way\"\n\"Shot.direction\" = \"aim\"", `cannot tell it from "Shot.direction"`},
		{"[attributes]\n\"x(a)\" = \"col(a)\"", `write a line such as "Maze.score"`},
		{"[restrict]\nrows = [9, 3]", ":3: rows must be [min, max]"},
		{"[restrict]\nmax = { B = 1 }", `"B" in [restrict] is not one of this edition's symbols`},
		{"[restrict]\nwhere = { A = \"left\" }", `unknown place "left"`},
		{"drop = [\"move/none\"]", `there is no inherited check "move/none"`},
	} {
		if _, _, err := edition(t, c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q gives the error %v, want %q", c.text, err, c.want)
		}
	}
}

func TestAnEditionTellsItsChanges(t *testing.T) {
	a, suites, err := edition(t, `drop = ["structure/hidden-state"]
[methods]
"BattleField.getBattleFieldElement(x, y)" = "at(y, x)"
[attributes]
"Alien.direction" = "way"
[restrict]
rows = [2, 9]
max = { R = 0 }
where = { A = "not-bottom" }
`)
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{
		"The method `BattleField.getBattleFieldElement(x, y)` becomes `at(y, x)`.",
		"The attribute `direction` becomes `way`, in every class but `BattleField`.",
		"In graded boards `rows` is from 2 to 9.", `at most 0 of "R"`, `each "A" starts above the bottom row`,
	} {
		if !strings.Contains(a.Handout(), line) {
			t.Errorf("the handout does not say %q", line)
		}
	}
	for text, legal := range map[string]bool{"2|1|1A$1G$": true, "1|1|1G$": false, "2|1|1R$1G$": false, "2|1|1 $1A$": false} {
		_, err := a.Spec.Format.Parse(text)
		if excluded := a.Manifest.Restrict.Excludes(a.Spec.Format, text); (err == nil) != legal || excluded == legal {
			t.Errorf("%s gives the error %v, and is excluded: %v", text, err, excluded)
		}
	}
	for _, s := range suites {
		if slices.ContainsFunc(s.Checks, func(c *suite.Check) bool { return c.Name == "hidden-state" }) {
			t.Errorf("%s still has the dropped check", s.Name)
		}
	}
}

func TestAChangedMethodLeavesTheSharedSequences(t *testing.T) {
	for text, want := range map[string]bool{"": true, `drop = ["field-write/appends"]`: false} {
		_, suites, err := edition(t, text)
		if err != nil {
			t.Fatal(err)
		}
		called := false
		for c := range suite.Cases(suites) {
			called = called || slices.ContainsFunc(c.Body, func(s *suite.Statement) bool { return s.Of == "BattleField.write" })
		}
		if called != want {
			t.Errorf("with %q, sequences call write: %v, want %v", text, called, want)
		}
	}
}

func TestAnUnknownSymbolStaysUnknownInAnEdition(t *testing.T) {
	a, _, err := edition(t, "[symbols]\nA = \"B\"\nG = \"?\"\n")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := script.Respell(a.Spec.Format, "1|4|1A1B1G1x$"), "1|4|1B1!1?1x$"; got != want {
		t.Errorf("the board is %s, want %s", got, want)
	}
}
