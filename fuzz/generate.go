package fuzz

import (
	gofuzz "github.com/google/gofuzz"

	"github.com/trenta/trenta/engine"
)

// maxGradedSide is the most rows, and the most columns, of a generated board.
const maxGradedSide = 100

// A Dealer makes random legal configurations and games. The same seed gives
// the same ones on any machine. It is not safe for concurrent use.
type Dealer struct {
	spec   *engine.Spec
	game   engine.Game
	fuzzer *gofuzz.Fuzzer
	// Size, unless zero, bounds the rows and the columns.
	Size struct{ Rows, Cols engine.Range }
	// occurring is nil unless only some boards can occur. It is a pointer so that dealers can be compared.
	occurring *[]*engine.Config
}

// Restrict keeps the dealer to some boards, which are those that can occur. With none, any legal board can.
func (d *Dealer) Restrict(boards []*engine.Config) { d.occurring = &boards }

func (d *Dealer) boards() []*engine.Config {
	if d.occurring == nil {
		return nil
	}
	return *d.occurring
}

// A draw is what gofuzz fills in: it hands its source of chance to a function.
type draw struct{ with func(engine.Rand) }

// NewDealer returns a dealer for a game, which is nil if only its spec is known.
func NewDealer(spec *engine.Spec, game engine.Game, seed int64) *Dealer {
	return newDealer(spec, game, gofuzz.NewWithSeed(seed))
}

// DealerFromBytes returns a dealer whose chance is the input of a native fuzz target.
func DealerFromBytes(spec *engine.Spec, game engine.Game, data []byte) *Dealer {
	return newDealer(spec, game, gofuzz.NewFromGoFuzz(data))
}

func newDealer(spec *engine.Spec, game engine.Game, fuzzer *gofuzz.Fuzzer) *Dealer {
	d := &Dealer{spec: spec, game: game, fuzzer: fuzzer.Funcs(func(d *draw, c gofuzz.Continue) { d.with(c) })}
	d.Size.Rows, d.Size.Cols = spec.Format.Rows, spec.Format.Cols
	return d
}

// Roll calls f with the dealer's source of chance.
func (d *Dealer) Roll(f func(engine.Rand)) { d.fuzzer.Fuzz(&draw{f}) }

// Config returns a legal configuration, or nil if the format's demands are too hard to meet by chance.
func (d *Dealer) Config() (c *engine.Config) {
	d.Roll(func(r engine.Rand) { c = d.config(r) })
	return c
}

// Case returns a configuration with steps to play on it. The request is "move"
// or the name of a query. The case has no steps if no configuration was found.
func (d *Dealer) Case(request string) (c Case) {
	d.Roll(func(r engine.Rand) { c = d.caseOn(r, d.config(r), request) })
	return c
}

func between(r engine.Rand, low, high int) int { return low + r.Intn(high-low+1) }

func chance(r engine.Rand, percent int) bool { return r.Intn(100) < percent }

// mixedSize picks mostly small boards, on which the rules meet soonest, and enough
// tall, wide and large ones to find bugs that depend on size.
func mixedSize(r engine.Rand) (rows, cols int) {
	switch n := r.Intn(1000); {
	case n < 450:
		rows, cols = between(r, 1, 4), between(r, 1, 6)
	case n < 800:
		rows, cols = between(r, 2, 7), between(r, 3, 10)
	case n < 925:
		rows, cols = between(r, 1, 12), between(r, 10, 22)
	case n < 965:
		rows, cols = min(between(r, 28, 110), maxGradedSide), between(r, 1, 5)
	case n < 998:
		rows, cols = between(r, 1, 3), min(between(r, 19, 110), maxGradedSide)
	default:
		rows, cols = between(r, 31, 60), between(r, 31, 60)
	}
	return rows, cols
}

// fit brings a number of rows or columns within bounds, if there are any.
func fit(r engine.Rand, n int, bounds engine.Range) int {
	if bounds == (engine.Range{}) || bounds.Has(n) {
		return n
	}
	if n < bounds.Min {
		return min(bounds.Min+n-1, bounds.Max)
	}
	return between(r, bounds.Min, bounds.Max)
}

func (d *Dealer) config(r engine.Rand) *engine.Config {
	return d.styled(r, boardStyle{size: mixedSize, densities: []int{1, 2, 2, 4, 4, 8, 16}, omitted: 40})
}

func (d *Dealer) styled(r engine.Rand, style boardStyle) *engine.Config {
	if len(d.boards()) > 0 {
		return d.reached(r)
	}
	for range 200 {
		rows, cols := style.size(r)
		rows, cols = fit(r, rows, d.Size.Rows), fit(r, cols, d.Size.Cols)
		var c *engine.Config
		if dealer, ok := d.game.(engine.Dealer); ok {
			c = dealer.Deal(r, rows, cols)
		} else {
			c = d.scatter(r, rows, cols, style)
		}
		if d.spec.Format.Legal(c) == nil {
			return c
		}
	}
	return nil
}

// caseOn picks steps for a configuration, which it may change.
func (d *Dealer) caseOn(r engine.Rand, c *engine.Config, request string) Case {
	if c == nil {
		return Case{}
	}
	if q := d.spec.Query(request); q != nil && q.Draw != nil {
		step := q.Draw(c, r)
		if !q.NeedsGame && q.Answer != nil {
			c = nil
		}
		return Case{Config: c, Steps: []engine.Request{step}}
	}
	steps := between(r, 1, 6)
	switch n := r.Intn(100); {
	case c.Rows*c.Cols > 600:
		steps = between(r, 1, 2)
	case n < 2:
		steps = between(r, 20, 40)
	case n < 25:
		steps = between(r, 9, 14)
	}
	return Case{Config: c, Steps: d.moves(r, c, steps)}
}

func (d *Dealer) moves(r engine.Rand, c *engine.Config, n int) []engine.Request {
	steps := make([]engine.Request, n)
	steered, _ := d.game.(engine.Steered)
	var state engine.State
	if steered != nil {
		state, _ = d.game.Start(c, engine.Options{Rand: r})
	}
	for i := range steps {
		steps[i].Name = "move"
		switch inputs := d.spec.Inputs; {
		case steered != nil:
			steps[i].Args = []string{steered.Input(state.Config(), r)}
			_, _ = state.Step(steps[i].Input()) // an illegal input changes nothing, and ends the trial there
		case len(inputs) > 0 && i > 0 && chance(r, 35):
			steps[i].Args = steps[i-1].Args
		case len(inputs) > 0:
			steps[i].Args = []string{inputs[r.Intn(len(inputs))]}
		}
	}
	return steps
}
