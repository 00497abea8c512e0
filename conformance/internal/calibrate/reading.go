package calibrate

import (
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance/internal/attempt"
	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// findReading finds the reading that fits the submission best. Of equals it takes the default.
func findReading(r *attempt.Runner) (engine.Reading, error) {
	b, err := r.ReadingCases()
	if err != nil {
		return nil, err
	}
	reading, err := vote(r, b)
	if err != nil {
		return nil, err
	}
	for _, c := range r.Free() {
		best := -1.0
		for _, value := range c.Values {
			cases := b.Scripts[c.Name+"="+value]
			if len(cases) == 0 || best == 1 {
				continue
			}
			held, err := share(r, cases)
			if err != nil {
				return nil, err
			}
			if held > best {
				best, reading[c.Name] = held, value
			}
		}
	}
	return reading, nil
}

// vote counts, for each reading, the steps at which the submission took its side. A bug spoils a game for every
// reading from that step on, so it takes votes away and gives none. Readings that no board tells apart always tie.
func vote(r *attempt.Runner, b *plan.ReadingCases) (engine.Reading, error) {
	ways, usable := r.GameView("").First(), r.Lacks(script.Load)+r.Lacks(script.Show) == ""
	var runs []fuzz.Run
	for _, game := range b.Games {
		runs = append(runs, game.Run)
	}
	votes := make([]int, len(b.Readings))
	for done, fatals := 0, 0; done < len(runs) && fatals <= blame.MaxHangs && usable; {
		transcripts, err := r.Send(ways, runs[done:min(done+blame.FirstGames, len(runs))])
		if err != nil {
			return nil, err
		}
		for _, t := range transcripts {
			count(r, b.Games[done], t.Replies, votes)
			done++
			if t.Fatal() != nil {
				fatals++
			}
		}
	}
	return maps.Clone(b.Readings[slices.Index(votes, slices.Max(votes))]), nil
}

func count(r *attempt.Runner, game plan.ReadingGame, replies []fuzz.Reply, votes []int) {
	var shown []*engine.Config
	for i := 0; i+1 < len(replies) && replies[i].Fault == nil && replies[i+1].Fault == nil; i += 2 {
		c, _ := fuzz.Decode(r.Assignment.Spec.Format, replies[i+1], nil, false)
		if c == nil {
			break
		}
		shown = append(shown, c)
	}
	for reading, expected := range game.Shown {
		steps := 0
		for steps < len(shown) && agree(expected[steps], shown[steps], replies[2*steps+1].Unseen) {
			steps++
		}
		votes[reading] += game.Credit[reading][steps]
	}
}

func agree(expected, actual *engine.Config, unseen engine.Set) bool {
	return expected.Rows == actual.Rows && string(expected.Cells) == string(actual.Cells) && fuzz.WrongFields(expected, actual)&^unseen == 0
}

// share returns the part of some scripts that hold by one way or another. They end at one that costs a process.
func share(r *attempt.Runner, scripts []plan.Case) (float64, error) {
	log, held := attempt.NewLog(r, []*plan.Check{{}}), 0
	for i, record := range log.Add(0, scripts) {
		log.Checks[0].Method = scripts[i].Origin().Suite.Methods[0]
		c := log.Bind([]*blame.Case{record})[0]
		if record.Unreachable != "" {
			continue
		}
		tries, err := r.Try(blame.Route{Ways: c.View().First()}, c)
		if err != nil {
			return 0, err
		}
		record.Record(tries[0])
		if record.Status() == verdict.Blocked { // a failure is what another reading gives
			if err := log.Investigate(record); err != nil {
				return 0, err
			}
		}
		if record.Status() == verdict.Held {
			held++
		}
		if tries[0].Fatal() {
			break
		}
	}
	return float64(held) / float64(len(scripts)), nil
}
