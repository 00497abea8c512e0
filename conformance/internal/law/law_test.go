package law_test

import (
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/law"
	"github.com/trenta/trenta/engine/pacman"
)

func TestLaws(t *testing.T) {
	format, err := pacman.New().Spec().Format.Respell(map[byte]byte{'W': '#'})
	if err != nil {
		t.Fatal(err)
	}
	before, _ := format.Parse("1|4|0|0|3|1X1d1#1P$")
	after, _ := format.Parse("1|4|0|10|3|1 1X1#1P$")
	for condition, want := range map[string]string{
		`after.score >= before.score && input == "R"`:                                 "",
		`after.score - before.score == 10 * (before.count("dP") - after.count("dP"))`: "",
		`(before.at(x, y) == "#") == (after.at(x, y) == "#")`:                         "",
		`after.at(-1, 0) == "" && after.cols == 4`:                                    "",
		`after.lives < before.lives`:                                                  "after.lives < before.lives must hold, but after.lives is 3, before.lives is 3",
		`after.at(x, y) != "P"`:                                                       `x is 3, y is 0, after.at(x, y) is "P"`,
		`after.coins > 0`:                                                             "cannot use after.coins; it has after.cols, after.lives",
		`after.size() > 0`:                                                            "cannot use after.size()",
		`after.count("W") > 0`:                                                        "no symbol 'W'",
		`after.score`:                                                                 "it gives 10, not true or false",
		`1 / before.score > 0`:                                                        "division by zero",
	} {
		got := ""
		l, err := law.Compile(condition, format)
		if err == nil {
			got, err = l.Check(before, "R", after)
		}
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", condition, got, want)
		}
	}
}
