package plan

import (
	"fmt"
	"iter"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A Case is a [*Game] or a [*Script]. It does not change, so submissions share it.
type Case interface {
	// Origin returns the suite's case that it was made from.
	Origin() *suite.Case
	// Families lists those whose ways it may take.
	Families() []string
	// IsGenerated reports whether it came from the seed, also if it was written down since.
	IsGenerated() bool
	// Key tells it from the other cases of its method, whatever the submission.
	Key() string
	// Expected returns a text that two cases share if one constant answer would pass both.
	Expected() string
}

// A Game is a case that is played on the submission and on the reference, written or generated.
type Game struct {
	*fuzz.Trial
	From *suite.Case
}

// Origin implements [Case].
func (g *Game) Origin() *suite.Case { return g.From }

// Families implements [Case].
func (g *Game) Families() []string { return []string{script.Load, script.Move, script.Show} }

// IsGenerated implements [Case].
func (g *Game) IsGenerated() bool { return g.From.Games > 0 || g.From.Generated }

// Key implements [Case].
func (g *Game) Key() string {
	return fmt.Sprint(g.Frames[0].Request, g.Frames[len(g.Frames)-1].Request, len(g.Frames))
}

// Expected implements [Case].
func (g *Game) Expected() string { return g.Key() }

// Steps yields the rules that each of the first n steps touched. Past an open
// point the laws are checked apart from each other, so each counts as a step.
func (g *Game) Steps(n int) iter.Seq[engine.Set] {
	return func(yield func(engine.Set) bool) {
		for i := range min(n, len(g.Frames)) {
			rules := g.Frames[i].Outcome.Rules
			if i < g.Scored && rules != 0 && !yield(rules) {
				return
			}
			for law := range rules.All() {
				if i >= g.Scored && g.Watched() && !yield(1<<law) {
					return
				}
			}
		}
	}
}
