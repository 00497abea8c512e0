package fuzz

import (
	"context"
	"errors"
	"fmt"

	"github.com/trenta/trenta/engine"
)

const (
	// batchSize is the number of cases that are generated before the rules reached are counted again.
	batchSize = 128
	// kept is the number of boards remembered for each rule.
	kept = 16
	// longGame is the number of scored steps from which a game counts as long.
	longGame = 9
	// stagedPercent is the share of games that a game with laws stages for them.
	stagedPercent = 5
	// watchedSteps is how far any other game goes from its open point, since it seldom comes to a second.
	watchedSteps = 3
)

// A Generator makes trials, and steers towards the rules that have been reached
// least: it varies the boards that reached them.
type Generator struct {
	referee *Referee
	dealer  *Dealer
	// One goal for each rule, and a last one for long games, which open points make rare.
	goals []goal
	// misses counts the batches since a trial was last accepted.
	misses int
}

type goal struct {
	reached int
	boards  []*engine.Config
}

// NewGenerator returns a generator. The same seed gives the same trials.
func NewGenerator(r *Referee, seed int64) *Generator {
	return &Generator{referee: r, dealer: r.Dealer(seed), goals: make([]goal, len(r.Spec.Rules)+1)}
}

// Next returns n trials of a request: "move", or the name of a query.
func (g *Generator) Next(ctx context.Context, request string, n int) ([]*Trial, error) {
	var staged []bool
	draw := func(n int) ([]*Trial, error) {
		var cases []Case
		g.dealer.Roll(func(r engine.Rand) { cases, staged = g.generate(r, request, n) })
		return g.referee.Prepare(ctx, cases)
	}
	return g.collect(n, draw, func(t *Trial, index int) bool {
		if end := t.Scored + watchedSteps; end < len(t.Frames) && !staged[index] {
			t.cut(end)
		}
		worthwhile := g.worthwhile(t, index)
		if worthwhile {
			g.count(t)
		}
		return worthwhile
	})
}

// collect draws batches of trials until n of them are accepted.
func (g *Generator) collect(n int, draw func(n int) ([]*Trial, error), accept func(*Trial, int) bool) ([]*Trial, error) {
	trials, refusal := make([]*Trial, 0, n), ""
	for g.misses = 0; len(trials) < n; g.misses++ {
		if g.misses == 20 {
			return nil, g.barren(refusal)
		}
		prepared, err := draw(min(batchSize, n-len(trials)+8))
		if err != nil {
			return nil, err
		}
		for i, t := range prepared {
			if len(t.Frames) > 0 && t.Frames[0].Refusal != "" {
				refusal = t.Frames[0].Refusal
			}
			if len(trials) < n && accept(t, i) {
				trials, g.misses = append(trials, t), 0
			}
		}
	}
	return trials, nil
}

func (g *Generator) barren(refusal string) error {
	if refusal != "" {
		return fmt.Errorf("the assignment's reference takes none of the boards generated from assignment.toml; it refused the last: %s", refusal)
	}
	return errors.New("no game that can be scored was generated; check the sizes, counts and places in assignment.toml, and that the reference takes some move")
}

func (g *Generator) generate(r engine.Rand, request string, n int) (cases []Case, staged []bool) {
	cases, staged = make([]Case, n), make([]bool, n)
	stager, stages := g.referee.Game.(engine.Stager)
	for i := range cases {
		if stages && request == "move" && chance(r, stagedPercent) {
			cases[i].Config, cases[i].Steps = stager.Stage(r)
			staged[i] = g.referee.Spec.Format.Legal(cases[i].Config) == nil // an edition may allow fewer boards
		}
		if staged[i] {
			continue
		}
		var c *engine.Config
		if rare := g.rare(r); rare != nil && request == "move" && chance(r, 35) {
			c = g.dealer.vary(r, rare.boards[r.Intn(len(rare.boards))])
		} else {
			c = g.dealer.config(r)
		}
		cases[i] = g.dealer.caseOn(r, c, request)
	}
	return cases, staged
}

// rare returns the least reached of a few goals picked at random.
func (g *Generator) rare(r engine.Rand) *goal {
	var rarest *goal
	for range 5 {
		if other := &g.goals[r.Intn(len(g.goals))]; other.reached > 0 && len(other.boards) > 0 && (rarest == nil || other.reached < rarest.reached) {
			rarest = other
		}
	}
	return rarest
}

// cutAtFairEnd ends a trial before a step at which an exception is fair. There
// is little to learn there, and a program that exits would have to be started
// again and again; the written cases go there instead.
func (g *Generator) cutAtFairEnd(t *Trial) {
	for i := range t.Frames {
		if f := &t.Frames[i]; g.referee.mayThrow(f) || f.Refusal != "" && (f.Request.Name == "move" || f.Request.Name == "load") {
			t.cut(i)
			return
		}
	}
}

// worthwhile trims a trial and reports whether enough is left.
func (g *Generator) worthwhile(t *Trial, index int) bool {
	g.cutAtFairEnd(t)
	first := 0
	if t.Case.Config != nil {
		first = 1
	}
	// A few games that are open from their first step are kept, to see that they do not crash.
	return t.Scored > first || t.watch != nil || len(t.Frames) > first && index%8 == 0
}

func (g *Generator) count(t *Trial) {
	note := func(goal *goal) {
		goal.reached++
		switch c := t.Case.Config; {
		case c == nil || c.Rows*c.Cols > 150:
		case len(goal.boards) < kept:
			goal.boards = append(goal.boards, c)
		default:
			goal.boards[goal.reached%kept] = c
		}
	}
	for rule := range t.Reached().All() {
		note(&g.goals[rule])
	}
	if t.Scored > longGame {
		note(&g.goals[len(g.goals)-1])
	}
}
