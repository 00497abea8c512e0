package exam

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/attempt"
	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/verdict"
)

// batchSize is the most cases that are sent at once.
const batchSize = 250

// A list says how one of a check's lists of cases is run.
type list struct {
	// maxFatal bounds the cases that cost a process.
	maxFatal int
	// untilFailed ends it at the first failed case. Games go on, since their steps are evidence for other rules.
	untilFailed bool
	// steered leaves out the games that touch a rule which is known to cost a process, and all if the first prove nothing.
	steered bool
	// unchained gives each case a new game.
	unchained bool
}

// run runs some of a check's cases, and returns the record of each.
func (x *exam) run(l list, check int, planned []plan.Case) (records []*blame.Case, err error) {
	method, recordOf := x.Checks[check].Method, map[attempt.Case]*blame.Case{}
	cases := x.Bind(method, planned)
	for _, c := range cases {
		recordOf[c] = x.Add(check, c)
		records = append(records, recordOf[c])
	}
	cases = slices.DeleteFunc(cases, func(c attempt.Case) bool { return recordOf[c].Unreachable != "" })
	size := batchSize
	if len(cases) > 0 && cases[0].IsGenerated() {
		size = blame.FirstGames
	}
	for fatal, avoided, done := 0, -1, false; fatal < l.maxFatal && !done; size = batchSize {
		if l.steered && fatal > avoided && x.Costly(method) {
			avoid := blame.Decide(&x.Observations).Avoid[x.Checks[check].Group]
			cases, avoided = slices.DeleteFunc(cases, func(c attempt.Case) bool { return c.Reached()&avoid != 0 }), fatal
		}
		if len(cases) == 0 {
			break
		}
		tries, err := l.try(cases[:min(size, len(cases))])
		if err != nil {
			return records, err
		}
		for i, try := range tries {
			record := recordOf[cases[i]]
			record.Record(try)
			if !done {
				err = x.Investigate(record, cases[i])
			}
			if err != nil {
				return records, err
			}
			x.Keep(record, cases[i])
			cases[i].View().Prefer(record.BetterWays())
			if record.Fatal() {
				fatal++
			}
			done = done || l.untilFailed && record.Status() == verdict.Failed && !record.RoundTrip()
		}
		cases = cases[len(tries):]
		done = done || l.steered && len(tries) >= blame.FirstGames && x.NothingRight(check)
	}
	return records, nil
}

// try tries a batch by the best ways.
func (l *list) try(cases []attempt.Case) (tries []*blame.Try, err error) {
	v := cases[0].View()
	if l.unchained {
		return v.Try(blame.Route{Ways: v.First()}, cases...)
	}
	tries, l.unchained, err = v.TryChained(cases)
	return tries, err
}
