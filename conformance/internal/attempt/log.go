package attempt

import (
	"errors"
	"slices"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
)

// ErrIsolated says that the submission now keeps its runs further apart, so that what was seen before does not count.
var ErrIsolated = errors.New("the submission was isolated")

// A Log is the observations of one submission, with the cases that they are of.
type Log struct {
	blame.Observations
	*Runner
	// Planned has the plan of each of the observations' checks.
	Planned []*plan.Check
	missed  map[*blame.Case]Case
}

// NewLog returns a log in which no case of the checks has had its turn.
func NewLog(r *Runner, checks []*plan.Check) *Log {
	l := &Log{Runner: r, Planned: checks, missed: map[*blame.Case]Case{}}
	l.Games, l.MethodsOf = map[string][]*blame.Case{}, r.Ways
	for _, c := range checks {
		l.Checks = append(l.Checks, &blame.Check{Method: c.Method, Group: c.Group, Rule: c.Rule, NeedsGenerated: c.RuleIsGenerated, Unfinished: true})
	}
	return l
}

// Add returns the record of a check's case whose turn has come.
func (l *Log) Add(check int, c Case) *blame.Case {
	record := &blame.Case{Check: check, Generated: c.IsGenerated(), Hidden: c.Origin().Suite.Hidden, Unreachable: Unreachable(c)}
	l.Checks[check].Cases = append(l.Checks[check].Cases, record)
	return record
}

// Wrong returns the attempt that shows a mistake in a case. It has no case for a player's match.
func (l *Log) Wrong(record *blame.Case) Attempt { return Attempt{l.missed[record], record.Wrong} }

// Keep adds a case to those that were missed, if it has had a mistake.
func (l *Log) Keep(record *blame.Case, c Case) {
	if record.Wrong != nil {
		l.Missed, l.missed[record] = append(l.Missed, record), c
	}
}

// Investigate records the retries that package blame asks for, if a case's one try has a mistake.
func (l *Log) Investigate(record *blame.Case, c Case) error {
	first := record.Wrong
	if first == nil {
		return nil
	}
	for _, route := range l.Helped(record) {
		changes := slices.ContainsFunc(c.Families(), func(family string) bool { return route.Ways[family] != first.Ways[family] })
		if changes || route.LoadExpected {
			if err := l.retry(record, c, route); err != nil {
				return err
			}
		}
	}
	for _, experiment := range l.Experiments(record, l.CanIsolate()) {
		record.Retried = true
		for _, route := range routesOf(experiment, c, record.Best.Ways) {
			if err := l.retry(record, c, route); err != nil {
				return err
			}
		}
	}
	return nil
}

func routesOf(e blame.Experiment, c Case, ways script.Selection) (routes []blame.Route) {
	families := c.Families()
	switch e {
	case blame.LoadExpected:
		return []blame.Route{{Ways: ways, LoadExpected: true}}
	case blame.FreshProgram:
		return []blame.Route{{Ways: ways, Fresh: true}}
	case blame.OtherSetUps:
		families = slices.DeleteFunc(families, func(name string) bool { return name == script.Show })
	}
	for _, other := range c.View().Others(families) {
		routes = append(routes, blame.Route{Ways: other})
	}
	return routes
}

// retry records one more try of a case, unless it is settled.
func (l *Log) retry(record *blame.Case, c Case, route blame.Route) error {
	if record.Settled() {
		return nil
	}
	try, err := l.Retry(route, c, record.Mistake)
	if err != nil {
		return err
	}
	record.Record(try)
	if !route.Fresh || !record.Unsteady {
		return nil
	}
	isolated := l.Isolate()
	if isolated {
		return ErrIsolated
	}
	return nil
}
