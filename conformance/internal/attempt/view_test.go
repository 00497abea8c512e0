package attempt

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
)

// library is a target that only says that it has ways.
type library struct {
	target.Target
	target.Library
}

func invadersView(t *testing.T, ranking Ranking, method string, games bool) *View {
	t.Helper()
	a, err := assignment.Load(os.DirFS("../../assignments"), "invaders")
	if err != nil {
		t.Fatal(err)
	}
	return NewView(a, library{}, ranking, method, games)
}

func TestAMethodIsCheckedWithoutCallingIt(t *testing.T) {
	ranking := Ranking{Working: map[string][]int{script.Load: {0, 1}, script.Show: {0, 1, 2}}}
	for _, k := range []struct {
		method string
		games  bool
		shows  []int
		own    bool
	}{
		{"BattleField.rows", false, []int{0, 1}, false},
		{"BattleField.getBattleField", false, []int{1, 2}, false},
		{"BattleField.getBattleField", true, []int{0}, true},
		{"BattleField.move", true, []int{0, 1, 2}, false},
	} {
		v := invadersView(t, ranking, k.method, k.games)
		if !slices.Equal(v.Options[script.Show], k.shows) || v.Own[script.Show] != k.own {
			t.Errorf("%+v: it is shown by %v, own %v", k, v.Options[script.Show], v.Own[script.Show])
		}
	}
}

func TestOtherWaysComeNearestFirst(t *testing.T) {
	v := invadersView(t, Ranking{Working: map[string][]int{script.Load: {1, 0}, script.Show: {0, 2}}}, "BattleField.move", true)
	const want = "[map[load:0 move:0 show:0] map[load:1 move:0 show:2] map[load:0 move:0 show:2]]"
	if got := fmt.Sprint(v.Others([]string{script.Load, script.Show})); got != want {
		t.Errorf("got %s", got)
	}
}
