// Package chase implements the rules of Chase, a Pac-Man for five buttons whose enemies climb hills.
package chase

import (
	"math"

	"github.com/trenta/trenta/engine"
)

// The header's fields.
const (
	phaseField = iota
	scoreField
	playerField
	foodField
	enemiesField
)

// The phases.
const (
	intro = "intro"
	play  = "play"
	won   = "won"
	lost  = "lost"
)

const (
	newFood    = 7
	newEnemies = 4
	reach      = 2 // points this far apart on both axes still touch
)

// The rules.
const (
	noButton = iota
	waitsForStart
	startIgnored
	edgeBlocks
	playerMoves
	enemyClimbs
	enemyOrder
	enemiesShare
	enemyStays
	lateTouch
	foodEaten
	severalEaten
	gameLost
	gameWon
	winComesFirst
	startResets
	startScatters
	rangeHolds
	rangeEnds
	pointsTouch
	touchLimit
	distanceSums
	buttonRanges
	buttonEnds
	buttonNone
	screenIntro
	screenPlay
	screenWon
	screenLost
)

type game struct{ spec *engine.Spec }

// New returns the game.
func New() engine.Game {
	one, some := engine.Range{Min: 1, Max: 1}, engine.Range{Max: math.MaxInt32}
	return game{&engine.Spec{
		Name:  "chase",
		Title: "Chase",
		Format: &engine.Format{Fields: []engine.Field{
			phaseField: {Name: "phase", Kind: engine.Word, Words: []string{intro, play, won, lost}},
			scoreField: {Name: "score", Legal: some, Typical: engine.Range{Max: 12}},
			playerField: {Name: "player", Kind: engine.Points, Legal: one,
				Marks: []engine.Symbol{{Char: 'C', Name: "player", Colour: "yellow"}}},
			foodField: {Name: "food", Kind: engine.Points, Legal: some, Typical: engine.Range{Max: newFood},
				Marks: []engine.Symbol{{Char: '*', Name: "piece of food", Colour: "green"}}},
			enemiesField: {Name: "enemies", Kind: engine.Points, Legal: some, Typical: engine.Range{Max: newEnemies},
				Marks: []engine.Symbol{{Char: '#', Name: "enemy", Colour: "red"}}},
		}},
		Rules: []engine.Rule{
			noButton:      {Name: "no-button", Text: "A reading that belongs to no button changes nothing."},
			waitsForStart: {Name: "waits-for-start", Text: "Outside play a direction changes nothing."},
			startIgnored:  {Name: "start-ignored", Text: "In play START changes nothing."},
			edgeBlocks:    {Name: "edge-blocks", Text: "A direction that would take the player out of the arena changes nothing."},
			playerMoves:   {Name: "player-moves", Text: "In play a direction moves the player one unit."},
			enemyClimbs:   {Name: "enemy-climbs", Text: "An enemy goes to a neighbouring point that is nearer to the player by Manhattan distance."},
			enemyOrder:    {Name: "enemy-order", Text: "Of two nearer points an enemy takes the first that it tries, always in the same order."},
			enemiesShare:  {Name: "enemies-share", Text: "An enemy may go where another enemy stands."},
			enemyStays:    {Name: "enemy-stays", Text: "An enemy on the player's point stays there."},
			lateTouch:     {Name: "late-touch", Text: "An enemy that comes to touch the player by its own move does not end the game."},
			foodEaten:     {Name: "food-eaten", Text: "Food that touches the player after his move is eaten for 1 point, and the rest keeps its order."},
			severalEaten:  {Name: "several-eaten", Text: "All the food that touches the player is eaten in the same step."},
			gameLost:      {Name: "game-lost", Text: "If an enemy touches the player after his move, the game is lost and no enemy moves."},
			gameWon:       {Name: "game-won", Text: "If the player's move leaves no food, the game is won and no enemy moves."},
			winComesFirst: {Name: "win-comes-first", Text: "With no food left the game is won even if an enemy touches the player."},
			startResets:   {Name: "start-resets", Text: "Outside play START begins play in the same arena, with score 0 and the player in the middle."},
			startScatters: {Name: "start-scatters", Text: "A new game has 7 pieces of food and 4 enemies, all inside the arena."},
			rangeHolds:    {Name: "range-holds", Text: "A value is in a range if it is neither below the low end nor above the high end."},
			rangeEnds:     {Name: "range-ends", Text: "A range includes both its ends."},
			pointsTouch:   {Name: "points-touch", Text: "Two points touch only if they are close on both axes."},
			touchLimit:    {Name: "touch-limit", Text: "Points that differ by 2 on an axis can touch, and points that differ by 3 cannot."},
			distanceSums:  {Name: "distance-sums", Text: "The Manhattan distance is the sum of the absolute differences on the two axes."},
			buttonRanges:  {Name: "button-ranges", Text: "A reading in a button's range is that button."},
			buttonEnds:    {Name: "button-ends", Text: "Both ends of a button's range belong to the button."},
			buttonNone:    {Name: "button-none", Text: "A reading outside the five ranges is NONE."},
			screenIntro:   {Name: "screen-intro", Text: "Before a game the LED is green, the message asks for START and the tune is intro."},
			screenPlay:    {Name: "screen-play", Text: "In play the LED is green, with no message and no tune."},
			screenWon:     {Name: "screen-won", Text: "After a win the LED is blue, the winner's message gives the score and the tune is intro."},
			screenLost:    {Name: "screen-lost", Text: "After a loss the LED is red, the loser's message gives the score and the tune is failed."},
		},
		Choices: []engine.Choice{orderChoice()},
		Queries: queries(),
	}}
}

func (g game) Spec() *engine.Spec { return g.spec }

func orderChoice() engine.Choice {
	return engine.Choice{Name: "order", Values: []string{"code", "prose"},
		Text: "The order in which an enemy tries its neighbours: left, up, down, right (code), or up, down, left, right (prose)."}
}

// order returns the directions in the order in which an enemy tries them.
func order(r engine.Reading) string {
	return [...]string{"LUDR", "UDLR"}[r.Index(orderChoice())]
}
