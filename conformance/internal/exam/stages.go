package exam

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/internal/progress"
)

// lists are the cases of one check, by the stage in which they run.
type lists struct{ games, scripts, ordinary, generated, shared []*blame.Case }

// addCases logs every case that each submission gets, so that one which is never run is known to be missing.
func (x *exam) addCases() {
	for i, c := range x.Planned {
		l := lists{games: x.Add(i, c.Games)}
		for _, record := range x.Add(i, c.Scripts) {
			if record.Shared {
				l.shared = append(l.shared, record)
			} else {
				l.scripts = append(l.scripts, record)
			}
		}
		l.ordinary, l.generated = x.Add(i, c.Ordinary[:min(blame.FewGames, len(c.Ordinary))]), x.Add(i, c.Generated)
		if len(l.ordinary) > 0 {
			x.Games[c.Method] = makeOptional(l.ordinary)
		}
		x.lists = append(x.lists, l)
	}
}

// makeOptional says of some cases that their check can hold without them. If it fails, they count as wrong.
func makeOptional(cases []*blame.Case) []*blame.Case {
	for _, c := range cases {
		c.Optional = true
	}
	return cases
}

// runStages runs every method's own cases, and only then tries the failures with stand-ins.
func (x *exam) runStages() error {
	if err := x.TryBeforeAnyGame(); err != nil {
		return err
	}
	if err := x.runOwnCases(); err != nil {
		return err
	}
	if !x.scope.FirstFailure {
		for _, stage := range []func() error{x.HandOverGames, x.tryStandIns, x.playMoreGames, x.tryStandIns} {
			if err := stage(); err != nil {
				return err
			}
		}
	}
	return x.findSwaps()
}

// runOwnCases puts the public checks through each stage, and then the hidden ones. Written games go first, since
// they soonest show that runs must be isolated, and the many generated ones late, in case time runs out.
// Shared sequences come last, when it is known which of the methods that they call fail by themselves.
func (x *exam) runOwnCases() error {
	stages := []func(lists) error{
		func(l lists) error { return x.run(l.games, stage{maxFatal: blame.MaxHangs, maxHangs: 1}) },
		func(l lists) error {
			return x.run(l.scripts, stage{maxFatal: blame.MaxFatalScripts, maxHangs: blame.MaxHangs})
		},
		// These are each played on a new object, as a user would play them.
		func(l lists) error {
			return x.run(l.ordinary, stage{maxFatal: blame.FewGames, maxHangs: blame.MaxFatalGames, unchained: true})
		},
		func(l lists) error {
			return x.run(l.generated, stage{maxFatal: blame.MaxFatalGames, steered: true})
		},
		func(l lists) error { return x.run(l.shared, stage{maxFatal: 1, unchained: true}) },
	}
	total := 0
	for _, check := range x.Checks {
		total += len(check.Cases)
	}
	x.running = progress.Start(x.ctx, "running cases", total)
	defer x.running.End()
	for _, hidden := range []bool{false, true} {
		for _, stage := range stages {
			for i, check := range x.Planned {
				if check.Suite.Hidden != hidden || x.AlwaysFatal(check.Method) {
					continue
				}
				if err := stage(x.lists[i]); err != nil {
					return err
				}
				if x.scope.FirstFailure && len(x.Failures("")) > 0 {
					x.Partial = true
					return nil
				}
			}
		}
		if err := x.attribute(hidden); err != nil {
			return err
		}
	}
	return nil
}

// attribute finds the methods behind the mistakes in the public shared sequences, or in the hidden ones.
func (x *exam) attribute(hidden bool) error {
	var shared []*blame.Case
	for i, check := range x.Planned {
		if check.Suite.Hidden == hidden {
			shared = append(shared, x.lists[i].shared...)
		}
	}
	return x.Attribute(shared)
}

// tryStandIns is for marks alone. A search shows each failure as it is.
func (x *exam) tryStandIns() error {
	if x.scope.Public {
		return nil
	}
	defer progress.Start(x.ctx, "trying stand-ins", 0).End()
	return x.TryStandIns()
}

// playMoreGames measures each failing method's share of right games more closely, if wrong games are cheap.
func (x *exam) playMoreGames() error {
	x.running = progress.Start(x.ctx, "playing more games", 0)
	defer x.running.End()
	for i, c := range x.Planned {
		if len(c.Ordinary) <= blame.FewGames || len(x.Failures(c.Method)) == 0 || x.Costly(c.Method) || x.NothingRight(i) {
			continue
		}
		games := makeOptional(x.Add(i, c.Ordinary[blame.FewGames:]))
		if err := x.run(games, stage{maxFatal: 1}); err != nil {
			return err
		}
		if !x.Costly(c.Method) {
			x.Games[c.Method] = slices.Concat(x.Games[c.Method], games)
		}
	}
	return nil
}
