package attempt

import (
	"fmt"
	"slices"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/chase"
	"github.com/trenta/trenta/fuzz"
)

func TestWayToARule(t *testing.T) {
	const right, left = "460", "210"
	game := chase.New()
	spec := game.Spec()
	won := slices.IndexFunc(spec.Rules, func(r engine.Rule) bool { return r.Name == "game-won" })
	for board, want := range map[string][]string{
		"20|10|play|0|5,5|10,5|":     {right, right, right},
		"20|10|play|0|5,5|2,5;9,5|":  {left, right, right, right},
		"20|10|play|0|5,5|5,10|":     nil,
		"20|10|play|0|5,5|20,5|12,5": nil,
	} {
		from, err := spec.Format.Parse(board)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, move := range wayTo(&fuzz.Referee{Spec: spec, Game: game}, from, won, []string{left, right}) {
			got = append(got, move.Input())
		}
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s: got %v, want %v", board, got, want)
		}
	}
}
