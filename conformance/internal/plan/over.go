package plan

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// gameReference returns the reference as it plays generated games. There must be one.
func (p *Planner) gameReference() fuzz.Program {
	way := p.Assignment.Library.Families[manifest.OverRequest]
	if p.Assignment.Manifest.Board.Asks(manifest.OverRequest) || way != nil && len(way.Params) == 0 && p.Reference.IsLibrary() {
		return untilOver{p.Reference}
	}
	return p.Reference
}

// untilOver is a program that refuses every move once it has said that its game is over.
// So whatever leaves out a refused move also stops at the end of a game.
type untilOver struct{ fuzz.Program }

// Run implements [fuzz.Program].
func (u untilOver) Run(ctx context.Context, runs []fuzz.Run) (done []fuzz.Transcript, err error) {
	asking := slices.Clone(runs)
	for i, run := range runs {
		asking[i].Requests = nil
		for _, r := range run.Requests {
			asking[i].Requests = append(asking[i].Requests, r)
			if r.Name == script.Show {
				asking[i].Requests = append(asking[i].Requests, engine.Request{Name: manifest.OverRequest})
			}
		}
	}
	// A program that exits on a move past the end has done nothing wrong, and plays the remaining runs.
	for len(done) < len(runs) && (len(done) == 0 || done[len(done)-1].Fatal() == nil) {
		transcripts, err := u.Program.Run(ctx, asking[len(done):])
		if err != nil {
			return nil, err
		}
		for _, t := range transcripts {
			if t.Replies, err = refusePastEnd(runs[len(done)].Requests, t.Replies); err != nil {
				return nil, err
			}
			done = append(done, t)
		}
	}
	return done, nil
}

// refusePastEnd returns a reply for each request, given replies that also have one to over after each show.
func refusePastEnd(requests []engine.Request, given []fuzz.Reply) (replies []fuzz.Reply, err error) {
	var last *fuzz.Reply // the board on which the game has ended
	next := func() (r fuzz.Reply) {
		if len(given) > 0 {
			r = given[0]
		}
		if len(given) > 0 && !r.Fault.Fatal() { // a fatal fault also answers all that follows it
			given = given[1:]
		}
		return r
	}
	for _, request := range requests {
		reply, over := next(), fuzz.Reply{}
		if request.Name == script.Show {
			over = next()
		}
		if request.Name == script.Load {
			last = nil
		}
		switch {
		case last != nil && request.Name == script.Move:
			reply = fuzz.Reply{Fault: &fuzz.Fault{Kind: fuzz.Error, Message: "the game is over"}}
		case last != nil && request.Name == script.Show:
			reply = *last
		case last != nil && reply.Fault.Fatal():
			reply = fuzz.Reply{}
		case reply.Fault.Fatal():
			return append(replies, reply), nil
		case reply.Fault == nil && over.Fault != nil && !loadRefused(requests, replies):
			return nil, fmt.Errorf("the assignment's reference is at fault: over gives %s\non: %.600q", over.Fault.Message, reply.Text)
		case reply.Fault == nil && over.Fault == nil && isTrue(over.Text):
			last = &reply
		}
		replies = append(replies, reply)
	}
	return replies, nil
}

// loadRefused reports whether a run began with a board that the program did not take, and so has no game to ask about.
func loadRefused(requests []engine.Request, replies []fuzz.Reply) bool {
	return len(replies) > 0 && requests[0].Name == script.Load && replies[0].Fault != nil
}

// isTrue reads a value as C and Python read a condition, so that over may give the winner or nothing.
func isTrue(text string) bool {
	return !slices.Contains([]string{"", "false", "0", "null", "none"}, strings.ToLower(text))
}
