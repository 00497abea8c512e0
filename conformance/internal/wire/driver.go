package wire

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/fuzz"
)

// Limits bound one request.
type Limits struct {
	// Call is the time, running or asleep, from one reply to the next.
	Call time.Duration
	// Start is the further CPU time that a process has before its first reply.
	Start time.Duration
	// Output is the number of bytes that it may print between replies.
	Output int64
}

// A Driver is a [fuzz.Program] that is a process. It sends requests without
// waiting for replies, and starts the process again after a fatal fault. It is
// not safe for concurrent use.
type Driver struct {
	// Start starts a process.
	Start  func() (*sandbox.Process, error)
	Limits Limits
	// Exec says that a process gets some runs and then the end of its input, so that it need never flush.
	Exec bool
	// Adapter is nil for a process that speaks the protocol itself.
	Adapter Adapter
	// Prelude is lines that get no reply. A process gets it at first, and whenever it has changed.
	Prelude string
	// Answer, if set, answers the calls that an adapter reports. Requests then go one at a time, which is slower.
	Answer func(Call) (string, error)

	// second runs the process that has stand-ins.
	second *Driver

	link *link
	used bool // the process has had requests
	// skips says that the program has left a request without a reply. From then
	// on it gets the end of its input as with Exec, which shows that without a wait.
	skips bool
	// repeats says that it has given a request two replies; alarms counts the times that it only seemed to.
	repeats bool
	alarms  int
	// quits counts the pairs of runs on which it has ended early, since its last fault on one alone.
	quits int
	// startCost is the CPU time that a process was seen to need for its first reply.
	startCost time.Duration
	started   bool
	// slow says that a call has needed more than the first, short limit.
	slow bool
	// pace is the time that a request takes a slow program whose replies all come at the end.
	pace time.Duration
	// hangs holds the places where a time-out has been confirmed.
	hangs map[string]bool
	// permanent is a fault that every run would meet.
	permanent *fuzz.Transcript
	mute      int // time-outs with never a reply

	// elapsed is the length of all exchanges, slept the part of it in which the
	// process was asleep, and ran the CPU time of the processes that have ended.
	elapsed, slept, ran time.Duration
	// budget, unless zero, bounds slept and CPU time together.
	budget time.Duration
	// flowing says that a reply has come since the last tick; unread counts such ticks since the last reading.
	flowing bool
	unread  int
}

// ErrOutOfTime says that a program has used up its budget.
var ErrOutOfTime = errors.New("the submission has used up its time")

// SetBudget bounds [Driver.Spent]. Past it, a call ends with [ErrOutOfTime].
func (d *Driver) SetBudget(total time.Duration) { d.budget = total }

// Spent returns how long the program has run, or slept while it owed a reply.
// A busy machine adds nothing to it.
func (d *Driver) Spent() time.Duration {
	spent := d.ran + d.slept
	if d.link != nil {
		spent += d.link.process.Usage().CPU
	}
	return spent
}

// Warm starts the process ahead of its first run.
func (d *Driver) Warm() error {
	if d.link != nil {
		return nil
	}
	p, err := d.Start()
	if err == nil {
		d.link, d.used = newLink(p), false
	}
	return err
}

// Close ends the process. The driver can still be used.
func (d *Driver) Close() {
	d.stop()
	if d.second != nil {
		d.second.Close()
	}
}

func (d *Driver) stop() (stderr string) {
	if d.link != nil {
		stderr = d.link.close()
		d.ran, d.link = d.ran+d.link.process.Usage().CPU, nil
	}
	return stderr
}

func (d *Driver) noteStart(l *link) {
	if !d.started {
		d.started, d.startCost = true, l.process.Usage().CPU
	}
}

func (d *Driver) startAllowance() time.Duration {
	switch {
	case d.started:
		return min(2*d.startCost+100*time.Millisecond, d.Limits.Start)
	case d.mute > 0:
		return 0
	}
	return d.Limits.Start
}

// Run implements [fuzz.Program]. When a fault's place is in doubt, or it is a
// time-out, the runs are tried again from there: one alone, then twice as many each time.
func (d *Driver) Run(ctx context.Context, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	var done []fuzz.Transcript
	for size, second := len(runs), false; len(done) < len(runs); {
		if d.permanent != nil {
			return append(done, *d.permanent), nil
		}
		rest := runs[len(done):]
		n := min(size, len(rest))
		if fresh := slices.IndexFunc(rest[1:n], func(r fuzz.Run) bool { return r.Fresh }); fresh >= 0 && d.Adapter == nil {
			n = fresh + 1
		}
		e := d.exchange(rest[:n])
		e.confirms = second && !e.closing
		if err := e.try(ctx); err != nil {
			return nil, err
		}
		if e.closing && e.outOfSync && n > 1 && e.fault.Kind == fuzz.Exit {
			e.sure = d.quits >= maxQuits
			if n == 2 {
				d.quits++
			}
		}
		if e.fault != nil && !e.sure && !second && (n > 1 || !e.closing) {
			if !e.outOfSync {
				done = append(done, e.done...)
			}
			size, second = 1, true
			continue
		}
		if e.fault != nil && !e.sure && (e.closing || e.outOfSync && (d.skips || d.repeats)) {
			if d.quits < maxQuits {
				d.quits = 0
			}
			var err error
			e, err = d.locate(ctx, e)
			if err != nil {
				return nil, err
			}
		}
		if done == nil {
			done = e.done
		} else {
			done = append(done, e.done...)
		}
		if e.fault != nil {
			return append(done, d.fatal(e)), nil
		}
		size, second = min(2*size, len(runs)), false
	}
	return done, nil
}

func (d *Driver) exchange(runs []fuzz.Run) *exchange {
	return &exchange{Driver: d, runs: runs, closing: d.Exec || d.skips}
}

// try sends the runs to a process. It has a short limit, which saves time on hangs, unless it is to confirm one.
func (e *exchange) try(ctx context.Context) error {
	d := e.Driver
	if l := d.link; l != nil && d.used && (e.runs[0].Fresh && d.Adapter == nil || e.closing || l.surplus || d.Adapter == nil && len(l.lines) > 0) {
		d.stop()
	}
	if err := d.Warm(); err != nil {
		return err
	}
	d.used, e.link, e.short = true, d.link, !e.confirms && !d.slow
	began := time.Now()
	err := e.run(ctx)
	e.took = time.Since(began)
	if err != nil {
		d.stop()
		return err
	}
	if e.fault == nil && d.Adapter == nil {
		e.countReplies()
	}
	if e.fault == nil {
		d.slow = d.slow || e.confirms && !e.closing && e.took > d.Limits.Call/4
		return nil
	}
	if e.silent && e.confirms && !e.closing {
		e.explainSilence(ctx)
	}
	return cmp.Or(ctx.Err(), e.stopAfterFault())
}

// fatal makes the transcript of the run in which an exchange ended.
func (d *Driver) fatal(e *exchange) fuzz.Transcript {
	t := fuzz.Transcript{Replies: append(e.current, fuzz.Reply{Fault: e.fault}), Output: e.output.take()}
	if e.fault.Kind == fuzz.Timeout && !d.started {
		d.mute++
	}
	if e.fault.Kind == fuzz.Unflushed || d.mute == 2 && !d.started {
		d.permanent = &fuzz.Transcript{Replies: []fuzz.Reply{{Fault: e.fault}}, Output: t.Output}
	}
	if place := e.place(); e.fault.Kind == fuzz.Timeout && place != "" {
		if d.hangs == nil {
			d.hangs = map[string]bool{}
		}
		d.hangs[place] = true
	}
	return t
}

// locate finds the fatal request of one run by sending ever longer beginnings
// of it. That is the only way if the replies are out of step, or die with a
// program that never flushes. The result has no fault if the run was only slow.
func (d *Driver) locate(ctx context.Context, whole *exchange) (*exchange, error) {
	requests, sound := whole.runs[0].Requests, whole.current
	if whole.outOfSync {
		sound = nil
	}
	var took time.Duration
	for n := len(sound) + 1; ; n++ {
		e := d.exchange([]fuzz.Run{{Requests: requests[:n], Fresh: true, Limit: whole.runs[0].Limit}})
		e.confirms, e.grace = true, took+took/2
		if err := e.try(ctx); err != nil {
			return nil, err
		}
		if e.fault != nil {
			e.done, e.current = nil, sound
			return e, nil
		}
		sound, took = e.done[0].Replies, e.took
		if n == len(requests) {
			if whole.fault.Kind == fuzz.Timeout {
				d.pace = max(d.pace, took/time.Duration(n))
			}
			return e, nil
		}
	}
}
