package script

import (
	"testing"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/engine"
)

func TestTextsAreDrawnOnlyAsRowsOfTheBoardThatWasGiven(t *testing.T) {
	claim := expr.Claim{Relation: "==", Operands: []*expr.Node{{Op: expr.List, Args: []*expr.Node{expr.Text("ab"), expr.Text("cd")}}}}
	value := Value{Kind: "list"}
	value.Text = `["ab", "xd"]`
	want, got := ResultBoards(&engine.Format{}, &engine.Picture{Rows: []string{"..", ".."}}, claim, value)
	if want == nil || got == nil || want.Rows[1] != "cd" || got.Rows[1] != "xd" {
		t.Errorf("got %v and %v", want, got)
	}
	if want, _ := ResultBoards(&engine.Format{}, nil, claim, value); want != nil {
		t.Errorf("a list of words is drawn as %v", want)
	}
}
