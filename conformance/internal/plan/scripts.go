package plan

import (
	"cmp"
	"slices"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

const (
	// probeBoards is the number of boards on which the ways to load and to show are tried.
	probeBoards = 10
	// maxDraws bounds the boards generated for each that a case asks for.
	maxDraws = 200
)

// makeBoards returns small boards that do not depend on the seed, the plainest
// first. None is square, so a way that mixes up rows and columns fits none.
func (p *Planner) makeBoards() ([]*engine.Config, error) {
	format := p.Assignment.Spec.Format
	var boards []*engine.Config
	if p.Recorded() {
		boards = p.writtenBoards()
	} else if p.Assignment.Game != nil || len(format.Symbols) > 0 {
		generator, answer := p.Referee(p.FirstReading()).Dealer(0), p.answerer(p.Referee(p.FirstReading()))
		for draws := 0; len(boards) < 4*probeBoards && draws < probeBoards*maxDraws; draws++ {
			c := generator.Config()
			if c == nil {
				return nil, p.Assignment.Manifest.Fault("board", "no legal board can be generated; check the sizes, counts and places")
			}
			if picky := draws < probeBoards*maxDraws/2; picky && (c.Rows == c.Cols || len(c.Cells) > 120) {
				continue
			}
			ok, err := loadable(answer, c)
			if err != nil {
				return nil, p.Assignment.Manifest.Fault("reference", "%v", err)
			}
			if ok {
				boards = append(boards, c)
			}
		}
	}
	slices.SortStableFunc(boards, func(a, b *engine.Config) int { return cmp.Compare(variety(a), variety(b)) })
	if len(boards) <= probeBoards {
		return boards, nil
	}
	spread := make([]*engine.Config, probeBoards)
	for i := range spread {
		spread[i] = boards[i*i*(len(boards)-1)/((probeBoards-1)*(probeBoards-1))]
	}
	return slices.Compact(spread), nil
}

// variety counts the different symbols on a board.
func variety(c *engine.Config) int {
	return len(slices.Compact(slices.Sorted(slices.Values(c.Cells))))
}

// writtenBoards returns the legal boards that the suites load.
func (p *Planner) writtenBoards() (boards []*engine.Config) {
	for c := range suite.Cases(p.Suites) {
		texts := slices.Clone(c.Boards)
		if len(c.Steps) > 0 && !c.Steps[0].Refused {
			if touched, _ := p.Assignment.Spec.Outcome(c.Steps[0].Touched); touched.Open == 0 { // a fault shows with the case
				texts = append(texts, suite.Board{Text: c.Steps[0].Request.Input()})
			}
		}
		for _, text := range texts {
			if board, err := p.Assignment.Spec.Format.Parse(text.Text); err == nil && len(board.Cells) <= 400 {
				boards = append(boards, board)
			}
		}
	}
	if oblong := slices.DeleteFunc(slices.Clone(boards), func(c *engine.Config) bool { return c.Rows == c.Cols }); len(oblong) > 0 {
		return oblong
	}
	return boards
}

// loadable reports whether the reference loads a board without touching an open point.
func loadable(answer func(fuzz.Case) (*fuzz.Trial, error), c *engine.Config) (bool, error) {
	t, err := answer(fuzz.Case{Config: c})
	return err == nil && t.Scored == 1 && t.Frames[0].Refusal == "", err
}

// Scripts makes a case's scripts: on its written boards, then on generated ones.
func (p *Planner) Scripts(made *Plan, c *suite.Case, seed int64) ([]Case, error) {
	var scripts []*script.Script
	boards := c.Boards
	if len(boards) == 0 && c.Random == 0 {
		boards = []suite.Board{{}}
	}
	for _, board := range boards {
		var config *engine.Config
		var err error
		if c.Suite.Inherited && p.Assignment.Manifest.Restrict.Excludes(p.Assignment.Spec.Format, board.Text) {
			continue
		}
		if board.Line > 0 {
			if config, err = p.Assignment.Spec.Format.Parse(board.Text); err != nil {
				return nil, c.Suite.Fault(board.Line, "%s is not a legal configuration: %w", board.Text, err)
			}
		}
		made, err := ScriptsOn(made.Maker, c, config, 0)
		if err != nil {
			return nil, err
		}
		if len(made) == 0 && !c.Suite.Inherited && c.Random == 0 {
			return nil, c.Suite.Fault(cmp.Or(board.Line, c.Line), "the case asserts nothing here: no cell fits, a where is false, or it meets an open point")
		}
		scripts = append(scripts, made...)
	}
	if c.Random > 0 {
		generated, err := p.generatedScripts(made, c, seed)
		if err != nil {
			return nil, err
		}
		scripts = append(scripts, generated...)
	}
	return p.Complete(scripts, !c.Suite.Inherited)
}

// ScriptsOn makes a case's scripts for one board: at most so many, unless that is 0.
func ScriptsOn(m *script.Maker, c *suite.Case, config *engine.Config, most int) (scripts []*script.Script, err error) {
	for _, cell := range m.Cells(c, config) {
		s, err := m.Make(c, config, cell)
		if err != nil {
			return nil, err
		}
		if s == nil {
			continue
		}
		scripts = append(scripts, s)
		if len(scripts) == most {
			break
		}
	}
	return scripts, nil
}

func (p *Planner) generatedScripts(made *Plan, c *suite.Case, seed int64) (scripts []*script.Script, err error) {
	if c.All {
		return p.scriptsOnAll(made, c)
	}
	generator := made.Referee.Dealer(seed)
	for draws := 0; len(scripts) < c.Random*p.scale; draws++ {
		config := generator.Config()
		exhausted := config == nil || draws == 1000+c.Random*maxDraws
		if exhausted && (c.Suite.Inherited || len(scripts) >= c.Random) {
			break // the edition's boards may have nothing that the case is about
		} else if exhausted {
			return nil, c.Suite.Fault(c.Line, "only %d of %d generated boards suit this case; loosen its cells and where lines", len(scripts), draws)
		}
		cells := made.Maker.Cells(c, config)
		if len(cells) == 0 {
			continue
		}
		ok, err := loadable(made.Maker.Answer, config)
		if err != nil {
			return nil, c.Suite.Fault(c.Line, "%w", err)
		} else if !ok {
			continue
		}
		var cell int
		generator.Roll(func(r engine.Rand) { cell = cells[r.Intn(len(cells))] })
		s, err := made.Maker.Make(c, config, cell)
		if err != nil {
			return nil, err
		}
		if s != nil {
			s.Generated = true
			scripts = append(scripts, s)
		}
	}
	return scripts, nil
}

// Shrinkable reports whether a script's case is right on other boards too: it
// is run on generated ones, or the reference can say where it is not.
func (p *Planner) Shrinkable(c *Script) bool {
	return c.Config != nil && (c.Source.Random > 0 || p.dialectFor(c) != nil)
}

// ScriptsLike makes a few scripts of a script's case on each of some boards.
func (p *Planner) ScriptsLike(made *Plan, c *Script, boards []fuzz.Case) ([]Case, error) {
	const perBoard = 3
	var scripts []*script.Script
	for _, board := range boards {
		ok, err := loadable(made.Maker.Answer, board.Config)
		if err != nil {
			return nil, err
		}
		if ok {
			// A board on which the suite's own expressions make no sense is no candidate.
			more, _ := ScriptsOn(made.Maker, c.Source, board.Config, perBoard)
			scripts = append(scripts, more...)
		}
	}
	for _, s := range scripts {
		s.Generated = c.Generated
	}
	return p.Complete(scripts, false)
}
