// Package session plays an assignment's reference one request at a time.
package session

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/player"
	"github.com/trenta/trenta/conformance/internal/reference"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A Session answers the protocol's requests as an assignment's reference does.
type Session struct {
	// answer gives a reply's fields, tab-separated, or [engine.ErrMissing].
	answer    func(engine.Request) (string, error)
	spec      *engine.Spec
	reference *reference.Reference // nil if the engine answers
}

// Open starts the reference under a reading, which the assignment's pins
// complete. The seed is that of a game's own chance. The session must be closed.
func Open(ctx context.Context, a *assignment.Assignment, reading engine.Reading, seed int64) (*Session, error) {
	if g := a.Engine(); g != nil {
		answer := a.EngineAnswers(reading, seed)
		if arena := a.Arena(); arena != nil {
			names := arena.Players() // the last is the best
			answer = player.Answers(arena, names[len(names)-1], seed, answer)
		}
		return &Session{spec: a.Spec, answer: answer}, nil
	}
	p := a.Manifest.Reference
	if p == nil || a.Manifest.Recorded {
		return nil, fmt.Errorf("%s has no reference that could play it", a.Name)
	}
	suites, err := a.Suites()
	if err != nil {
		return nil, err
	}
	r, err := reference.Start(ctx, a, reference.Settings{Roots: a.Classes(suites), Protocol: true})
	if err != nil {
		return nil, err
	}
	return &Session{spec: a.Spec, answer: replay(ctx, r), reference: r}, nil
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
		case r.Name == "show" || r.Name == assignment.TouchedRequest:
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
	if touched, err := s.answer(engine.Request{Name: assignment.TouchedRequest}); err == nil {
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
	if s.reference != nil {
		s.reference.Close()
	}
}
