package plan

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/draws"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/fuzz"
)

// boardTries and drawTries bound the shrinking of one failure, so that a report is the same on any machine.
const boardTries, drawTries = 200, 600

// A ScriptTest tries some scripts. It returns the index of the first that fails, or -1, and what any hang cost, in tries.
type ScriptTest func(candidates []Case) (failing, cost int, err error)

// ShrinkScript puts ever smaller scripts of a script's case to a test. The last that fails is the smallest.
// A case that generates nothing stays as it is, since its check's text may be about those very boards and values.
func (p *Planner) ShrinkScript(made *Plan, c *Script, test ScriptTest) error {
	remembering := func(candidates []Case) (failing, cost int, err error) {
		if len(candidates) == 0 {
			return -1, 0, nil
		}
		if failing, cost, err = test(candidates); err == nil && failing >= 0 {
			c = candidates[failing].(*Script)
		}
		return failing, cost, err
	}
	if c.Source.Drawn > 0 && c.Generated || c.Source.StepKinds > 0 {
		if err := p.shrinkDraws(made, c, remembering); err != nil {
			return err
		}
	}
	if c.Source.Random == 0 {
		return nil
	}
	_, err := made.Referee.ShrinkBoard(c.Config, boardTries, func(boards []fuzz.Case) (*fuzz.Case, int, error) {
		candidates, err := p.ScriptsLike(made, c, boards)
		if err != nil {
			return nil, 0, err
		}
		failing, cost, err := remembering(candidates)
		if err != nil || failing < 0 {
			return nil, len(boards) + cost, err
		}
		return &fuzz.Case{Config: c.Config}, len(boards) + cost, nil
	})
	return err
}

func (p *Planner) shrinkDraws(made *Plan, c *Script, test ScriptTest) error {
	draw, err := p.drawer(made, c.Source)
	if err != nil {
		return err
	}
	build := func(source *draws.Source) (*script.Script, bool) {
		// Values with which the suite's own expressions make no sense are no candidates.
		s, err := draw(c.Config, c.Cell, source)
		if err == nil {
			s.Generated = c.Generated
		}
		return s, err == nil
	}
	return draws.Shrink(c.Draws, drawTries, build, func(scripts []*script.Script) (int, int, error) {
		answers, err := p.answer(scripts)
		if err != nil {
			return -1, 0, err
		}
		var candidates []Case
		waited := 0
		for _, a := range answers {
			waited += a.hangs * (&fuzz.Fault{Kind: fuzz.Timeout}).Cost()
			if a.fault == nil {
				candidates = append(candidates, a.Script)
			}
		}
		failing, cost, err := test(candidates)
		if err == nil && failing >= 0 {
			failing = slices.IndexFunc(answers, func(a *answer) bool { return a.Script == candidates[failing] })
		}
		return failing, cost + waited, err
	})
}

// Shrinkable reports whether a script's case is right on other boards too: it
// is run on generated ones, or the reference can say where it is not.
func (p *Planner) Shrinkable(c *Script) bool {
	return c.Config != nil && (c.Source.Random > 0 || p.dialectFor(c) != nil)
}

// ScriptsLike makes a few scripts of a script's case on each of some boards. A sequence keeps its steps.
func (p *Planner) ScriptsLike(made *Plan, c *Script, boards []fuzz.Case) ([]Case, error) {
	const perBoard = 3
	var scripts []*script.Script
	for _, board := range boards {
		ok, err := loadable(made.Maker.Answer, board.Config)
		if err != nil {
			return nil, err
		}
		before := len(scripts)
		for _, cell := range made.Maker.Cells(c.Source, board.Config) {
			if !ok || len(scripts) == before+perBoard {
				break
			}
			var source *draws.Source
			if c.Source.StepKinds > 0 {
				source = draws.Replay(c.Draws)
			}
			// A board on which the suite's own expressions make no sense is no candidate.
			if s, err := made.Maker.Make(c.Source, board.Config, cell, source); err == nil {
				s.Generated = c.Generated
				scripts = append(scripts, s)
			}
		}
	}
	cases, err := p.complete(scripts, false)
	return asCases(cases), err
}
