package wire

import (
	"cmp"
	"fmt"
	"time"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/fuzz"
)

const (
	tick = 25 * time.Millisecond
	// sparse is the number of ticks between two readings of a process that keeps replying.
	sparse = 8
	// warmUp is the CPU time that a runtime may spend on loading code during a process's first call.
	warmUp = 250 * time.Millisecond
)

// A wait is the wait for one reply.
type wait struct {
	// timed says that the clock runs. It starts at the first tick, so that a quick reply costs no reading.
	timed      bool
	clock      sandbox.Clock
	errorBytes int64    // of standard error, when the clock started
	printed    int64    // bytes of debugging
	stuck      []string // where the adapter last saw the submission; not nil once it has looked
	loaded     bool     // the adapter has restarted the clock
}

// watch is called at each tick. It ends the exchange if the process has passed a limit.
func (e *exchange) watch(elapsed time.Duration) error {
	if len(e.link.lines) > 0 && e.printed == 0 {
		return nil // it is we who are behind
	}
	// Reading a process's use is not cheap, so while replies flow one reading stands for several ticks.
	ticks := time.Duration(1)
	if e.flowing {
		e.flowing, e.unread = false, (e.unread+1)%sparse
		if e.unread > 0 {
			return nil
		}
		ticks = sparse
	}
	usage := e.link.process.Usage()
	if e.called { // it has waited for us
		usage.Idle, e.called = false, false
	}
	e.slept += ticks * e.clock.Read(usage, tick, elapsed)
	if e.budget > 0 && e.ran+e.slept+usage.CPU > e.budget {
		return ErrOutOfTime
	}
	if !e.link.begun.Load() && e.link.hasRead() {
		e.link.begun.Store(true)
		e.timed = false
	}
	if !e.timed {
		e.timed, e.clock, e.errorBytes = true, sandbox.StartClock(usage, e.allowance()), e.link.errorBytes.Load()
		return nil
	}
	e.checkOutput(e.link.errorBytes.Load() - e.errorBytes)
	if e.fault != nil {
		return nil
	}
	return e.checkTime(usage.Known)
}

// allowance returns the CPU time that the next reply may take beyond its limit.
func (e *exchange) allowance() time.Duration {
	_, known := e.link.process.Unread()
	switch {
	case e.link.answered || e.loaded || !e.link.begun.Load():
		return 0
	case known:
		return warmUp
	case e.started: // the system does not tell when the start ends, but an earlier process has shown what it takes
		return min(2*e.startCost+warmUp, e.Limits.Start)
	}
	return e.Limits.Start
}

func (e *exchange) checkTime(known bool) error {
	run := e.runs[len(e.done)]
	limit := cmp.Or(run.Limit, e.Limits.Call)
	wanted, last := limit, len(e.runs) == 1 && len(e.current) == len(run.Requests)-1
	switch {
	case !e.link.begun.Load():
		wanted = e.Limits.Start
	case e.closing && len(e.runs) > 1:
		wanted /= 4 // this is no limit: the runs are then sent one by one, and only that can find a fault
	case !last:
		wanted += e.grace
	}
	e.fault = &fuzz.Fault{Kind: fuzz.Timeout, Message: fmt.Sprintf("it did not finish within %v", limit), Where: e.stuck}
	switch spent := e.clock.Spent() >= wanted; {
	case spent && !e.link.begun.Load():
		e.fault.Message, e.sure, e.unstarted = fmt.Sprintf("it did not start to read its input within %v", wanted), true, true
	case spent && e.Adapter != nil:
		// An adapter may hold replies back, but sends them before it says where it is stuck, and while a call sleeps.
		e.sure = e.stepwise || e.stuck != nil || known && e.clock.Asleep()
	case spent:
		e.silent, e.sure = e.clock.Asleep(), !e.closing || last
		if e.silent && known {
			e.fault.Message = fmt.Sprintf("it slept or waited for %v without replying", limit)
		}
	case !e.clock.Starved(wanted):
		e.fault = nil
	case e.calls > 0: // short sleeps between them go unseen
		e.fault.Message, e.sure = fmt.Sprintf("it did not finish within %d calls of stand-ins", e.calls), true
	default:
		return sandbox.ErrBusy
	}
	return nil
}

func (e *exchange) checkOutput(more int64) {
	if e.fault == nil && e.printed+more > e.Limits.Output {
		e.fault = &fuzz.Fault{Kind: fuzz.Flood, Message: fmt.Sprintf("it printed more than %d KiB without replying", e.Limits.Output>>10)}
	}
}
