package main

import (
	"fmt"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/games"
)

// A game is what a GAME argument names.
type game struct {
	// spec has the format in the assignment's own spelling.
	spec *engine.Spec
	// rules is nil for an assignment whose reference is a program.
	rules engine.Game
	// reading has the assignment's pinned choices.
	reading engine.Reading
}

func openGame(name string) (*game, error) {
	g := games.Named(name)
	if g == nil {
		return nil, fmt.Errorf("unknown game %q", name)
	}
	return &game{spec: g.Spec(), rules: g}, nil
}
