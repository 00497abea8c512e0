package conformance

import (
	"maps"
	"slices"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// detect finds the reading that fits the submission best. Of equals it takes the default.
func (x *exam) detect() (engine.Reading, error) {
	b, err := x.ballots()
	if err != nil {
		return nil, err
	}
	reading, err := x.vote(b)
	if err != nil {
		return nil, err
	}
	for _, c := range x.free() {
		best := -1
		for _, value := range c.Values {
			cases := b.scripts[c.Name+"="+value]
			if len(cases) == 0 {
				continue
			}
			share, err := x.share(cases)
			if err != nil {
				return nil, err
			}
			if share > best {
				best, reading[c.Name] = share, value
			}
		}
	}
	return reading, nil
}

// vote counts, for each reading, the steps at which the submission took its side.
func (x *exam) vote(b *ballots) (engine.Reading, error) {
	v := x.view("", true)
	var runs []fuzz.Run
	for _, game := range b.games {
		runs = append(runs, game.run)
	}
	votes := make([]int, len(b.readings))
	for done, fatals := 0, 0; done < len(runs) && fatals <= mostFatal && len(v.dead) == 0 && (done == 0 || !x.overdue()); {
		transcripts, err := x.send(v.first(), runs[done:min(done+firstLot, len(runs))])
		if err != nil {
			return nil, err
		}
		for _, t := range transcripts {
			x.count(b.games[done], t.Replies, votes)
			if done++; t.Fatal() != nil {
				fatals++
			}
		}
	}
	return maps.Clone(b.readings[slices.Index(votes, slices.Max(votes))]), nil
}

func (x *exam) count(game ballot, replies []fuzz.Reply, votes []int) {
	var shown []*engine.Config
	for i := 0; i+1 < len(replies) && replies[i].Fault == nil && replies[i+1].Fault == nil; i += 2 {
		c, _ := fuzz.Decode(x.assignment.Spec.Format, replies[i+1], nil, false)
		if c == nil {
			break
		}
		shown = append(shown, c)
	}
	for reading, expected := range game.shown {
		steps := 0
		for steps < len(shown) && agree(expected[steps], shown[steps], replies[2*steps+1].Unseen) {
			steps++
		}
		votes[reading] += game.credit[reading][steps]
	}
}

func agree(expected, actual *engine.Config, unseen engine.Set) bool {
	return expected.Rows == actual.Rows && string(expected.Cells) == string(actual.Cells) && fuzz.WrongFields(expected, actual)&^unseen == 0
}

// share returns the thousandths of some scripts that pass by one way or another.
func (x *exam) share(cases []testCase) (int, error) {
	passes := 0
	for _, c := range cases {
		method := c.source().Suite.Methods[0]
		s := &settling{exam: x, view: x.view(method, false), known: func(*outcome) bool { return true },
			charge: func(outcome) (bool, error) { return false, nil }}
		if s.view.needsDead(c) != "" {
			continue
		}
		if err := s.run([]testCase{c}); err != nil {
			return 0, err
		}
		if passes += s.passes(); s.fatals > 0 {
			break
		}
	}
	return 1000 * passes / len(cases), nil
}
