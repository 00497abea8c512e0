package fuzz

import (
	"math/rand/v2"
	"strings"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz/internal/mutant"
)

// A Mutant is a second implementation of a built-in game, with one difference from its engine.
type Mutant struct {
	Name string
	// Difference says in a few words what it does otherwise.
	Difference string

	format    *engine.Format
	catalogue mutant.Catalogue
}

// Mutants returns the implementations of a built-in game that each break one
// fixed rule, and the variants, which differ only where the rules allow it.
// They write symbols as the spec does. A game without a catalogue has neither.
func Mutants(spec *engine.Spec) (wrong, variants []Mutant) {
	catalogue, _ := mutant.For(spec.Name)
	bind := func(entries []mutant.Change) (mutants []Mutant) {
		for _, m := range entries {
			mutants = append(mutants, Mutant{m.Name, m.Effect, spec.Format, catalogue})
		}
		return mutants
	}
	return bind(catalogue.Mutants), bind(catalogue.Variants)
}

// With returns an implementation that has both differences. Where they are about one thing, only one may show.
func (m Mutant) With(other Mutant) Mutant {
	m.Name, m.Difference = m.Name+"+"+other.Name, m.Difference+"; "+other.Difference
	return m
}

// Program runs the mutant in this process, under a reading. Its chance is the same at each start.
func (m Mutant) Program(reading engine.Reading) Program {
	var inward, outward [256]byte
	for c := range 256 {
		inward[c], outward[c] = byte(c), byte(c)
	}
	for _, s := range m.format.Symbols {
		inward[s.Char] = '?' // a symbol that is written otherwise has become an unknown one
	}
	for _, s := range m.format.Symbols {
		inward[m.format.Spell(s.Char)], outward[s.Char] = s.Char, m.format.Spell(s.Char)
	}
	return InProcess(func() func(engine.Request) (string, error) {
		machine := m.catalogue.New(m.Name, engine.Options{Reading: reading, Rand: &source{*rand.NewPCG(2, 30)}})
		return func(r engine.Request) (string, error) {
			if r.Name == "load" && len(r.Args) == 1 {
				r.Args = []string{translate(r.Args[0], &inward)}
			}
			reply, err := machine.Do(r)
			if r.Name == "show" {
				reply = translate(reply, &outward)
			}
			return reply, err
		}
	})
}

// translate replaces the characters of a configuration's last part, which is its board if it has one.
func translate(config string, table *[256]byte) string {
	text := []byte(config)
	for i := strings.LastIndexByte(config, '|') + 1; i < len(text); i++ {
		text[i] = table[text[i]]
	}
	return string(text)
}
