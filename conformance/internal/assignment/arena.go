package assignment

import "github.com/trenta/trenta/engine"

// The requests of a player, which are also the ways to reach one that is a class. Only
// a class has end, the turn after which the game is over.
const PlayRequest, TurnRequest, EndRequest = "play", "turn", "end"

// Arena returns the game if submissions to the assignment are its players, and else nil.
func (a *Assignment) Arena() engine.Arena {
	if arena, ok := a.Game.(engine.Arena); ok && a.Library.Families[PlayRequest] != nil {
		return arena
	}
	return nil
}
