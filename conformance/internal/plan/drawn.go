package plan

import (
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/trenta/trenta/conformance/internal/draws"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
)

const (
	// A line of generate N cases may draw drawsPerCase times for each, and spareDraws more.
	// If fewer than N of those suit it, its cases would be too alike, or too few.
	drawsPerCase, spareDraws = 20, 200
	// repeatsPerCase ends the drawing early where there are fewer than N different cases.
	repeatsPerCase = 4
	// maxHangs bounds the cases of one line on which the reference may hang, since each takes a whole time limit.
	maxHangs = 4
	// maxBatch bounds the cases that go to the reference at once.
	maxBatch = 64
)

// A tally counts what became of the scripts that were generated for a case.
type tally struct {
	tried, suited     int
	asked, unanswered int
	// skips counts those that were left out by their lines, and first has the first of each.
	skips map[int]int
	first map[int]*script.Skip
}

// skipped notes an error if it is a skip, and otherwise returns it.
func (t *tally) skipped(err error) error {
	skip := script.AsSkip(err)
	if skip == nil {
		return err
	}
	if t.skips == nil {
		t.skips, t.first = map[int]int{}, map[int]*script.Skip{}
	}
	if t.skips[skip.Line]++; t.first[skip.Line] == nil {
		t.first[skip.Line] = skip
	}
	return nil
}

// commonest returns the commonest reason for which scripts were left out.
func (t *tally) commonest(c *suite.Case) *script.Skip {
	if len(t.skips) == 0 {
		return &script.Skip{Line: c.Line, Reason: "no board has such a cell, or the reference refuses it"}
	}
	return t.first[slices.MaxFunc(slices.Sorted(maps.Keys(t.skips)), func(a, b int) int { return t.skips[a] - t.skips[b] })]
}

// tooFew returns the error of a case that too few of some things suit.
func (t *tally) tooFew(c *suite.Case, things, remedy string) error {
	skip := t.commonest(c)
	return c.Suite.Fault(skip.Line, "only %d of %d generated %s suit this case, mostly because %s; %s", t.suited, t.tried, things, skip.Reason, remedy)
}

// A drawer makes one script of a case from some draws.
type drawer func(config *engine.Config, cell int, source *draws.Source) (*script.Script, error)

func (p *Planner) drawer(made *Plan, c *suite.Case) (drawer, error) {
	if !p.Assignment.Library.Varies(c) {
		return func(config *engine.Config, cell int, source *draws.Source) (*script.Script, error) {
			return made.Maker.Make(c, config, cell, source)
		}, nil
	}
	boards, err := p.Boards()
	v := made.Maker.NewVarier(suite.Cases([]*suite.Suite{c.Suite}), boards)
	return func(config *engine.Config, cell int, source *draws.Source) (*script.Script, error) {
		varied, err := v.Vary(c, source, suite.Want)
		if varied == nil && err == nil {
			varied, err = v.Vary(c, source, suite.Given, suite.Do)
		}
		if err != nil {
			return nil, err
		} else if varied == nil {
			return nil, c.Suite.Fault(c.Line, "nothing varies in these cases: give the call a literal argument, or draw one, as in let n = random(0, 9)")
		}
		s, err := made.Maker.Make(varied, config, cell, source)
		if s != nil {
			s.Source = c
		}
		return s, err
	}, err
}

// drawnScripts returns the cases of a line of generate N cases or sequences. No two are the same.
func (p *Planner) drawnScripts(made *Plan, c *suite.Case, boards []*engine.Config, seed int64, t *tally) (cases []*Script, err error) {
	draw, err := p.drawer(made, c)
	if err != nil {
		return nil, err
	}
	rng, wanted, hangs := rand.New(rand.NewPCG(uint64(seed), 0)), c.Drawn*p.scale, 0
	// times has how often each script was drawn, and suits those that the reference answers.
	times, suits := map[string]int{}, map[string]bool{}
	more := func() bool { return t.tried < wanted*drawsPerCase+spareDraws && t.suited < wanted*repeatsPerCase }
	for size := 1; len(cases) < wanted && more(); size = min(2*size, maxBatch) {
		var batch []*script.Script
		var keys []string
		for len(batch) < min(size, wanted-len(cases)) && more() {
			t.tried++
			config := boards[rng.IntN(len(boards))]
			cells := made.Maker.Cells(c, config)
			if len(cells) == 0 {
				continue
			}
			s, err := draw(config, cells[rng.IntN(len(cells))], draws.New(rng))
			if t.skipped(err) != nil {
				return nil, err
			} else if err != nil {
				continue
			}
			key := keyOf(s)
			if times[key]++; times[key] == 1 {
				s.Generated = true
				batch, keys = append(batch, s), append(keys, key)
			} else if suits[key] {
				t.suited++
			}
		}
		answers, err := p.answer(batch)
		if err != nil {
			return nil, err
		}
		for i, a := range answers {
			if err := p.count(t, a, batch[i]); err != nil {
				return nil, err
			}
			if hangs += a.hangs; hangs > maxHangs {
				last := batch[i].Statements[len(batch[i].Statements)-1]
				return nil, c.Suite.Fault(c.Line, "the reference hangs on several of these cases, such as %s; "+
					"draw smaller values, leave such cases out with where, or allow more time with seconds N", last.Subject)
			}
			if a.fault == nil {
				cases, suits[keys[i]] = append(cases, a.Script), true
				t.suited += times[keys[i]]
			}
		}
	}
	if t.suited < c.Drawn && !c.Suite.Inherited {
		return nil, t.tooFew(c, "cases", "draw values that fit, rather than leaving the others out; "+
			`to compare exceptions too, write "or throws" after the call`)
	}
	return cases, nil
}

// count notes an answer to a drawn script. It returns the reference's failure, unless that only leaves the script out.
func (p *Planner) count(t *tally, a *answer, drawn *script.Script) error {
	steps := map[int]bool{}
	for _, s := range drawn.Statements {
		steps[s.Step] = true
	}
	delete(steps, 0)
	t.asked, t.unanswered = t.asked+max(1, len(steps)), t.unanswered+a.unanswered
	// A claim that was written for one call need not hold for its variations.
	c := drawn.Source
	if a.fault != nil && script.AsSkip(a.fault) == nil && (c.Suite.Inherited || p.Assignment.Library.Varies(c)) {
		return t.skipped(&script.Skip{Line: c.Line, Reason: "of this: " + a.fault.Error()})
	}
	return t.skipped(a.fault)
}
