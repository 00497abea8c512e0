package fuzz

import (
	"bytes"
	"context"
	"slices"

	"github.com/trenta/trenta/engine"
)

// A fallbackEngine plays the built-in game beside a reference that changes some of its
// rules and does not answer touched, so that the open points stay open.
type fallbackEngine struct {
	engineReference
	session *engine.Session
	// last is the reference's configuration before the next frame.
	last *engine.Config
	// guessed says that the session was started again from a configuration, which does not hold all of a game's state.
	guessed bool
}

// follow returns what the built-in game makes of a frame.
func (s *fallbackEngine) follow(f *Frame) engine.Outcome {
	if s.session == nil {
		s.session = s.from(nil)
	}
	own, before := Frame{Request: f.Request}, s.last
	s.step(s.session, &own)
	if f.Shown == "" {
		return own.Outcome
	}
	s.last, _, _ = s.Spec.Format.Scan(f.Shown) // it was printed here
	if f.Request.Name == "load" && f.Refusal == "" {
		s.guessed = false
	}
	if s.agrees(s.session) {
		return own.Outcome
	}
	// The header may be what went astray, as when a pill lasts longer.
	again, anew := Frame{Request: f.Request}, s.from(before)
	s.step(anew, &again)
	if s.agrees(anew) {
		s.session, s.guessed = anew, true
		again.Outcome.Open |= own.Outcome.Open
		return again.Outcome
	}
	if s.guessed && !s.Written {
		// Nothing tells the changed rule from a wrong guess, so the step may have touched any open point.
		own.Outcome.Open = 1<<len(s.Spec.OpenPoints) - 1
	}
	s.session, s.guessed = s.from(s.last), true
	return own.Outcome
}

// from starts the built-in game on a configuration, if there is one and the game can have it.
func (s *fallbackEngine) from(c *engine.Config) *engine.Session {
	session := engine.NewSession(s.Game, s.Spec.Format, s.options())
	if c != nil && s.Spec.Format.Legal(c) == nil {
		session.Load(c)
	}
	return session
}

// agrees reports whether everything in a session stands where the reference has it. Numbers, such as a score, may differ.
func (s *fallbackEngine) agrees(session *engine.Session) bool {
	if session.State() == nil {
		return false
	}
	c := session.State().Config()
	for i := range WrongFields(s.last, c).All() {
		if s.Spec.Format.Fields[i].Kind != engine.Number {
			return false
		}
	}
	return bytes.Equal(c.Cells, s.last.Cells)
}

// watch returns what the built-in game holds fixed after an open step, if it has gone just as the reference has.
func (s *fallbackEngine) watch(open *Frame) *engine.Watch {
	if s.session == nil || s.guessed || open.Request.Name != "move" || open.Refusal != "" {
		return nil
	}
	if watcher, ok := s.session.State().(engine.Watcher); ok && s.session.State().Config().Equal(s.last) {
		return watcher.Watch()
	}
	return nil
}

// watchOn adds the steps that each watch wants to see. A watch that the reference itself fails is about a changed rule, and goes.
func (r programReference) watchOn(ctx context.Context, trials []*Trial) error {
	trials = slices.DeleteFunc(slices.Clone(trials), func(t *Trial) bool { return t.watch == nil })
	if len(trials) == 0 {
		return nil
	}
	runs := make([]Run, len(trials))
	for i, t := range trials {
		for _, f := range t.Frames {
			runs[i].Requests = append(runs[i].Requests, f.Request)
		}
		runs[i].Requests = append(runs[i].Requests, slices.Repeat([]engine.Request{t.Frames[t.Scored].Request, {Name: "show"}}, t.watch.Steps)...)
	}
	transcripts, err := r.Reference.Run(ctx, runs)
	for i, t := range trials {
		if i >= len(transcripts) || transcripts[i].Fatal() != nil || !r.extend(t, transcripts[i].Replies[len(t.Frames):]) {
			t.Frames, t.watch = t.Frames[:t.Scored+1], nil
		}
	}
	return err
}

// extend adds frames for the replies to further steps, and reports whether they satisfy the trial's watch.
func (r programReference) extend(t *Trial, replies []Reply) bool {
	for ; len(replies) >= 2; replies = replies[2:] {
		f := Frame{Request: t.Frames[t.Scored].Request}
		if replies[0].Fault != nil || r.shown(&f, replies[1]) != nil {
			return false
		}
		t.Frames = append(t.Frames, f)
	}
	var configs []*engine.Config
	for _, f := range t.Frames[t.Scored:] {
		c, _, _ := r.Spec.Format.Scan(f.Shown) // it was printed here
		configs = append(configs, c)
	}
	_, breach := t.watch.Judge(configs)
	return breach == nil
}
