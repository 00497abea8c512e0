// Package play plays the games in the terminal: keys, time and the screen. It
// knows a game only through the engine's interfaces.
package play

import (
	"math/rand"
	"time"

	"github.com/trenta/trenta/engine"
)

const (
	// watchPace is the time between the steps of a game that runs by itself.
	watchPace = 300 * time.Millisecond
	// maxSteps bounds what is kept for stepping back. The game stops there.
	maxSteps = 1_000_000
)

// A Setup says what to play.
type Setup struct {
	Game engine.Game
	// Format is the game's own, or a respelling of it.
	Format  *engine.Format
	Reading engine.Reading
	// Generate returns the configuration to start on, and is called again for each restart.
	Generate func(engine.Rand) *engine.Config
	// Opponents names the built-in players of an arena's seats from the second on.
	Opponents []string
	// Pace is the time between steps; zero means the game's own.
	Pace   time.Duration
	Seed   int64
	Colour bool
}

// A match is a game with its history. A configuration does not hold a game's
// whole state, so going back means playing again from the start.
type match struct {
	Setup
	playable engine.Playable // nil if the game runs by itself
	arena    engine.Arena
	chance   *rand.Rand

	start     *engine.Config
	seed      int64 // of the chance within this game
	state     engine.State
	inputs    []string
	elapsed   time.Duration
	outcome   engine.Outcome // of the last step
	opponents []engine.Player
}

func newMatch(s Setup) *match {
	m := &match{Setup: s, chance: rand.New(rand.NewSource(s.Seed))}
	m.playable, _ = s.Game.(engine.Playable)
	m.arena, _ = s.Game.(engine.Arena)
	if m.Pace == 0 {
		m.Pace = watchPace
		if m.playable != nil {
			m.Pace = m.playable.Pace()
		}
	}
	m.restart()
	return m
}

func (m *match) restart() {
	m.start, m.seed, m.opponents = m.Generate(m.chance), m.chance.Int63(), nil
	for _, name := range m.Opponents {
		m.opponents = append(m.opponents, m.arena.Player(name, m.chance))
	}
	m.rewind()
}

func (m *match) rewind() {
	m.inputs, m.elapsed = nil, 0
	m.state, m.outcome = m.Game.Start(m.start, engine.Options{Reading: m.Reading, Rand: rand.New(rand.NewSource(m.seed))})
}

// step plays one step in which the person presses b.
func (m *match) step(b engine.Button) error {
	if len(m.inputs) == maxSteps {
		return nil
	}
	c, input := m.state.Config(), ""
	switch {
	case m.arena != nil:
		input = m.frame(c, b)
	case m.playable != nil:
		input = m.playable.Press(c, b)
	case len(m.Game.Spec().Inputs) > 0:
		input = m.Game.Spec().Inputs[0]
	}
	return m.apply(input)
}

// frame gathers a move from the person and from each opponent.
func (m *match) frame(c *engine.Config, b engine.Button) string {
	var moves []string
	for seat := 0; m.arena.Sees(c, seat) != ""; seat++ {
		switch {
		case seat == 0:
			moves = append(moves, m.arena.MoveOf(b))
		case seat > len(m.opponents):
			moves = append(moves, "")
		case len(m.inputs) == 0:
			moves = append(moves, m.opponents[seat-1].Move(""))
		default:
			moves = append(moves, m.opponents[seat-1].Move(m.arena.Sees(c, seat)))
		}
	}
	return m.arena.Frame(moves, false)
}

func (m *match) apply(input string) error {
	outcome, err := m.state.Step(input)
	if err == nil {
		m.inputs, m.outcome, m.elapsed = append(m.inputs, input), outcome, m.elapsed+m.Pace
	}
	return err
}

// canGoBack is false with opponents, who cannot forget what they have seen.
func (m *match) canGoBack() bool { return len(m.opponents) == 0 }

func (m *match) back() error {
	if len(m.inputs) == 0 || !m.canGoBack() {
		return nil
	}
	inputs := m.inputs[:len(m.inputs)-1]
	m.rewind()
	for _, input := range inputs {
		if err := m.apply(input); err != nil {
			return err
		}
	}
	return nil
}

// display is the game's own, or else the fields of the header.
func (m *match) display() engine.Display {
	c := m.state.Config()
	if m.playable != nil {
		return m.playable.Display(c)
	}
	header := *c
	header.Rows, header.Cols = 0, 0 // only the labels are wanted
	return engine.Display{Status: m.Format.Picture(&header).Header[2:]}
}
