package fuzz

import (
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/chase"
	"github.com/trenta/trenta/engine/hunt"
	"github.com/trenta/trenta/engine/treasure"
)

func TestMixedGamesAreScoredToTheirEndAndKeepToTheRequestsNamed(t *testing.T) {
	for _, game := range []engine.Game{chase.New(), hunt.New(), treasure.New()} {
		spec := game.Spec()
		own, other := spec.Queries[1].Name, spec.Queries[2].Name
		trials, err := NewGenerator(&Referee{Spec: spec, Game: game}, 1).Mixed(t.Context(), own, []string{other}, 30)
		if err != nil {
			t.Fatal(err)
		}
		seen := map[string]bool{}
		for _, trial := range trials {
			if trial.Scored != len(trial.Frames) {
				t.Errorf("%s: an open point in %s", spec.Name, describe(trial))
			}
			for _, f := range trial.Frames[1:] {
				seen[f.Request.Name] = true
				if f.Request.Name == "load" && f.Refusal != "" {
					seen["refused load"] = true
				}
			}
		}
		want := []string{own, other, "move", "load", "show", "refused load"}
		if len(seen) != len(want) || slices.ContainsFunc(want, func(name string) bool { return !seen[name] }) {
			t.Errorf("%s: the games have %v, want %v", spec.Name, seen, want)
		}
	}
}

func TestNearMisses(t *testing.T) {
	for _, k := range []struct {
		game        engine.Game
		config      string
		want, never []string
	}{
		{chase.New(), "9|9|play|0|5,5|1,1;2,2|",
			[]string{"9|9|PLAY|0|5,5|1,1;2,2|", "9|9|play|0|5,5|1,1;2,10|", "9|9|play|0|5,5;5,5|1,1;2,2|", "9|9|play|0|5,5|1,1;2,2"},
			[]string{";;", ";|", "|;", "play|-1|"}},
		{chase.New(), "999|999|play|0|5,5||", []string{"999|999|play|0|5,1000||"}, []string{"1000|999", "1001|"}},
		{hunt.New(), "2|2|0|0|0|3|0,0,L|1,1;1,1;1,1;1,1|2d$1W1H$",
			[]string{"2|2|0|0|0|3|0,0,LD|1,1;1,1;1,1;1,1|2d$1W1H$", "2|2|0|0|0|3|0,0,L|1,1;1,1;1,1;1,1|2d$1W1H"},
			[]string{";;", "|-1|0|0|3|"}},
	} {
		format := k.game.Spec().Format
		c, err := format.Parse(k.config)
		if err != nil {
			t.Fatal(err)
		}
		misses := nearMisses(format, c)
		for _, want := range k.want {
			if !slices.Contains(misses, want) {
				t.Errorf("%s is not among the near misses", want)
			}
		}
		for _, miss := range misses {
			if slices.ContainsFunc(k.never, func(unscored string) bool { return strings.Contains(miss, unscored) }) {
				t.Errorf("%s is not scored, and is among the near misses", miss)
			}
		}
	}
}
