package fuzz

import (
	"context"

	"github.com/trenta/trenta/engine"
)

// ordinarySteps is the length of an ordinary game.
const ordinarySteps = 10

// Ordinary returns n games such as an assignment's examples: a board of about
// 7 by 10 cells, within the format's bounds, played for ten steps, and not
// steered towards any rule. A game ends early where an exception would be fair.
func (g *Generator) Ordinary(ctx context.Context, n int) ([]*Trial, error) {
	return g.collect(ctx, n, g.ordinaryCases, func(t *Trial, _ int) bool {
		g.cutAtFairEnd(t)
		// Some games are over sooner whatever the board, so a short one will do if no others come.
		return len(t.Frames) > ordinarySteps/2 && (t.Scored > 1 || t.watch != nil) || g.misses > 2 && t.Scored > 1
	})
}

func (g *Generator) ordinaryCases(r engine.Rand, n int) []Case {
	cases, style := make([]Case, n), boardStyle{size: ordinarySize, densities: []int{1, 2, 2, 4}, omitted: 25}
	for i := range cases {
		if c := g.dealer.styled(r, style); c != nil {
			cases[i] = Case{Config: c, Steps: g.dealer.moves(r, c, ordinarySteps)}
		}
	}
	return cases
}

func ordinarySize(r engine.Rand) (rows, cols int) { return between(r, 5, 8), between(r, 8, 11) }
