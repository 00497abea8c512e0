package attempt

import (
	"cmp"
	"errors"
	"slices"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target"
)

// ErrIsolated says that the submission now keeps its runs further apart, so that what was seen before does not count.
var ErrIsolated = errors.New("the submission was isolated")

// A Log is the observations of one submission, with the cases that they are of.
type Log struct {
	blame.Observations
	*Runner
	// Planned has the plan of each of the observations' checks.
	Planned []*plan.Check
	entries map[*blame.Case]*entry
	// wrongCalls has the calls that spoilt cases, and addedCalls those of each method that have become its cases.
	wrongCalls []wrongCall
	addedCalls map[string][]target.Call
}

// An entry is a case as it was planned and, once its turn has come, with its ways.
type entry struct {
	planned plan.Case
	bound   Case
}

// NewLog returns a log of checks that have no cases yet.
func NewLog(r *Runner, checks []*plan.Check) *Log {
	l := &Log{Runner: r, Planned: checks, entries: map[*blame.Case]*entry{}, addedCalls: map[string][]target.Call{}}
	l.Games, l.MethodsOf = map[string][]*blame.Case{}, r.Ways
	for _, c := range checks {
		l.Checks = append(l.Checks, &blame.Check{Method: c.Method, Group: c.Group, Rule: c.Rule, NeedsGenerated: c.RuleIsGenerated})
		if r.standIns != nil && hasSeveralAnswers(r, c) {
			l.SeveralAnswers = append(l.SeveralAnswers, c.Method)
		}
	}
	return l
}

// hasSeveralAnswers reports whether a check accepts other answers than the reference's.
func hasSeveralAnswers(r *Runner, check *plan.Check) bool {
	if len(check.Games)+len(check.Generated) > 0 && r.Assignment.HasSeveralAnswers() {
		return true
	}
	return slices.ContainsFunc(check.Scripts, func(c plan.Case) bool {
		return slices.ContainsFunc(c.Origin().Body, func(s *suite.Statement) bool {
			return s.Role == suite.Want && !slices.Contains([]string{"", "==", "throws", "is", "returns", "ends", "shows", "encodes"}, s.Relation)
		})
	})
}

// Add returns the records of some more of a check's cases.
func (l *Log) Add(check int, planned []plan.Case) []*blame.Case {
	records := make([]*blame.Case, len(planned))
	for i, c := range planned {
		records[i] = &blame.Case{Check: check, Generated: c.IsGenerated(), Hidden: c.Origin().Suite.Hidden, Shared: c.Origin().Sharers != nil}
		l.entries[records[i]] = &entry{planned: c}
	}
	l.Checks[check].Cases = append(l.Checks[check].Cases, records...)
	return records
}

// Bind returns the cases of some records of one method. Those whose turn had not come get the ways as they are ranked now.
func (l *Log) Bind(records []*blame.Case) []Case {
	if len(records) == 0 {
		return nil
	}
	unbound := slices.DeleteFunc(slices.Clone(records), func(c *blame.Case) bool { return l.entries[c].bound != nil })
	planned := make([]plan.Case, len(unbound))
	for i, record := range unbound {
		planned[i] = l.entries[record].planned
	}
	for i, c := range l.BindPlanned(l.Checks[records[0].Check].Method, planned) {
		l.entries[unbound[i]].bound, unbound[i].Unreachable = c, cmp.Or(Unreachable(c), l.tooCostly(c))
	}
	cases := make([]Case, len(records))
	for i, record := range records {
		cases[i] = l.entries[record].bound
	}
	return cases
}

// CaseOf returns the case of a record whose turn has come. It is nil for a player's match.
func (l *Log) CaseOf(record *blame.Case) Case {
	if e := l.entries[record]; e != nil {
		return e.bound
	}
	return nil
}

// Expected is [plan.Case.Expected] of a record.
func (l *Log) Expected(record *blame.Case) string { return l.entries[record].planned.Expected() }

// Wrong returns the attempt that shows a mistake in a case.
func (l *Log) Wrong(record *blame.Case) Attempt { return Attempt{l.CaseOf(record), record.Wrong} }

// Keep adds a case to those that were missed, if it has had a mistake.
func (l *Log) Keep(record *blame.Case) {
	if record.Wrong != nil && record.Unreachable == "" {
		l.Missed = append(l.Missed, record)
	}
}

// Investigate records the retries that package blame asks for, if a case's one try has a mistake, and then keeps it.
func (l *Log) Investigate(record *blame.Case) error {
	defer l.Keep(record)
	c := l.CaseOf(record)
	first := record.Wrong
	if first == nil {
		return nil
	}
	if record.Shared {
		record.Unreachable = spoilt(Attempt{c, first}, l.methodsWithFailures())
	}
	if record.Unreachable != "" {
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
