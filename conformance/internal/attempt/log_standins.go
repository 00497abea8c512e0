package attempt

import (
	"cmp"
	"slices"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/fuzz"
)

// A wrongCall is a call that a function answered wrongly, and that spoilt a case.
type wrongCall struct {
	target.Call
	spoilt *blame.Case
}

// TryStandIns records the tries with stand-ins that package blame asks for, until it asks for no more.
func (l *Log) TryStandIns() error {
	for again := l.HasStandIns(); again; {
		again = false
		for check := 0; check < len(l.Checks) && l.HasStandIns(); {
			records, methods := l.NextStandIns(check)
			if err := l.standInCases(records, methods); err != nil {
				return err
			}
			added, err := l.addWrongCalls()
			if err != nil {
				return err
			}
			if len(records) == 0 {
				check++
			}
			again = again || added || len(records) > 0
		}
	}
	return nil
}

// standInCases tries cases up to the first that hangs, after which blame may have had enough.
func (l *Log) standInCases(records []*blame.Case, methods []string) error {
	for i, c := range l.Bind(records) {
		try, err := l.standInCase(records[i], c, methods)
		if err != nil || try.Hung() {
			return err
		}
	}
	return nil
}

func (l *Log) standInCase(record *blame.Case, c Case, methods []string) (*blame.Try, error) {
	route := blame.Route{Ways: c.View().First(), StandIns: methods, Patience: blame.StandInSlowdown}
	if record.Best != nil {
		route = record.Best.With(methods)
	}
	l.Enter(record.Hidden)
	try, calls, err := l.tryStandIns(route, c)
	if err != nil {
		return nil, err
	}
	for _, method := range try.Answered {
		if !try.Passed() || method == try.Method {
			break
		}
		call, found, err := l.standIns.firstWrong(method, calls)
		if err != nil {
			return nil, err
		}
		if found {
			try.Replaced, l.wrongCalls = append(try.Replaced, method), append(l.wrongCalls, wrongCall{call, record})
		}
	}
	missed := record.Wrong != nil
	record.RecordStandIns(try)
	if !missed {
		l.Keep(record)
	}
	return try, nil
}

// addWrongCalls gives each method that has no failure a case of a call that it answered wrongly, and reports whether it gave any.
// So a bug that a method's own cases missed is charged to it, unless stand-ins then show it to lie deeper still.
func (l *Log) addWrongCalls() (added bool, err error) {
	for _, method := range l.Methods {
		i := slices.IndexFunc(l.wrongCalls, func(w wrongCall) bool { return w.Method == method && !slices.Contains(l.addedCalls[method], w.Call) })
		if i < 0 || len(l.Failures(method)) > 0 || len(l.addedCalls[method]) >= blame.StandInProbes || slices.Contains(l.SeveralAnswers, method) {
			continue
		}
		w := l.wrongCalls[i]
		l.addedCalls[method] = append(l.addedCalls[method], w.Call)
		c := callCase{w.Call, l.entries[w.spoilt].planned.Origin(), l.scriptView(method)}
		record := l.Add(l.widestCheck(method), []plan.Case{c})[0]
		record.Caller, record.Hidden, l.entries[record].bound = l.Checks[w.spoilt.Check].Method, w.spoilt.Hidden, c
		if _, known := l.standIns.own[w.Call]; !known {
			if err := l.standIns.compare([]target.Call{w.Call}); err != nil {
				return added, err
			}
		}
		try, err := c.Observe(blame.Route{}, &fuzz.Transcript{Replies: []fuzz.Reply{l.standIns.own[w.Call].reply}})
		if err != nil {
			return added, err
		}
		record.Record(try)
		l.Keep(record)
		added = true
	}
	return added, nil
}

// widestCheck returns the check of a method that has the most scripts, since that is the nearest to being about any call.
func (l *Log) widestCheck(method string) int {
	own := slices.DeleteFunc(slices.Clone(l.Planned), func(c *plan.Check) bool { return c.Method != method })
	return slices.Index(l.Planned, slices.MaxFunc(own, func(a, b *plan.Check) int { return cmp.Compare(len(a.Scripts), len(b.Scripts)) }))
}
