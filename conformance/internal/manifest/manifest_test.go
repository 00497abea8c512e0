package manifest_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/manifest"
)

func TestMistakesNameTheirLine(t *testing.T) {
	const start = "game = \"pacman\"\nrubrics.board = [\"move\"]\n"
	for text, want := range map[string]string{
		"format = 2\nlater = 1\n":                 ":1: this folder has format 2",
		"title = \"A\"\n":                         ": there is nothing to grade",
		start + "[limits]\nseconds = 1\n":         `:4: unknown key "seconds" in [limits]; the keys are build_seconds,`,
		start + "pass = \"18\"\n":                 "it takes a whole number",
		start + "pass = 31\n":                     ":3: pass is 31",
		start + "title = “A”\n":                   "curly quotes",
		start + "[weights]\nmove = 1\nmov = 2\n":  `:5: unknown method "mov" in [weights]`,
		start + "[weights]\nmove = 0\n":           ":3: every method of a rubric has the weight 0",
		start + "[classes]\nMaze = \"my.Maze\"\n": `:4: "my.Maze" cannot be a class's name`,
		start + "[pins]\nturns = \"once\"\n":      `:4: unknown pin "turns"`,
		start + "[symbols]\nW = \"##\"\n":         ":4: in [symbols], each side is one ASCII character",
		start + "[[rules]]\nname = \"a b\"\n":     ":4: a rule needs a name without spaces",
		"rubrics.board = [\"move\"]\n[board]\nrows = [3, 2]\nsymbols = [{symbol = \" \", name = \"floor\"}]\n": ":3: rows must be [min, max]",
	} {
		if _, _, err := describe([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives the error %v, want %q", text, err, want)
		}
	}
}

func TestOver(t *testing.T) {
	decode := func(text string) *manifest.Manifest {
		m, err := manifest.Decode("assignment.toml", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		return m
	}
	base := decode(`pass = 18
uncounted = ["a", "c"]
rubrics = {class = ["a", "b", "c"], board = ["move"]}
weights = {a = 2, b = 3, c = 4}
limits = {call_seconds = 5, memory_mb = 64}
rules = [{name = "old", text = "Old."}]`)
	m := decode(`pass = 0
rubrics.class = ["a", "b"]
weights.b = 7
limits.call_seconds = 1
rules = [{name = "new", text = "New."}]`).Over(base)
	for claim, holds := range map[string]bool{
		"a value replaces the inherited one, even if it is 0": *m.Pass == 0,
		"each rubric is replaced or inherited by itself":      slices.Equal(m.Methods(), []string{"a", "b", "move"}),
		"weights merge, without those of lost methods":        maps.Equal(m.Weights, map[string]int{"a": 2, "b": 7}),
		"a lost method is no longer uncounted":                slices.Equal(m.Uncounted, []string{"a"}),
		"limits merge key by key":                             m.Limits == manifest.Limits{CallSeconds: 1, MemoryMB: 64},
		"rules add up, the inherited first":                   len(m.Rules) == 2 && m.Rules[0].Name == "old",
		"the base is unchanged":                               len(base.Weights) == 3 && base.Weights["b"] == 3,
	} {
		if !holds {
			t.Errorf("not true: %s; got %+v", claim, m)
		}
	}
}
