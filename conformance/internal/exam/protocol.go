package exam

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/attempt"
	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// classify returns the result of a case that failed. A program that speaks the protocol
// has no second way to load or to show, so other requests must tell those from the method under test.
func (r *runner) classify(o attempt.Outcome) (blame.Result, error) {
	v := r.view
	if v.Protocol && o.OtherBoard && (v.Method == script.Load || v.Method == script.Show) {
		var err error
		if !slices.ContainsFunc(r.log.Cases, func(c *blame.Case) bool { return c.Result == blame.RoundTrip }) {
			r.log.Suspect, err = r.loadOrShow()
		}
		return blame.RoundTrip, err
	}
	// Each look is a round trip, so they end once a few have all found the step at fault.
	if o.Finding == nil || o.Flaky || r.wrong >= maxConfirmed && r.doubts == 0 {
		return blame.Wrong, nil
	}
	misshown, err := r.misshown(v, o.Finding)
	if misshown {
		r.doubts++
		return blame.Unreached, err
	}
	return blame.Wrong, err
}

// misshown reports whether a program that speaks the protocol shows the right
// board just as wrongly when it is simply loaded. Then the step is not at fault.
func (x *exam) misshown(v *attempt.View, f *fuzz.Finding) (bool, error) {
	if !v.Protocol || f.Expected == nil || f.Steps() == 0 || v.Own[script.Load] || v.Own[script.Show] || f.Fault != nil && !f.InShow {
		return false, nil
	}
	transcripts, err := x.send(nil, []fuzz.Run{{Requests: []engine.Request{{Name: script.Load, Args: []string{f.Want}}, {Name: script.Show}}}})
	if err != nil || len(transcripts[0].Replies) < 2 || transcripts[0].Replies[0].Fault != nil {
		return false, err
	}
	shown := transcripts[0].Replies[1]
	return shown.Text == f.Got && (shown.Fault == nil) == (f.Fault == nil), nil
}

// loadOrShow tells whether load or show is at fault in a program that shows another
// board than it was given. There is no second way to either, so it looks at a
// step from each of the two boards. If they differ, the program tells the
// boards apart, and only shows one wrongly. If they are alike where the rules
// would move things differently, it loaded one wrongly. Else it returns "", and both lose.
func (x *exam) loadOrShow() (string, error) {
	boards, err := x.Boards()
	if err != nil || x.Recorded() || len(x.Assignment.Spec.Inputs) > 0 {
		return "", err
	}
	format, found := x.Assignment.Spec.Format, ""
	for _, board := range boards {
		given, err := x.stepFrom(board)
		if err != nil {
			return "", err
		}
		if given == nil || given[0].Equal(board) || format.Legal(given[0]) != nil {
			continue
		}
		shown, err := x.stepFrom(given[0])
		if err != nil {
			return "", err
		}
		move := []engine.Request{{Name: script.Move}}
		trials, err := x.plan.Referee.Prepare(x.ctx, []fuzz.Case{{Config: board, Steps: move}, {Config: given[0], Steps: move}})
		if err != nil {
			return "", err
		}
		if shown == nil || !shown[0].Equal(given[0]) || trials[0].Scored < 2 || trials[1].Scored < 2 {
			continue
		}
		if !shown[1].Equal(given[1]) {
			return script.Show, nil
		}
		a, _, _ := format.Scan(trials[0].Frames[1].Shown) // the reference's are well formed
		b, _, _ := format.Scan(trials[1].Frames[1].Shown)
		if sameCellsTaken(format, board, given[0]) && !sameCellsTaken(format, a, b) {
			found = script.Load
		}
	}
	return found, nil
}

// stepFrom returns what the program shows after loading a board, and after a step; or nil if it does not.
func (x *exam) stepFrom(board *engine.Config) ([]*engine.Config, error) {
	format := x.Assignment.Spec.Format
	requests := []engine.Request{{Name: script.Load, Args: []string{format.Print(board)}}, {Name: script.Show}, {Name: script.Move}, {Name: script.Show}}
	transcripts, err := x.send(nil, []fuzz.Run{{Requests: requests}})
	if err != nil || slices.ContainsFunc(transcripts[0].Replies, func(r fuzz.Reply) bool { return r.Fault != nil }) {
		return nil, err
	}
	loaded, _ := fuzz.Decode(format, transcripts[0].Replies[1], nil, false)
	moved, _ := fuzz.Decode(format, transcripts[0].Replies[3], nil, false)
	if loaded == nil || moved == nil {
		return nil, nil
	}
	return []*engine.Config{loaded, moved}, nil
}

func sameCellsTaken(format *engine.Format, a, b *engine.Config) bool {
	return slices.EqualFunc(a.Cells, b.Cells, func(p, q byte) bool { return (p == format.Symbols[0].Char) == (q == format.Symbols[0].Char) })
}
