package engine

import (
	"errors"
	"fmt"
	"strings"
)

// A Request is one line of the protocol.
type Request struct {
	Name string
	Args []string
}

// Input returns the input of a move request, which is empty if it has none.
func (r Request) Input() string {
	if len(r.Args) == 0 {
		return ""
	}
	return r.Args[0]
}

// String returns the request as a person would write it.
func (r Request) String() string {
	return strings.Join(append([]string{r.Name}, r.Args...), " ")
}

// ErrMissing is the answer to a request that the game does not have.
var ErrMissing = errors.New("no such request")

var errNoGame = errors.New("no game is loaded")

// A Session answers the requests of the protocol by a game's rules.
type Session struct {
	game    Game
	format  *Format
	options Options
	state   State
	last    Outcome
}

// NewSession returns a session with no game loaded. It reads and writes
// configurations in the given format: the game's own, or a respelling of it.
func NewSession(g Game, f *Format, o Options) *Session {
	return &Session{game: g, format: f, options: o}
}

// Load starts a game on a legal configuration, and returns the open points that this touches.
func (s *Session) Load(c *Config) Outcome {
	s.state, s.last = s.game.Start(c, s.options)
	return s.last
}

// State returns the game in progress, or nil.
func (s *Session) State() State { return s.state }

// Do answers one request. A request that fails changes nothing.
func (s *Session) Do(r Request) (Answer, error) {
	switch r.Name {
	case "load":
		if len(r.Args) != 1 {
			return Answer{}, errors.New("load takes one field, the configuration")
		}
		c, err := s.format.Parse(r.Args[0])
		if err != nil {
			return Answer{}, err
		}
		return Answer{Outcome: s.Load(c)}, nil
	case "show":
		if s.state == nil {
			return Answer{}, errNoGame
		}
		return Answer{Text: s.format.Print(s.state.Config())}, nil
	case "move":
		return s.move(r)
	case "touched":
		rules, open := s.game.Spec().Touched(s.last)
		return Answer{Text: strings.Join(append(rules, open...), "\t")}, nil
	}
	return s.ask(r)
}

func (s *Session) move(r Request) (Answer, error) {
	if s.state == nil {
		return Answer{}, errNoGame
	}
	if len(r.Args) > 1 {
		return Answer{}, errors.New("move takes at most one field, the step's input")
	}
	outcome, err := s.state.Step(r.Input())
	if err == nil {
		s.last = outcome
	}
	return Answer{Outcome: outcome}, err
}

func (s *Session) ask(r Request) (Answer, error) {
	if state, ok := s.state.(Answerer); ok {
		if a, err := state.Answer(r); !errors.Is(err, ErrMissing) {
			s.last = a.Outcome
			return a, err
		}
	}
	q := s.game.Spec().Query(r.Name)
	switch {
	case q == nil || q.Answer == nil:
		return Answer{}, ErrMissing
	case len(r.Args) != len(q.Params):
		return Answer{}, fmt.Errorf("%s takes %d fields (%s), not %d", q.Name, len(q.Params), strings.Join(q.Params, ", "), len(r.Args))
	case q.NeedsGame && s.state == nil:
		return Answer{}, errNoGame
	}
	var c *Config
	if s.state != nil {
		c = s.state.Config()
	}
	a, err := q.Answer(c, r.Args, s.options)
	if err != nil {
		return Answer{Outcome: a.Outcome}, err // a rule may demand the error
	}
	if q.Changes {
		s.Load(a.Config)
	}
	s.last = a.Outcome
	return a, nil
}
