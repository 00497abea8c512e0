package fuzz_test

import (
	"testing"

	"github.com/trenta/trenta/engine"
)

// watchedGame is a game with a Watcher instead of a Monitor: for two steps after an open point, the first cell stays empty.
type watchedGame struct{ engine.Game }

type watchedState struct{ engine.State }

func (g watchedGame) Start(c *engine.Config, o engine.Options) (engine.State, engine.Outcome) {
	state, outcome := g.Game.Start(c, o)
	return watchedState{state}, outcome
}

func (watchedState) Watch() *engine.Watch {
	return &engine.Watch{Steps: 2, Rules: 1, Judge: func(frames []*engine.Config) (int, *engine.Breach) {
		for i, c := range frames {
			if c.Cells[0] != ' ' {
				return i, &engine.Breach{Message: "the first cell is taken"}
			}
		}
		return 0, nil
	}}
}

func TestAWatcherIsAsked(t *testing.T) {
	r := referee("invaders")
	r.Game = watchedGame{r.Game}
	trial := prepare(t, r, moves(t, r, "1|4|4 $", 1))
	if !trial.Watched() || len(trial.Frames) != 4 {
		t.Fatalf("the trial has %d frames, want the load, the open step and two more", len(trial.Frames))
	}
	for last, wrong := range map[string]bool{"1|4|3 1G$": false, "1|4|1G3 $": true} {
		f, err := r.Compare(t.Context(), trial, transcript("1|4|4 $", "1|4|1 1G2 $", "1|4|2 1G1 $", last), true)
		if err != nil || (f != nil) != wrong {
			t.Errorf("ending with %s gives %+v, %v", last, f, err)
		}
	}
}
