// Package mutant owns the catalogue of wrong engines. Each game has a second,
// plain implementation, written as a student might, in which one bug at a time
// can be switched on. With none, it is a check on the engine itself.
package mutant

import "github.com/trenta/trenta/engine"

// A Mutant is one bug that breaks a fixed rule.
type Mutant struct {
	Name  string // such as "gun-stops-at-edge"
	Fault string // what it does wrong, in a few words
}

// A Machine answers the requests of the protocol. It returns [engine.ErrMissing]
// for a request that it does not have, and may panic, as a student's may crash.
type Machine interface {
	Do(r engine.Request) (string, error)
}

// A Catalogue holds the mutants of one game.
type Catalogue struct {
	Mutants []Mutant
	// Variants are correct: they differ from the reference only where that is allowed.
	Variants []Mutant
	// New returns a machine with the named mutant or variant, or with none if the name is empty.
	New func(name string, o engine.Options) Machine
}
