// Package invariant checks what must hold of any parser and of any move, said
// without the engines' help: what a step conserves, and what it cannot do.
// Each check turns a fuzzer's bytes into a game, and returns what that breaks.
package invariant

import (
	"fmt"
	"maps"
	"math/rand"
	"strings"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A Loader parses a configuration into a game of the implementation under test.
type Loader func(config string) (Play, error)

// A Play is a game in progress.
type Play struct {
	Show func() string
	Move func(input string) error
}

// A Breach is an invariant that does not hold, with the game that shows it.
type Breach struct {
	// Broken says each invariant in words.
	Broken []string
	Story  []string
	// Start and Inputs are the game up to the step at fault. Start is nil for a fault of parsing.
	Start  *engine.Config
	Inputs []string
}

func (b *Breach) Error() string {
	return "it must hold that " + strings.Join(b.Broken, ", and that ") + "\n" + strings.Join(b.Story, "\n")
}

// A rule is one invariant of a step.
type rule struct {
	text  string
	holds func(s step) bool
}

// A step is one move, with the configurations that came before it.
type step struct {
	past          []*engine.Config // from the loaded one to before
	input         string
	before, after *engine.Config
}

func rulesOf(game string) []rule {
	return map[string][]rule{"invaders": invaders(), "pacman": pacman(), "chase": chase(), "treasure": treasure(), "hunt": hunt()}[game]
}

// What holds in every game.
const (
	neverPanics = "nothing panics"
	plays       = "a legal game is played without an error"
	keepsSize   = "a move keeps the size"
	staysLegal  = "every result is legal"
)

// Move plays the game that data stands for, and checks each step.
func Move(g engine.Game, data []byte, load Loader) (breach *Breach) {
	spec := g.Spec()
	game := fuzz.DealerFromBytes(spec, g, data).Case("move")
	if game.Config == nil {
		return nil
	}
	text := spec.Format.Print(game.Config)
	b := &Breach{Start: game.Config, Story: []string{"load  " + text}}
	defer b.catch(&breach)
	play, err := load(text)
	if err != nil {
		return b.fail(plays, err)
	}
	rules, past := rulesOf(spec.Name), []*engine.Config{game.Config}
	for _, request := range game.Steps {
		s := step{past: past, input: request.Input(), before: past[len(past)-1]}
		b.Inputs, b.Story = append(b.Inputs, s.input), append(b.Story, strings.TrimSpace("move  "+s.input))
		if err := play.Move(s.input); err != nil {
			return b.fail(plays, err)
		}
		text = play.Show()
		b.Story = append(b.Story, "shows "+text)
		s.after, err = spec.Format.Parse(text)
		if err != nil {
			return b.fail(staysLegal, err)
		}
		if s.after.Rows != s.before.Rows || s.after.Cols != s.before.Cols {
			return b.fail(keepsSize, nil)
		}
		for _, r := range rules {
			if !r.holds(s) {
				b.Broken = append(b.Broken, r.text)
			}
		}
		if b.Broken != nil {
			return b
		}
		past = append(past, s.after)
	}
	return nil
}

func (b *Breach) fail(invariant string, cause error) *Breach {
	b.Broken = []string{invariant}
	if cause != nil {
		b.Story = append(b.Story, "error "+cause.Error())
	}
	return b
}

// catch, when deferred, turns a panic into the result.
func (b *Breach) catch(result **Breach) {
	if cause := recover(); cause != nil {
		*result = b.fail(neverPanics, fmt.Errorf("panic: %v", cause))
	}
}

// Excused reports whether the game has met an open point under some reading of
// the rules, so that a correct implementation may do as it likes, short of a panic.
func (b *Breach) Excused(g engine.Game) bool {
	if b.Start == nil || b.Broken[0] == neverPanics {
		return false
	}
	for _, reading := range readings(g.Spec().Choices) {
		state, outcome := g.Start(b.Start, engine.Options{Reading: reading, Rand: rand.New(rand.NewSource(1))})
		for i := 0; i < len(b.Inputs) && outcome.Open == 0; i++ {
			outcome, _ = state.Step(b.Inputs[i]) // the dealer's inputs are legal
		}
		if outcome.Open != 0 {
			return true
		}
	}
	return false
}

func readings(choices []engine.Choice) (all []engine.Reading) {
	if len(choices) == 0 {
		return []engine.Reading{{}}
	}
	for _, rest := range readings(choices[1:]) {
		for _, value := range choices[0].Values {
			r := maps.Clone(rest)
			r[choices[0].Name] = value
			all = append(all, r)
		}
	}
	return all
}
