// Package treasure implements the rules of Find-Treasure: its mazes and its referee.
package treasure

import (
	"fmt"
	"math"

	"github.com/trenta/trenta/engine"
)

// The header's fields.
const (
	frameField = iota
	treasureField
	playersField
)

// The symbols.
const (
	empty = ' '
	wall  = 'W'
)

// The states of a player.
const (
	going     = "GO"
	collision = "COLLISION"
	win       = "WIN"
	gameOver  = "GAME_OVER"
)

const directions = "URDL"

// The rules.
const (
	frameRises = iota
	idleKeepsState
	playerMoves
	wallCollides
	playerCollides
	joiningOrder
	vacatedCell
	standingNoWin
	quitEnds
	treasureWins
	laterPlayersMove
	winBeatsQuit
	endedStays
	goTwoPlaces
	passOpen
	passWalled
	passIgnoresPlayers
	passOffBoard
	addJoinsLast
	addFreeCell
	addNoRoom
	mazeFresh
	mazeConnected
	mazeNoCycle
	cyclesCount
	cyclesKeepRest
	cyclesTooFew
)

// The open points.
const (
	gap = iota
	notACell
	mazeSize
	oddFrame
)

type game struct{ spec *engine.Spec }

// New returns the game.
func New() engine.Game {
	f := &engine.Format{
		Fields: []engine.Field{
			frameField: {Name: "frame", Legal: engine.Range{Max: math.MaxInt32}, Typical: engine.Range{Max: 200}},
			treasureField: {Name: "treasure", Kind: engine.Points, Legal: engine.Range{Min: 1, Max: 1}, RowFirst: true,
				Marks: []engine.Symbol{{Char: 'T', Name: "treasure", Colour: "yellow"}}},
			playersField: {Name: "players", Kind: engine.Points, Legal: engine.Range{Max: math.MaxInt32}, Typical: engine.Range{Min: 1, Max: 5},
				Words: []string{going, collision, win, gameOver}, RowFirst: true, Marks: playerMarks()},
		},
		Symbols: []engine.Symbol{{Char: empty, Name: "open place"}, {Char: wall, Name: "wall", Colour: "blue"}},
		Check:   check,
	}
	return game{&engine.Spec{
		Name:   "treasure",
		Title:  "Find-Treasure",
		Format: f,
		Rules: []engine.Rule{
			frameRises:         {Name: "frame-rises", Text: "Each frame of a running game raises the frame count by 1."},
			idleKeepsState:     {Name: "idle-keeps-state", Text: "A player that gives no direction keeps its cell and its state."},
			playerMoves:        {Name: "player-moves", Text: "A player goes through an open passage to the cell two places away, and gets GO."},
			wallCollides:       {Name: "wall-collides", Text: "A player that heads into a wall stays and gets COLLISION."},
			playerCollides:     {Name: "player-collides", Text: "A player that heads for a taken cell stays and gets COLLISION."},
			joiningOrder:       {Name: "joining-order", Text: "Players move one at a time in joining order, so a cell is taken until its player's turn has come."},
			vacatedCell:        {Name: "vacated-cell", Text: "A cell that an earlier player left in this frame is free."},
			standingNoWin:      {Name: "standing-no-win", Text: "A player that already stands on the treasure does not win by staying there."},
			quitEnds:           {Name: "quit-ends", Text: "On a quit the frame is played, and with no winner every player gets GAME_OVER."},
			treasureWins:       {Name: "treasure-wins", Text: "A player that moves onto the treasure gets WIN, and all the others GAME_OVER."},
			laterPlayersMove:   {Name: "later-players-move", Text: "The players after the winner still move in that frame."},
			winBeatsQuit:       {Name: "win-beats-quit", Text: "A player that reaches the treasure in the frame of a quit still wins."},
			endedStays:         {Name: "ended-stays", Text: "Once a player has WIN or GAME_OVER, a frame changes nothing."},
			goTwoPlaces:        {Name: "go-two-places", Text: "Going in a direction leads two places that way, whatever the board."},
			passOpen:           {Name: "pass-open", Text: "An open passage can be passed."},
			passWalled:         {Name: "pass-walled", Text: "A walled passage cannot be passed."},
			passIgnoresPlayers: {Name: "pass-ignores-players", Text: "An open passage can be passed even if a player stands beyond it."},
			passOffBoard:       {Name: "pass-off-board", Text: "A way that leads off the board cannot be passed."},
			addJoinsLast:       {Name: "add-joins-last", Text: "A new player comes last in the list, with GO, and nothing else changes."},
			addFreeCell:        {Name: "add-free-cell", Text: "A new player stands on a cell that has no player and no treasure."},
			addNoRoom:          {Name: "add-no-room", Text: "Adding a player is an error if no cell is free."},
			mazeFresh:          {Name: "maze-fresh", Text: "A new maze has the asked size, frame 0, a treasure on a cell and no players."},
			mazeConnected:      {Name: "maze-connected", Text: "In a new maze there is a way between any two cells."},
			mazeNoCycle:        {Name: "maze-no-cycle", Text: "In a new maze there is no second way between two cells."},
			cyclesCount:        {Name: "cycles-count", Text: "Making n cycles opens exactly n walled passages."},
			cyclesKeepRest:     {Name: "cycles-keep-rest", Text: "Making cycles changes nothing but walled passages between two cells."},
			cyclesTooFew:       {Name: "cycles-too-few", Text: "Asking for more cycles than there are walled passages is an error."},
		},
		OpenPoints: []engine.OpenPoint{
			gap: {Name: "gap", Situation: "a loaded board has an open place that is neither a cell nor a passage, such as a hole in the border",
				Reference: "it loads the board, and no player can go there", MayThrow: true},
			notACell: {Name: "not-a-cell", Situation: "pass is asked about a place that is not a cell, on the board or off it",
				Reference: "it answers false", MayThrow: true},
			mazeSize: {Name: "maze-size", Situation: "generate is asked for an even side, or one under 3",
				Reference: "it answers error", MayThrow: true},
			oddFrame: {Name: "odd-frame", Situation: "a frame has no player, or too many or too few characters once the game is over",
				Reference: "it plays the first, and answers error to the second", MayThrow: true},
		},
		Queries: queries(f),
	}}
}

func (g game) Spec() *engine.Spec { return g.spec }

// playerMarks numbers the first players, so that a picture shows who joined when.
func playerMarks() []engine.Symbol {
	var marks []engine.Symbol
	for i, colour := range []string{"green", "red", "cyan", "magenta", "white"} {
		marks = append(marks, engine.Symbol{Char: byte('1' + i), Name: fmt.Sprintf("Player %d", i+1), Colour: colour})
	}
	return append(marks, engine.Symbol{Char: '@', Name: "player", Colour: "white"})
}

func check(c *engine.Config) error {
	fault := func(field, format string, args ...any) error {
		return &engine.PlaceError{Field: field, Message: fmt.Sprintf(format, args...)}
	}
	if c.Rows%2 == 0 {
		return fault("rows", "rows is %d, and must be odd", c.Rows)
	}
	if c.Cols%2 == 0 {
		return fault("cols", "cols is %d, and must be odd", c.Cols)
	}
	for p := range cells(c) {
		if c.At(p.X, p.Y) == wall {
			return &engine.PlaceError{X: p.X, Y: p.Y, Message: fmt.Sprintf("the cell %s is a wall; a place with an odd row and an odd column never is", position(p))}
		}
	}
	if p := c.Values[treasureField].Points[0]; !isCell(c, p) {
		return fault("treasure", "the treasure is at %s, which is not a cell; its row and column must be odd", position(p))
	}
	taken := map[[2]int]bool{}
	for i, p := range c.Values[playersField].Points {
		if !isCell(c, p) {
			return fault("players", "player %d is at %s, which is not a cell; its row and column must be odd", i+1, position(p))
		}
		if taken[[2]int{p.X, p.Y}] {
			return fault("players", "two players are at %s; a cell holds at most one", position(p))
		}
		taken[[2]int{p.X, p.Y}] = true
	}
	return nil
}
