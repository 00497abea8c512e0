package exam

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/player"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/internal/progress"
)

// playMatches puts a player through each check's matches, up to the first that goes wrong.
func (x *exam) playMatches() error {
	judge, err := player.NewJudge(x.ctx, x.Planner, x.submission)
	if err != nil {
		return err
	}
	task := progress.Start(x.ctx, "playing the mazes of each check", len(x.Checks))
	defer task.End()
	for i, check := range x.Checks {
		task.Set(i)
		for _, match := range x.Planned[i].Matches {
			c := &blame.Case{Check: i, Hidden: match.Suite.Hidden}
			check.Cases = append(check.Cases, c)
			held, f, err := judge.Try(match)
			if err != nil {
				return err
			}
			if f != nil {
				c.Record(&blame.Try{Mistake: &blame.Mistake{Describe: func() verdict.Failure { return *f }}})
				x.Keep(c)
				x.advise(f.Fault)
				break
			}
			c.Record(&blame.Try{})
			if held == 0 {
				c.Unreachable = "the player played no game as far as " + match.Match.StopsAfter
			}
		}
	}
	return nil
}

// advise flags a fault, which may be nil, if it may be the assignment's doing.
func (x *exam) advise(f *verdict.Fault) {
	if adviser, ok := x.Target.(target.Adviser); ok && f != nil {
		if flag := adviser.Advise(f.Message); flag != "" && !slices.Contains(x.flags, flag) {
			x.flags = append(x.flags, flag)
		}
	}
}
