package wire

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/trenta/trenta/fuzz"
)

// Run implements [fuzz.Program]. When it is not clear which request has caused a fault,
// the runs are tried again from there: one alone, then twice as many each time.
func (d *Driver) Run(ctx context.Context, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	// Each call is about one check, which must not see another's files. A program's files are its own, like its memory,
	// and so are those of an adapter that looks after its own folder, until a run is fresh.
	// A reference is asked one call at a time for stand-ins, and the look would take longer than the call.
	if d.Adapter != nil && d.Folder != nil && d.link != nil && !d.link.process.Trusted() && len(runs) > 0 && !runs[0].Fresh {
		if changed := d.tidy(); changed {
			runs = slices.Clone(runs)
			runs[0].Fresh = true
		}
	}
	done := make([]fuzz.Transcript, 0, len(runs))
	// A hang is dear to meet again, so while one is looked for each run goes alone.
	for size, alone, hangs := len(runs), false, false; len(done) < len(runs); {
		if d.permanent != nil {
			return append(done, *d.permanent), nil
		}
		batch := runs[len(done):min(len(done)+size, len(runs))]
		if fresh := slices.IndexFunc(batch[1:], func(r fuzz.Run) bool { return r.Fresh }); fresh >= 0 {
			batch = batch[:fresh+1]
		}
		e := d.exchange(batch, alone)
		if err := e.try(ctx); err != nil {
			return nil, err
		}
		d.countQuits(e)
		unsure := e.fault != nil && !e.sure
		if unsure && !alone && (len(batch) > 1 || !e.closing) {
			if !e.outOfSync {
				done = append(done, e.done...)
			}
			size, alone, hangs = 1, true, e.fault.Kind == fuzz.Timeout && !e.outOfSync
			continue
		}
		if unsure && (e.closing || e.outOfSync && (d.skips || d.repeats)) {
			var err error
			if e, err = d.locate(ctx, e); err != nil {
				return nil, err
			}
		}
		done = append(done, e.done...)
		if e.fault != nil {
			return append(done, d.fatal(e)), nil
		}
		if !hangs {
			size, alone = min(2*size, len(runs)), false
		}
	}
	return done, nil
}

// exchange returns the exchange for some runs. Alone says that there is one, to find a fault's place.
func (d *Driver) exchange(runs []fuzz.Run, alone bool) *exchange {
	return &exchange{Driver: d, runs: runs, closing: d.Exec || d.skips, alone: alone,
		stepwise: d.Answer != nil || alone && d.Adapter != nil}
}

// try sends the runs to a process, and ends that after a fault.
func (e *exchange) try(ctx context.Context) error {
	d := e.Driver
	if l := d.link; l != nil && d.used && (e.closing || l.surplus || d.Adapter == nil && len(l.lines) > 0) {
		d.stop()
	}
	if err := d.ready(e.runs[0].Fresh); err != nil {
		return err
	}
	e.link = d.link
	if err := e.run(ctx); err != nil {
		d.stop()
		return err
	}
	if e.fault == nil && d.Adapter == nil {
		e.countReplies()
	}
	if e.fault == nil {
		return nil
	}
	if e.silent && !e.closing {
		e.explainSilence(ctx)
	}
	if err := cmp.Or(ctx.Err(), e.stopAfterFault()); err != nil || !e.alone {
		return err
	}
	return e.confirmUnflushed(ctx)
}

// fatal makes the transcript of the run in which an exchange ended.
func (d *Driver) fatal(e *exchange) fuzz.Transcript {
	t := fuzz.Transcript{Replies: append(e.current, fuzz.Reply{Fault: e.fault}), Output: e.output.take()}
	if e.fault.Kind == fuzz.Unflushed || e.unstarted && !d.started {
		d.permanent = &fuzz.Transcript{Replies: []fuzz.Reply{{Fault: e.fault}}, Output: t.Output}
	}
	return t
}

// locate finds the fatal request of one run by sending ever longer beginnings
// of it. That is the only way if the replies are out of step, or die with a
// program that never flushes. The result has no fault if the run was only slow.
func (d *Driver) locate(ctx context.Context, whole *exchange) (*exchange, error) {
	if d.quits < maxQuits {
		d.quits = 0
	}
	run, sound := whole.runs[0], whole.current
	if whole.outOfSync {
		sound = nil
	}
	var took time.Duration
	for n := len(sound) + 1; ; n++ {
		e := d.exchange([]fuzz.Run{{Requests: run.Requests[:n], Fresh: true, Limit: run.Limit}}, true)
		e.grace = took + took/2
		before := d.Spent()
		if err := e.try(ctx); err != nil {
			return nil, err
		}
		if e.fault != nil {
			e.done, e.current = nil, sound
			return e, nil
		}
		if n == len(run.Requests) {
			return e, nil
		}
		sound, took = e.done[0].Replies, d.Spent()-before
	}
}
