package script

import (
	"testing"

	"github.com/trenta/trenta/conformance/internal/expr"
)

func TestAnEditionsWords(t *testing.T) {
	l, err := library(ways + `[classes]
Field = "Board"
[methods]
"Field.draw" = "text"
"Field.text" = "draw"
"at(x, y)" = "cell(y, x)"
"Field(rows, cols)" = "Board(cols, rows)"
[attributes]
"Piece.rows" = "height"
`)
	if err != nil {
		t.Fatal(err)
	}
	for code, want := range map[string]string{
		`[show(), game.draw(), e.draw()]`:                    `[game.draw(), game.text(), e.draw()]`,
		`game.at(1, e.at(2, 3)); game.at(1)`:                 `game.cell(e.cell(3, 2), 1); game.at(1)`,
		`[new Field(1, 2), new Field("a"), new Piece(1, 2)]`: `[new Board(2, 1), new Board("a"), new Piece(1, 2)]`,
		`e.rows = game.rows + e.rows()`:                      `e.height = game.rows + e.rows()`,
		`attribute(Piece, "rows"); attribute(Field, "rows")`: `attribute(Piece, "height"); attribute(Board, "rows")`,
		`body(Field, "draw")`:                                `body(Board, "text")`,
	} {
		n, err := expr.Parse(code)
		if err == nil {
			n, err = l.Expand(l.Adapt(n, true), nil, nil)
		}
		if err != nil || n.String() != want {
			t.Errorf("%s becomes %v, %v; want %s", code, n, err, want)
		}
	}
	for declared, want := range map[[2]string]string{{"Board", "draw"}: "Field.text", {"Piece", "draw"}: "Piece.draw"} {
		if got := l.Method(declared[0], declared[1], 0); got != want {
			t.Errorf("%s is the rubric's %q, want %q", declared, got, want)
		}
	}
}
