package main

import (
	"errors"
	"io"
	"strings"

	"github.com/trenta/trenta/engine"
)

// A trace is one side of a comparison, read one entry ahead.
type trace struct {
	*source
	entry, next *engine.Entry // next is nil at the end
	count       int           // the number of entry, from 1
	skipped     bool
}

func (t *trace) begin() error {
	if err := t.advance(); err != nil {
		return err
	}
	if t.next == nil {
		return t.trouble(engine.ErrEmpty)
	}
	t.count = 0
	return t.advance()
}

// advance skips lines that do not even look like configurations, such as
// a program's own messages. A last line always counts.
func (t *trace) advance() error {
	t.entry, t.next = t.next, nil
	t.count++
	for {
		e, err := t.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return t.trouble(err)
		}
		if t.next != nil && !t.skipped {
			t.skipped = true
			warn(t.cmd, "%s:%d: lines without a | are not steps, and are left out", t.name, t.next.Line)
		}
		t.next = e
		if strings.Contains(e.Text, "|") {
			return nil
		}
	}
}
