package exam

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/plan"
)

// runStages puts every check through each stage. Written games go first, since
// they soonest show that runs must be isolated, and the many generated ones last, in case time runs out.
func (x *exam) runStages() error {
	left := make([]int, len(x.Planned))
	for i, c := range x.Planned {
		left[i] = c.Size()
	}
	// scored makes a stage of one of the lists that a check needs to be finished.
	scored := func(l list, of func(*plan.Check) []plan.Case) func(int, *plan.Check) error {
		return func(i int, c *plan.Check) error {
			if len(of(c)) == 0 || x.AlwaysFatal(c.Method) {
				return nil
			}
			if _, err := x.run(l, i, of(c)); err != nil {
				return err
			}
			left[i] -= len(of(c))
			x.Checks[i].Unfinished = left[i] > 0
			return nil
		}
	}
	for _, stage := range []func(int, *plan.Check) error{
		scored(list{maxFatal: blame.MaxFatalWritten}, func(c *plan.Check) []plan.Case { return c.Games }),
		scored(list{maxFatal: blame.MaxFatalWritten, untilFailed: true}, func(c *plan.Check) []plan.Case { return c.Scripts }),
		x.firstOrdinary,
		scored(list{maxFatal: blame.MaxFatalGenerated, steered: true}, func(c *plan.Check) []plan.Case { return c.Generated }),
		x.moreOrdinary,
	} {
		for i, check := range x.Planned {
			if err := stage(i, check); err != nil {
				return err
			}
			if x.scope.FirstFailure && len(x.Failures("")) > 0 {
				x.Partial = true
				return x.findSwaps()
			}
		}
	}
	return x.findSwaps()
}

// firstOrdinary plays the first ordinary games, each on a new object, as a user would.
func (x *exam) firstOrdinary(i int, c *plan.Check) (err error) {
	if len(c.Ordinary) > 0 && !x.AlwaysFatal(c.Method) {
		x.Games[c.Method], err = x.run(list{maxFatal: blame.FewGames, unchained: true}, i, c.Ordinary[:min(blame.FewGames, len(c.Ordinary))])
	}
	return err
}

// moreOrdinary measures a failing method's share of right games more closely, if wrong games are cheap.
func (x *exam) moreOrdinary(i int, c *plan.Check) error {
	if len(c.Ordinary) <= blame.FewGames || len(x.Failures(c.Method)) == 0 || x.Costly(c.Method) || x.NothingRight(i) {
		return nil
	}
	games, err := x.run(list{maxFatal: 1}, i, c.Ordinary[blame.FewGames:])
	if err == nil && !x.Costly(c.Method) {
		x.Games[c.Method] = slices.Concat(x.Games[c.Method], games)
	}
	return err
}
