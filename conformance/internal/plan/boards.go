package plan

import (
	"cmp"
	"slices"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// maxDraws bounds the boards generated for each that a case asks for.
// An inherited shared sequence gets fewer: each try is long, and none of its method's steps may fit the edition.
const maxDraws, maxSequenceDraws = 200, 10

// makeBoards returns small boards that do not depend on the seed, the plainest
// first. None is square, so a way that mixes up rows and columns fits none.
func (p *Planner) makeBoards() ([]*engine.Config, error) {
	format := p.Assignment.Spec.Format
	var boards []*engine.Config
	if p.Recorded() {
		boards = p.writtenBoards()
	} else if p.Assignment.Game != nil || len(format.Symbols) > 0 {
		generator, answer := p.Referee(p.FirstReading()).Dealer(0), p.answerer(p.Referee(p.FirstReading()))
		for draws := 0; len(boards) < 4*blame.ProbeBoards && draws < blame.ProbeBoards*maxDraws; draws++ {
			c := generator.Config()
			if c == nil {
				return nil, p.Assignment.Manifest.Fault("board", "no legal board can be generated; check the sizes, counts and places")
			}
			if picky := draws < blame.ProbeBoards*maxDraws/2; picky && (c.Rows == c.Cols || len(c.Cells) > 120) {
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
	if len(boards) <= blame.ProbeBoards {
		return boards, nil
	}
	spread := make([]*engine.Config, blame.ProbeBoards)
	for i := range spread {
		spread[i] = boards[i*i*(len(boards)-1)/((blame.ProbeBoards-1)*(blame.ProbeBoards-1))]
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
