package attempt

import (
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// One new game of chase in about sixty can be won, so that steering gives up once in a thousand times.
const (
	// maxReplays is how often a game is played in search of a board from which its goal can be reached.
	maxReplays = 400
	// maxSearched is the number of boards that one search for the goal looks at.
	maxSearched = 200
)

// steer plays a game again until the submission's own last board has a way to the case's goal, and then plays that way.
// It returns the try of the longer game, or nil if there was none. That takes the built-in rules,
// and a program that replies before its input ends.
func (g gameCase) steer(route blame.Route) (*blame.Try, error) {
	v, referee := g.view, g.view.Plan.Referee
	if !v.Protocol || v.Options.Exec != "" || v.Reference != nil {
		return nil, nil
	}
	for replay := range maxReplays {
		var t fuzz.Transcript
		if err := g.converse(&t, g.Game.Run.Requests, replay == 0); err != nil {
			return nil, err
		}
		last := t.Replies[len(t.Replies)-1]
		board, err := referee.Spec.Format.Parse(strings.Trim(last.Text, "\r\n"))
		if last.Fault != nil || err != nil {
			return nil, nil // what the written game does is for its own try to judge
		}
		moves := wayTo(referee, board, v.Assignment.Rule(g.From.Goal), g.From.Inputs)
		if moves == nil {
			continue
		}
		trials, err := referee.Prepare(v.ctx, []fuzz.Case{{Config: g.Case.Config, Steps: slices.Concat(g.Case.Steps, moves)}})
		if err != nil {
			return nil, err
		}
		if err := g.converse(&t, trials[0].Run.Requests[len(t.Replies):], false); err != nil {
			return nil, err
		}
		return gameCase{&plan.Game{Trial: trials[0], From: g.From}, v}.compare(route, &t)
	}
	return nil, nil
}

// converse adds the replies to some requests to a transcript, up to a fatal fault.
func (g gameCase) converse(t *fuzz.Transcript, requests []engine.Request, first bool) error {
	for i := 0; i < len(requests) && t.Fatal() == nil; i++ {
		answer, err := g.view.Target.Ask(g.view.ctx, requests[i], first && i == 0)
		if err != nil {
			return err
		}
		t.Replies, t.Output = append(t.Replies, answer.Replies...), answer.Output
	}
	return nil
}

// wayTo returns the fewest moves from a board whose last touches a rule, or nil if it finds none.
func wayTo(r *fuzz.Referee, from *engine.Config, rule int, inputs []string) []engine.Request {
	type node struct {
		board *engine.Config
		moves []engine.Request
	}
	queue, seen := []node{{board: from}}, map[string]bool{}
	for i := 0; i < min(len(queue), maxSearched); i++ {
		for _, input := range inputs {
			state, _ := r.Game.Start(queue[i].board, engine.Options{Reading: r.Reading})
			outcome, err := state.Step(input)
			if err != nil || outcome.Open != 0 {
				continue
			}
			moves := append(slices.Clip(queue[i].moves), engine.Request{Name: script.Move, Args: []string{input}})
			if outcome.Rules.Has(rule) {
				return moves
			}
			if text := r.Spec.Format.Print(state.Config()); !seen[text] {
				seen[text], queue = true, append(queue, node{state.Config(), moves})
			}
		}
	}
	return nil
}
