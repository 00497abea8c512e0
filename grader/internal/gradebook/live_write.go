package gradebook

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/trenta/trenta/grader/internal/class"
	"github.com/trenta/trenta/grader/internal/files"
)

// The tables and pages are written a moment after an entry. In a large class that takes
// seconds, so the desk then rests several times as long, and leaves the machine to the marker.
const (
	writeDelay = time.Second
	restFactor = 4
)

// worksheetsFolder has the course sites' files as they were given to the desk.
const worksheetsFolder = "worksheets"

// KeepUp brings the folder's tables and pages up to date after each change, and once more when the context ends.
// It gives warn each warning once.
func (live *Live) KeepUp(ctx context.Context, warn func(string)) error {
	told := map[string]bool{}
	write := func(ctx context.Context) error {
		o, err := live.writeIfBehind(ctx)
		for _, note := range o.Notes {
			if !told[note] {
				told[note] = true
				warn(note)
			}
		}
		return err
	}
	for rest := writeDelay; ; {
		select {
		case <-live.entered:
		case <-ctx.Done():
		}
		select {
		case <-time.After(rest):
		case <-ctx.Done():
			if err := write(context.WithoutCancel(ctx)); err != nil && !errors.Is(err, errBusy) {
				return fmt.Errorf("%w\nevery entry is stored; trenta report will count it", err)
			}
			return nil
		}
		began := time.Now()
		if write(ctx) != nil {
			live.wake()
		}
		rest = max(writeDelay, restFactor*time.Since(began))
	}
}

func (live *Live) wake() {
	select {
	case live.entered <- struct{}{}:
	default:
	}
}

func (live *Live) writeIfBehind(ctx context.Context) (*Outcome, error) {
	rp := live.report()
	version := live.State(ctx).Version
	live.mu.Lock()
	behind := version != live.written
	live.mu.Unlock()
	if !behind {
		return rp.outcome, nil
	}
	_, err := live.write(ctx, rp)
	live.mu.Lock()
	defer live.mu.Unlock()
	live.writeErr = nil
	if err == nil {
		live.notes = rp.outcome.Notes
	} else if !errors.Is(err, errBusy) {
		live.writeErr = err
	}
	return rp.outcome, err
}

// write runs a report while entries go on, and returns the version that the folder's files then show.
func (live *Live) write(ctx context.Context, rp *reportRun) (Version, error) {
	live.writing.Lock()
	defer live.writing.Unlock()
	live.mu.Lock()
	live.catchUp(ctx)
	version := live.version
	live.busy = true
	live.mu.Unlock()

	rp.saved = live.takeOwnManifest
	_, err := rp.run(ctx)

	live.mu.Lock()
	defer live.mu.Unlock()
	if err == nil {
		live.written = version
	}
	live.busy = false
	live.catchUp(ctx)
	return version, err
}

// takeOwnManifest keeps the desk's own writing of a waiver from being taken for new results.
func (live *Live) takeOwnManifest(before, after stamp, s *settings) {
	live.mu.Lock()
	defer live.mu.Unlock()
	if live.stamps[0] == before {
		live.stamps[0], live.stored.settings[live.out] = after, s
	}
}

// A Worksheet is a course site's file to fill in.
type Worksheet struct {
	// Site is [class.Moodle] or [class.Canvas].
	Site string
	// Data is nil for the file that was last given for that site.
	Data   []byte
	Column string
	// Join and Leave change the roster first.
	Join, Leave []Member
}

// Filled is what came of filling in a worksheet.
type Filled struct {
	// Version is that of the marks in it.
	Version   Version
	Notes     []string
	Unmatched Unmatched
	Roster    []Member
	// Files are the paths of what is to be uploaded.
	Files []string
}

// Site returns the course site that the work came from, if any.
func (live *Live) Site() string {
	l, _ := live.snapshot()
	for _, e := range l.entries {
		if e.author.Site != "" {
			return e.author.Site
		}
	}
	return ""
}

// Fill writes a filled copy of a worksheet and the ZIP of feedback, as a report does.
func (live *Live) Fill(ctx context.Context, w Worksheet) (*Filled, error) {
	rp, path := live.report(), live.out.path(worksheetsFolder, w.Site+".csv")
	rp.Column, rp.join, rp.leave = w.Column, w.Join, w.Leave
	switch w.Site {
	case class.Moodle:
		rp.Moodle = path
	case class.Canvas:
		rp.Canvas = path
	default:
		return nil, fmt.Errorf("the site is %s or %s, not %q", class.Moodle, class.Canvas, w.Site)
	}
	if w.Data != nil {
		if err := files.Save(path, w.Data); err != nil {
			return nil, err
		}
	} else if _, err := os.Stat(path); err != nil {
		return nil, errors.New("choose the file that you downloaded from the site")
	}
	version, err := live.write(ctx, rp)
	if err != nil {
		return nil, err
	}
	o := rp.outcome
	uploads := slices.DeleteFunc(o.Files, func(path string) bool {
		return filepath.Base(path) != w.Site+".csv" && filepath.Base(path) != w.Site+"-feedback.zip"
	})
	members, err := live.out.roster()
	return &Filled{Version: version, Notes: o.Notes, Unmatched: o.unmatched, Roster: members, Files: uploads}, err
}
