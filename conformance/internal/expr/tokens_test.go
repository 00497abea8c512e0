package expr

import (
	"strings"
	"testing"
)

func TestLongListsArePackedAndComeBack(t *testing.T) {
	for text, tokens := range map[string]int{
		"[" + strings.Repeat(`".", "o", 1, "1", '1', null, `, 20) + "true]": 3 * 8,
		"[[" + strings.Repeat("0, ", 99) + "1], [1, 1]]":                    3 * 7,
		"[" + strings.Repeat("[], ", 19) + "[]]":                            3 * 21,
		"[" + strings.Repeat("x, ", 19) + "x]":                              3 * 21,
		"(" + strings.Repeat("1, ", 19) + "1)":                              3 * 21,
		"[1, 2, 3, 4, 5, 6, 7, 8, 9, 1, 1, 1, 1, 1, 1, 1]":                  3 * 17,
	} {
		n, err := Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		sent := n.Tokens(nil)
		if back, rest := FromTokens(sent); len(sent) != tokens || len(rest) > 0 || back.String() != n.String() {
			t.Errorf("%s takes %d tokens, want %d, and comes back as %v", text, len(sent), tokens, back)
		}
	}
}

func TestALongValueSharesItsLiterals(t *testing.T) {
	text := "[" + strings.Repeat(`["a", 1, -1, 1 + 1, [], "1", 'a', 1], `, 100) + "[]]"
	plain, _ := Parse(text)
	shared, err := ParseValue(text)
	if err != nil || shared.String() != plain.String() {
		t.Fatalf("got %v, error %v", shared, err)
	}
	if shared.Args[0].Args[0] != shared.Args[99].Args[0] || plain.Args[0].Args[0] == plain.Args[99].Args[0] {
		t.Error("only ParseValue must give equal literals one node")
	}
}
