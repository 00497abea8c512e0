package fuzz

import (
	"context"
	"slices"

	"github.com/trenta/trenta/engine"
)

// A Case is a game to be played: a configuration to load, and the requests that follow.
type Case struct {
	Config *engine.Config // nil if the steps need no game, or load their own
	Steps  []engine.Request
}

// A Frame is what the reference makes of one request.
type Frame struct {
	Request engine.Request
	// Refusal is the reference's message if it answered with an error.
	Refusal string
	Reply   string
	// Shown is the configuration after the request. It is empty if the request
	// cannot change it, or no game is loaded; then nobody is asked to show it.
	Shown   string
	Outcome engine.Outcome
}

// A Trial is a case with its right answers.
type Trial struct {
	Case Case
	// Frames start with that of the load, if the case has a configuration.
	Frames []Frame
	// Scored is the number of frames before the first open point. If there are
	// more, the next one touches it. From there on only the laws are scored, and
	// a frame's rules are those that the laws put to the test in the reference's play.
	Scored int
	Run    Run
	watch  *watch
}

// NewTrial returns a trial whose right answers are already known.
func NewTrial(frames []Frame) *Trial {
	t := &Trial{Frames: frames, Scored: len(frames)}
	for _, f := range frames {
		t.Case.Steps = append(t.Case.Steps, f.Request)
	}
	t.plan()
	return t
}

// plan lists the requests that an implementation gets.
func (t *Trial) plan() {
	t.Run.Requests = make([]engine.Request, 0, 2*len(t.Frames))
	for i := range t.Frames {
		t.Run.Requests = append(t.Run.Requests, t.Frames[i].Request)
		if t.Frames[i].Shown != "" {
			t.Run.Requests = append(t.Run.Requests, engine.Request{Name: "show"})
		}
	}
}

// cut drops the frames from the nth on.
func (t *Trial) cut(n int) {
	t.Case = t.caseUpTo(n)
	t.Frames, t.Scored = t.Frames[:n], min(t.Scored, n)
	if t.Scored == n {
		t.watch = nil
	}
	t.plan()
}

// caseUpTo returns the case that has only the first n frames.
func (t *Trial) caseUpTo(n int) Case {
	c := t.Case
	if c.Config != nil {
		n--
	}
	c.Steps = slices.Clip(c.Steps[:min(max(n, 0), len(c.Steps))])
	return c
}

// Reached returns the rules that the trial checks.
func (t *Trial) Reached() engine.Set {
	var rules engine.Set
	for i := range t.Frames {
		if i < t.Scored || t.watch != nil {
			rules |= t.Frames[i].Outcome.Rules
		}
	}
	return rules
}

// Watched reports whether laws are scored from the open point on.
func (t *Trial) Watched() bool { return t.watch != nil }

// A Referee knows the right answers, under one reading. It is safe for
// concurrent use if its reference is.
type Referee struct {
	Spec *engine.Spec
	// Game makes the generated cases, and answers them unless Reference is set.
	Game engine.Game
	// Reference is an instructor's own program.
	Reference Program
	Reading   engine.Reading
	// Pinned holds the open points that count as fixed.
	Pinned engine.Set
	// Written says that the cases were written for this Reference, so that a
	// step is scored unless it is known to touch an open point.
	Written bool
	// Boards, if set, are those that can occur. Generated games begin on them, and shrinking stays among them.
	Boards []*engine.Config
	// OwnOpening says that a game cannot be taken up from a later board.
	OwnOpening bool
	// Judged says that the Reference answers the request judge, since a step may have other right results than its own.
	Judged bool
}

// Dealer returns a source of the boards on which games begin.
func (r *Referee) Dealer(seed int64) *Dealer {
	d := NewDealer(r.Spec, r.Game, seed)
	d.Restrict(r.Boards)
	return d
}

// A reference fills in the frames of trials, and past the first open point only if there are laws to watch.
type reference interface {
	answer(ctx context.Context, trials []*Trial) error
	// judge says whether an answer other than the frame's is right too. If it
	// is not, the breach may say why.
	judge(before *engine.Config, f *Frame, got engine.Answer) (bool, *engine.Breach)
}

func (r *Referee) reference() reference {
	if r.Reference != nil {
		return programReference{r}
	}
	return engineReference{r}
}

// Prepare works out the right answers to cases.
func (r *Referee) Prepare(ctx context.Context, cases []Case) ([]*Trial, error) {
	trials := make([]*Trial, len(cases))
	for i, c := range cases {
		trials[i] = r.newTrial(c)
	}
	if err := r.reference().answer(ctx, trials); err != nil {
		return nil, err
	}
	missing := make([]int, len(trials))
	for i, t := range trials {
		missing[i] = r.trim(t)
	}
	r.lengthen(ctx, trials, missing)
	for _, t := range trials {
		t.plan()
	}
	return trials, ctx.Err()
}

// newTrial returns a trial with a frame for each request, and no answers yet.
func (r *Referee) newTrial(c Case) *Trial {
	t := &Trial{Case: c, Frames: make([]Frame, 0, len(c.Steps)+1)}
	if c.Config != nil {
		t.Frames = append(t.Frames, Frame{Request: engine.Request{Name: "load", Args: []string{r.Spec.Format.Print(c.Config)}}})
	}
	for _, step := range c.Steps {
		t.Frames = append(t.Frames, Frame{Request: step})
	}
	t.Scored = len(t.Frames)
	return t
}

// changes reports whether a request may change the game.
func (r *Referee) changes(request string) bool {
	if request == "load" || request == "move" {
		return true
	}
	q := r.Spec.Query(request)
	return q != nil && q.Changes
}

// opens reports whether frame i is the trial's first to touch an open point that is not pinned.
func (r *Referee) opens(t *Trial, i int) bool {
	return i < t.Scored && t.Frames[i].Outcome.Open&^r.Pinned != 0
}

// mayThrow reports whether a frame touches an open point at which an exception is a fair answer.
func (r *Referee) mayThrow(f *Frame) bool {
	for i := range (f.Outcome.Open &^ r.Pinned).All() {
		if r.Spec.OpenPoints[i].MayThrow {
			return true
		}
	}
	return false
}
