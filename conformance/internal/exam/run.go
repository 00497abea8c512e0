package exam

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/attempt"
	"github.com/trenta/trenta/conformance/internal/blame"
)

// batchSize is the most cases that are sent at once, and batchBytes bounds their boards, since all the replies are kept until the last.
const batchSize, batchBytes = 250, 4 << 20

// A stage says how one of a check's lists of cases is run.
type stage struct {
	// maxFatal bounds the cases that cost a process. If it is not zero, maxHangs bounds those of them that hang.
	maxFatal, maxHangs int
	// steered leaves out the games that touch a rule which is known to cost a process, and all if the first prove nothing.
	// Other stages leave out such games only once several have hung.
	steered bool
	// unchained gives each case a new game.
	unchained bool
}

// run runs some cases of one check, as far as the stage lets it.
func (x *exam) run(records []*blame.Case, s stage) error {
	if len(records) == 0 {
		return nil
	}
	check, all, size := records[0].Check, records, batchSize
	if s.steered {
		size = blame.FirstGames
	}
	x.Enter(records[0].Hidden)
	x.Bind(records)
	records = slices.DeleteFunc(slices.Clone(records), func(c *blame.Case) bool { return c.Unreachable != "" || c.Best != nil })
	tried := 0
	for fatal, hangs, avoided := 0, 0, -1; fatal < s.maxFatal && (s.maxHangs == 0 || hangs < s.maxHangs); size = batchSize {
		if (s.steered || hangs >= blame.MaxHangs) && fatal > avoided && x.Costly(x.Checks[check].Method) {
			avoid := blame.Decide(&x.Observations).Avoid[x.Checks[check].Group]
			records, avoided = slices.DeleteFunc(records, func(c *blame.Case) bool { return x.CaseOf(c).Reached()&avoid != 0 }), fatal
		}
		if len(records) == 0 {
			break
		}
		n, err := x.runBatch(x.batchOf(records[:min(size, len(records))]), &s)
		if err != nil {
			return err
		}
		if last := records[n-1]; last.Fatal() { // only the last of a batch can be
			fatal++
			if last.Best.Hung() {
				hangs++
			}
		}
		records, tried = records[n:], tried+n
		x.running.Add(n)
		if s.steered && n >= blame.FirstGames && x.NothingRight(check) || x.scope.FirstFailure && len(x.Failures("")) > 0 {
			break
		}
	}
	x.running.Add(len(all) - tried)
	makeOptional(all)
	return nil
}

// batchOf returns the first of some cases. It takes few where each step costs a process, so that their count moves.
func (x *exam) batchOf(records []*blame.Case) []*blame.Case {
	bytes, plain := 0, x.Assignment.Manifest.IsPlain()
	for n, record := range records {
		bytes += x.CaseOf(record).Size()
		if n >= blame.FirstGames && (plain || bytes > batchBytes) {
			return records[:n]
		}
	}
	return records
}

// runBatch tries cases by the best ways, and investigates their mistakes. It returns how many it tried.
func (x *exam) runBatch(records []*blame.Case, s *stage) (n int, err error) {
	cases := make([]attempt.Case, len(records))
	for i, record := range records {
		cases[i] = x.CaseOf(record)
	}
	var tries []*blame.Try
	if v := cases[0].View(); s.unchained {
		tries, err = v.Try(blame.Route{Ways: v.First()}, cases...)
	} else {
		tries, s.unchained, err = v.TryChained(cases)
	}
	for i := 0; i < len(tries) && err == nil; i++ {
		records[i].Record(tries[i])
		err = x.Investigate(records[i])
		cases[i].View().Prefer(records[i].BetterWays())
	}
	return len(tries), err
}
