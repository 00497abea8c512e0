// Package hunt implements the rules of Hunt, a Pac-Man whose ghosts take shortest
// paths to their targets, and its .pac maze files.
package hunt

import (
	"bytes"
	"errors"
	"fmt"
	"math"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
)

// The header's fields.
const (
	aliveField = iota
	frightField
	scoreField
	livesField
	playerField
	ghostsField
)

// The symbols.
const (
	empty = ' '
	wall  = 'W'
	house = 'H'
	dot   = 'd'
	power = 'P'
)

// The ghosts.
const (
	blinky = iota
	pinky
	inky
	clyde
	ghostCount
)

const (
	directions   = "ULDR" // in the order in which an idle ghost tries them
	newLives     = 3
	dotScore     = 10
	powerScore   = 50
	frightTicks  = 30
	releaseTicks = 10 // between one ghost's first move and the next one's
	cycleTicks   = 80
	retreatFrom  = 68 // the tick of each cycle at which the ghosts turn back
	pinkyLead    = 4
	clydeShyness = 5
	tilePixels   = 26
	screenPixels = 780
	pacSide      = screenPixels / tilePixels
)

// The open points.
const (
	pathFromNowhere = iota
	pacShape
)

type game struct{ spec *engine.Spec }

// New returns the game.
func New() engine.Game {
	count := engine.Range{Max: math.MaxInt32}
	f := &engine.Format{
		Fields: []engine.Field{
			aliveField:  {Name: "alive", Legal: count, Typical: engine.Range{Max: 3 * cycleTicks}},
			frightField: {Name: "fright", Legal: count, Typical: engine.Range{Max: frightTicks}},
			scoreField:  {Name: "score", Legal: count, Typical: engine.Range{Max: 5000}},
			livesField:  {Name: "lives", Legal: engine.Range{Min: math.MinInt32, Max: math.MaxInt32}, Typical: engine.Range{Max: newLives}},
			playerField: {Name: "player", Kind: engine.Points, Legal: engine.Range{Min: 1, Max: 1}, Words: []string{"U", "L", "D", "R"},
				Marks: []engine.Symbol{{Char: '@', Name: "player", Colour: "yellow"}}},
			ghostsField: {Name: "ghosts", Kind: engine.Points, Legal: engine.Range{Min: ghostCount, Max: ghostCount}, Marks: []engine.Symbol{
				{Char: 'B', Name: ghostName(blinky), Colour: "red"},
				{Char: 'K', Name: ghostName(pinky), Colour: "magenta"},
				{Char: 'I', Name: ghostName(inky), Colour: "cyan"},
				{Char: 'C', Name: ghostName(clyde), Colour: "green"},
			}},
		},
		Symbols: []engine.Symbol{
			{Char: empty, Name: "empty cell"},
			{Char: wall, Name: "wall", Colour: "blue"},
			{Char: house, Name: "house cell", Colour: "magenta"},
			{Char: dot, Name: "dot"},
			{Char: power, Name: "power dot", Colour: "white"},
		},
		Check: check,
	}
	return game{&engine.Spec{
		Name:   "hunt",
		Title:  "Hunt",
		Format: f,
		Rules:  rules(),
		OpenPoints: []engine.OpenPoint{
			pathFromNowhere: {Name: "path-from-nowhere", Situation: "a path is asked for with an end in a wall or off the board",
				Reference: "there is none", MayThrow: true},
			pacShape: {Name: "pac-shape", Situation: "the text given to pac is not 30 lines of 30 digits from 0 to 2",
				Reference: "it takes any size, and answers error to another character or to uneven lines", MayThrow: true},
		},
		Queries: queries(f),
	}}
}

func (g game) Spec() *engine.Spec { return g.spec }

func ghostName(i int) string { return [...]string{"Blinky", "Pinky", "Inky", "Clyde"}[i] }

func check(c *engine.Config) error {
	if err := checkBoard(c); err != nil {
		return &engine.PlaceError{Message: err.Error()}
	}
	if p := c.Values[playerField].Points[0]; !free(c, p) {
		return &engine.PlaceError{Field: "player", Message: fmt.Sprintf("the player is at %s, in a wall or the house; he must be on a free cell", place.Text(p))}
	}
	for i, p := range c.Values[ghostsField].Points {
		if at(c, p) == wall {
			return &engine.PlaceError{Field: "ghosts", Message: fmt.Sprintf("%s is at %s, in a wall", ghostName(i), place.Text(p))}
		}
	}
	return nil
}

func checkBoard(c *engine.Config) error {
	houses := bytes.Count(c.Cells, []byte{house})
	if houses == 0 {
		return errors.New("the board has no ghost house; it needs at least one house cell")
	}
	if houses+bytes.Count(c.Cells, []byte{wall}) == len(c.Cells) {
		return errors.New("the board has no free cell for the player")
	}
	return nil
}
