// Package gradebook grades a class into an output folder, marks it again, and exports its marks.
package gradebook

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"

	"github.com/trenta/trenta/conformance"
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

// Run marks the class with the marker that start returns. It sets the options' Seed and Many, and adds to Hide.
// A fault of trenta on one submission is in the outcome, and does not stop the rest.
func (b Batch) Run(ctx context.Context, a *conformance.Assignment, o conformance.Options, start func(conformance.Options) (submission.Marker, error)) (*Outcome, error) {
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
	run := &batchRun{Batch: b, out: store(b.Out), temp: temp.Path, outcome: &Outcome{Notes: c.Notes}, faults: map[string]string{}}
	run.marking.scheme, run.handInRules = a.Scheme, rulesChecksum(a.Scheme.HandIn)
	if run.build, err = thisBuild(); err != nil {
		return nil, err
	}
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
	out      store
	manifest *manifest
	marking  marking
	roster   roster
	marker   submission.Marker
	// checksum identifies the checks, handInRules the rules for handing in, and build trenta itself.
	checksum, handInRules, build string
	temp                         string

	// mu guards the rest.
	mu      sync.Mutex
	done    int
	outcome *Outcome
	faults  map[string]string
	changes []change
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
	if b.marking.log, err = b.out.adjustments(b.outcome); err != nil {
		return err
	}
	if b.marking.sheet, err = b.out.manualSheet(b.marking.scheme, b.outcome); err != nil {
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
	return errors.Join(b.out.saveAdjustments(b.marking.log), saveJSON(b.out.path(manifestFile), m))
}

// refreshOtherShard reports whether the folder has a result from another shard that may stay.
func (b *batchRun) refreshOtherShard(s class.Submission) bool {
	r, err := readRecord(b.out.resultPath(s.Name))
	return err == nil && r.Checksum == b.checksum && r.Build == b.build && r.HandInRules == b.handInRules && b.save(s, r.Result) == nil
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
	l.scheme = b.marking.scheme
	l.addAbsent(b.marking.log)
	// A long run gives the instructor time to fill in more of the sheet, which must not be written over.
	sheet, err := b.out.manualSheet(l.scheme, &Outcome{})
	if err != nil {
		return nil, err
	}
	if !maps.EqualFunc(sheet, b.marking.sheet, maps.Equal) {
		b.outcome.note("%s was changed during the run; run trenta report to count the changes", b.out.path(manualFile))
	}
	b.marking.sheet = sheet
	if err := b.out.writeChanges(b.changes, b.outcome); err != nil {
		return nil, err
	}
	return b.outcome, b.out.publish(ctx, l, b.marking, b.roster, b.outcome)
}
