package attempt

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/fuzz"
)

// This file has the rules for games that have the requests of several methods.

// otherMethod returns the marked method whose request is the last of some frames, unless that is the method under test
// or the game has no request of that one. A show of a loaded game counts as the request before it, whose work it shows.
func (g gameCase) otherMethod(frames []fuzz.Frame) string {
	v, last := g.view, frames[len(frames)-1]
	if last.Request.Name == script.Show && last.Refusal == "" && len(frames) > 1 {
		last = frames[len(frames)-2]
	}
	name := last.Request.Name
	showsWhatLoadKept := name == script.Move && v.Own[script.Load]
	if name == v.Method || showsWhatLoadKept || !g.needs(v.Method) || !slices.Contains(v.Assignment.MethodsOf(v.Rubric), name) {
		return ""
	}
	return name
}

// HandOverGames makes a mixed game that was blocked at another method's request a case of that method,
// if no method that it had called so far has failed.
func (l *Log) HandOverGames() error {
	for _, record := range slices.Clone(l.Missed) {
		g, isGame := l.CaseOf(record).(gameCase)
		if !isGame || !g.From.Mixed || record.Status() != verdict.Blocked || record.Best.Mistake == nil {
			continue
		}
		frames := record.Best.Mistake.Finding.Frames
		method := g.otherMethod(frames)
		fails := func(f fuzz.Frame) bool { return len(l.Failures(f.Request.Name)) > 0 }
		to := l.checkFor(method, record.Hidden)
		if to < 0 || len(l.Failures(script.Show)) > 0 || slices.ContainsFunc(frames, fails) {
			continue
		}
		l.Enter(record.Hidden)
		if err := l.tryAs(to, g.Game); err != nil {
			return err
		}
	}
	return nil
}

// checkFor returns the check of a method that has mixed games, or else its first, or -1.
func (l *Log) checkFor(method string, hidden bool) int {
	found := -1
	for i, check := range l.Planned {
		mixed := slices.ContainsFunc(check.Generated, func(c plan.Case) bool { return c.Origin().Mixed })
		if check.Method == method && check.Suite.Hidden == hidden && (mixed || found < 0) {
			found = i
		}
	}
	return found
}

// tryAs adds a case to a check, and runs it.
func (l *Log) tryAs(check int, c plan.Case) error {
	records := l.Add(check, []plan.Case{c})
	cases := l.Bind(records)
	tries, err := l.Try(blame.Route{Ways: cases[0].View().First()}, cases...)
	if err != nil {
		return err
	}
	records[0].Record(tries[0])
	return l.Investigate(records[0])
}
