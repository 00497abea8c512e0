package hunt

import "github.com/trenta/trenta/engine"

// The rules.
const (
	clockRuns = iota
	ghostWaits
	ghostSteps
	ghostStranded
	blinkyChases
	pinkyLeads
	pinkyFallsBack
	inkyDoubles
	inkyShortens
	inkyFallsBack
	clydeChases
	clydeShies
	timedRetreat
	frightRetreat
	ghostIdles
	playerWalks
	playerStops
	playerTurns
	turnForgotten
	houseShut
	earlyRestart
	frightFades
	dotEaten
	powerEaten
	eatsStanding
	ghostHarmless
	ghostCatches
	walksIntoGhost
	gameWon
	endedStays
	restarts
	pacNewGame
	startNearest
	houseShared
	unreachableEmpty
	pacRefused
	tileOfPixel
	tileOffScreen
	pathShortest
	pathThroughHouse
	pathOnePoint
	pathNone
)

func rules() []engine.Rule {
	return []engine.Rule{
		clockRuns:        {Name: "clock-runs", Text: "A tick that ends in neither a hit nor a win raises alive by 1."},
		ghostWaits:       {Name: "ghost-waits", Text: "Ghost i, counted from 0, stays where it is while alive is under 10 times i."},
		ghostSteps:       {Name: "ghost-steps", Text: "A ghost takes one step of a shortest path to the target that it had before any ghost moved."},
		ghostStranded:    {Name: "ghost-stranded", Text: "A ghost with no path to its target stays where it is."},
		blinkyChases:     {Name: "blinky-chases", Text: "Blinky's target is the player."},
		pinkyLeads:       {Name: "pinky-leads", Text: "Pinky's target is the cell 4 ahead of the player, through walls."},
		pinkyFallsBack:   {Name: "pinky-falls-back", Text: "If the cell 4 ahead is not free, Pinky's target is the first free one of those 3, 2, 1 and 0 ahead."},
		inkyDoubles:      {Name: "inky-doubles", Text: "Inky's target is Blinky's cell plus twice the vector from Blinky to the player."},
		inkyShortens:     {Name: "inky-shortens", Text: "Inky's vector is shortened step by step, truncating towards zero, until it ends on a free cell."},
		inkyFallsBack:    {Name: "inky-falls-back", Text: "If Inky's vector meets no free cell, his target is the player."},
		clydeChases:      {Name: "clyde-chases", Text: "Clyde's target is the player while he is more than 5 cells away in a straight line."},
		clydeShies:       {Name: "clyde-shies", Text: "Clyde's target is his corner while he is at most 5 cells from the player in a straight line."},
		timedRetreat:     {Name: "timed-retreat", Text: "While alive mod 80 is 68 or more, each ghost's target is its corner."},
		frightRetreat:    {Name: "fright-retreat", Text: "While fright is above 0, each ghost's target is its corner."},
		ghostIdles:       {Name: "ghost-idles", Text: "A ghost on its target steps to its first neighbour that is not a wall, in the order U, L, D, R."},
		playerWalks:      {Name: "player-walks", Text: "The player moves one cell in the direction that he is heading."},
		playerStops:      {Name: "player-stops", Text: "The player stays where he is if a wall or the edge of the board is ahead."},
		playerTurns:      {Name: "player-turns", Text: "The player takes the input's direction if the cell that way is free."},
		turnForgotten:    {Name: "turn-forgotten", Text: "A direction in which the next cell is not free is forgotten."},
		houseShut:        {Name: "house-shut", Text: "The player neither turns towards the house nor enters it."},
		earlyRestart:     {Name: "early-restart", Text: "While the game runs, restart counts as no input."},
		frightFades:      {Name: "fright-fades", Text: "At the end of a tick fright, if above 0, falls by 1."},
		dotEaten:         {Name: "dot-eaten", Text: "The player eats a dot in his cell for 10 points."},
		powerEaten:       {Name: "power-eaten", Text: "The player eats a power dot in his cell for 50 points, which sets fright to 30."},
		eatsStanding:     {Name: "eats-standing", Text: "The player eats what is under him even if he has not moved."},
		ghostHarmless:    {Name: "ghost-harmless", Text: "While fright is above 0, a ghost and the player share a cell with no harm to either."},
		ghostCatches:     {Name: "ghost-catches", Text: "A ghost that steps onto the player costs him a life, sets alive to 0 and sends everyone back to the start."},
		walksIntoGhost:   {Name: "walks-into-ghost", Text: "A player who shares a cell with a ghost after his own move is hit before any ghost moves."},
		gameWon:          {Name: "game-won", Text: "Eating the last dot or power dot ends the tick at once."},
		endedStays:       {Name: "ended-stays", Text: "Once lives is under 0 or nothing is left to eat, only restart changes anything."},
		restarts:         {Name: "restarts", Text: "After the end, restart begins a new game on the same walls."},
		pacNewGame:       {Name: "pac-new-game", Text: "A .pac text gives a new game with 3 lives, a power dot in each ghost's corner and dots elsewhere."},
		startNearest:     {Name: "start-nearest", Text: "The player starts on the free cell nearest to cols/2, 3*rows/4, and of equals on the first in reading order."},
		houseShared:      {Name: "house-shared", Text: "In a house of under four cells, the remaining ghosts start on the last one."},
		unreachableEmpty: {Name: "unreachable-empty", Text: "A free cell that the player cannot reach holds nothing and is no corner."},
		pacRefused:       {Name: "pac-refused", Text: "A .pac text without a house or without a free cell is an error."},
		tileOfPixel:      {Name: "tile-of-pixel", Text: "A pixel lies in the cell whose coordinates are its own divided by 26, rounded down."},
		tileOffScreen:    {Name: "tile-off-screen", Text: "A pixel with a coordinate outside 0 to 779 is an error."},
		pathShortest:     {Name: "path-shortest", Text: "A path lists the cells of a shortest way round the walls, both ends included."},
		pathThroughHouse: {Name: "path-through-house", Text: "A path may use the cells of the house."},
		pathOnePoint:     {Name: "path-one-point", Text: "The path from a cell to itself is that one cell."},
		pathNone:         {Name: "path-none", Text: "If there is no way, the path is empty."},
	}
}
