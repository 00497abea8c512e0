package wire

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/trenta/trenta/fuzz"
)

// usualLine is the room that is made at first for each request, in bytes.
const usualLine = 64

// An exchange is the sending of some runs to one process, and the wait for their replies.
type exchange struct {
	*Driver
	link *link
	runs []fuzz.Run
	// closing says that the process gets the end of its input after the runs.
	closing bool
	// alone says that the one run is sent to find a fault's place, and stepwise that its requests go one at a time.
	alone, stepwise bool
	// grace is added to the limit until all requests but the last have been answered.
	grace time.Duration
	// continued says that the run goes on from the last one.
	continued bool

	done      []fuzz.Transcript
	pool      []fuzz.Reply // room for every reply
	current   []fuzz.Reply
	output    tail
	nearReply string // what to say of a line of debugging that looks as if it was meant for a reply

	// The calls of stand-ins in this run. called says that there was one since the last tick.
	calls   int
	answers map[Call]string
	called  bool

	wait

	fault *fuzz.Fault // why it ended early
	// sure says that the fault belongs to the first request without a reply, and needs no second look.
	sure bool
	// died says that the process crashed, or ended with a status other than 0.
	died bool
	// silent says that the process waited for input while it owed a reply.
	silent bool
	// unstarted says that it never read its input.
	unstarted bool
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

	// The ticks go on from the last exchange, so that many short sleeps are seen too.
	began, ticker := time.Now(), time.NewTicker(tick-e.elapsed%tick)
	defer func() {
		ticker.Stop()
		e.elapsed += time.Since(began)
	}()
	for last := began; len(e.done) < len(e.runs) && e.fault == nil; {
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
			if err := e.watch(time.Since(last)); err != nil {
				return err
			}
			last = time.Now()
		}
	}
	return ctx.Err()
}

// send writes the requests. An adapter that reads answers from the same pipe must get only the next one.
func (e *exchange) send() {
	var data []byte
	if !e.link.begun.Load() && e.link.prelude == "" {
		e.link.ahead = int64(len(e.Prelude))
	}
	if e.link.prelude != e.Prelude {
		data, e.link.prelude = []byte(e.Prelude), e.Prelude
	}
	begins := e.Adapter != nil && !e.continued && len(e.current) == 0
	if e.stepwise && len(e.done) < len(e.runs) {
		run := e.runs[len(e.done)]
		if begins {
			data = append(data, resetLine(run, appendRequests(nil, run.Requests))...)
		}
		e.link.send(appendRequests(data, run.Requests[len(e.current):][:1]), false)
		return
	}
	data = slices.Grow(data, len(e.pool)*usualLine)
	for _, run := range e.runs[len(e.done):] {
		start := len(data)
		data = appendRequests(data, run.Requests)
		if begins {
			data = slices.Insert(data, start, resetLine(run, data[start:])...)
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
		case m.Loaded && !e.loaded:
			e.link.begun.Store(true)
			e.loaded, e.timed = true, false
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
		e.link.begun.Store(true)
		e.noteStart(e.link)
	}
	e.flowing, e.wait = true, wait{}
	e.current = append(e.current, reply)
	e.finishRuns()
	if e.stepwise && len(e.done) < len(e.runs) {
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
