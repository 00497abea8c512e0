package engine

import "time"

// A Button is what a person presses. The zero value is none.
type Button int

// The buttons.
const (
	NoButton Button = iota
	UpButton
	LeftButton
	DownButton
	RightButton
	StartButton // begins a game, where the rules have a way to
)

// A Playable game can be played by a person, a button a step. It may also
// implement [Plotter] and [Arena].
type Playable interface {
	Opener
	// Press returns the input of a step from c in which the person presses b.
	// In an [Arena] the person has the first seat, and the others do not move.
	Press(c *Config, b Button) string
	// Display says what to show beside the board.
	Display(c *Config) Display
	// Pace is the time from one step to the next.
	Pace() time.Duration
}

// A Display is what a person sees of a game besides its board.
type Display struct {
	// Status has the figures, such as the score.
	Status []Label
	// Lamp is the colour of the game's LED, if it has one.
	Lamp    string
	Message string
	// Player is the person's place, which the view follows.
	Player Point
	// Resting says that only StartButton can change the game.
	Resting bool
}

// A Plotter can show what its characters have in mind.
type Plotter interface {
	// Plans returns one plan for each character that has one.
	Plans(c *Config) []Plan
}

// A Plan is where a character is going, and by which cells.
type Plan struct {
	Who    Symbol
	Target Point
	Path   []Point
}

// An Opener is a game that a person can start to play without bringing a file.
type Opener interface {
	// Opening returns the legal configuration on which a person starts.
	Opening(r Rand) *Config
}
