package wire

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/fuzz"
)

// What a student is told of the usual mistakes.
const (
	heldBack = "its reply came only when its input ended: end each reply with a new line and flush standard output " +
		"(fflush(stdout) in C, flush=True in Python), and answer each request as it is read; or grade it with --exec"
	tooLate    = ", and then replied once its input had ended: does it flush every reply?"
	unanswered = "it went on without replying to this request: every request gets one line that starts with ok, error or missing, " +
		"and missing is the reply to one that it does not know"
	misspelt = "it printed a line that is nearly a reply: a reply starts with ok, error or missing, in small letters, " +
		"and then comes a tab or the end of the line, never a space; each reply has a line of its own"
	prompted = "it printed the prompt %q before its reply, on the same line: read requests without a prompt, " +
		"such as input() for input(\"> \") in Python"
	stopsEarly = ": it must read requests until its input ends, and reply to each with a line that starts with ok, error or missing"
	twoReplies = "it gave this request more than one reply: print one line that starts with ok, error or missing, " +
		"and start any line of debugging with another word"
)

const (
	// maxAlarms bounds the looks for extra replies that find none, since each takes a moment.
	maxAlarms = 20
	// maxQuits is more pairs than one bad run can be in. A program that ends early on so many cannot answer two runs.
	maxQuits = 4
)

// resemblesReply reports whether a line that is no reply starts with a reply's word.
func resemblesReply(line string) bool {
	start := strings.TrimLeft(line, " \t")
	for _, word := range [...]string{"ok", "error", "missing"} {
		if n := len(word); len(start) >= n && strings.EqualFold(start[:n], word) {
			return len(start) == n || strings.IndexByte(" \t\r\n\\:,0123456789", start[n]) >= 0 || resemblesReply(start[n:min(len(start), 20)])
		}
	}
	return false
}

// promptedReply matches a reply after a prompt such as "> " or "Enter a command: ".
var promptedReply = regexp.MustCompile(`^([^\t]{0,60}?[>:?$#%»\]] *)(?:ok|error|missing)(?:\t|\r?\n)`)

// noteNearReply keeps the explanation of the first line of debugging that was probably meant for a reply.
func (e *exchange) noteNearReply(line string) {
	if e.nearReply != "" || !e.closing {
		return
	}
	if resemblesReply(line) {
		e.nearReply = misspelt
	} else if match := promptedReply.FindStringSubmatch(line); match != nil {
		e.nearReply = fmt.Sprintf(prompted, match[1])
	}
}

// explainEnd notes why the output ended while a reply was owed.
func (e *exchange) explainEnd() {
	// A program that flushes has replied to everything before the fatal request.
	e.fault, e.sure = e.link.death(), !e.closing && e.Adapter == nil
	e.died = e.fault.Kind == fuzz.Crash || e.fault.Kind == fuzz.Exit && e.link.process.Wait().Code != 0
	if e.Adapter != nil || e.fault.Kind != fuzz.Exit || e.died {
		return
	}
	e.outOfSync = e.closing
	switch {
	case e.nearReply != "":
		e.fault.Message = e.nearReply
	case e.skips:
		e.fault.Message = unanswered
	default:
		e.fault.Message += stopsEarly
	}
}

// explainSilence ends the input of a process that waits though it owes a reply,
// to see whether the reply was held back, is never to come, or the process just sleeps.
func (e *exchange) explainSilence(ctx context.Context) {
	const patience = 500 * time.Millisecond
	_ = e.link.process.Stdin.Close() // it may be closed already
	clock, ticker := sandbox.StartClock(e.link.process.Usage(), 0), time.NewTicker(tick)
	defer ticker.Stop()
	for ctx.Err() == nil && clock.Spent() < patience && !clock.Starved(patience) {
		select {
		case <-ticker.C:
			clock.Read(e.link.process.Usage(), tick, tick)
		case lines, open := <-e.link.lines:
			e.skips = e.skips || !open
			if !open || e.findLateReply(lines) {
				e.outOfSync, e.sure = true, false
				return
			}
		}
	}
}

// findLateReply reports whether some lines, which came after the end of the input, hold a reply.
func (e *exchange) findLateReply(lines string) bool {
	for line := range strings.Lines(lines) {
		switch _, reply := ParseReply(line); {
		case !reply && (strings.HasSuffix(line, "\n") || !resemblesReply(line)):
			e.output.add(line)
		case e.link.answered: // it may have slept, and that must cost no other case
			e.fault.Message += tooLate
			return true
		default:
			e.fault = &fuzz.Fault{Kind: fuzz.Unflushed, Message: heldBack}
			return true
		}
	}
	return false
}

// confirmUnflushed tells a first reply that was held back from one that was only late, which it is
// also when the input ends at once. The first costs every case, and the second only its own.
func (e *exchange) confirmUnflushed(ctx context.Context) error {
	if e.fault.Kind != fuzz.Unflushed {
		return nil
	}
	run := e.runs[0]
	trial := &exchange{Driver: e.Driver, runs: []fuzz.Run{{Requests: run.Requests[:1], Limit: run.Limit}}, closing: true}
	err := trial.try(ctx)
	if trial.fault != nil && trial.fault.Kind == fuzz.Timeout {
		e.fault = trial.fault
	}
	e.stop()
	return err
}

// countQuits notices a program that ends after one run, so that its batches are not searched again and again.
func (d *Driver) countQuits(e *exchange) {
	if e.closing && e.outOfSync && len(e.runs) > 1 && e.fault.Kind == fuzz.Exit {
		e.sure = d.quits >= maxQuits
		if len(e.runs) == 2 {
			d.quits++
		}
	}
}

// countReplies waits for extra replies, if there is a sign of them. The sign is a
// bare ok in the place of a configuration, since an extra reply shifts all the later ones.
func (e *exchange) countReplies() {
	if !e.repeats && (e.alarms >= maxAlarms || !e.outOfStep()) {
		return
	}
	const pause, longest = 2 * time.Millisecond, 250
	for quiet, i := 0, 0; quiet < 2 && i < longest && !e.link.surplus; i++ {
		select {
		case lines, open := <-e.link.lines:
			_ = e.read(lines) // only a stand-in can fail
			if !open {
				quiet = 2
			}
		case <-time.After(pause):
			if usage := e.link.process.Usage(); usage.Idle || !usage.Known && i > longest/10 {
				quiet++
			}
		}
	}
	e.fault = nil
	if !e.link.surplus { // what it prints after its last reply is no fault
		e.alarms++
		return
	}
	e.fault, e.outOfSync, e.repeats = &fuzz.Fault{Kind: fuzz.Flood, Message: twoReplies}, true, true
}

func (e *exchange) outOfStep() bool {
	for i, t := range e.done {
		for j, reply := range t.Replies {
			if reply.Text == "" && reply.Fault == nil && e.runs[i].Requests[j].Name == "show" {
				return true
			}
		}
	}
	return false
}
