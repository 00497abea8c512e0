package mutant

import (
	"fmt"
	"math/rand"
	"slices"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/testdata/testenv"
)

// A gridTrial plays seeded games on a machine and on the engine.
type gridTrial struct {
	game engine.Game
	fill func(r *rand.Rand, c *engine.Config) // fills a blank board
	// rare are the mutants that random games seldom show. The suites have boards for them.
	rare []string
	// exact compares past open points too.
	exact bool
}

// departure returns the first thing that the machine does wrong, or "".
func (g gridTrial) departure(m Machine, o engine.Options, games int) (fault string) {
	var text string
	defer func() {
		if p := recover(); p != nil {
			fault = fmt.Sprintf("%s: panic: %v", text, p)
		}
	}()
	r, f := rand.New(rand.NewSource(1)), g.game.Spec().Format
	for i := range games {
		rows, cols := 1+r.Intn(5), 1+r.Intn(7)
		switch i % 16 {
		case 1:
			rows = 31 + r.Intn(5)
		case 2:
			cols = 12 + r.Intn(12)
		}
		c := f.Blank(rows, cols)
		g.fill(r, c)
		text = f.Print(c)
		if i%8 == 3 {
			var grid runGrid = slices.Collect(slices.Chunk(c.Cells, cols))
			var fields []int
			for _, v := range c.Values {
				fields = append(fields, v.N)
			}
			text = grid.write(bugs{"runs-of-one"}, fields...)
		}
		if fault := g.play(m, o, text); fault != "" {
			return text + ": " + fault
		}
	}
	return ""
}

func (g gridTrial) play(m Machine, o engine.Options, text string) string {
	f := g.game.Spec().Format
	c, illegal := f.Parse(text)
	_, refused := m.Do(engine.Request{Name: "load", Args: []string{text}})
	if illegal != nil {
		if refused == nil {
			return "loaded, though " + illegal.Error()
		}
		return ""
	}
	state, outcome := g.game.Start(c, o)
	got, open := g.shown(m, refused), outcome.Open != 0
	monitor := g.game.(engine.Monitored).Monitor(o)
	monitor.Load(c)
	for step := range 16 {
		if (!open || g.exact) && (got == nil || !got.Equal(state.Config())) {
			return fmt.Sprintf("step %d differs from %s", step, f.Print(state.Config()))
		}
		if got == nil {
			break
		}
		outcome, _ = state.Step("")
		got, open = g.step(m), open || outcome.Open != 0
		if breach := monitor.Step("", got).Breach; breach != nil {
			return fmt.Sprintf("step %d: %s", step+1, breach.Message)
		}
	}
	return ""
}

func (g gridTrial) step(m Machine) *engine.Config {
	_, err := m.Do(engine.Request{Name: "move"})
	return g.shown(m, err)
}

// shown returns the machine's configuration, or nil after a failure.
func (g gridTrial) shown(m Machine, failure error) *engine.Config {
	if failure != nil {
		return nil
	}
	text, _ := m.Do(engine.Request{Name: "show"})
	c, departures, _ := g.game.Spec().Format.Scan(text)
	if len(departures) > 0 {
		return nil
	}
	return c
}

// check holds a game's catalogue to its promises under each reading.
func (g gridTrial) check(t *testing.T, readings []engine.Reading) {
	catalogue, ok := For(g.game.Spec().Name)
	if !ok || len(catalogue.Mutants) < 34 {
		t.Fatalf("the catalogue has %d mutants, want 34 or more", len(catalogue.Mutants))
	}
	exact := g
	exact.exact = true
	t.Run("without a bug it is the engine", func(t *testing.T) {
		for _, reading := range readings {
			o := engine.Options{Reading: reading}
			if fault := exact.departure(catalogue.New("", o), o, 6000/len(readings)); fault != "" {
				t.Errorf("%v: %s", reading, fault)
			}
		}
	})
	t.Run("variants are accepted", func(t *testing.T) {
		testenv.NeedLong(t)
		for _, v := range catalogue.Variants {
			for _, reading := range readings {
				o := engine.Options{Reading: reading}
				if fault := g.departure(catalogue.New(v.Name, o), o, 1000/len(readings)); fault != "" {
					t.Errorf("%s, %v: %s", v.Name, reading, fault)
				}
			}
			if !slices.Contains(gridVariants(), v) && exact.departure(catalogue.New(v.Name, engine.Options{}), engine.Options{}, 5000) == "" {
				t.Errorf("%s is no different from the reference", v.Name)
			}
		}
	})
	t.Run("no mutant is a valid reading", func(t *testing.T) {
		testenv.NeedLong(t)
		for i, m := range catalogue.Mutants {
			if slices.Contains(g.rare, m.Name) {
				continue
			}
			for j, reading := range readings {
				// Each is judged under every reading, and itself takes the default and one other.
				o, owns := engine.Options{Reading: reading}, []engine.Options{{}}
				if j > 0 && j == i%len(readings) {
					owns = append(owns, o)
				}
				for _, own := range owns {
					if g.departure(catalogue.New(m.Name, own), o, 3000) == "" {
						t.Errorf("%s under %v passes for %v", m.Name, own.Reading, reading)
					}
				}
			}
		}
	})
}

func TestForKnowsOnlyItsGames(t *testing.T) {
	if _, ok := For("chess"); ok {
		t.Error("found a catalogue for chess")
	}
}
