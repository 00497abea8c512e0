package attempt

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
)

// library is a target that only says that it has ways.
type library struct {
	target.Target
	target.Library
}

// invaders returns a runner for which the ways to load and to show are ranked so.
func invaders(t *testing.T, loads, shows []int) *Runner {
	t.Helper()
	a, err := assignment.Load(os.DirFS("../../assignments"), "invaders")
	if err != nil {
		t.Fatal(err)
	}
	r := NewRunner(t.Context(), &plan.Planner{Assignment: a}, library{})
	r.Working = map[string][]int{script.Load: loads, script.Show: shows}
	return r
}

func TestAMethodIsCheckedWithoutCallingIt(t *testing.T) {
	r := invaders(t, []int{0, 1}, []int{0, 1, 2})
	for _, k := range []struct {
		view  *View
		shows []int
		own   bool
	}{
		{r.scriptView("BattleField.rows"), []int{0, 1}, false},
		{r.scriptView("BattleField.getBattleField"), []int{1, 2}, false},
		{r.GameView("BattleField.getBattleField"), []int{0}, true},
		{r.GameView("BattleField.move"), []int{0, 1, 2}, false},
	} {
		if v := k.view; !slices.Equal(v.options[script.Show], k.shows) || v.Own[script.Show] != k.own {
			t.Errorf("%s is shown by %v, own %v", v.Method, v.options[script.Show], v.Own[script.Show])
		}
	}
}

func TestOtherWaysComeNearestFirst(t *testing.T) {
	v := invaders(t, []int{1, 0}, []int{0, 2}).GameView("BattleField.move")
	const want = "[map[load:0 move:0 show:0] map[load:1 move:0 show:2] map[load:0 move:0 show:2]]"
	if got := fmt.Sprint(v.Others([]string{script.Load, script.Show})); got != want {
		t.Errorf("got %s", got)
	}
	many := []int{0, 1, 2, 3, 4, 5, 6}
	if got := len(invaders(t, many, many).GameView("BattleField.move").Others([]string{script.Load, script.Show})); got != blame.MaxSelections-1 {
		t.Errorf("of 48 other selections, %d are tried", got)
	}
}
