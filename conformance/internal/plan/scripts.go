package plan

import (
	"cmp"
	"slices"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
)

// loosen is the remedy for a case that too few boards suit.
const loosen = "loosen its cells and where lines"

// Scripts makes a case's scripts: the written ones, and the generated ones.
func (p *Planner) Scripts(made *Plan, c *suite.Case, seed int64) ([]Case, error) {
	return p.scripts(made, c, seed, &tally{})
}

func (p *Planner) scripts(made *Plan, c *suite.Case, seed int64, t *tally) ([]Case, error) {
	boards, scripts, err := p.writtenScripts(made, c)
	if err != nil {
		return nil, err
	}
	if c.Random > 0 {
		generated, err := p.boardScripts(made, c, seed, t)
		if err != nil {
			return nil, err
		}
		scripts = append(scripts, generated...)
	}
	cases, err := p.complete(scripts, !c.Suite.Inherited)
	if err != nil {
		return nil, err
	}
	if c.Drawn > 0 && len(boards) > 0 {
		drawn, err := p.drawnScripts(made, c, boards, seed, t)
		if err != nil {
			return nil, err
		}
		// The call that is varied comes last, since it cannot be shrunk.
		cases = append(drawn, slices.DeleteFunc(cases, func(written *Script) bool {
			return slices.ContainsFunc(drawn, func(s *Script) bool { return s.Key() == written.Key() })
		})...)
	}
	return asCases(cases), p.confirmScripts(cases, minRepeats)
}

// writtenScripts returns a case's written boards, or nil alone if it has none, and its scripts on them just as they are written.
func (p *Planner) writtenScripts(made *Plan, c *suite.Case) (boards []*engine.Config, scripts []*script.Script, err error) {
	a, written := p.Assignment, c.Boards
	if len(written) == 0 && c.Random == 0 {
		written = []suite.Board{{}}
	}
	for _, board := range written {
		var config *engine.Config
		if c.Suite.Inherited && a.Manifest.Restrict.Excludes(a.Spec.Format, board.Text) {
			continue
		}
		if board.Line > 0 {
			if config, err = a.Spec.Format.Parse(board.Text); err != nil {
				return nil, nil, c.Suite.Fault(board.Line, "%s is not a legal configuration: %w", board.Text, err)
			}
		}
		if boards = append(boards, config); c.Drawn > 0 && !a.Library.Varies(c) {
			continue
		}
		var t tally
		more, err := t.scriptsOn(made.Maker, c, config)
		if err != nil {
			return nil, nil, err
		}
		if len(more) == 0 && !c.Suite.Inherited && c.Random == 0 {
			skip := t.commonest(c)
			return nil, nil, c.Suite.Fault(cmp.Or(board.Line, skip.Line), "the case asserts nothing here: %s", skip.Reason)
		}
		scripts = append(scripts, more...)
	}
	return boards, scripts, nil
}

// scriptsOn makes a case's scripts for each of a board's cells.
func (t *tally) scriptsOn(m *script.Maker, c *suite.Case, config *engine.Config) (scripts []*script.Script, err error) {
	for _, cell := range m.Cells(c, config) {
		s, err := m.Make(c, config, cell, nil)
		if t.skipped(err) != nil {
			return nil, err
		} else if err == nil {
			scripts = append(scripts, s)
		}
	}
	return scripts, nil
}

// Only returns the script of a case that has just one, or else nil.
func (p *Planner) Only(made *Plan, c *suite.Case) *Script {
	_, scripts, err := p.writtenScripts(made, c)
	if err != nil || c.Random+c.Drawn > 0 || len(c.Boards) > 1 || len(scripts) != 1 {
		return nil
	}
	return NewScript(p.Assignment.Library, scripts[0])
}

// boardScripts makes a case's scripts on generated boards.
func (p *Planner) boardScripts(made *Plan, c *suite.Case, seed int64, t *tally) (scripts []*script.Script, err error) {
	needed := c.Random
	if c.All {
		needed = 1
		scripts, err = p.scriptsOnEvery(made, c, t)
	} else {
		scripts, err = p.scriptsOnRandom(made, c, seed, t)
	}
	for _, s := range scripts {
		s.Generated = true
	}
	// An edition's boards may have nothing that an inherited case is about.
	if t.suited = len(scripts); err == nil && t.suited < needed && !c.Suite.Inherited {
		return nil, t.tooFew(c, "boards", loosen)
	}
	return scripts, err
}

func (p *Planner) scriptsOnRandom(made *Plan, c *suite.Case, seed int64, t *tally) (scripts []*script.Script, err error) {
	generator, tries := made.Referee.Dealer(seed), 1000+c.Random*maxDraws
	if c.Sharers != nil && c.Suite.Inherited {
		tries = c.Random * p.scale * maxSequenceDraws
	}
	for ; len(scripts) < c.Random*p.scale && t.tried < tries; t.tried++ {
		config := generator.Config()
		if config == nil {
			break
		}
		cells := made.Maker.Cells(c, config)
		if len(cells) == 0 {
			continue
		}
		if ok, err := loadable(made.Maker.Answer, config); err != nil {
			return nil, c.Suite.Fault(c.Line, "%w", err)
		} else if !ok {
			continue
		}
		var cell int
		generator.Roll(func(r engine.Rand) { cell = cells[r.Intn(len(cells))] })
		s, err := made.Maker.Make(c, config, cell, nil)
		if t.skipped(err) != nil {
			return nil, err
		} else if err == nil {
			scripts = append(scripts, s)
		}
	}
	return scripts, nil
}

func (p *Planner) scriptsOnEvery(made *Plan, c *suite.Case, t *tally) (scripts []*script.Script, err error) {
	boards, _, err := made.Referee.All(p.ctx, c.Random)
	if err != nil {
		return nil, c.Suite.Fault(c.Line, "%w", err)
	}
	t.tried = len(boards)
	for _, config := range boards {
		ok, err := loadable(made.Maker.Answer, config)
		var more []*script.Script
		if ok {
			more, err = t.scriptsOn(made.Maker, c, config)
		}
		if err != nil {
			return nil, err
		}
		scripts = append(scripts, more...)
	}
	return scripts, nil
}
