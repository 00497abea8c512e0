package fuzz

import (
	"bytes"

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
	// The header may be what differs, as when a pill lasts longer.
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
