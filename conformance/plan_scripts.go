package conformance

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

const (
	// probeBoards is the number of boards on which the ways to load and to show are tried.
	probeBoards = 10
	// mostDraws bounds the boards dealt for each that a case asks for.
	mostDraws = 200
)

// makeBoards returns small boards that do not depend on the seed, the plainest
// first. None is square, so a way that mixes up rows and columns fits none.
func (e *Examiner) makeBoards() ([]*engine.Config, error) {
	format := e.assignment.Spec.Format
	var boards []*engine.Config
	if e.recorded() {
		boards = e.writtenBoards()
	} else if e.assignment.game != nil || len(format.Symbols) > 0 {
		dealer, answer := fuzz.NewDealer(e.assignment.Spec, e.assignment.game, 0), e.answerer(e.referee(e.firstReading()))
		for draws := 0; len(boards) < 4*probeBoards && draws < probeBoards*mostDraws; draws++ {
			c := dealer.Config()
			if c == nil {
				return nil, e.assignment.manifest.Fault("board", "no legal board can be generated; check the sizes, counts and places")
			}
			if picky := draws < probeBoards*mostDraws/2; picky && (c.Rows == c.Cols || len(c.Cells) > 120) {
				continue
			}
			ok, err := loadable(answer, c)
			if err != nil {
				return nil, e.assignment.manifest.Fault("reference", "%v", err)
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
func (e *Examiner) writtenBoards() (boards []*engine.Config) {
	for c := range suite.Cases(e.suites) {
		texts := slices.Clone(c.Boards)
		if len(c.Steps) > 0 && !c.Steps[0].Refused {
			if touched, _ := e.assignment.Spec.Outcome(c.Steps[0].Touched); touched.Open == 0 { // a fault shows with the case
				texts = append(texts, suite.Board{Text: c.Steps[0].Request.Input()})
			}
		}
		for _, text := range texts {
			if board, err := e.assignment.Spec.Format.Parse(text.Text); err == nil && len(board.Cells) <= 400 {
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

// scripts makes a case's scripts: on its written boards, then on generated ones.
func (e *Examiner) scripts(p *plan, c *suite.Case, seed int64) ([]testCase, error) {
	var scripts []*script.Script
	boards := c.Boards
	if len(boards) == 0 && c.Random == 0 {
		boards = []suite.Board{{}}
	}
	for _, board := range boards {
		var config *engine.Config
		var err error
		if board.Line > 0 {
			if config, err = e.assignment.Spec.Format.Parse(board.Text); err != nil {
				return nil, c.Suite.Fault(board.Line, "%s is not a legal configuration: %w", board.Text, err)
			}
		}
		made, err := scriptsOn(p.maker, c, config, 0)
		if err != nil {
			return nil, err
		}
		if len(made) == 0 && !c.Suite.Inherited && c.Random == 0 {
			return nil, c.Suite.Fault(cmp.Or(board.Line, c.Line), "the case asserts nothing here: no cell fits, a where is false, or it meets an open point")
		}
		scripts = append(scripts, made...)
	}
	if c.Random > 0 {
		generated, err := e.generatedScripts(p, c, seed)
		if err != nil {
			return nil, err
		}
		scripts = append(scripts, generated...)
	}
	return e.complete(scripts, !c.Suite.Inherited)
}

// scriptsOn makes a case's scripts for one board: at most so many, unless that is 0.
func scriptsOn(m *script.Maker, c *suite.Case, config *engine.Config, most int) (scripts []*script.Script, err error) {
	for _, cell := range m.Cells(c, config) {
		s, err := m.Make(c, config, cell)
		if err != nil {
			return nil, err
		}
		if s == nil {
			continue
		}
		if scripts = append(scripts, s); len(scripts) == most {
			break
		}
	}
	return scripts, nil
}

func (e *Examiner) generatedScripts(p *plan, c *suite.Case, seed int64) (scripts []*script.Script, err error) {
	dealer := fuzz.NewDealer(e.assignment.Spec, e.assignment.game, seed)
	for draws := 0; len(scripts) < c.Random; draws++ {
		config := dealer.Config()
		if config == nil || draws == 1000+c.Random*mostDraws {
			return nil, c.Suite.Fault(c.Line, "only %d of %d generated boards suit this case; loosen its cells and where lines", len(scripts), draws)
		}
		cells := p.maker.Cells(c, config)
		if len(cells) == 0 {
			continue
		}
		ok, err := loadable(p.maker.Answer, config)
		if err != nil {
			return nil, c.Suite.Fault(c.Line, "%w", err)
		} else if !ok {
			continue
		}
		var cell int
		dealer.Roll(func(r engine.Rand) { cell = cells[r.Intn(len(cells))] })
		s, err := p.maker.Make(c, config, cell)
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

// complete puts scripts to the reference program. It fills in each want that
// has no relation. A script that the reference fails is an error if it must
// hold, and is left out if not.
func (e *Examiner) complete(scripts []*script.Script, mustHold bool) ([]testCase, error) {
	cases := make([]testCase, 0, len(scripts))
	for _, s := range scripts {
		c := newScripted(e.assignment.library, s)
		oracle, plain := e.oracle(c)
		var err error
		if blank := slices.IndexFunc(s.Statements, isBlank); oracle == nil && blank >= 0 {
			return nil, s.Source.Suite.Fault(s.Statements[blank].Line, "say what is wanted, such as == 3; only a reference that can run these statements can fill it in")
		} else if oracle != nil {
			err = e.consult(oracle, plain, c)
		} else if !mustHold && e.reference != nil && slices.Contains(c.families(), script.Move) {
			continue // it may have been written for a rule that has changed
		}
		if _, disagrees := errors.AsType[disagreement](err); err == nil {
			cases = append(cases, c)
		} else if mustHold || !disagrees {
			return nil, err
		}
	}
	return cases, nil
}

func isBlank(s suite.Statement) bool { return s.Role == suite.Want && s.Relation == "" }

// A disagreement is a script that the reference fails.
type disagreement struct{ error }

func (e *Examiner) consult(oracle fuzz.Program, plain *view, c *scripted) error {
	run, err := c.run(plain, nil)
	if err != nil {
		return err
	}
	transcripts, err := oracle.Run(e.life, []fuzz.Run{run})
	if err != nil {
		return err
	}
	for i, reply := range transcripts[0].Replies {
		s, value := &c.Statements[i], script.ValueOf(reply, plain.protocol)
		if plain.protocol && e.rubric == classRubric && reply.Fault != nil && reply.Fault.Kind == fuzz.Missing && !slices.ContainsFunc(c.Statements, isBlank) {
			return nil // the way is one for Java alone
		}
		if isBlank(*s) {
			if s.Claim, err = value.Claim(s.Subject); err != nil {
				return disagreement{c.Source.Suite.Fault(s.Line, "%w", err)}
			}
		}
		if m := script.Match(e.assignment.Spec.Format, s.Claim, value); m != nil {
			if reply.Fault != nil {
				m.Got = strings.Join(append([]string{reply.Fault.Message}, reply.Fault.Where[:min(len(reply.Fault.Where), 1)]...), " at ")
			}
			return disagreement{c.Source.Suite.Fault(s.Line, "the reference fails this: %s gives %s, and the suite wants %s", s.Subject, m.Got, m.Want)}
		}
	}
	return nil
}
