package progress

import (
	"context"
	"fmt"
	"io"
	"sync"
	"time"
)

const (
	tick = 100 * time.Millisecond
	// delay is how long a command works, and prints nothing, before the line appears. Most grades are over by then.
	delay = 1500 * time.Millisecond
	// margin is kept free at the end of the line, so that the terminal's own ^C does not wrap it.
	margin = 3
)

// A Display draws the tasks of a context. It needs no escape codes.
type Display struct {
	terminal io.Writer
	columns  func() int

	lock  sync.Mutex
	tasks []*Task // the oldest first
	// busy is how long there have been tasks, and silent the part of that since the last output.
	busy, silent time.Duration
	// midLine says that other output has left the cursor after some text.
	midLine bool
	shown   string
}

// Show returns a context whose tasks are drawn on a terminal, until that context ends or stop is called.
// Columns gives the terminal's width at the moment, or 0 if nothing is to be drawn.
func Show(ctx context.Context, terminal io.Writer, columns func() int) (_ context.Context, _ *Display, stop func()) {
	d := &Display{terminal: terminal, columns: columns}
	showing, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() {
		ticker := time.NewTicker(tick)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				d.advance()
			case <-showing.Done():
				d.lock.Lock()
				defer d.lock.Unlock()
				d.draw("")
				return
			}
		}
	})
	return context.WithValue(ctx, contextKey{}, d), d, func() {
		cancel()
		running.Wait()
	}
}

// advance counts a tick, and draws the line if it is due.
func (d *Display) advance() {
	d.lock.Lock()
	defer d.lock.Unlock()
	if len(d.tasks) == 0 {
		d.busy, d.silent = 0, 0
		return
	}
	d.busy, d.silent = d.busy+tick, d.silent+tick
	for _, t := range d.tasks {
		t.age += tick
		if done := int(t.done.Load()); done != t.seen {
			t.seen, t.seenAt = done, t.age
		}
	}
	if d.silent >= delay && !d.midLine {
		d.draw(pick(d.tasks).line(d.busy, d.columns()-margin))
	}
}

// draw replaces the line that is shown. A line that cannot be written is no reason to stop.
func (d *Display) draw(text string) {
	switch {
	case text == d.shown:
	case text == "":
		fmt.Fprintf(d.terminal, "\r%*s\r", len(d.shown)+len("^C"), "")
	case len(text) < len(d.shown):
		fmt.Fprintf(d.terminal, "\r%-*s\r%s", len(d.shown), text, text)
	default:
		fmt.Fprintf(d.terminal, "\r%s", text)
	}
	d.shown = text
}

// Guard returns a writer that wipes the line before it writes. All output that may reach the terminal needs one.
func (d *Display) Guard(w io.Writer) io.Writer { return guard{d, w} }

type guard struct {
	display *Display
	out     io.Writer
}

// Write holds the lock, so that nothing is drawn over a pager that has stopped reading.
func (g guard) Write(p []byte) (int, error) {
	d := g.display
	d.lock.Lock()
	defer d.lock.Unlock()
	if len(p) > 0 {
		d.draw("")
		d.silent, d.midLine = 0, p[len(p)-1] != '\n'
	}
	return g.out.Write(p)
}
