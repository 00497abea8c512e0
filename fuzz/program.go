// Package fuzz generates games, compares an implementation with the reference on
// them, and shrinks what fails. It also has the built-in games' mutants.
// It does not know how an implementation is started.
//
// Most generated boards are small and most games short, since the rules meet soonest there. A [Generator] steers
// towards the rules, and the short sequences of them, that have been reached least. A [Search] mixes in the suites' written games, which bring the
// illegal requests, so a refusal is demanded only where a suite demands it.
//
// Shrinking tries the big cuts first, and keeps any legal case on which the same request goes wrong in the same
// manner. It stops after a number of tries and not after a time, so that every machine gives the same result.
// That result is small, but not always the smallest.
package fuzz

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/trenta/trenta/engine"
)

// A Program is an implementation of a game that answers the protocol's requests.
type Program interface {
	// Run returns a transcript for each run, in order. After a fatal fault it
	// returns early, and that run's transcript is the last. Its error is never
	// the implementation's fault.
	Run(ctx context.Context, runs []Run) ([]Transcript, error)
}

// A Run is a list of requests that does not depend on any other.
type Run struct {
	Requests []engine.Request
	// Fresh asks for an implementation that has not answered anything yet.
	Fresh bool
	// Seed changes the random numbers that an implementation draws in the run, if they can be seeded.
	// Otherwise they depend on the requests alone.
	Seed uint64
	// Limit, unless it is zero, replaces the time limit of each request.
	Limit time.Duration
}

// A Transcript has a reply for each request of a run, up to a fatal fault.
type Transcript struct {
	Replies []Reply
	// Output is the end of what the implementation printed besides.
	Output string
}

// Fatal returns the fault that cut the run short, or nil.
func (t *Transcript) Fatal() *Fault {
	if n := len(t.Replies); n > 0 && t.Replies[n-1].Fault.Fatal() {
		return t.Replies[n-1].Fault
	}
	return nil
}

// A Reply answers one request.
type Reply struct {
	Text  string // the fields after "ok", tab-separated
	Fault *Fault // nil after "ok"
	// Unseen holds the header fields that a reply to show could not observe.
	Unseen engine.Set
}

// A Fault is a request that gave no result.
type Fault struct {
	Kind    FaultKind
	Message string
	// Where lists the implementation's own stack frames, innermost first.
	Where []string
	// Classes names an exception's class and those that it extends.
	Classes []string
	// Unintended says that the exception is of a class that programs in its language seldom throw on purpose.
	Unintended bool
}

// Accident reports whether the fault, which may be nil, is an exception that a program seldom throws on purpose.
func (f *Fault) Accident() bool { return f != nil && f.Kind == Exception && f.Unintended }

// A FaultKind tells what happened instead of a result.
type FaultKind string

// The kinds of fault. The first three are answers; the rest end the process.
const (
	Error     FaultKind = "error"
	Exception FaultKind = "exception"
	Missing   FaultKind = "missing"
	Timeout   FaultKind = "timeout"
	Exit      FaultKind = "exit"
	Crash     FaultKind = "crash"
	Flood     FaultKind = "output"
	Unflushed FaultKind = "unflushed"
)

// Fatal reports whether the fault, which may be nil, ended the process.
func (f *Fault) Fatal() bool { return f != nil && !f.refusal() && f.Kind != Missing }

// refusal reports whether the implementation said no on purpose, for all that we can tell.
func (f *Fault) refusal() bool { return f != nil && (f.Kind == Error || f.Kind == Exception) }

// InProcess makes a program of a function that answers requests. It calls
// start at first, for a fresh run and after a panic, which counts as a crash.
// The function returns [engine.ErrMissing] for a request that it does not have.
func InProcess(start func() func(engine.Request) (string, error)) Program {
	return &inProcess{start: start}
}

type inProcess struct {
	start  func() func(engine.Request) (string, error)
	answer func(engine.Request) (string, error)
}

func (p *inProcess) Run(ctx context.Context, runs []Run) ([]Transcript, error) {
	transcripts := make([]Transcript, 0, len(runs))
	for _, run := range runs {
		if p.answer == nil || run.Fresh {
			p.answer = p.start()
		}
		t := Transcript{Replies: make([]Reply, 0, len(run.Requests))}
		for _, r := range run.Requests {
			t.Replies = append(t.Replies, p.reply(r))
			if t.Fatal() != nil {
				p.answer = nil
				return append(transcripts, t), ctx.Err()
			}
		}
		transcripts = append(transcripts, t)
	}
	return transcripts, ctx.Err()
}

func (p *inProcess) reply(r engine.Request) (reply Reply) {
	defer func() {
		if cause := recover(); cause != nil {
			reply = Reply{Fault: &Fault{Kind: Crash, Message: fmt.Sprint("panic: ", cause)}}
		}
	}()
	text, err := p.answer(r)
	switch {
	case errors.Is(err, engine.ErrMissing):
		return Reply{Fault: &Fault{Kind: Missing, Message: "there is no request " + r.Name}}
	case err != nil:
		return Reply{Fault: &Fault{Kind: Error, Message: err.Error()}}
	}
	return Reply{Text: text}
}
