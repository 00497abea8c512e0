package progress

import (
	"fmt"
	"strings"
	"time"
)

const (
	// settled is the age from which a task may take an older one's place, so that the line does not flicker.
	settled = 400 * time.Millisecond
	// predictable is the time after which the pace of a task tells when it will end.
	predictable = 5 * time.Second
)

// pick returns the task that tells most, of some in the order of their start. That is the first that is awaited
// or has a count, since the later ones are its parts. Otherwise it is the last.
func pick(tasks []*Task) *Task {
	t := tasks[0]
	for _, next := range tasks[1:] {
		if t.count() != "" || t.total == Awaited || next.age < settled {
			break
		}
		t = next
	}
	return t
}

// line describes a task, as in "marking 120/300 (40s, about 1m0s left)". To fit a
// width it leaves out the estimate, then the time, and then the end of the words.
func (t *Task) line(busy time.Duration, width int) string {
	count, elapsed := t.count(), busy.Truncate(time.Second).String()
	for _, times := range []string{elapsed + t.estimate(), elapsed} {
		if text := t.what + count + " (" + times + ")"; len(text) <= width {
			return text
		}
	}
	if len(count) > width {
		return ""
	}
	return strings.TrimSpace(t.what[:min(width-len(count), len(t.what))] + count)
}

func (t *Task) count() string {
	switch {
	case t.total > 1:
		return fmt.Sprintf(" %d/%d", min(t.seen, t.total), t.total)
	case t.total == 0 && t.seen > 0:
		return fmt.Sprintf(" %d", t.seen)
	}
	return ""
}

func (t *Task) estimate() string {
	if t.seenAt < predictable || t.seen == 0 || t.seen >= t.total {
		return ""
	}
	left := time.Duration(float64(t.seenAt) / float64(t.seen) * float64(t.total-t.seen))
	return fmt.Sprintf(", about %v left", max(left.Round(time.Second), time.Second))
}
