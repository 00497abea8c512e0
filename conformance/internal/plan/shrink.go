package plan

import (
	"github.com/trenta/trenta/fuzz"
)

// scriptTries bounds the shrinking of one failure, so that a report is the same on any machine.
const scriptTries = 200

// A ScriptTest tries some scripts. It returns the index of the first that fails, or -1, and what any hang cost, in tries.
type ScriptTest func(candidates []Case) (failing, cost int, err error)

// ShrinkScript puts ever smaller scripts of a script's case to a test. The last that fails is the smallest.
func (p *Planner) ShrinkScript(made *Plan, c *Script, test ScriptTest) error {
	if !p.Shrinkable(c) {
		return nil
	}
	_, err := made.Referee.ShrinkBoard(c.Config, scriptTries, func(boards []fuzz.Case) (*fuzz.Case, int, error) {
		candidates, err := p.ScriptsLike(made, c, boards)
		if err != nil || len(candidates) == 0 {
			return nil, len(boards), err
		}
		failing, cost, err := test(candidates)
		if err != nil || failing < 0 {
			return nil, len(boards) + cost, err
		}
		return &fuzz.Case{Config: candidates[failing].(*Script).Config}, len(boards) + cost, nil
	})
	return err
}
