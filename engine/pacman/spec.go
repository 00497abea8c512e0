// Package pacman implements the rules of Pac-Man.
package pacman

import (
	"math"

	"github.com/trenta/trenta/engine"
)

// The symbols.
const (
	empty  = ' '
	wall   = 'W'
	dot    = 'd'
	pill   = 'P'
	pacMan = 'X'
	blinky = 'r'
	pinky  = 'p'
	inky   = 'c'
	clyde  = 'o'
)

// The header fields.
const (
	power = iota
	score
	lives
)

// The rules.
const (
	pacManAdvances = iota
	walledIn
	pacManTurns
	powerFalls
	eatsDot
	eatsPill
	pillRenews
	ghostAdvances
	blinkyTurns
	pinkyTurns
	turnsBack
	ghostLeavesFood
	readingOrder
	lifeLost
	ghostEaten
	loserReturns
	ghostChain
	movesOn
	scoreAddsUp
	foodStays
	moversKept
	livesCounted
	powerFromPills
	loadForgets
)

// laws are the rules that the monitor scores.
const laws engine.Set = 1<<(loadForgets+1) - 1<<lifeLost

// The choices.
const (
	turnChoice = iota
	turnBackChoice
	pillChoice
	axesChoice
	upChoice
)

// The values of the two choices on turning.
const (
	sameStep = iota
	ownStep
	once
)

// The open points.
const (
	aftermath = iota
	lastPower
	chain
	ghostMeetsGhost
	cleared
	gameOver
	oddCast
)

const (
	dotValue   = 10
	pillValue  = 50
	pillTurns  = 5
	firstGhost = 200
	maxGhosts  = 4
	maxLives   = 3
)

type game struct{ spec *engine.Spec }

// New returns the game.
func New() engine.Game {
	turning := []string{sameStep: "same-step", ownStep: "own-step", once: "once"}
	return game{&engine.Spec{
		Name:   "pacman",
		Title:  "Pac-Man",
		Format: format(),
		Rules: []engine.Rule{
			pacManAdvances:  {Name: "pacman-advances", Text: "Pac-Man goes one cell ahead, to the right at first, and leaves an empty cell behind."},
			walledIn:        {Name: "walled-in", Text: "A mover that is blocked whichever way it turns stays."},
			pacManTurns:     {Name: "pacman-turns", Text: "At a wall or the edge Pac-Man turns to his own left."},
			powerFalls:      {Name: "power-falls", Text: "On a step in which no pill is eaten, power falls by 1, down to 0."},
			eatsDot:         {Name: "eats-dot", Text: "Pac-Man eats a dot that he reaches, for 10 points."},
			eatsPill:        {Name: "eats-pill", Text: "Pac-Man eats a pill that he reaches, for 50 points and five turns of power."},
			pillRenews:      {Name: "pill-renews", Text: "A pill that is eaten while power is left starts the five turns again."},
			ghostAdvances:   {Name: "ghost-advances", Text: "A ghost goes one cell ahead: at first Blinky and Pinky left, Inky up and Clyde down."},
			blinkyTurns:     {Name: "blinky-turns", Text: "At a wall or the edge Blinky turns to his own left."},
			pinkyTurns:      {Name: "pinky-turns", Text: "At a wall or the edge Pinky turns to his own right."},
			turnsBack:       {Name: "turns-back", Text: "At a wall or the edge Inky and Clyde turn back."},
			ghostLeavesFood: {Name: "ghost-leaves-food", Text: "A ghost eats nothing, and leaves a cell as it found it."},
			readingOrder:    {Name: "reading-order", Text: "Movers act once each, in reading order, so one may enter a cell that an earlier one has left."},
			lifeLost:        {Name: "life-lost", Text: "If Pac-Man and a ghost meet without power, he loses one life; score and food do not change."},
			ghostEaten:      {Name: "ghost-eaten", Text: "If Pac-Man and a ghost meet with power, he eats it for 200 points; lives and food do not change."},
			loserReturns:    {Name: "loser-returns", Text: "The loser of a meeting is back where it stood within two steps, if its cell is free."},
			ghostChain:      {Name: "ghost-chain", Text: "The ghosts eaten on one pill are worth 200, 400, 800 and 1,600 points; a pill taken without power starts at 200 again."},
			movesOn:         {Name: "moves-on", Text: "Whoever takes no part in a meeting moves by the rules, though ghosts may stay in the step of a death. The two that met go one cell a step, and then on by their own behaviours."},
			scoreAddsUp:     {Name: "score-adds-up", Text: "The score rises by the food and the ghosts that are eaten, and by nothing else."},
			foodStays:       {Name: "food-stays", Text: "Walls never change, and food stays until Pac-Man eats it, however a ghost that covered it has left."},
			moversKept:      {Name: "movers-kept", Text: "While lives are left no mover is lost for good, none is doubled, and none changes colour."},
			livesCounted:    {Name: "lives-counted", Text: "The second and third meeting without power cost one life too. Nothing else does, and lives never fall below 0."},
			powerFromPills:  {Name: "power-from-pills", Text: "Only a pill raises power. It falls by 1 in every other step, with a meeting or without."},
			loadForgets:     {Name: "load-forgets", Text: "Loading forgets the game before: who was away, the ghosts' worth, directions and covered food."},
		},
		Laws: laws,
		Choices: []engine.Choice{
			turnChoice: {Name: "turn", Values: turning,
				Text: "how Pac-Man, Blinky and Pinky turn: as often as needed, and move (same-step); the turn is the whole step (own-step); once, and move if that way is free (once)"},
			turnBackChoice: {Name: "turn-back", Values: turning, Text: "the same for Inky and Clyde"},
			pillChoice:     {Name: "pill", Values: []string{"5", "4"}, Text: "what power shows after the step that ate a pill"},
			axesChoice:     {Name: "axes", Values: []string{"xy", "row-col"}, Text: "the order of the numbers that getMazeElement and setMazeElement take"},
			upChoice:       {Name: "up", Values: []string{"-1", "+1"}, Text: "what getVerticalOffset gives for a mover heading up"},
		},
		OpenPoints: []engine.OpenPoint{
			aftermath: {Name: "aftermath", Situation: "where Pac-Man and a ghost stand after they meet",
				Reference: "the loser leaves the board, and a winner that moved takes the cell; the loser returns at the end of the next step, or once its cell is free, with its direction kept"},
			lastPower:       {Name: "last-power", Situation: "they meet in a step that began with power 1, if pill is 5; if it is 4 he must win, or the pill would last only four turns", Reference: "Pac-Man wins"},
			chain:           {Name: "chain", Situation: "a ghost's worth after a second pill, a fifth ghost, or one that is eaten again on one pill", Reference: "a pill or the end of power starts again at 200; never above 1,600"},
			ghostMeetsGhost: {Name: "ghost-meets-ghost", Situation: "a ghost's next cell holds a ghost", Reference: "as a wall"},
			cleared:         {Name: "cleared", Situation: "no dot is left, whatever pills are", Reference: "play goes on", MayThrow: true},
			gameOver:        {Name: "game-over", Situation: "lives is 0", Reference: "Pac-Man does not return, and a step changes nothing", MayThrow: true},
			oddCast:         {Name: "odd-cast", Situation: "no Pac-Man, two ghosts of a colour, or more than 3 lives", Reference: "legal", MayThrow: true},
		},
		Queries: elementQueries(),
	}}
}

func (g game) Spec() *engine.Spec { return g.spec }

func format() *engine.Format {
	atMostOne := engine.Range{Max: 1}
	return &engine.Format{
		Fields: []engine.Field{
			power: {Name: "power", Legal: engine.Range{Max: pillTurns}},
			score: {Name: "score", Legal: engine.Range{Max: math.MaxInt32}, Typical: engine.Range{Max: 200000}},
			lives: {Name: "lives", Legal: engine.Range{Max: math.MaxInt32}, Typical: engine.Range{Min: 1, Max: maxLives}},
		},
		Symbols: []engine.Symbol{
			{Char: empty, Name: "empty cell"},
			{Char: wall, Name: "wall", Colour: "blue"},
			{Char: dot, Name: "dot"},
			{Char: pill, Name: "pill", Colour: "white"},
			{Char: pacMan, Name: "Pac-Man", Colour: "yellow", Legal: atMostOne, Typical: engine.Range{Min: 1, Max: 1}},
			{Char: blinky, Name: "Blinky", Colour: "red", Typical: atMostOne},
			{Char: pinky, Name: "Pinky", Colour: "magenta", Typical: atMostOne},
			{Char: inky, Name: "Inky", Colour: "cyan", Typical: atMostOne},
			{Char: clyde, Name: "Clyde", Colour: "green", Typical: atMostOne},
		},
		Check: atMostFourGhosts,
	}
}

func atMostFourGhosts(c *engine.Config) error {
	ghosts := 0
	for i, symbol := range c.Cells {
		if isGhost(symbol) {
			ghosts++
			if ghosts > maxGhosts {
				return &engine.PlaceError{X: i % c.Cols, Y: i / c.Cols, Message: "this is a fifth ghost: a board holds at most four"}
			}
		}
	}
	return nil
}

func isGhost(symbol byte) bool {
	return symbol == blinky || symbol == pinky || symbol == inky || symbol == clyde
}

func isMover(symbol byte) bool { return symbol == pacMan || isGhost(symbol) }

func isFood(symbol byte) bool { return symbol == dot || symbol == pill }
