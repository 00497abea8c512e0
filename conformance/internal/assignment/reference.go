package assignment

import (
	"cmp"
	"maps"
	"math/rand"
	"path"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/engine"
)

// TouchedRequest asks a reference for the rules and open points of its last step.
const TouchedRequest = "touched"

// ReferenceOwner returns the folder that names the reference.
func (a *Assignment) ReferenceOwner() Layer {
	return a.LayerWith(func(m *manifest.Manifest) bool { return m.Reference != nil })
}

// ReferencePath returns the reference's folder within its assignment.
func ReferencePath(p *manifest.Program) string {
	return path.Clean(strings.ReplaceAll(cmp.Or(p.Folder, ReferenceFolder), `\`, "/"))
}

// HasSeveralAnswers reports whether some request of the game has more than one right answer.
func (a *Assignment) HasSeveralAnswers() bool {
	_, judged := a.Engine().(engine.Judge)
	return judged || a.Manifest.Board.Asks(manifest.JudgeRequest) || a.Engine() != nil && slices.ContainsFunc(a.Spec.Queries, func(q engine.Query) bool { return q.Judge != nil })
}

// EngineAnswers answers requests by the built-in rules, under a reading that the pins complete.
// The seed is that of the game's own chance.
func (a *Assignment) EngineAnswers(reading engine.Reading, seed int64) func(engine.Request) (string, error) {
	whole := engine.Reading{}
	maps.Copy(whole, a.Pins)
	maps.Copy(whole, reading)
	s := engine.NewSession(a.Game, a.Spec.Format, engine.Options{Reading: whole, Rand: rand.New(rand.NewSource(seed))})
	return func(r engine.Request) (string, error) {
		answer, err := s.Do(r)
		return answer.Text, err
	}
}
