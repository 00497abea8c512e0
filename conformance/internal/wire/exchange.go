package wire

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/trenta/trenta/fuzz"
)

const (
	tick = 25 * time.Millisecond
	// sparse is the number of ticks between two readings of a process that keeps replying.
	sparse = 8
	// starved is how long we wait for a process that is neither running nor asleep.
	starved = 5 * time.Minute
)

// An exchange is the sending of some runs to one process, and the wait for their replies.
type exchange struct {
	*Driver
	link *link
	runs []fuzz.Run
	// closing says that the process gets the end of its input after the runs.
	closing bool
	// confirms says that a fault will be final, so the process has its full time.
	confirms bool
	short    bool
	// grace is added to the limit for requests that come before the one in question.
	grace, took time.Duration
	// continued says that the run goes on from the last one.
	continued bool

	done      []fuzz.Transcript
	pool      []fuzz.Reply // room for every reply
	current   []fuzz.Reply
	output    tail
	printed   int64    // bytes of debugging since the last reply
	stuck     []string // where the adapter last saw the submission
	nearReply string   // what to say of a line of debugging that looks as if it was meant for a reply

	// The calls of stand-ins in this run. called says that there was one since the last tick.
	calls   int
	answers map[Call]string
	called  bool

	// The wait for the next reply.
	waiting        bool
	cpu            time.Duration // the process's when it began
	asleep, waited time.Duration
	errorBytes     int64

	fault *fuzz.Fault // why it ended early
	// sure says that the fault belongs to the first request without a reply, and needs no second look.
	sure bool
	// died says that the process crashed, or ended with a status other than 0.
	died bool
	// silent says that the process waited for input while it owed a reply.
	silent bool
	// outOfSync says that a reply may be missing or extra anywhere, and the later ones out of step.
	outOfSync bool
}

func (e *exchange) run(ctx context.Context) error {
	requests := 0
	for _, run := range e.runs {
		requests += len(run.Requests)
	}
	e.pool, e.done = make([]fuzz.Reply, requests), make([]fuzz.Transcript, 0, len(e.runs))
	e.current = e.pool[:0]
	e.finishRuns()
	e.send()
	if e.closing && !e.confirms {
		e.grace = 2 * e.pace * time.Duration(requests)
	}

	// The ticks go on from the last exchange, so that many short sleeps are seen too.
	began, ticker := time.Now(), time.NewTicker(tick-e.elapsed%tick)
	defer func() {
		ticker.Stop()
		e.elapsed += time.Since(began)
	}()
	for len(e.done) < len(e.runs) && e.fault == nil {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case lines, open := <-e.link.lines:
			if !open {
				e.explainEnd()
			} else if err := e.read(lines); err != nil {
				return err
			}
		case <-ticker.C:
			ticker.Reset(tick)
			if err := e.watch(); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

// send writes the requests. An adapter with stand-ins reads its answers from the same pipe, so it gets only the next one.
func (e *exchange) send() {
	var data []byte
	if e.link.prelude != e.Prelude {
		data, e.link.prelude = []byte(e.Prelude), e.Prelude
	}
	for _, run := range e.runs[len(e.done):] {
		if e.Adapter != nil && !e.continued && len(e.current) == 0 {
			data = appendReset(data, e.Adapter, run)
		}
		for _, r := range run.Requests[len(e.current):] {
			data = AppendLine(data, r.Name, r.Args...)
			if e.Answer != nil {
				e.link.send(data, false)
				return
			}
		}
	}
	e.link.send(data, e.closing)
}

func (e *exchange) read(lines string) error {
	for line := range strings.Lines(lines) {
		if e.fault != nil {
			break
		}
		switch m, understood := e.parse(line); {
		case !understood:
			e.output.add(line)
			e.printed += int64(len(line))
			e.noteNearReply(line)
		case m.Reply.Fault.Fatal():
			e.fault, e.sure = m.Reply.Fault, true
		case m.IsReply:
			e.accept(m.Reply)
		case m.Call != nil && e.Answer != nil:
			if err := e.answerCall(*m.Call); err != nil {
				return err
			}
		case m.Stuck != nil:
			e.stuck = m.Stuck
		default:
			e.output.add(m.Printed)
		}
	}
	e.checkOutput(0)
	return nil
}

func (e *exchange) parse(line string) (Message, bool) {
	if e.Adapter != nil {
		return e.Adapter.Parse(line)
	}
	reply, ok := ParseReply(line)
	return Message{IsReply: ok, Reply: reply}, ok
}

func (e *exchange) accept(reply fuzz.Reply) {
	if len(e.done) == len(e.runs) {
		e.link.surplus = true
		return
	}
	if !e.link.answered {
		e.link.answered = true
		e.noteStart(e.link)
	}
	e.flowing, e.waiting, e.printed, e.stuck = true, false, 0, nil
	e.current = append(e.current, reply)
	e.finishRuns()
	if e.Answer != nil && len(e.done) < len(e.runs) {
		e.send()
	}
}

func (e *exchange) finishRuns() {
	for len(e.done) < len(e.runs) && len(e.current) == len(e.runs[len(e.done)].Requests) {
		n := len(e.current)
		e.done = append(e.done, fuzz.Transcript{Replies: e.current[:n:n], Output: e.output.take()})
		e.pool, e.calls, e.answers = e.pool[n:], 0, nil
		e.current = e.pool[:0]
	}
}

func (e *exchange) checkOutput(more int64) {
	if e.fault == nil && e.printed+more > e.Limits.Output {
		e.fault = &fuzz.Fault{Kind: fuzz.Flood, Message: fmt.Sprintf("it printed more than %d KiB without replying", e.Limits.Output>>10)}
	}
}

// watch charges the process for the time since its last reply. Time counts
// when it runs or sleeps, and not when it waits for a busy machine.
func (e *exchange) watch() error {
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
	var asleep time.Duration
	switch {
	case e.called: // it has waited for us
		e.called = false
	case !usage.Known:
		asleep = tick / 3 // by the clock alone, so leave room for a busy machine
	case usage.Idle:
		asleep = tick
	}
	e.slept += ticks * asleep
	if e.budget > 0 && e.ran+e.slept+usage.CPU > e.budget {
		return ErrOutOfTime
	}
	if !e.waiting {
		e.waiting, e.cpu, e.asleep, e.waited, e.errorBytes = true, usage.CPU, 0, 0, e.link.errorBytes.Load()
		return nil
	}
	e.waited, e.asleep = e.waited+tick, e.asleep+asleep
	e.checkOutput(e.link.errorBytes.Load() - e.errorBytes)

	whole := cmp.Or(e.runs[len(e.done)].Limit, e.Limits.Call)
	limit, familiar := whole, e.familiar()
	if e.short {
		limit /= 4
	}
	if familiar || e.closing && !e.confirms && len(e.hangs) > 0 && !e.slow {
		limit = whole / 8
	}
	busy := usage.CPU - e.cpu
	if !e.link.answered {
		busy -= e.startAllowance()
	}
	spent := max(busy, 0) + e.asleep
	if !usage.Known {
		spent = max(busy, e.asleep) // the clock has counted the busy time too
	}
	switch {
	case e.fault != nil:
	case spent >= limit+e.grace:
		e.fault = &fuzz.Fault{Kind: fuzz.Timeout, Message: fmt.Sprintf("it did not finish within %v: an endless loop?", whole), Where: e.stuck}
		e.silent = (usage.Idle || !usage.Known) && e.asleep > limit/2 && e.Adapter == nil
		if e.silent && usage.Known {
			e.fault.Message = fmt.Sprintf("it slept or waited for %v without replying", whole)
		}
		e.outOfSync, e.sure = e.silent && !e.closing, familiar && !e.silent && !e.closing
	case e.waited > starved:
		return errors.New("the machine is too busy to run the submission; try again with less load")
	}
	return nil
}

// place names where the process is, for telling a known hang from a new one.
// It is empty if that is not known.
func (e *exchange) place() string {
	if e.Adapter != nil && len(e.stuck) > 0 {
		method, _, _ := strings.Cut(e.stuck[0], " ")
		return method
	}
	if e.Adapter != nil || e.closing && !e.confirms {
		return ""
	}
	requests := e.runs[len(e.done)].Requests
	if e.closing {
		return requests[len(requests)-1].Name
	}
	return requests[len(e.current)].Name
}

// familiar reports whether the process is where it is known to hang, on a case so small that it cannot be merely slow.
func (e *exchange) familiar() bool {
	if !e.hangs[e.place()] {
		return false
	}
	for _, r := range e.runs[len(e.done)].Requests {
		for _, arg := range r.Args {
			if len(arg) > 400 {
				return false
			}
		}
	}
	return true
}
