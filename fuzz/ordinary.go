package fuzz

import (
	"context"
	"slices"

	"github.com/trenta/trenta/engine"
)

// ordinarySteps is the length of an ordinary game.
const ordinarySteps = 10

// Ordinary returns n games such as an assignment's examples: a board of about 7 by 10 cells, within the format's
// bounds, played for ten steps, and not steered towards any rule. Moves that the reference refuses are left out.
// A game is shorter if it ends, which it does when the reference refuses every move, or where an exception would be fair.
func (g *Generator) Ordinary(ctx context.Context, n int) ([]*Trial, error) {
	// A game with a refused move is offered every input, so if it is short after that, it has ended.
	ended := map[*Trial]bool{}
	draw := func(n int) (trials []*Trial, err error) {
		var cases []Case
		g.dealer.Roll(func(r engine.Rand) { cases = g.ordinaryCases(r, n) })
		if trials, err = g.referee.Prepare(ctx, cases); err != nil {
			return nil, err
		}
		for _, t := range trials {
			ended[t] = t.refusedMove()
		}
		return trials, g.replaceRefused(ctx, trials)
	}
	return g.collect(n, draw, func(t *Trial, _ int) bool {
		g.cutAtFairEnd(t)
		long := len(t.Frames) > ordinarySteps/2
		// Some games come to an open point sooner whatever the board, so a short one will do if no others come.
		return t.Scored > 1 && (long || ended[t] || g.misses > 2) || long && t.watch != nil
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

// replaceRefused gives the games that have a refused move other moves instead. After those that it took, the
// reference is offered every input, and then plays the ones that it took again, in case a refusal changed something.
func (g *Generator) replaceRefused(ctx context.Context, trials []*Trial) error {
	inputs := g.referee.Spec.Inputs
	refused := slices.DeleteFunc(slices.Clone(trials), func(t *Trial) bool { return !t.refusedMove() })
	if len(refused) == 0 || len(inputs) < 2 { // with no other input, a refusal is the end
		return nil
	}
	for _, offered := range [][]string{inputs, nil} {
		cases := make([]Case, len(refused))
		g.dealer.Roll(func(r engine.Rand) {
			for i, t := range refused {
				cases[i] = Case{t.Case.Config, append(t.takenMoves(), shuffledMoves(r, offered)...)}
			}
		})
		again, err := g.referee.Prepare(ctx, cases)
		if err != nil {
			return err
		}
		for i, t := range again {
			*refused[i] = *t
		}
	}
	return nil
}

// refusedMove reports whether the reference took the trial's board, and refused one of its moves.
func (t *Trial) refusedMove() bool { return t.refused() && t.Frames[0].Refusal == "" }

// takenMoves returns the moves that the reference did not refuse, up to the length of an ordinary game.
func (t *Trial) takenMoves() (moves []engine.Request) {
	for _, f := range t.Frames[1:] {
		if f.Refusal == "" && len(moves) < ordinarySteps {
			moves = append(moves, f.Request)
		}
	}
	return moves
}

func shuffledMoves(r engine.Rand, inputs []string) []engine.Request {
	moves := make([]engine.Request, len(inputs))
	for i, input := range inputs {
		j := r.Intn(i + 1)
		moves[i], moves[j] = moves[j], engine.Request{Name: "move", Args: []string{input}}
	}
	return moves
}
