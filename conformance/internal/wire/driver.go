package wire

import (
	"context"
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
	// Adapter says that the process is the Java adapter.
	Adapter bool
	// Prelude is lines that get no reply. A process gets it at first, and whenever it has changed.
	Prelude string

	link    *link
	used    bool // the process has had requests
	surplus bool // it has given more replies than it had requests
	// startCost is the CPU time that a process was seen to need for its first reply.
	startCost time.Duration
	started   bool
	// slow says that a call has needed more than the first, short limit.
	slow bool
	// hangs holds the places where a time-out has been confirmed.
	hangs map[string]bool
	// hopeless is a fault that every run would meet.
	hopeless *fuzz.Transcript
	mute     int // time-outs with never a reply
}

// Warm starts the process ahead of its first run.
func (d *Driver) Warm() error {
	if d.link != nil {
		return nil
	}
	p, err := d.Start()
	if err == nil {
		d.link, d.used, d.surplus = newLink(p), false, false
	}
	return err
}

// Close ends the process. The driver can still be used.
func (d *Driver) Close() { d.stop() }

func (d *Driver) stop() (errors string) {
	if d.link != nil {
		errors, d.link = d.link.close(), nil
	}
	return errors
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
		if d.hopeless != nil {
			return append(done, *d.hopeless), nil
		}
		rest := runs[len(done):]
		n := min(size, len(rest))
		if fresh := slices.IndexFunc(rest[1:n], func(r fuzz.Run) bool { return r.Fresh }); fresh >= 0 {
			n = fresh + 1
		}
		e, err := d.exchange(ctx, rest[:n], second)
		if err != nil {
			return nil, err
		}
		if e.fault != nil && !e.sure && !second {
			if !e.silent { // else a reply may be missing anywhere, and the later ones out of step
				done = append(done, e.done...)
			}
			size, second = 1, true
			continue
		}
		if done == nil {
			done = e.done
		} else {
			done = append(done, e.done...)
		}
		if e.fault != nil {
			t, err := d.fatal(ctx, e)
			return append(done, t), err
		}
		size, second = 2*size, false
	}
	return done, nil
}

// exchange tries some runs. The first try has a short limit, which saves time on hangs; only a second can confirm one.
func (d *Driver) exchange(ctx context.Context, runs []fuzz.Run, second bool) (*exchange, error) {
	if d.link != nil && d.used && (runs[0].Fresh || d.Exec || d.surplus || !d.Adapter && len(d.link.lines) > 0) {
		d.stop()
	}
	if err := d.Warm(); err != nil {
		return nil, err
	}
	d.used = true
	e := &exchange{Driver: d, link: d.link, runs: runs, limit: d.Limits.Call}
	if !second && !d.slow {
		e.limit /= 4
	}
	began := time.Now()
	if err := e.run(ctx); err != nil {
		d.stop()
		return nil, err
	}
	if e.fault == nil {
		d.slow = d.slow || second && time.Since(began) > e.limit/4
		return e, nil
	}
	if e.silent && second {
		e.explainSilence(ctx)
	}
	e.output.add(d.stop())
	return e, nil
}

// fatal makes the transcript of the run in which an exchange ended.
func (d *Driver) fatal(ctx context.Context, e *exchange) (fuzz.Transcript, error) {
	if d.Exec {
		var err error
		if e, err = d.narrow(ctx, e); err != nil {
			return fuzz.Transcript{}, err
		}
	}
	t := fuzz.Transcript{Replies: append(e.current, fuzz.Reply{Fault: e.fault}), Output: e.output.take()}
	if e.fault.Kind == fuzz.Timeout && !d.started {
		d.mute++
	}
	if e.fault.Kind == fuzz.Unflushed || d.mute == 2 && !d.started {
		d.hopeless = &fuzz.Transcript{Replies: []fuzz.Reply{{Fault: e.fault}}, Output: t.Output}
	}
	if place := e.place(); e.fault.Kind == fuzz.Timeout && place != "" {
		if d.hangs == nil {
			d.hangs = map[string]bool{}
		}
		d.hangs[place] = true
	}
	return t, nil
}

// narrow finds the fatal request of a program that never flushes, whose replies
// die with it, by sending ever longer beginnings of the run.
func (d *Driver) narrow(ctx context.Context, whole *exchange) (*exchange, error) {
	requests := whole.runs[len(whole.done)].Requests
	for n := len(whole.current) + 1; n < len(requests); n++ {
		e, err := d.exchange(ctx, []fuzz.Run{{Requests: requests[:n]}}, false)
		if err != nil {
			return nil, err
		}
		if e.fault != nil {
			if e.fault.Kind != whole.fault.Kind {
				whole.fault = e.fault
			}
			whole.runs, whole.done = e.runs, nil
			break
		}
		whole.current = e.done[0].Replies
	}
	return whole, nil
}
