package wire

import (
	"context"
	"fmt"

	"github.com/trenta/trenta/fuzz"
)

// maxCalls bounds the calls of stand-ins in one run. The wait for an answer is not
// timed, so this is what ends a loop of them. It takes a few seconds to reach.
const maxCalls = 100_000

// A Call is a call of a function that an adapter cannot answer itself, such as one that has a stand-in.
type Call struct{ Method, Arguments string }

// RunAsking is [Driver.Run] on a second process, whose adapter asks for the answers to some calls.
// That process gets the given prelude, and a budget of its own. What it prints is dropped.
func (d *Driver) RunAsking(ctx context.Context, prelude string, runs []fuzz.Run, answer func(Call) (string, error)) ([]fuzz.Transcript, error) {
	if d.second == nil {
		d.second = &Driver{Start: d.Start, Limits: d.Limits, Adapter: d.Adapter, Helpers: d.Helpers, Folder: d.Folder}
	}
	d.second.Prelude, d.second.budget, d.second.Answer = prelude, d.budget, answer
	transcripts, err := d.second.Run(ctx, runs)
	for i := range transcripts {
		transcripts[i].Output = ""
	}
	return transcripts, err
}

// answerCall gives an adapter the answer for which it waits.
func (e *exchange) answerCall(c Call) error {
	e.calls++
	if e.calls > maxCalls {
		message := fmt.Sprintf("it did not finish within %d calls of %s", maxCalls, c.Method)
		e.fault, e.sure = &fuzz.Fault{Kind: fuzz.Timeout, Message: message, Where: e.stuck}, true
		return nil
	}
	text, known := e.answers[c]
	if !known {
		var err error
		if text, err = e.Answer(c); err != nil {
			return err
		}
		if e.answers == nil {
			e.answers = map[Call]string{}
		}
		e.answers[c] = text
	}
	e.called = true
	e.link.send(AppendLine(nil, "answer", text), false)
	return nil
}
