// Package watch grades a submission again after each save.
package watch

import (
	"context"
	"os"
	"reflect"
	"time"

	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/submission"
	"github.com/trenta/trenta/internal/progress"
)

const (
	// pollEvery is the least time between two looks at the files. Files count as saved once they have rested for restFor.
	pollEvery, restFor = 20 * time.Millisecond, 15 * time.Millisecond
	// maxRests bounds the wait for a file that is written all the time.
	maxRests = 60
	// troubleAfter is how long files must stay missing or unreadable before that is told.
	troubleAfter = 400 * time.Millisecond
	// abandonAfter is how long a round runs before a newer save cuts it short, as the fixing of an endless loop should.
	abandonAfter = 3 * time.Second
)

// A Round is one grading of a watched submission.
type Round struct {
	// Result is nil if Err says why there is none.
	Result *result.Result
	Err    error
	// Previous is the result to compare with, or nil. For a graded result it is the last graded one, if there was any.
	Previous *result.Result
	Took     time.Duration
}

// Run marks a path, and again after each save, until the context ends or
// show returns an error. Trouble that a save could fix is given to show; any
// other in the first round is returned.
func Run(ctx context.Context, g *submission.Grader, path string, show func(Round) error) error {
	w := &watcher{grader: g, path: path, files: look(path, nil)}
	var last Round
	var told snapshot
	var graded, latest *result.Result
	for {
		files, round := w.files, w.round(ctx)
		if ctx.Err() != nil {
			return nil
		}
		switch {
		case round.Err != nil && w.changesWithin(ctx, files, troubleAfter):
			w.rest(ctx)
			continue
		case ctx.Err() != nil:
			return nil
		case round.Err != nil && told == nil && !fixable(path, round.Err):
			return round.Err
		case told != nil && !files.sourcesDiffer(told) && round.repeats(last):
			// Only a log or an editor's own build has changed. Showing that could itself change the log.
		default:
			round.Previous = latest
			if round.Result != nil && round.Result.Status == result.Graded {
				if graded != nil {
					round.Previous = graded
				}
				graded = round.Result
			}
			if round.Result != nil {
				latest = round.Result
			}
			if err := show(round.copied()); err != nil {
				return err
			}
			if told == nil {
				g.Warm()
			}
			last, told = round, files
		}
		for !w.changesWithin(ctx, files, time.Hour) {
			if ctx.Err() != nil {
				return nil
			}
		}
		w.rest(ctx)
	}
}

// copied returns a round whose result the caller may add to.
func (r Round) copied() Round {
	if r.Result != nil {
		r.Result = new(*r.Result)
	}
	return r
}

func (r Round) repeats(last Round) bool {
	if r.Err != nil || last.Err != nil {
		return r.Err != nil && last.Err != nil && r.Err.Error() == last.Err.Error()
	}
	return reflect.DeepEqual(r.Result, last.Result)
}

// fixable reports whether an error is about what a path holds.
func fixable(path string, err error) bool {
	_, missing := os.Stat(path)
	return missing == nil && submission.Ungradable(err)
}

// A watcher looks at files again and again. Unlike the system's notices, that
// also works on network drives, in containers, and when a folder is replaced.
type watcher struct {
	grader *submission.Grader
	path   string
	files  snapshot      // as last seen
	cost   time.Duration // of the last look
}

// round grades the files as they are.
func (w *watcher) round(ctx context.Context) Round {
	defer progress.Start(ctx, "grading", 0).End()
	ctx, cancel := context.WithCancel(ctx)
	files, began, done := w.files, time.Now(), make(chan struct{})
	go func() {
		defer close(done)
		for ok := w.lookAfter(ctx, abandonAfter); ok; ok = w.lookAfter(ctx, 10*pollEvery) {
			if w.files.sourcesDiffer(files) {
				cancel()
			}
		}
	}()
	r, err := w.grader.Grade(ctx, w.path)
	cancel()
	<-done
	return Round{Result: r, Err: err, Took: time.Since(began)}
}

// lookAfter waits, longer for a large folder, and looks again. It returns false if the context ends first.
func (w *watcher) lookAfter(ctx context.Context, pause time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(max(pause, min(10*w.cost, time.Second))):
	}
	began := time.Now()
	w.files = look(w.path, w.files)
	w.cost = time.Since(began)
	return true
}

// changesWithin reports whether the files differ from a snapshot, or come to within some time.
func (w *watcher) changesWithin(ctx context.Context, from snapshot, limit time.Duration) bool {
	for end := time.Now().Add(limit); w.files.equal(from); {
		if time.Now().After(end) || !w.lookAfter(ctx, pollEvery) {
			return false
		}
	}
	return true
}

// rest waits for a burst of saves to end.
func (w *watcher) rest(ctx context.Context) {
	for range maxRests {
		if before := w.files; !w.lookAfter(ctx, restFor) || w.files.equal(before) {
			return
		}
	}
}
