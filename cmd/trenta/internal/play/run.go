package play

import (
	"context"
	"time"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"github.com/trenta/trenta/engine"
)

// The bounds of the time between steps.
const (
	Fastest = 5 * time.Millisecond
	Slowest = 10 * time.Second
)

// A session is a match on a screen.
type session struct {
	*match
	screen tcell.Screen
	paused bool
	// waiting holds a game that a person steers until the first key.
	waiting bool
	// held is the button that counts as pressed. Terminals do not tell when a
	// key is let go, so it stays until another is pressed.
	held  engine.Button
	plans bool
	// close shows a game without a board unit by unit, though it does not fit.
	close bool
	pan   engine.Point // the corner of the view, where it follows no player
	quit  bool
}

func newSession(screen tcell.Screen, setup Setup) *session {
	s := &session{match: newMatch(setup), screen: screen}
	s.waiting = s.playable != nil
	return s
}

// Run plays until the person quits or ctx ends. It takes a screen that has been
// initialised, and gives the terminal back however it ends, also in a panic.
func Run(ctx context.Context, screen tcell.Screen, setup Setup) error {
	defer screen.Fini()
	events, done := make(chan tcell.Event), make(chan struct{})
	defer close(done)
	go screen.ChannelEvents(events, done)

	s := newSession(screen, setup)
	pace := s.Pace
	clock := time.NewTicker(pace)
	defer clock.Stop()
	for changed := true; !s.quit; {
		if changed {
			s.draw()
		}
		var err error
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-clock.C:
			changed, err = s.running(), s.tick()
		case event, open := <-events:
			if !open {
				return nil
			}
			changed, err = true, s.handle(event)
		}
		if err != nil {
			return err
		}
		if pace != s.Pace {
			pace = s.Pace
			clock.Reset(pace)
		}
	}
	return nil
}

func (s *session) running() bool {
	return !s.paused && !s.waiting && (s.playable == nil || !s.display().Resting)
}

func (s *session) tick() error {
	if !s.running() {
		return nil
	}
	return s.advance()
}

// advance plays a step. In a maze a key is one move, or no turning could be hit.
func (s *session) advance() error {
	b := s.held
	if s.arena != nil {
		s.held = engine.NoButton
	}
	return s.step(b)
}

func (s *session) handle(event tcell.Event) error {
	switch event := event.(type) {
	case *tcell.EventResize:
		s.screen.Sync()
	case *tcell.EventError:
		return event
	case *tcell.EventKey:
		return s.key(s.letter(event))
	}
	return nil
}

// letter gives every key the letter that does the same.
func (s *session) letter(event *tcell.EventKey) rune {
	steered := s.playable != nil
	switch key := event.Key(); {
	case key == tcell.KeyRune:
		return unicode.ToLower(event.Rune())
	case key == tcell.KeyEscape, key == tcell.KeyCtrlC:
		return 'q'
	case key == tcell.KeyEnter:
		return '\n'
	case key == tcell.KeyUp:
		return 'w'
	case key == tcell.KeyDown:
		return 's'
	case key == tcell.KeyLeft && steered:
		return 'a'
	case key == tcell.KeyRight && steered:
		return 'd'
	case key == tcell.KeyLeft:
		return 'b'
	case key == tcell.KeyRight:
		return 'n'
	}
	return 0
}

func (s *session) key(letter rune) error {
	switch letter {
	case 'q':
		s.quit = true
	case ' ', 'p':
		s.paused, s.waiting = !s.paused && !s.waiting, false
	case 'n':
		s.paused, s.waiting = true, false
		return s.advance()
	case 'b':
		s.paused = s.paused || s.canGoBack()
		return s.back()
	case 'r':
		s.restart()
		s.held, s.waiting = engine.NoButton, s.playable != nil
		s.paused = s.paused && !s.waiting
	case '\n':
		return s.begin()
	case 't':
		s.plans = !s.plans
	case 'z':
		s.close = !s.close
	case 'x':
		s.held = engine.NoButton
	case '+', '=':
		s.Pace = max(s.Pace*2/3, Fastest)
	case '-':
		s.Pace = min(s.Pace*3/2, Slowest)
	case 'w':
		s.steer(engine.UpButton, 0, -1)
	case 'a':
		s.steer(engine.LeftButton, -1, 0)
	case 's':
		s.steer(engine.DownButton, 0, 1)
	case 'd':
		s.steer(engine.RightButton, 1, 0)
	}
	return nil
}

// begin starts a new game by the rules' own way, or else on a newly generated board.
func (s *session) begin() error {
	if s.playable == nil || !s.display().Resting {
		s.waiting = false
		return nil
	}
	s.held, s.paused, s.waiting = engine.NoButton, false, true
	if err := s.step(engine.StartButton); err != nil {
		return err
	}
	if s.display().Resting {
		s.restart()
	}
	return nil
}

// steer holds a button, or scrolls a game that runs by itself.
func (s *session) steer(b engine.Button, dx, dy int) {
	const scroll = 4
	if s.playable == nil {
		s.pan.X, s.pan.Y = s.pan.X+scroll*dx, s.pan.Y+scroll*dy
		return
	}
	s.held, s.waiting = b, false
}
