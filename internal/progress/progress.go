// Package progress shows on one line of a terminal what a slow command is doing.
//
// Code that can take long starts a [Task] on its context. That costs nothing, and shows nothing, unless
// the context has a [Display], which only the trenta command adds.
package progress

import (
	"context"
	"slices"
	"sync/atomic"
	"time"
)

type contextKey struct{}

// A Task is some work that is under way. It is safe for concurrent use. A nil one does nothing.
type Task struct {
	display *Display
	what    string
	total   int
	done    atomic.Int64

	// The display's lock guards the rest. Seen is done as of the last tick, and seenAt the age at which it last changed.
	seen        int
	age, seenAt time.Duration
}

// Awaited, as a total, marks a task without a count that later ones wait for. It is shown instead of them.
const Awaited = -1

// Start begins a task, which must be ended. What says what is being done, in a few words of
// ASCII, such as "running cases". Total is the number of its parts, or 0 if that is not known.
func Start(ctx context.Context, what string, total int) *Task {
	d, _ := ctx.Value(contextKey{}).(*Display)
	if d == nil {
		return nil
	}
	t := &Task{display: d, what: what, total: total}
	d.lock.Lock()
	defer d.lock.Unlock()
	d.tasks = append(d.tasks, t)
	return t
}

// Add counts some more parts as done.
func (t *Task) Add(n int) {
	if t != nil {
		t.done.Add(int64(n))
	}
}

// Set says how many parts are done.
func (t *Task) Set(n int) {
	if t != nil {
		t.done.Store(int64(n))
	}
}

// End ends a task, unless it has ended already. The line is wiped with the last one.
func (t *Task) End() {
	if t == nil {
		return
	}
	d := t.display
	d.lock.Lock()
	defer d.lock.Unlock()
	d.tasks = slices.DeleteFunc(d.tasks, func(other *Task) bool { return other == t })
	if len(d.tasks) == 0 {
		d.draw("")
	}
}
