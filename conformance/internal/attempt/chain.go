package attempt

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// TryChained is [Runner.Try] by the best ways. Where it may, each case loads its board over the game of the case before,
// which is quicker than a new game. That only saves time: from the first case that does not pass in a chain, the cases
// are tried as if there were none, and broken is true. A method that loading calls is never chained.
func (v *View) TryChained(cases []Case) (tries []*blame.Try, broken bool, err error) {
	route := blame.Route{Ways: v.First()}
	if len(cases) == 1 || v.chainsFail || v.Ways[script.LoadOver] == nil || slices.Contains(v.Ways[script.Load][route.Ways[script.Load]], v.Method) {
		tries, err = v.Try(route, cases...)
		return tries, false, err
	}
	passed, err := v.passInChain(route, cases)
	if err != nil || len(passed) == len(cases) {
		return passed, false, err
	}
	rest, err := v.Try(route, cases[len(passed):]...)
	if err != nil {
		return nil, true, err
	}
	v.chainsFail = rest[0].Passed() || rest[0].Fatal()
	return append(passed, rest...), true, nil
}

// passInChain returns the tries of the cases before the first that has a mistake in a chain.
func (v *View) passInChain(route blame.Route, cases []Case) (passed []*blame.Try, err error) {
	c, err := newChain(cases, route.Ways)
	if err != nil {
		return nil, err
	}
	transcripts, err := v.Send(route.Ways, c.runs)
	if err != nil {
		return nil, err
	}
	for i, t := range c.split(transcripts) {
		try, err := cases[i].Observe(route, &t)
		if err != nil || try.First() != nil {
			return passed, err
		}
		passed = append(passed, try)
	}
	return passed, nil
}

// A chain is cases that are joined into few runs by the way [script.LoadOver].
type chain struct {
	runs []fuzz.Run
	// lengths has, for each run, the number of requests of each of its cases.
	lengths [][]int
}

func newChain(cases []Case, ways script.Selection) (*chain, error) {
	joined, hasGame := &chain{}, false
	for _, c := range cases {
		run, err := c.Run(ways)
		if err != nil {
			return nil, err
		}
		board, last := c.onlyBoard(), len(joined.runs)-1
		if board != "" && hasGame && run.Limit == joined.runs[last].Limit {
			joined.runs[last].Requests = append(joined.runs[last].Requests, engine.Request{Name: script.LoadOver, Args: []string{board}})
			joined.runs[last].Requests = append(joined.runs[last].Requests, run.Requests[1:]...)
			joined.lengths[last] = append(joined.lengths[last], len(run.Requests))
			continue
		}
		run.Requests = slices.Clip(run.Requests) // a game's are shared
		joined.runs, joined.lengths, hasGame = append(joined.runs, run), append(joined.lengths, []int{len(run.Requests)}), board != ""
	}
	return joined, nil
}

// split returns a transcript for each case that was answered to its end with no fatal fault.
func (c *chain) split(transcripts []fuzz.Transcript) (each []fuzz.Transcript) {
	for i, t := range transcripts {
		replies := t.Replies
		if t.Fatal() != nil {
			replies = replies[:len(replies)-1]
		}
		for _, n := range c.lengths[i] {
			if n > len(replies) {
				return each
			}
			each, replies = append(each, fuzz.Transcript{Replies: replies[:n:n]}), replies[n:]
		}
	}
	return each
}
