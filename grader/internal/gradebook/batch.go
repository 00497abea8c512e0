// Package gradebook owns a class: grading it into an output folder, marking it again, and exporting its marks.
package gradebook

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/archive"
	"github.com/trenta/trenta/grader/internal/class"
	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/scratch"
	"github.com/trenta/trenta/grader/internal/submission"
)

// A Batch marks a class into an output folder. Run again, it grades only what
// is missing or has changed.
type Batch struct {
	// Class is a folder or an archive of submissions.
	Class string
	Out   string
	// Seed is for everyone. If it is nil, one is picked once and kept in Out.
	Seed *int64
	// Shard needs a Seed.
	Shard Shard
	// Command, if set, returns the command that gives a submission's mark again.
	Command func(path string, seed int64) string
	// Progress, if set, is called before the first submission and after each, one call at a time.
	Progress func(done, total int)
}

// A Marker is what a batch needs of a Grader.
type Marker interface {
	GradeFolder(ctx context.Context, name, dir string) (*result.Result, error)
	Refused(name, reason string) *result.Result
	Checksum() string
	Close()
}

// Run marks the class with the marker that start returns. It sets the options' Seed and Many, and adds to Hide.
// A fault of the kit on one submission is in the outcome, and does not stop the rest.
func (b Batch) Run(ctx context.Context, a *conformance.Assignment, o conformance.Options, start func(conformance.Options) (Marker, error)) (*Outcome, error) {
	if b.Shard != (Shard{}) && b.Seed == nil {
		return nil, errors.New("--shard needs --seed, so that every shard uses the same one; pick a number and keep it secret")
	}
	if same, _ := class.Within(b.Out, b.Class); same {
		return nil, errors.New("the output folder is the class itself; give --out a folder of its own")
	}
	temp, err := scratch.New()
	if err != nil {
		return nil, err
	}
	defer temp.Remove()
	c, err := class.Open(ctx, b.Class, class.Options{Scratch: temp.Path, Out: b.Out, Marker: manifestFile})
	if err != nil {
		return nil, err
	}
	defer c.Close()
	run := &batchRun{Batch: b, out: store(b.Out), scheme: a.Scheme, temp: temp.Path, outcome: &Outcome{Notes: c.Notes}, faults: map[string]string{}}
	unlock, err := run.out.lock()
	if err != nil {
		return nil, err
	}
	defer unlock()
	if err := run.load(a.Name); err != nil {
		return nil, err
	}
	mine := slices.DeleteFunc(slices.Clone(c.Submissions), func(s class.Submission) bool { return !b.Shard.has(s.Name) })
	o.Seed, o.Many, o.Hide = run.manifest.Seed, len(mine) > 1, slices.Concat(o.Hide, files.Absolute(b.Class, b.Out))
	o.Jobs = max(1, min(cmp.Or(o.Jobs, runtime.GOMAXPROCS(0)), len(mine)))
	run.marker, err = start(o)
	if err != nil {
		return nil, err
	}
	run.checksum = run.marker.Checksum()
	if err = run.begin(c.Submissions); err == nil {
		err = run.markAll(ctx, mine, o.Jobs)
	}
	// The cases make room for the tables and pages.
	run.marker.Close()
	run.marker = nil
	if err != nil {
		return nil, err
	}
	return run.finish(ctx)
}

// A batchRun is the state of one run.
type batchRun struct {
	Batch
	out         store
	manifest    *manifest
	scheme      conformance.Scheme
	adjustments adjustments
	roster      roster
	marker      Marker
	checksum    string
	temp        string

	// mu guards the rest.
	mu      sync.Mutex
	done    int
	outcome *Outcome
	faults  map[string]string
}

// load reads what earlier runs left, and picks the seed.
func (b *batchRun) load(assignment string) (err error) {
	if b.manifest, err = b.out.claim(assignment, b.Seed); err != nil {
		return err
	}
	if b.manifest == nil {
		// The generator is seeded by the system; the range is one that any reader of JSON keeps exact.
		b.manifest = &manifest{Assignment: assignment, Seed: *cmp.Or(b.Seed, new(1+rand.Int64N(1<<53-1)))}
	}
	if b.adjustments, err = b.out.adjustments(); err != nil {
		return err
	}
	b.roster, err = b.out.roster()
	return err
}

// begin records what the run is to do, and sets aside the results that no longer belong.
func (b *batchRun) begin(submissions []class.Submission) error {
	m := b.manifest
	m.Schema, m.Unfinished, m.Derived, m.Submissions = result.Schema, true, false, nil
	complete := true
	for _, s := range submissions {
		if b.Shard.has(s.Name) || b.refreshOtherShard(s) {
			m.Submissions = append(m.Submissions, s.Name)
		} else {
			complete = false
		}
	}
	switch {
	case complete:
		m.Shards = nil
	case !slices.Contains(m.Shards, b.Shard):
		m.Shards = append(m.Shards, b.Shard)
	}
	gone, err := b.out.setAsideOthers(m.Submissions)
	if err != nil {
		return err
	}
	b.outcome.noteSetAside(b.out, gone)
	return saveJSON(b.out.path(manifestFile), m)
}

// refreshOtherShard reports whether the folder has a result from another shard that may stay.
func (b *batchRun) refreshOtherShard(s class.Submission) bool {
	r, err := readRecord(b.out.resultPath(s.Name))
	return err == nil && r.Checksum == b.checksum && b.save(s, r.Result) == nil
}

func (b *batchRun) markAll(ctx context.Context, submissions []class.Submission, jobs int) error {
	progress := b.Progress
	if progress == nil {
		progress = func(int, int) {}
	}
	progress(0, len(submissions))
	group, working := errgroup.WithContext(ctx)
	group.SetLimit(jobs)
	for _, s := range submissions {
		if working.Err() != nil {
			break
		}
		group.Go(func() error {
			r, kept, fault := b.mark(working, s)
			var err error
			switch {
			case working.Err() != nil:
				// What a stopped grader says of a submission is not to be trusted.
				return working.Err()
			case errors.Is(fault, errNewer):
				return fault
			case fault != nil:
				err = b.out.setAside(b.out.resultPath(s.Name), s.Name)
			default:
				err = b.save(s, r)
			}
			b.mu.Lock()
			defer b.mu.Unlock()
			if fault != nil {
				b.faults[s.Name] = fault.Error()
			} else if kept {
				b.outcome.Kept++
			}
			b.done++
			progress(b.done, len(submissions))
			return err
		})
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

// mark returns a submission's result, and whether it is an earlier run's.
func (b *batchRun) mark(ctx context.Context, s class.Submission) (r *result.Result, kept bool, err error) {
	var digest string
	entries, err := s.Entries(ctx)
	if err == nil {
		digest, err = archive.Digest(ctx, entries)
	}
	if err != nil && !archive.IsFault(err) {
		return nil, false, err
	}
	for _, path := range []string{b.out.resultPath(s.Name), b.out.setAsidePath(s.Name)} {
		old, readErr := readRecord(path)
		if errors.Is(readErr, errNewer) {
			return nil, false, readErr
		}
		// What could not be read has no digest, and is the same if it fails in the same way.
		if readErr == nil && old.Digest == digest && old.Checksum == b.checksum && old.Seed == b.manifest.Seed && (err == nil || old.Reason == err.Error()) {
			return old.Result, true, nil
		}
	}
	if err == nil {
		r, err = b.grade(ctx, s.Name, entries)
	}
	if submission.Ungradable(err) {
		r, err = b.marker.Refused(s.Name, err.Error()), nil
	}
	if err != nil {
		return nil, false, err
	}
	r.Digest = digest
	if len(b.adjustments[s.Name]) > 0 {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.outcome.note("%s was graded again, and its adjustments still apply; check them in %s", s.Name, b.out.path(adjustmentsFile))
	}
	return r, false, nil
}

func (b *batchRun) grade(ctx context.Context, name string, entries []archive.Entry) (r *result.Result, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("trenta failed: %v", p)
		}
	}()
	temp, err := os.MkdirTemp(b.temp, "")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(temp) }()
	dir, warnings, err := archive.Unpack(ctx, entries, temp)
	if err != nil {
		return nil, err
	}
	if r, err = b.marker.GradeFolder(ctx, name, dir); err != nil {
		return nil, submission.WithWarnings(err, warnings)
	}
	r.Warnings = slices.Concat(warnings, r.Warnings)
	return r, nil
}

// save marks a result by today's scheme and adjustments, and stores it.
func (b *batchRun) save(s class.Submission, r *result.Result) error {
	if b.Command != nil {
		r.Command = b.Command(s.Path(), r.Seed)
	}
	b.adjustments.attach(r)
	r.ApplyScheme(b.scheme)
	return saveJSON(b.out.resultPath(s.Name), record{r, s.Author})
}

func (b *batchRun) finish(ctx context.Context) (*Outcome, error) {
	b.manifest.Unfinished = false
	if err := saveJSON(b.out.path(manifestFile), b.manifest); err != nil {
		return nil, err
	}
	l, err := readLedger(ctx, []store{b.out})
	if err != nil {
		return nil, err
	}
	for name, fault := range b.faults {
		l.missing[name] = fault
	}
	b.outcome.noteOldExports(b.out, nil)
	return b.outcome, b.out.publish(ctx, l, b.roster, b.outcome)
}
