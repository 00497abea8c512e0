package attempt

import (
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A gameCase is a game whose every step is compared with the reference's.
type gameCase struct {
	*plan.Game
	view *View
}

func (g gameCase) View() *View { return g.view }

func (g gameCase) Run(script.Selection) (fuzz.Run, error) { return g.Game.Run, nil }

func (g gameCase) Observe(route blame.Route, t *fuzz.Transcript) (*blame.Try, error) {
	try, err := g.compare(route, t)
	if err != nil || try.First() != nil || g.From.Goal == "" {
		return try, err
	}
	steered, err := g.steer(route)
	if steered != nil && steered.First() != nil {
		try = steered
	}
	return try, err
}

func (g gameCase) compare(route blame.Route, t *fuzz.Transcript) (*blame.Try, error) {
	v := g.view
	f, err := v.Plan.Referee.Compare(v.ctx, g.Trial, t, true)
	var misprint *blame.Mistake
	if f != nil && f.InShow && f.Actual != nil && !v.Own[script.Show] {
		// The board is clear though its grammar is not, so the game can go on.
		misprint = g.tryOf(route, f).Mistake
		f, err = v.Plan.Referee.Compare(v.ctx, g.Trial, t, false)
	}
	if f == nil && g.From.Varies {
		f = Monotony(v.Assignment.Spec.Format, g.Game, t)
	}
	try := &blame.Try{Route: route, Subject: v.Subject, Slip: misprint, Steps: g.Steps(played(g.Game, t))}
	if f != nil {
		try = g.tryOf(route, f)
	}
	for _, reply := range t.Replies {
		try.Unseen |= reply.Unseen
	}
	return try, err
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

// tryOf returns the try that ended in a finding.
func (g gameCase) tryOf(route blame.Route, f *fuzz.Finding) *blame.Try {
	v, last := g.view, len(f.Frames)-1
	m := &blame.Mistake{Finding: f, Fault: f.Fault, InShow: f.InShow, Fields: f.Fields, Rules: f.Rules,
		Reloaded: slices.ContainsFunc(f.Frames[1:], loads), Open: len(f.Frames) > g.Scored, Size: len(f.Frames) * len(f.Frames[0].Shown),
		Requests: len(fuzz.NewTrial(f.Frames).Run.Requests), Answer: v.answerOf(f.Actual, f.Got, f.Fault),
		Describe: func() verdict.Failure { return v.GameFailure(route.Ways, f, g.From) }}
	if frame := f.Frames[last]; frame.Refusal == "" && loads(frame) {
		m.Stage, m.OtherBoard = blame.Loading, !f.InShow && f.Fault == nil
	} else if frame.Refusal == "" && frame.Request.Name == script.Move {
		m.Stage = blame.Moving
	}
	if m.Stage != blame.Loading && g.otherMethod(f.Frames) != "" {
		m.Stage = blame.SettingUp
	}
	m.InWay = m.Stage == blame.Loading || f.InShow
	for _, frame := range f.Frames[:last] {
		m.Earlier |= frame.Outcome.Rules
	}
	return &blame.Try{Route: route, Subject: v.Subject, Mistake: m, Steps: g.Steps(last)}
}

func loads(f fuzz.Frame) bool { return f.Request.Name == script.Load }

// Roles ends at a right game's first open point, since past that a wrong step can look right.
func (g gameCase) Roles(t *blame.Try) (roles []Role) {
	frames := g.Frames[:g.Scored]
	if t.Mistake != nil {
		frames = t.Mistake.Finding.Frames
	}
	for i, f := range frames {
		threw := i == len(frames)-1 && t.Mistake != nil && t.Mistake.Fault != nil && !t.Mistake.InShow
		shown := f.Shown != "" && !threw
		roles = append(roles, Role{SetsUp: loads(f) && !g.view.Own[script.Load], Compared: !shown})
		if shown {
			roles = append(roles, Role{Compared: true, Confirms: loads(f)})
		}
	}
	return roles
}

func (g gameCase) Size() int {
	if len(g.Frames) == 0 {
		return 0
	}
	return len(g.Frames) * len(g.Frames[0].Shown)
}

func (g gameCase) Write(b *strings.Builder, t *blame.Try) { g.view.WriteGame(b, t.First().Finding) }

// WriteGame writes a finding as lines of a suite. Expected boards are written only where they hold under every reading.
func (r *Runner) WriteGame(b *strings.Builder, f *fuzz.Finding) {
	open := slices.ContainsFunc(f.Frames, func(f fuzz.Frame) bool { return f.Outcome.Open != 0 })
	suite.WriteGame(b, f.Frames, len(r.Free()) == 0 && !open && !r.Assignment.HasSeveralAnswers())
}

func (g gameCase) needs(family string) bool {
	return slices.ContainsFunc(g.Game.Run.Requests, func(r engine.Request) bool { return r.Name == family })
}

func (g gameCase) onlyBoard() string {
	if len(g.Frames) == 0 || !loads(g.Frames[0]) || g.Frames[0].Refusal != "" || slices.ContainsFunc(g.Frames[1:], loads) {
		return ""
	}
	return g.Frames[0].Request.Input()
}

// GameFailure describes a finding.
func (v *View) GameFailure(s script.Selection, f *fuzz.Finding, from *suite.Case) verdict.Failure {
	failure := verdict.Failure{Steps: f.Steps(), Expected: f.Want, Actual: verdict.Clip(f.Got), Differences: f.Differences, Fault: target.Describe(v.Target, f.Fault),
		Boards: verdict.NewBoards(v.Assignment.Spec.Format, f.Before, f.Expected, f.Actual), Output: f.Output}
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
		if family := v.Assignment.Library.Families[r.Name]; family != nil && !v.Protocol {
			call.Args = append(call.Args, expr.Text(""))[:min(len(family.Params), len(call.Args)+1)]
		}
		calls = append(calls, call)
	}
	target.Transcribe(v.Target, &failure, calls, s)
	return failure
}
