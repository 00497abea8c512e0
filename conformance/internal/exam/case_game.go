package exam

import (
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

func (x *exam) judgeGame(g *plan.Game, v *view, s script.Selection, t *fuzz.Transcript) (outcome, error) {
	f, err := x.plan.Referee.Compare(x.ctx, g.Trial, t, true)
	var misprinted *outcome
	if f != nil && f.InShow && f.Actual != nil && !v.own[script.Show] {
		// The board is clear though its grammar is not, and that is the fault of showing alone.
		misprinted = new(x.gameOutcome(g, v, s, f))
		f, err = x.plan.Referee.Compare(x.ctx, g.Trial, t, false)
	}
	if f == nil && g.From.Varies {
		f = monotony(g, t)
	}
	o := outcome{ending: passed, misprinted: misprinted}
	if f != nil {
		o = x.gameOutcome(g, v, s, f)
	}
	for _, reply := range t.Replies {
		o.unseen |= reply.Unseen
	}
	return o, err
}

func (x *exam) gameOutcome(g *plan.Game, v *view, s script.Selection, f *fuzz.Finding) outcome {
	o := outcome{ending: failed, testCase: g, view: v, selection: s, finding: f, fault: f.Fault, wrong: f.Fields,
		answer: x.answerOf(f.Actual, f.Got, f.Fault), requests: len(fuzz.NewTrial(f.Frames).Run.Requests),
		describe: func() verdict.Failure { return x.gameFailure(v, s, f, g.From) }}
	frame := f.Frames[len(f.Frames)-1]
	loading := frame.Request.Name == script.Load && frame.Refusal == ""
	o.inWay, o.otherBoard = loading || f.InShow, loading && !f.InShow && f.Fault == nil
	reloaded := slices.ContainsFunc(f.Frames[1:], func(f fuzz.Frame) bool { return f.Request.Name == script.Load })
	var ours bool
	switch ownsLoad, ownsShow := v.own[script.Load], v.own[script.Show]; {
	case loading && f.InShow:
		ours = ownsShow
	case loading && f.Fault != nil:
		ours = ownsLoad
	case loading:
		ours = ownsLoad || ownsShow
	case f.InShow && v.protocol:
		ours = !ownsLoad // a step may have spoilt the game; classify looks into that
	case frame.Request.Name == script.Move && frame.Refusal == "" && (ownsLoad || ownsShow) && !v.own[script.Move]:
		ours = f.InShow && ownsShow || reloaded && ownsLoad // the moves before only prepared for the next load
	default:
		ours = true
	}
	if !ours {
		o.ending = blocked
	}
	return o
}

// monotony returns a finding if every move of the game gave the same configuration.
func monotony(g *plan.Game, t *fuzz.Transcript) *fuzz.Finding {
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

// gameFailure describes a finding.
func (x *exam) gameFailure(v *view, s script.Selection, f *fuzz.Finding, from *suite.Case) verdict.Failure {
	failure := verdict.Failure{Steps: f.Steps(), Expected: f.Want, Actual: verdict.Clip(f.Got), Differences: f.Differences, Fault: target.Describe(x.submission, f.Fault),
		Boards: verdict.NewBoards(x.Assignment.Spec.Format, f.Before, f.Expected, f.Actual), Output: f.Output}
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
		if family := v.library.Families[r.Name]; family != nil && !v.protocol {
			call.Args = append(call.Args, expr.Text(""))[:min(len(family.Params), len(call.Args)+1)]
		}
		calls = append(calls, call)
	}
	target.Transcribe(v.dialect, &failure, calls, s)
	return failure
}
