// Package mutant is the catalogue of wrong engines. Each game has a second,
// plain implementation, written as a student might, in which bugs
// can be switched on. With none, it is a check on the engine itself.
package mutant

import (
	"slices"
	"strings"

	"github.com/trenta/trenta/engine"
)

// A Change is one difference from the reference that can be switched on: a bug, or another fair reading.
type Change struct {
	Name   string // such as "gun-stops-at-edge"
	Effect string // what it does otherwise, in a few words
}

// A Machine answers the requests of the protocol. It returns [engine.ErrMissing]
// for a request that it does not have, and may panic, as a student's may crash.
type Machine interface {
	Do(r engine.Request) (string, error)
}

// A Catalogue holds the mutants of one game.
type Catalogue struct {
	Mutants []Change
	// Variants are correct: they differ from the reference only where that is allowed.
	Variants []Change
	// New returns a machine with the named mutant or variant, or with none if the name is empty.
	// Several names may be joined by a plus sign.
	New func(name string, o engine.Options) Machine
}

// bugs are the names of the mutants and variants that are switched on.
type bugs []string

func parseBugs(name string) bugs { return strings.Split(name, "+") }

func (b bugs) has(name string) bool { return slices.Contains(b, name) }
