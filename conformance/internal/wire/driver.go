package wire

import (
	"errors"
	"time"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/fuzz"
)

// Limits bound one request.
type Limits struct {
	// Call is the time, running or asleep, from one reply to the next.
	Call time.Duration
	// Start is the time that a process has until it first reads its input.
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
	// Helpers is the number of processes that an adapter has besides its first. Any more are the submission's.
	Helpers int
	// Folder, if set, is where the process can write. The drivers of one submission share it.
	Folder *Folder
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
	// permanent is a fault that every run would meet.
	permanent *fuzz.Transcript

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
		if d.Folder.isWith(d) {
			_, _ = d.Folder.Restore() // the next request tries again, and reports it
		}
	}
	return stderr
}

func (d *Driver) noteStart(l *link) {
	if !d.started {
		d.started, d.startCost = true, l.process.Usage().CPU
	}
}
