package expr

import (
	"strings"
	"testing"
)

func fold(text string) (*Node, error) {
	n, err := Parse(text)
	if err != nil {
		return nil, err
	}
	return Scope{Values: map[string]*Node{"cols": Number(1), "x": Number(7)}}.Fold(n)
}

func TestFold(t *testing.T) {
	for text, want := range map[string]string{
		`1 + 2 * 3 - 7 / 2 % 2`:   "6",
		`-(1 - 3)`:                "2",
		`"a" + 1 + char("b")`:     `"a1b"`,
		`"is " + null + [1]`:      `"is null[1]"`,
		`!(1 < 2) || 2 >= 2`:      "true",
		`true && 2 <= 1`:          "false",
		`game.get(x + 1) - 1`:     "game.get(8) - 1",
		`grid(x, 2, game.at(x))`:  "grid(7, 2, game.at(x))",
		`pick(x, 1, 1 / 0, 7, 2)`: "2",
		`pick(x, 1, 2, 3)`:        "3",

		`cols > 1 && 10 / (cols - 1) > 2`:         "false",
		`cols == 1 || 10 / (cols - 1) > 2`:        "true",
		`cols > 1 && 1 / 0 > 2 && 1 % 0 > 2`:      "false",
		`cols > 1 && 10 / (cols - 1) > 2 || true`: "true",

		`2.50 == 2.5`:                   "true",
		`2.50 != 2.5`:                   "false",
		`2.0 == 2`:                      "true",
		`2.5 == "2.5"`:                  "false",
		`[1.0, [2.50]] == [1, [25e-1]]`: "true",
		`[1] == [1, 1]`:                 "false",
		`char("a") == "a"`:              "true",
		`pick(2.5, 2.50, "a", "b")`:     `"a"`,
		`2.5 < 3`:                       "true",
		`1.5 + 1.5`:                     "3.0",
		`7 / 2.0`:                       "3.5",
		`9223372036854775807 * 10 + 1`:  "92233720368547758071",
		`m.f(x, goal=1 + 1)(x)`:         "m.f(7, goal=2)(7)",
		`a[x][0] = x`:                   "a[7][0] = 7",
		`[1, x][-1] + {"a": 2}["a"]`:    "9",
		`x in [1] + [7] && "b" in "abc" && !(2 in {1: 2})`: "true",
		`"ab" < "b"`: "true",
		`"ab" * 2`:   `"abab"`,
		`[1][x]`:     "[1][7]",
		`5.5 % 2`:    "1.5",
	} {
		if got, err := fold(text); err != nil || got.String() != want {
			t.Errorf("%s gives %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		`cols == 1 && 1 / 0 > 2`: "division by zero",
		`1.5 / 0`:                "division by zero",
		`1e308 * 10`:             "too large",
		`1 && true`:              "&& needs true or false, not 1",
		`!2`:                     "! needs true or false",
		`"a" / 2`:                `"a" is not a number`,
		`"a" * -1`:               "cannot be repeated",
		`game.rows() * 2`:        "only + and -",
		`pick(1, 2, 3)`:          "pick has no result for 1",
		`f(1 2)`:                 `expected "," or ")", found "2"`,
		`Gun = 1`:                "cannot assign to Gun",
		`f(a=1, 2)`:              "must come before the arguments that have one",
		`game.`:                  "expected a name, found the end",
		`1 2`:                    `did not expect "2"`,
		strings.Repeat("(", 200): "nested more than 100 deep",
	} {
		if _, err := fold(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s gives the error %v, want %q", text, err, want)
		}
	}
}

func TestParseClaim(t *testing.T) {
	for _, c := range []struct{ text, subject, relation, operands string }{
		{`game.move()`, "game.move()", "", ""},
		{`e.getX() - 1 == x+1`, "e.getX() - 1", "==", "x + 1"},
		{`e = new Gun(1,2,3) throws A, B`, "e = new Gun(1, 2, 3)", "throws", "A;B"},
		{`Alien is abstract Element`, "Alien", "is", "abstract;Element"},
	} {
		got, err := ParseClaim(c.text)
		if err != nil || got.Subject.String() != c.subject || got.Relation != c.relation || Join(got.Operands, ";") != c.operands {
			t.Errorf("%s gives %v, %v", c.text, got, err)
		}
	}
}
