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
	// longGame is the number of scored steps from which a game counts as long.
	longGame = 9
	// stagedPercent is the share of games that a game with laws stages for them.
	stagedPercent = 5
	// watchedSteps is how far any other game goes from its open point, or from a rare history after it.
	watchedSteps = 3
	// variedPercent is the share of games that vary an earlier one, and rivals the number of histories of which the rarest is picked for that.
	variedPercent, rivals = 35, 20
	// rareBelow is the number of games from which a history no longer counts as rare.
	rareBelow = 3
	// maxVariedCells and maxVariedSteps bound the games that are varied, since larger ones cost more and show no more.
	maxVariedCells, maxVariedSteps = 150, 24
)

// A Generator makes trials, and steers towards the rules, and the short sequences of rules,
// that have been reached least: it varies the games that reached them.
type Generator struct {
	referee *Referee
	dealer  *Dealer
	// goals has one for each history, and variable lists those that have a board.
	goals    []goal
	variable []*goal
	// misses counts the batches since a trial was last accepted.
	misses int
}

// A goal counts the games that have reached a history.
type goal struct {
	reached int
	// The last such game that was small began on board, and took so many steps to get there.
	board *engine.Config
	steps int
}

// NewGenerator returns a generator. The same seed gives the same trials.
func NewGenerator(r *Referee, seed int64) *Generator {
	return &Generator{referee: r, dealer: r.Dealer(seed), goals: make([]goal, historyCount(len(r.Spec.Rules)))}
}

// Next returns n trials of a request: "move", or the name of a query.
func (g *Generator) Next(ctx context.Context, request string, n int) ([]*Trial, error) {
	var staged []bool
	draw := func(n int) ([]*Trial, error) {
		var cases []Case
		g.dealer.Roll(func(r engine.Rand) { cases, staged = g.generate(r, request, n) })
		return g.referee.Prepare(ctx, cases)
	}
	var histories []history
	return g.collect(n, draw, func(t *Trial, index int) bool {
		g.cutAtFairEnd(t)
		histories = t.histories(histories[:0], len(g.referee.Spec.Rules))
		if end := max(t.Scored, g.lastRare(histories)) + watchedSteps; end < len(t.Frames) && !staged[index] {
			t.cut(end)
		}
		if !worthwhile(t, index) {
			return false
		}
		g.count(t, histories)
		return true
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
		if len(g.variable) > 0 && request == "move" && chance(r, variedPercent) {
			rare := g.rare(r)
			c := g.dealer.vary(r, rare.board)
			cases[i] = Case{c, g.dealer.moves(r, c, rare.steps+between(r, 0, watchedSteps))}
		} else {
			cases[i] = g.dealer.caseOn(r, g.dealer.config(r), request)
		}
	}
	return cases, staged
}

// rare returns the least reached of a few goals picked at random.
func (g *Generator) rare(r engine.Rand) (rarest *goal) {
	for range rivals {
		if other := g.variable[r.Intn(len(g.variable))]; rarest == nil || other.reached < rarest.reached {
			rarest = other
		}
	}
	return rarest
}

// lastRare returns the last frame that completes a rare history, or 0.
func (g *Generator) lastRare(histories []history) (frame int) {
	for _, h := range histories {
		if g.goals[h.id].reached < rareBelow {
			frame = h.frame
		}
	}
	return frame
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

// worthwhile reports whether enough is left of a trial.
func worthwhile(t *Trial, index int) bool {
	first := 0
	if t.Case.Config != nil {
		first = 1
	}
	// A few games that are open from their first step are kept, to see that they do not crash.
	return t.Scored > first || t.watch != nil || len(t.Frames) > first && index%8 == 0
}

// count notes the histories that are within a trial's frames.
func (g *Generator) count(t *Trial, histories []history) {
	c := t.Case.Config
	for _, h := range histories {
		if h.frame >= len(t.Frames) {
			break
		}
		goal := &g.goals[h.id]
		goal.reached++
		if c == nil || c.Rows*c.Cols > maxVariedCells || h.frame > maxVariedSteps {
			continue
		}
		if goal.board == nil {
			g.variable = append(g.variable, goal)
		}
		goal.board, goal.steps = c, max(h.frame, 1)
	}
}
