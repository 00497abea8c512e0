package play

import (
	"embed"
	"strings"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

//go:embed examples/*.txt
var examples embed.FS

// Opening returns something to play without a file: the game's own opening, an
// example drawn for it, or else a random configuration. It is nil if none is found.
func Opening(g engine.Game, r engine.Rand) *engine.Config {
	if opener, ok := g.(engine.Opener); ok {
		return opener.Opening(r)
	}
	spec := g.Spec()
	if text, err := examples.ReadFile("examples/" + spec.Name + ".txt"); err == nil {
		if c, err := spec.Format.Parse(strings.TrimSpace(string(text))); err == nil {
			return c
		}
	}
	return fuzz.NewDealer(spec, g, int64(r.Intn(1<<30))).Config()
}
