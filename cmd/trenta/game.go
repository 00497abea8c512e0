package main

import (
	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
)

// A game is what a GAME argument names: a built-in assignment, or a folder.
type game struct {
	assignment *conformance.Assignment
	// spec has the format in the assignment's own spelling.
	spec *engine.Spec
	// rules is nil for an assignment whose reference is a program.
	rules engine.Game
	// reading has the assignment's pinned choices.
	reading engine.Reading
}

func openGame(name string) (*game, error) {
	a, err := conformance.Load(name)
	if err != nil {
		return nil, err
	}
	return &game{assignment: a, spec: a.Spec, rules: a.Engine(), reading: a.Pins}, nil
}
