package expr

import (
	"slices"
	"testing"
)

// FuzzExpression checks that nothing panics, and that what parses is printed so that it parses back equal.
func FuzzExpression(f *testing.F) {
	for _, seed := range []string{
		`game = new BattleField(file(config)); game.move()`,
		`game.grid[y - 1][-x].name = "a\tb" + 'c'`,
		`!(1 + 2 * 3 < 7 / 0 % 2) || [1.5, null, true][0] == Gun.LEFT && -(-1) != 2`,
		`e.getX() throws IllegalPositionException, Error`,
		`show() shows config`,
		`m.f(1, goal=100000000000000000000)(2)[0] = (g)(3)`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if claim, err := ParseClaim(text); err == nil {
			if again, err := ParseClaim(claim.String()); err != nil || again.String() != claim.String() {
				t.Errorf("the claim %q is printed %q, which does not parse back: %v", text, claim, err)
			}
		}
		n, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(n.String()); err != nil || !slices.Equal(again.Tokens(nil), n.Tokens(nil)) {
			t.Fatalf("%q is printed %q, which does not parse back: %v", text, n, err)
		}
		if folded, err := (Scope{}).Fold(n); err == nil {
			if twice, err := (Scope{}).Fold(folded); err != nil || twice.String() != folded.String() {
				t.Errorf("%q folds to %q, and then to %v: %v", text, folded, twice, err)
			}
		}
	})
}
