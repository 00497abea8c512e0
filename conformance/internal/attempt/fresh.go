package attempt

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/fuzz"
)

// TryBeforeAnyGame saves processes. A built-in game's cases need a fresh program only so that no game is loaded, so
// those that begin none can share one, with a last one that does. Only passes are recorded: from the first mistake
// on, the cases wait for their turn, and for a program of their own.
func (l *Log) TryBeforeAnyGame() error {
	var records, beginning []*blame.Case
	for _, check := range l.Checks {
		for _, record := range check.Cases {
			switch g, isGame := l.entries[record].planned.(*plan.Game); {
			case !isGame || !g.Run.Fresh || record.Hidden || l.Assignment.Game == nil:
			case slices.ContainsFunc(g.Frames, func(f fuzz.Frame) bool { return f.Shown != "" }):
				beginning = []*blame.Case{record}
			default:
				records = append(records, record)
			}
		}
	}
	if records = append(records, beginning...); len(records) < 2 {
		return nil
	}
	cases, runs := make([]Case, len(records)), make([]fuzz.Run, len(records))
	for i := range records {
		cases[i] = l.Bind(records[i : i+1])[0]
		runs[i] = cases[i].(gameCase).Game.Run
		runs[i].Fresh = i == 0
	}
	route := blame.Route{Ways: cases[0].View().First()}
	transcripts, err := l.Program(route).Run(l.ctx, runs)
	for i := 0; i < len(transcripts) && err == nil; i++ {
		var try *blame.Try
		if try, err = cases[i].Observe(route, &transcripts[i]); err != nil || try.First() != nil {
			break
		}
		records[i].Record(try)
	}
	return err
}
