package sandbox

import (
	"errors"
	"time"
)

// ErrBusy says that a process has had so little of the machine that its time cannot be judged.
var ErrBusy = errors.New("the machine is too busy to run the submission; try again with less load")

// A Clock measures the time for which a process runs or sleeps, from readings of its [Usage].
// The time for which it waits for a busy machine does not count. The zero Clock starts with the process.
type Clock struct {
	// base is the CPU time that does not count.
	base           time.Duration
	last           Usage
	asleep, waited time.Duration
}

// StartClock returns a clock that starts at a reading, and leaves out some more CPU time.
func StartClock(u Usage, free time.Duration) Clock { return Clock{base: u.CPU + free, last: u} }

// Read takes a reading that was due one period after the last, and came after the elapsed time.
// It returns the sleep that it has counted.
func (c *Clock) Read(u Usage, period, elapsed time.Duration) (asleep time.Duration) {
	switch {
	case !u.Known:
		asleep = period / 3 // by the wall clock alone, so leave room for a busy machine
	case u.Idle && u == c.last:
		asleep = elapsed // it slept on, however late we are
	case u.Idle:
		asleep = period
	case u.Blocked:
		asleep = period / 10 // most likely a busy disk, but a process can also wait like this for ever
	}
	c.last, c.asleep, c.waited = u, c.asleep+asleep, c.waited+period
	return asleep
}

// Spent returns the time so far.
func (c *Clock) Spent() time.Duration {
	ran := max(c.last.CPU-c.base, 0)
	if !c.last.Known {
		return max(ran, c.asleep) // the wall clock has counted the running too
	}
	return ran + c.asleep
}

// Asleep reports whether the process sleeps now, and has done so for most of the time.
func (c *Clock) Asleep() bool { return (c.last.Idle || !c.last.Known) && c.asleep > c.Spent()/2 }

// Starved reports whether it is time to stop waiting for the process to use up a limit.
func (c *Clock) Starved(limit time.Duration) bool { return c.waited > 5*time.Minute+20*limit }

// WaitWithin is [Process.Wait], but kills the process once it has run or slept for so long. Its error is [ErrBusy].
func (p *Process) WaitWithin(limit time.Duration) (exit Exit, spent time.Duration, late bool, err error) {
	spent, late, err = p.await(Clock{}, p.done, limit)
	return p.Wait(), spent, late, err
}

// Await is [Process.WaitWithin] for a piece of work, which is done when a channel closes. That must also happen
// if the process ends. The first moment is not counted, so that the quickest work does not pay for readings.
func (p *Process) Await(done <-chan struct{}, limit time.Duration) (spent time.Duration, late bool, err error) {
	const moment = 10 * time.Millisecond // the unit in which Linux tells CPU time
	select {
	case <-done:
		return 0, false, nil
	case <-time.After(moment):
		return p.await(StartClock(p.Usage(), 0), done, limit)
	}
}

func (p *Process) await(clock Clock, done <-chan struct{}, limit time.Duration) (spent time.Duration, late bool, err error) {
	const period = 25 * time.Millisecond
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	for last := time.Now(); !late && err == nil; last = time.Now() {
		select {
		case <-done:
			clock.Read(p.Usage(), 0, 0)
			return clock.Spent(), false, nil
		case <-ticker.C:
		}
		clock.Read(p.Usage(), period, time.Since(last))
		late = clock.Spent() >= limit
		if !late && clock.Starved(limit) {
			err = ErrBusy
		}
	}
	p.Kill()
	<-done
	return clock.Spent(), late, err
}
