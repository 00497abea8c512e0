package conformance

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand"
	"strings"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A Session answers the protocol's requests as an assignment's reference does.
type Session struct {
	// answer gives a reply's fields, apart by tabs, or [engine.ErrMissing].
	answer   func(engine.Request) (string, error)
	spec     *engine.Spec
	examiner *Examiner
}

// Open starts the reference under a reading, which the assignment's pins
// complete. The seed is that of a game's own chance. The session must be closed.
func (a *Assignment) Open(ctx context.Context, reading engine.Reading, seed int64) (*Session, error) {
	if g := a.Engine(); g != nil {
		return &Session{spec: a.Spec, answer: a.orBestPlayer(seed, a.engineAnswers(reading, seed))}, nil
	}
	p := a.manifest.Reference
	if p == nil || a.manifest.Recorded {
		return nil, fmt.Errorf("%s has no reference that could play it", a.Name)
	}
	e := &Examiner{launcher: &launcher{assignment: a}}
	e.life, e.end = context.WithCancel(ctx)
	suites, err := a.suites()
	if err == nil {
		e.roots = a.classes(suites)
		e.reference, err = e.startReference()
	}
	if err != nil {
		e.Close()
		return nil, err
	}
	return &Session{spec: a.Spec, answer: replay(ctx, e.reference), examiner: e}, nil
}

func (a *Assignment) engineAnswers(reading engine.Reading, seed int64) func(engine.Request) (string, error) {
	whole := engine.Reading{}
	maps.Copy(whole, a.Pins)
	maps.Copy(whole, reading)
	s := engine.NewSession(a.game, a.Spec.Format, engine.Options{Reading: whole, Rand: rand.New(rand.NewSource(seed))})
	return func(r engine.Request) (string, error) {
		answer, err := s.Do(r)
		return answer.Text, err
	}
}

// replay answers one request at a time through a program, whose runs stand
// alone, by sending again all that may have changed the game since its last load.
func replay(ctx context.Context, p fuzz.Program) func(engine.Request) (string, error) {
	var history []engine.Request
	return func(r engine.Request) (string, error) {
		requests := append(history[:len(history):len(history)], r)
		transcripts, err := p.Run(ctx, []fuzz.Run{{Requests: requests}})
		if err != nil {
			return "", err
		}
		switch reply := transcripts[0].Replies[len(transcripts[0].Replies)-1]; {
		case reply.Fault != nil && reply.Fault.Kind == fuzz.Missing:
			return "", engine.ErrMissing
		case reply.Fault != nil:
			return "", errors.New(reply.Fault.Message)
		case r.Name == "load":
			history = []engine.Request{r}
			return "", nil
		case r.Name == "show" || r.Name == touchedRequest:
			return reply.Text, nil
		default:
			history = requests
			return reply.Text, nil
		}
	}
}

// Start loads a configuration, and returns the game as a state that steps through the session.
func (s *Session) Start(c *engine.Config) (engine.State, engine.Outcome, error) {
	state := &remoteState{Session: s}
	outcome, err := state.do(engine.Request{Name: "load", Args: []string{s.spec.Format.Print(c)}})
	return state, outcome, err
}

type remoteState struct {
	*Session
	config *engine.Config
}

func (s *remoteState) Config() *engine.Config { return s.config }

func (s *remoteState) Step(input string) (engine.Outcome, error) {
	r := engine.Request{Name: "move"}
	if input != "" {
		r.Args = []string{input}
	}
	return s.do(r)
}

func (s *remoteState) do(r engine.Request) (outcome engine.Outcome, err error) {
	if _, err := s.answer(r); err != nil {
		return outcome, fmt.Errorf("the reference refuses %s: %w", r.Name, err)
	}
	if touched, err := s.answer(engine.Request{Name: touchedRequest}); err == nil {
		if outcome, err = s.spec.Outcome(touched); err != nil {
			return outcome, fmt.Errorf("the assignment's reference is at fault: %w", err)
		}
	}
	shown, err := s.answer(engine.Request{Name: "show"})
	if err == nil {
		s.config, _, err = s.spec.Format.Scan(strings.Trim(shown, "\r\n"))
	}
	if err != nil {
		return outcome, fmt.Errorf("the assignment's reference is at fault: show gives no configuration: %w", err)
	}
	return outcome, nil
}

// Close ends the reference.
func (s *Session) Close() {
	if s.examiner != nil {
		s.examiner.Close()
	}
}
