package invariant

import (
	"encoding/binary"
	"math/rand"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/games"
	"github.com/trenta/trenta/fuzz/internal/mutant"
	"github.com/trenta/trenta/testdata/testenv"
)

func seed(n int) []byte { return binary.BigEndian.AppendUint64(nil, uint64(n)) }

// machine loads games into the catalogue's second implementation, with the named bug.
func machine(t *testing.T, g engine.Game, name string, reading engine.Reading) Loader {
	catalogue, ok := mutant.For(g.Spec().Name)
	if !ok {
		t.Fatal("the game has no mutants")
	}
	chance := rand.New(rand.NewSource(1))
	return func(config string) (Play, error) {
		m := catalogue.New(name, engine.Options{Reading: reading, Rand: chance})
		_, err := m.Do(engine.Request{Name: "load", Args: []string{config}})
		return Play{
			Show: func() string {
				text, _ := m.Do(engine.Request{Name: "show"}) // an error leaves no configuration, which is a breach
				return text
			},
			Move: func(input string) error {
				_, err := m.Do(engine.Request{Name: "move", Args: strings.Fields(input)})
				return err
			},
		}, err
	}
}

func TestCorrectImplementationsKeepEveryInvariant(t *testing.T) {
	for _, g := range games.All() {
		catalogue, _ := mutant.For(g.Spec().Name)
		all := readings(g.Spec().Choices)
		names := []string{""}
		for _, v := range catalogue.Variants {
			names = append(names, v.Name)
		}
		for n := range 400 {
			name, reading := names[n%len(names)], all[n/len(names)%len(all)]
			load := machine(t, g, name, reading)
			for _, b := range []*Breach{Parser(g, seed(n), load), Move(g, seed(n), load)} {
				if b != nil && !b.Excused(g) {
					t.Fatalf("%s, variant %q, reading %v: %v", g.Spec().Name, name, reading, b)
				}
			}
		}
	}
}

// slips are bugs that the catalogues lack: each spoils the configuration that a correct move gives.
func slips() []func(c *engine.Config) {
	return []func(*engine.Config){
		func(c *engine.Config) { c.Cols++; c.Cells = append(c.Cells, strings.Repeat(" ", c.Rows)...) },
		func(c *engine.Config) { slices.Reverse(c.Cells) },
		func(c *engine.Config) {
			if len(c.Cells) > 1 {
				c.Cells[0] = c.Cells[1]
			}
		},
		func(c *engine.Config) {
			for i := range c.Values {
				slices.Reverse(c.Values[i].Points)
			}
		},
		func(c *engine.Config) {
			for i := range c.Values {
				c.Values[i].N++
			}
		},
	}
}

func spoilt(g engine.Game, load Loader, slip func(*engine.Config)) Loader {
	return func(config string) (Play, error) {
		play, err := load(config)
		return Play{Move: play.Move, Show: func() string {
			c, err := g.Spec().Format.Parse(play.Show())
			if err != nil {
				return ""
			}
			slip(c)
			return g.Spec().Format.Print(c)
		}}, err
	}
}

// trusting accepts any text, and prints what it cannot parse with a mark added.
func trusting(load Loader) Loader {
	return func(config string) (Play, error) {
		play, err := load(config)
		if err != nil {
			play.Show = func() string { return config + "?" }
		}
		return play, nil
	}
}

func TestEveryInvariantCatchesSomeMutant(t *testing.T) {
	testenv.NeedLong(t)
	general := []string{neverPanics, plays, keepsSize, staysLegal, acceptsLegal, keepsMeaning, splitsAgree, parsesBack}
	for _, g := range games.All() {
		var own []string
		for _, r := range rulesOf(g.Spec().Name) {
			own = append(own, r.text)
		}
		if own == nil {
			t.Errorf("%s has no invariants", g.Spec().Name)
		}
		catalogue, _ := mutant.For(g.Spec().Name)
		var loaders []Loader
		for _, m := range catalogue.Mutants {
			loaders = append(loaders, machine(t, g, m.Name, nil))
		}
		for _, slip := range slips() {
			loaders = append(loaders, spoilt(g, machine(t, g, "", nil), slip))
		}
		loaders = append(loaders, trusting(machine(t, g, "", nil)))
		for n := 0; n < 300 && (n < 10 || len(own) > 0); n++ {
			for _, load := range loaders {
				for _, b := range []*Breach{Parser(g, seed(n), load), Move(g, seed(n), load)} {
					if b != nil && !b.Excused(g) {
						caught := func(text string) bool { return slices.Contains(b.Broken, text) }
						own, general = slices.DeleteFunc(own, caught), slices.DeleteFunc(general, caught)
					}
				}
			}
		}
		if len(own) > 0 {
			t.Errorf("no mutant of %s breaks %q", g.Spec().Name, own)
		}
	}
	if len(general) > 0 {
		t.Errorf("no mutant breaks %q", general)
	}
}
