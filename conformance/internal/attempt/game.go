package attempt

import (
	"context"
	"slices"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

func (v *View) judgeGame(ctx context.Context, referee *fuzz.Referee, g *plan.Game, s script.Selection, t *fuzz.Transcript) (Outcome, error) {
	f, err := referee.Compare(ctx, g.Trial, t, true)
	var misprinted *Outcome
	if f != nil && f.InShow && f.Actual != nil && !v.Own[script.Show] {
		// The board is clear though its grammar is not, and that is the fault of showing alone.
		misprinted = new(v.GameOutcome(g, s, f))
		f, err = referee.Compare(ctx, g.Trial, t, false)
	}
	if f == nil && g.From.Varies {
		f = Monotony(g, t)
	}
	o := Outcome{Ending: Passed, Misprinted: misprinted, Played: played(g, t)}
	if f != nil {
		o = v.GameOutcome(g, s, f)
	}
	for _, reply := range t.Replies {
		o.Unseen |= reply.Unseen
	}
	return o, err
}

// played counts the frames that were answered as the reference answers them: with a result, or by refusing.
func played(g *plan.Game, t *fuzz.Transcript) int {
	replies := t.Replies
	for i := range g.Frames {
		frame := &g.Frames[i]
		if len(replies) == 0 || replies[0].Fault != nil && frame.Refusal == "" {
			return i
		}
		replies = replies[1:]
		if frame.Shown != "" && len(replies) > 0 {
			replies = replies[1:]
		}
	}
	return len(g.Frames)
}

// GameOutcome returns the outcome of a game that has a finding.
func (v *View) GameOutcome(g *plan.Game, s script.Selection, f *fuzz.Finding) Outcome {
	o := Outcome{Ending: Failed, Case: g, View: v, Selection: s, Finding: f, Fault: f.Fault, Wrong: f.Fields,
		Answer: v.answerOf(f.Actual, f.Got, f.Fault), Requests: len(fuzz.NewTrial(f.Frames).Run.Requests),
		Describe: func() verdict.Failure { return v.GameFailure(s, f, g.From) }}
	frame := f.Frames[len(f.Frames)-1]
	loading := frame.Request.Name == script.Load && frame.Refusal == ""
	o.InWay, o.OtherBoard = loading || f.InShow, loading && !f.InShow && f.Fault == nil
	reloaded := slices.ContainsFunc(f.Frames[1:], func(f fuzz.Frame) bool { return f.Request.Name == script.Load })
	var ours bool
	switch ownsLoad, ownsShow := v.Own[script.Load], v.Own[script.Show]; {
	case loading && f.InShow:
		ours = ownsShow
	case loading && f.Fault != nil:
		ours = ownsLoad
	case loading:
		ours = ownsLoad || ownsShow
	case f.InShow && v.Protocol:
		ours = !ownsLoad // a step may have spoilt the game; the exam looks into that
	case frame.Request.Name == script.Move && frame.Refusal == "" && (ownsLoad || ownsShow) && !v.Own[script.Move]:
		ours = f.InShow && ownsShow || reloaded && ownsLoad // the moves before only prepared for the next load
	default:
		ours = true
	}
	if !ours {
		o.Ending = Blocked
	}
	return o
}

// Monotony returns a finding if every move of the game gave the same configuration.
func Monotony(g *plan.Game, t *fuzz.Transcript) *fuzz.Finding {
	var shown []string
	for i, r := range g.Run.Requests[:len(t.Replies)] {
		if i > 0 && g.Run.Requests[i-1].Name == script.Move && r.Name == script.Show {
			shown = append(shown, t.Replies[i].Text)
		}
	}
	if len(slices.Compact(shown)) != 1 {
		return nil
	}
	return &fuzz.Finding{Frames: g.Frames, Want: "not always the same configuration", Got: shown[0],
		Differences: []string{"every one of these moves gave the same configuration"}}
}

// GameFailure describes a finding.
func (v *View) GameFailure(s script.Selection, f *fuzz.Finding, from *suite.Case) verdict.Failure {
	failure := verdict.Failure{Steps: f.Steps(), Expected: f.Want, Actual: verdict.Clip(f.Got), Differences: f.Differences, Fault: target.Describe(v.Target, f.Fault),
		Boards: verdict.NewBoards(v.assignment.Spec.Format, f.Before, f.Expected, f.Actual), Output: f.Output}
	if from != nil {
		failure.Suite, failure.Generated = suite.Place(from, from.Line), from.Games > 0
	}
	requests := []engine.Request{}
	for _, frame := range f.Frames {
		requests = append(requests, frame.Request)
	}
	if requests[0].Name == script.Load {
		failure.Config = requests[0].Input()
	}
	if f.InShow || len(requests) == 1 && failure.Config != "" && f.Actual != nil {
		requests = append(requests, engine.Request{Name: script.Show})
	}
	var calls []*expr.Node
	for _, r := range requests {
		call := expr.Apply(r.Name)
		for _, arg := range r.Args {
			call.Args = append(call.Args, expr.Text(arg))
		}
		if family := v.assignment.Library.Families[r.Name]; family != nil && !v.Protocol {
			call.Args = append(call.Args, expr.Text(""))[:min(len(family.Params), len(call.Args)+1)]
		}
		calls = append(calls, call)
	}
	target.Transcribe(v.Target, &failure, calls, s)
	return failure
}
