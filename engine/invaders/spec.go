// Package invaders implements the rules of Space Invaders.
package invaders

import "github.com/trenta/trenta/engine"

// The symbols.
const (
	empty      = ' '
	spacecraft = 'R'
	alien      = 'A'
	gun        = 'G'
	casemate   = 'C'
	gunShot    = 's'
	alienShot  = 'S'
)

// The rules.
const (
	gunMoves = iota
	gunAppears
	gunTurns
	casemateStays
	spacecraftFlies
	spacecraftLeaves
	gunShotRises
	gunShotLeaves
	alienShotFalls
	alienShotLeaves
	armyMarches
	armyTurns
	vacatedCell
	collision
	gunDestroyed
	gunTakesCell
	playGoesOn
	nothingCreated
	oneGun
)

// The open points.
const (
	crossing = iota
	pileUp
	bothEdges
	evenCentre
	oneColumn
	lateAlien
)

type game struct{ spec *engine.Spec }

// New returns the game.
func New() engine.Game {
	return game{&engine.Spec{
		Name:  "invaders",
		Title: "Space Invaders",
		Format: &engine.Format{Symbols: []engine.Symbol{
			{Char: empty, Name: "empty cell"},
			{Char: spacecraft, Name: "spacecraft", Colour: "red", Zone: engine.Top},
			{Char: alien, Name: "alien", Colour: "green"},
			{Char: gun, Name: "gun", Colour: "cyan", Zone: engine.Bottom, Legal: engine.Range{Max: 1}},
			{Char: casemate, Name: "casemate", Colour: "blue", Zone: engine.NotBottom},
			{Char: gunShot, Name: "gun shot", Colour: "yellow"},
			{Char: alienShot, Name: "alien shot", Colour: "magenta"},
		}},
		Rules: []engine.Rule{
			gunMoves:         {Name: "gun-moves", Text: "The gun moves one cell a step: right at first, then the way it was going."},
			gunAppears:       {Name: "gun-appears", Text: "If a step leaves no gun, one appears in the middle of the bottom row, heading right."},
			gunTurns:         {Name: "gun-turns", Text: "At an edge the gun turns round and moves in the same step."},
			casemateStays:    {Name: "casemate-stays", Text: "A casemate stays where it is."},
			spacecraftFlies:  {Name: "spacecraft-flies", Text: "A spacecraft flies one cell to the left, whichever way the army goes."},
			spacecraftLeaves: {Name: "spacecraft-leaves", Text: "A spacecraft at the left edge vanishes."},
			gunShotRises:     {Name: "gun-shot-rises", Text: "A gun shot goes one cell up."},
			gunShotLeaves:    {Name: "gun-shot-leaves", Text: "A gun shot in the top row vanishes."},
			alienShotFalls:   {Name: "alien-shot-falls", Text: "An alien shot goes one cell down."},
			alienShotLeaves:  {Name: "alien-shot-leaves", Text: "An alien shot in the bottom row vanishes."},
			armyMarches:      {Name: "army-marches", Text: "Every alien moves one cell with the army: left at first, never up or down."},
			armyTurns:        {Name: "army-turns", Text: "If an alien is at the edge that it heads for, all aliens turn round and move in the same step."},
			vacatedCell:      {Name: "vacated-cell", Text: "An element may enter a cell that another leaves in the same step."},
			collision:        {Name: "collision", Text: "Two elements that arrive in one cell both vanish. A casemate arrives in its own cell."},
			gunDestroyed:     {Name: "gun-destroyed", Text: "A gun that is hit vanishes with what hit it, and a new one appears in the same step."},
			gunTakesCell:     {Name: "gun-takes-cell", Text: "A new gun replaces whatever is in the middle of the bottom row."},
			playGoesOn:       {Name: "play-goes-on", Text: "Away from an open point's own cells, and in the steps after it, everything moves by the rules."},
			nothingCreated:   {Name: "nothing-created", Text: "Nothing but a gun is ever created, no casemate moves, and no alien changes row."},
			oneGun:           {Name: "one-gun", Text: "After each step there is exactly one gun, on the bottom row, however many have been lost."},
		},
		Laws: 1<<playGoesOn | 1<<nothingCreated | 1<<oneGun,
		OpenPoints: []engine.OpenPoint{
			crossing:   {Name: "crossing", Situation: "two elements swap cells", Reference: "they pass each other"},
			pileUp:     {Name: "pile-up", Situation: "three or more elements arrive in one cell", Reference: "all vanish"},
			bothEdges:  {Name: "both-edges", Situation: "aliens stand at both edges", Reference: "the army turns and stays", MayThrow: true},
			evenCentre: {Name: "even-centre", Situation: "a gun appears on a board of even width", Reference: "it stands at cols/2"},
			oneColumn:  {Name: "one-column", Situation: "a gun is on a board one cell wide", Reference: "it stays", MayThrow: true},
			lateAlien:  {Name: "late-alien", Situation: "an alien is added after the army has turned", Reference: "it goes the army's way"},
		},
		Queries: elementQueries(),
	}}
}

func (g game) Spec() *engine.Spec { return g.spec }
