package script

import (
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine/games"
)

const ways = `rubrics.class = ["Field(String)", "Field.text", "Field.draw", "Piece.draw"]
[java.ways]
"load(config)" = ['game = new Field(config)', 'game = new Field(rows, cols)']
"show()" = ['game.text()', 'encode(game.draw())']
"twice(n)" = 'n * 2'
`

func library(text string) (*Library, error) {
	m, err := manifest.Decode("assignment.toml", []byte(text))
	if err != nil {
		return nil, err
	}
	return NewLibrary(m, games.Named("invaders").Spec().Format, Header{}, func(string) bool { return true })
}

// statements returns what is left of a case on the alien's cell of a board one column wide.
func statements(body string) (string, error) {
	l, err := library(ways)
	if err != nil {
		return "", err
	}
	suites, err := suite.Read([]suite.Source{{Path: "a.txtar", Text: "method m\ncheck c\non b\ncells A\n" + body}})
	if err != nil {
		return "", err
	}
	c := suites[0].Checks[0].Cases[0]
	config, err := l.format.Parse("2|1|1 $1A$")
	if err != nil {
		return "", err
	}
	if err := l.VetVariables(c); err != nil {
		return "", err
	}
	maker := NewMaker(Maker{Library: l}, nil)
	s, err := maker.Make(c, config, maker.Cells(c, config)[0], nil)
	if AsSkip(err) != nil {
		return "skipped", nil
	} else if err != nil {
		return "", err
	}
	var lines []string
	for _, statement := range s.Statements {
		lines = append(lines, statement.String())
	}
	return strings.Join(lines, "; "), nil
}

func TestMake(t *testing.T) {
	for body, want := range map[string]string{
		"let n = twice(y)\nwant game.at(x, n) == symbol":         `game.at(0, 2) == "A"`,
		"given load(blank(1, 1))\nwant game.f()":                 `load("1|1|1 $"); show() shows "1|1|1 $"; game.f()`,
		`want game.f() == put(config, 0, row(config, "A"), "s")`: `game.f() == "2|1|1 $1s$"`,
		`want game.f() == drawing(config, ".")`:                  `game.f() == "...\n. .\n.A.\n..."`,
		"where cols > 1 && 10 / (cols - 1) > 2\nwant game.f()":   "skipped",
		`want game.f() == symbolAt(config, 1, 0)`:                "skipped",
		`want game.f() == column(config, "G")`:                   "skipped",
		`want game.f() == blank(1, 3, "A", "s")`:                 `game.f() == "1|3|1A1s1A$"`,
		`want game.f() == itemOf([4]) + len("è" * 3)`:            `game.f() == 7`,
		"want game.f() == itemOf([])":                            "skipped",
		"want game.f() == random(2, 1)":                          "skipped",
	} {
		if got, err := statements(body); err != nil || got != want {
			t.Errorf("%q gives %s, %v; want %s", body, got, err, want)
		}
	}
}

func TestMistakesInScripts(t *testing.T) {
	for body, want := range map[string]string{
		"want gmae.f()":                       "a.txtar:5: unknown variable gmae",
		"want rows == 2":                      "the statement asserts nothing",
		"want game.f() equals 2":              `unknown relation "equals"`,
		"want game.f() == game.g()":           "must be known before the submission runs",
		`want game.f() shows "text"`:          "is no configuration",
		"let n = game.f()\nwant game.f()":     "let names a constant",
		"where game.f()\nwant game.f()":       "where needs true or false",
		"want game.f() == split(game.text())": "split needs values that are known",
	} {
		if _, err := statements(body); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives the error %v, want %q", body, err, want)
		}
	}
}

func TestMistakesInWays(t *testing.T) {
	for way, want := range map[string]string{
		`"f()" = 'f()'`:          "assignment.toml:6: the way f(): f calls itself",
		`"f()" = 'g()'`:          "unknown function g",
		`"f()" = 'twice()'`:      "usage: twice(n)",
		`"f()" = 'n'`:            "unknown variable n",
		`"read(n)" = 'n'`:        "a name that no built-in function has",
		`"move(a, b)" = 'a + b'`: "the keys of these ways are",
	} {
		if _, err := library(ways + way); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives the error %v, want %q", way, err, want)
		}
	}
}

func TestWaysAreExpandedAndKnowTheirMethods(t *testing.T) {
	l, err := library(ways + "[classes]\nField = \"Board\"\n")
	if err != nil {
		t.Fatal(err)
	}
	got, err := l.Expand(expr.Apply(Load, expr.Text("2|1|1 $1A$")), Selection{Load: 1}, nil)
	if want := "game = new Board(2, 1)"; err != nil || got.String() != want {
		t.Errorf("the second way to load is %v, %v; want %s", got, err, want)
	}
	used := slices.Concat(l.UsedBy(Load, 0), l.UsedBy(Load, 1), l.UsedBy(Show, 1))
	if want := []string{"Field(String)", "Field.draw"}; !slices.Equal(used, want) {
		t.Errorf("the ways use %q, want %q", used, want)
	}
}
