package blame

import (
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/fuzz"
)

// An Experiment is a kind of retry, which can show that a mistake is not that of the method under test.
type Experiment int

// The experiments.
const (
	// LoadExpected shows whether the right board would have been shown rightly.
	LoadExpected Experiment = iota
	// FreshProgram shows whether the mistake needs what earlier cases left behind.
	FreshProgram
	// OtherWays shows whether it is in a way, and OtherSetUps does without trying other ways to show.
	OtherWays
	OtherSetUps
)

// Settled reports whether further retries of a case could not change its status, or would cost too many processes.
func (c *Case) Settled() bool {
	return c.first.Status() == verdict.Held || c.Best.Passed() || c.misshown || c.Flaky() || c.fatal > MaxHangs
}

// related reports whether what is learnt about one case may hold for another:
// they are scripts of one check, or games of one method.
func (o *Observations) related(a, b *Case) bool {
	if a.Finding == nil || b.Finding == nil {
		return a.Check == b.Check && a.Finding == b.Finding
	}
	return o.Checks[a.Check].Method == o.Checks[b.Check].Method
}

// Helped returns the routes by which related cases went better than at first. They are tried before any experiment.
func (o *Observations) Helped(c *Case) (routes []Route) {
	for _, other := range o.Missed {
		if !other.Retried || !o.related(c, other) {
			continue
		}
		route := Route{Ways: other.Best.Ways}
		helped := other.Best.rank() < other.first.rank() && !other.Best.Fatal()
		if other.misshown {
			route.LoadExpected, helped = true, c.mayBeMisshown()
		}
		known := slices.ContainsFunc(routes, func(r Route) bool { return maps.Equal(r.Ways, route.Ways) })
		if helped && !known && !c.Fatal() {
			routes = append(routes, route)
		}
	}
	return routes
}

// Experiments returns those that a case which did not pass needs, in order. If enough like it have had them, it needs none.
func (o *Observations) Experiments(c *Case, canIsolate bool) (needed []Experiment) {
	if c.Settled() {
		return nil
	}
	alike, due, keeps := 0, 0, o.keepsGames()
	for _, other := range o.Missed {
		if other.Status() == c.Status() && other.Rules&^c.Rules == 0 && other.Stage == c.Stage && o.related(c, other) &&
			(!keeps || !other.Flaky()) {
			alike++
			if other.Retried {
				due = max(1, due*retrySpacing)
			}
		}
	}
	if alike < due {
		return nil
	}
	failed, missing := c.Status() == verdict.Failed, c.Fault != nil && c.Fault.Kind == fuzz.Missing
	if failed && c.mayBeMisshown() {
		needed = append(needed, LoadExpected)
	}
	// A blocked case is seldom charged, so it is worth a fresh program only to learn that runs must be kept apart.
	if !missing && !c.Best.Hung() && (failed || canIsolate && alike == 0 && !c.Fatal()) {
		needed = append(needed, FreshProgram)
	}
	switch {
	case c.Fatal() && !c.InWay:
		return needed
	case failed && c.Finding == nil && !c.InWay: // the set-up looked right, and the wrong value was not seen through a way
		return append(needed, OtherSetUps)
	}
	return append(needed, OtherWays)
}

// keepsGames reports whether a program's own cases of load show it to keep something of one game in the next.
func (o *Observations) keepsGames() bool {
	return slices.ContainsFunc(o.Missed, func(c *Case) bool {
		return c.Reloaded && c.Stage == Moving && c.Best.Protocol && c.Best.Own[script.Load] && c.Status() == verdict.Failed &&
			c.Retried && !c.Unsteady
	})
}

// mayBeMisshown reports whether a wrong step could be the fault of a show to which there is no other way.
func (c *Case) mayBeMisshown() bool {
	f, t := c.Finding, c.Best
	return t.Protocol && !t.Own[script.Load] && !t.Own[script.Show] && f != nil && f.Expected != nil && f.Steps() > 0 && (f.Fault == nil || f.InShow)
}

// BetterWays returns the ways that should be taken first from now on, since they let a case pass. That is so where the
// usual ones cost a process or blocked it; but ways to load and to show that merely block have been ranked already.
func (c *Case) BetterWays() script.Selection {
	if c.Wrong == nil || !c.Best.Passed() {
		return nil
	}
	better := maps.Clone(c.Best.Ways)
	maps.DeleteFunc(better, func(family string, way int) bool {
		ranked := family == script.Load || family == script.Show
		return way == c.first.Ways[family] || !c.first.Fatal() && (ranked || c.first.Status() != verdict.Blocked)
	})
	return better
}

// NeedsSwaps reports whether a round trip has failed, so that [Observations.Swaps] should be filled in.
func (o *Observations) NeedsSwaps() bool { return slices.ContainsFunc(o.Missed, (*Case).RoundTrip) }

// Failures returns the failed cases of a method, or with "" of any.
func (o *Observations) Failures(method string) (cases []*Case) {
	for _, c := range o.Missed {
		if c.Status() == verdict.Failed && (method == "" || o.Checks[c.Check].Method == method) {
			cases = append(cases, c)
		}
	}
	return cases
}

func (c *Check) anyHeld() bool {
	return slices.ContainsFunc(c.Cases, func(c *Case) bool { return c.Status() == verdict.Held })
}

// NothingRight reports whether no case of a check has held, and no step of its group has been right.
func (o *Observations) NothingRight(check int) bool {
	return !o.Checks[check].anyHeld() && len(o.rightSteps(o.Checks[check].Group, (*Case).Status)) == 0
}

// Costly reports whether a case of a method has cost a process.
func (o *Observations) Costly(method string) bool {
	return slices.ContainsFunc(o.Missed, func(c *Case) bool { return c.Wrong.Fatal() && c.Cure == nil && o.Checks[c.Check].Method == method })
}

// AlwaysFatal reports whether a method has hung or ended its process on several checks, and passed no case.
func (o *Observations) AlwaysFatal(method string) bool {
	fatal := map[int]bool{}
	for _, c := range o.Failures(method) {
		if c.Fatal() {
			fatal[c.Check] = true
		}
	}
	return len(fatal) >= MaxFatalChecks && !slices.ContainsFunc(o.Checks, func(c *Check) bool { return c.Method == method && c.anyHeld() })
}
