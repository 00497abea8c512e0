package gradebook

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/gradebook/adjust"
	"github.com/trenta/trenta/grader/internal/report/pages"
	"github.com/trenta/trenta/grader/internal/result"
)

// Live is an output folder that is open for marking. It holds the tables in memory, and reads
// them again when a spreadsheet or another run has changed them. It is safe for concurrent use.
type Live struct {
	out    store
	unlock func()
	// entered has a signal when the folder's tables and pages are behind.
	entered chan struct{}
	// writing is held while they are brought up to date.
	writing sync.Mutex

	// mu guards the rest.
	mu sync.Mutex
	// stored is the ledger as it was read, and ledger a copy that knows the marking.
	stored, ledger *ledger
	marking        marking
	// stamps are those of the manifest and the tables, before they were last read.
	stamps [3]stamp
	// busy says that the files are changing by this desk's own doing.
	busy    bool
	waiting map[string]bool
	version Version
	// written is the version that the folder's tables and pages show.
	written           Version
	lastEntry         int64
	readErr, writeErr error
	notes             []string
}

// A Version changes with what it counts.
type Version struct {
	// Grading counts changes to the results, the settings and the waivers. Marking counts those and all others.
	Grading, Marking int
}

// A State sums up a folder that is open.
type State struct {
	Version
	Assignment string
	Criteria   []conformance.Criterion
	// Waiting counts the submissions that are still to be marked by hand.
	Waiting int
	// Running says that a batch is running, or was stopped.
	Running bool
	// Problem says why the folder could not be read or written. Entries are still stored.
	Problem error
	// Notes are the warnings from the last writing of the tables.
	Notes []string
}

// Open reads an output folder, which only one desk may have open. It must be closed.
func Open(ctx context.Context, dir string) (*Live, error) {
	live := &Live{out: store(dir), entered: make(chan struct{}, 1)}
	if err := live.report().check(); err != nil {
		return nil, err
	}
	lock := live.out.flock(deskLockFile)
	if locked, err := lock.TryLock(); !locked && err == nil {
		return nil, fmt.Errorf("another desk is open on %s; use its address, in as many tabs as you like", dir)
	}
	live.unlock = func() { _ = lock.Unlock() }
	live.out.removeParts(pendingFolder)
	if err := live.read(ctx); err != nil {
		live.unlock()
		return nil, err
	}
	live.lastEntry = live.marking.pending.last()
	return live, nil
}

// Close lets another desk open the folder.
func (live *Live) Close() { live.unlock() }

func (live *Live) report() *reportRun {
	rp := Report{Folders: []string{string(live.out)}, Out: string(live.out)}.start()
	rp.atDesk = true
	return rp
}

// State first catches up with the folder. If that cannot be read, it goes on with what it had.
func (live *Live) State(ctx context.Context) State {
	live.mu.Lock()
	defer live.mu.Unlock()
	live.catchUp(ctx)
	return State{
		Version: live.version, Assignment: live.ledger.manifest.Assignment, Criteria: live.marking.scheme.Criteria,
		Waiting: len(live.waiting), Running: live.ledger.manifest.Unfinished,
		Problem: cmp.Or(live.readErr, live.writeErr), Notes: live.notes,
	}
}

func (live *Live) folderStamps() [3]stamp {
	return [3]stamp{live.out.stamp(manifestFile), live.out.stamp(manualFile), live.out.stamp(adjustmentsFile)}
}

func (live *Live) catchUp(ctx context.Context) {
	if !live.busy && (live.folderStamps() != live.stamps || live.readErr != nil) {
		live.readErr = live.read(context.WithoutCancel(ctx))
	}
}

// read takes in the tables and the pending entries, and the results too if the manifest has changed.
func (live *Live) read(ctx context.Context) (err error) {
	stamps, stored := live.folderStamps(), live.stored
	graded := stored == nil || stamps[0] != live.stamps[0]
	if graded {
		if stored, err = readLedger(ctx, []store{live.out}); err != nil {
			return err
		}
	}
	l := stored.clone()
	m, err := live.report().marking(l)
	if err != nil {
		return err
	}
	old := live.marking
	changed := slices.DeleteFunc(l.names(), func(name string) bool { return !graded && m.alike(old, name) })
	live.stored, live.ledger, live.marking, live.stamps = stored, l, m, stamps
	if graded {
		live.waiting = map[string]bool{}
	}
	if len(changed) > 0 {
		live.noteChange(changed, graded)
	}
	return nil
}

// noteChange follows a change to some submissions' marks.
func (live *Live) noteChange(names []string, graded bool) {
	for _, name := range names {
		// A result that cannot be read is being replaced, and the end of that run brings another change.
		if s, err := live.submission(name); err == nil && s.Unmarked() {
			live.waiting[name] = true
		} else {
			delete(live.waiting, name)
		}
	}
	live.version.Marking++
	if graded {
		live.version.Grading++
	}
	live.wake()
}

func (live *Live) submission(name string) (pages.Submission, error) {
	if _, missing := live.ledger.missing[name]; !missing && live.ledger.entries[name] == nil {
		return pages.Submission{}, fmt.Errorf("there is no submission %q", name)
	}
	return live.ledger.submission(name, live.marking.apply)
}

// Marked is a submission with all that has been entered for it.
type Marked struct {
	pages.Submission
	// Cells are its row of manual.csv.
	Cells map[string]string
	Lines []adjust.Line
}

// Submission returns one as it stands now.
func (live *Live) Submission(name string) (Marked, error) {
	live.mu.Lock()
	defer live.mu.Unlock()
	s, err := live.submission(name)
	return Marked{s, live.marking.sheet[name], live.marking.log.InForce(name)}, err
}

// Waiting reports whether a submission is still to be marked by hand.
func (live *Live) Waiting(name string) bool {
	live.mu.Lock()
	defer live.mu.Unlock()
	return live.waiting[name]
}

// Shared returns the adjustments and comments that some submissions all have.
func (live *Live) Shared(names []string) []adjust.Line {
	live.mu.Lock()
	defer live.mu.Unlock()
	return live.marking.log.Shared(names)
}

// snapshot returns copies that later entries leave alone, so that a whole class can be read without the lock.
func (live *Live) snapshot() (*ledger, marking) {
	live.mu.Lock()
	defer live.mu.Unlock()
	l, m := *live.ledger, live.marking
	m.log, m.sheet = maps.Clone(m.log), maps.Clone(m.sheet)
	l.log = m.log
	return &l, m
}

// Class returns every submission as it stands now.
func (live *Live) Class(ctx context.Context) pages.Source {
	l, m := live.snapshot()
	return l.source(ctx, m.waivers, m.apply)
}

// Preview lists the marks that giving or withdrawing a waiver would change: each a submission, its mark, and the new one.
func (live *Live) Preview(ctx context.Context, w result.Waiver) (rows [][]string, err error) {
	l, m := live.snapshot()
	next := m
	next.waivers = m.waivers.with(w)
	_, err = l.markAll(ctx, m, live.out, func(r record) error {
		was := markInWords(r.Result)
		next.apply(&r)
		if is := markInWords(r.Result); is != was {
			rows = append(rows, []string{r.Submission, was, is})
		}
		return nil
	})
	return rows, err
}
