// Package games lists the built-in games.
package games

import (
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/chase"
	"github.com/trenta/trenta/engine/hunt"
	"github.com/trenta/trenta/engine/invaders"
	"github.com/trenta/trenta/engine/pacman"
	"github.com/trenta/trenta/engine/treasure"
)

// All returns the built-in games.
func All() []engine.Game {
	return []engine.Game{
		invaders.New(),
		pacman.New(),
		chase.New(),
		treasure.New(),
		hunt.New(),
	}
}

// Named returns the built-in game of that name, or nil.
func Named(name string) engine.Game {
	for _, g := range All() {
		if g.Spec().Name == name {
			return g
		}
	}
	return nil
}
