package pacman_test

import (
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/pacman"
)

func TestWatch(t *testing.T) {
	const (
		weak   = "1|8|0|0|3|2 1X1r2 1W1d$"
		strong = "1|8|5|0|3|1X1r1p3 1W1d$"
	)
	game := pacman.New()
	for _, c := range []struct {
		name, from string
		frames     []string
		breach     string // a rule, "" for none, or "unscored"
	}{
		{"back in the next step", weak, []string{"1|8|0|0|2|2 1r3 1W1d$", "1|8|0|0|2|1 1r1X3 1W1d$"}, ""},
		{"back at once", weak, []string{"1|8|0|0|2|2 1X1r2 1W1d$", "1|8|0|0|1|2 1X1r2 1W1d$"}, ""},
		{"no life lost", weak, []string{"1|8|0|0|3|2 1r3 1W1d$"}, "life-lost"},
		{"points for losing", weak, []string{"1|8|0|200|2|2 1r3 1W1d$"}, "life-lost"},
		{"food lost", weak, []string{"1|8|0|0|2|2 1r3 1W1 $"}, "life-lost"},
		{"never back", weak, []string{"1|8|0|0|2|2 1r3 1W1d$", "1|8|0|0|2|1 1r4 1W1d$", "1|8|0|0|2|1r5 1W1d$"}, "loser-returns"},
		{"back far away", weak, []string{"1|8|0|0|2|2 1r2 1X1W1d$"}, "loser-returns"},
		{"two ghosts at once", strong, []string{"1|8|4|600|3|1 1X4 1W1d$"}, ""},
		{"one ghost a step", strong, []string{"1|8|4|200|3|1X1r1p3 1W1d$", "1|8|3|600|3|1X1r1p3 1W1d$"}, ""},
		{"no doubling", strong, []string{"1|8|4|400|3|1 1X4 1W1d$"}, "ghost-chain"},
		{"life lost with power", strong, []string{"1|8|4|600|2|1 1X4 1W1d$"}, "ghost-eaten"},
		{"carried to far food", "1|7|3|0|3|1X1r1p2 1d1P$", []string{"1|7|2|600|3|1r1p1X2 1d1P$", "1|7|1|610|3|1r1p3 1X1P$"}, ""},
		{"points from nowhere", strong, []string{"1|8|4|600|3|1 1X4 1W1d$", "1|8|3|610|3|2 1X3 1W1d$"}, "ghost-chain"},
		{"food next to Pac-Man", "1|3|0|0|3|1d1X1r$", nil, "unscored"},
		{"last power", "1|5|1|0|3|1X1r1 1W1d$", nil, "unscored"},
		{"last life", "1|5|0|0|1|1X1r1 1W1d$", nil, "unscored"},
	} {
		state, _ := game.Start(parse(t, game, c.from), engine.Options{})
		step(t, state)
		got := "unscored"
		if watch := state.(engine.Watcher).Watch(); watch != nil {
			var frames []*engine.Config
			for _, text := range c.frames {
				frames = append(frames, parse(t, game, text))
			}
			got = ""
			if _, breach := watch.Judge(frames); breach != nil {
				got = game.Spec().Rules[breach.Rule].Name
			}
		}
		if got != c.breach {
			t.Errorf("%s: got %q, want %q", c.name, got, c.breach)
		}
	}
}
