package wire

import (
	"context"
	"strings"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// Ask sends one request and waits for its reply, for a conversation in which
// each request depends on the last reply, so that none can be sent again. The
// first of a conversation starts the process if need be. A fatal fault ends
// the process, and so does the end of ctx.
func (d *Driver) Ask(ctx context.Context, r engine.Request, first bool) (fuzz.Transcript, error) {
	if first && d.link != nil && d.link.surplus {
		d.stop()
	}
	if err := d.ready(first && d.Adapter != nil); err != nil {
		return fuzz.Transcript{}, err
	}
	e := &exchange{Driver: d, link: d.link, runs: []fuzz.Run{{Requests: []engine.Request{r}, Fresh: first}}, stepwise: true, continued: !first}
	if err := e.run(ctx); err != nil {
		d.stop()
		return fuzz.Transcript{}, err
	}
	if e.fault == nil {
		return e.done[0], nil
	}
	if e.silent {
		e.explainSilence(ctx)
		e.fault.Message = strings.TrimSuffix(e.fault.Message, "; or grade it with --exec")
	}
	if err := e.stopAfterFault(); err != nil {
		return fuzz.Transcript{}, err
	}
	return fuzz.Transcript{Replies: []fuzz.Reply{{Fault: e.fault}}, Output: e.output.take()}, nil
}
