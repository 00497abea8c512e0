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
	"github.com/trenta/trenta/internal/progress"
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
	// Pass, Scoring and Weights overrule the assignment's. Like all that is set for a class, they stay for later runs.
	Pass    *int
	Scoring string
	Weights map[string]int
	// Command, if set, returns the command that gives a submission's mark again.
	Command func(path string, seed int64) string
	// Progress, if set, is called before the first submission and after each, one call at a time.
	Progress func(done, total int)
}

// Run marks the class with the marker that start returns. It sets the options' Seed and Many, and adds to Hide.
// A fault of trenta on one submission is in the outcome, and does not stop the rest.
func (b Batch) Run(ctx context.Context, a *conformance.Assignment, o conformance.Options,
	start func(conformance.Options) (submission.Marker, error),
) (*Outcome, error) {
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
	opening := progress.Start(ctx, "opening the class", 0)
	c, err := class.Open(ctx, b.Class, class.Options{Scratch: temp.Path, Out: b.Out, Marker: manifestFile})
	opening.End()
	if err != nil {
		return nil, err
	}
	defer c.Close()
	run := &batchRun{Batch: b, out: store(b.Out), temp: temp.Path, outcome: &Outcome{Notes: c.Notes}, faults: map[string]string{}}
	run.handIn, run.handInRules = a.Scheme.HandIn, rulesChecksum(a.Scheme.HandIn)
	if run.build, err = thisBuild(); err != nil {
		return nil, err
	}
	unlock, err := run.out.lock(false)
	if err != nil {
		return nil, err
	}
	defer unlock()
	if err := run.load(a); err != nil {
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
	// given is what the assignment and the flags say, and so what Command marks by.
	given  conformance.Scheme
	handIn []conformance.HandInRule
	marker submission.Marker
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
func (b *batchRun) load(a *conformance.Assignment) error {
	weights, err := result.ExactWeights(b.Weights, slices.Sorted(maps.Keys(a.Scheme.Methods)))
	if err != nil {
		return err
	}
	m, err := b.out.claim(a.Name, b.Seed)
	if err != nil {
		return err
	}
	if m == nil {
		// The generator is seeded by the system; the range is one that any reader of JSON keeps exact.
		m = &manifest{Seed: *cmp.Or(b.Seed, new(1+rand.Int64N(1<<53-1)))}
	}
	own, flags := settingsOf(a.Scheme), overrides{b.Pass, b.Scoring, weights}
	if m.Settings == nil || m.Given == nil {
		m.Settings, m.Given = &own, map[string]settings{}
	}
	m.Settings = new(m.Settings.follow(m.Given[a.Name], own).with(flags))
	m.Assignment, m.Given[a.Name] = a.Name, own
	b.outcome.noteKept(*m.Settings, own.with(flags))
	if m.Unfinished {
		b.changes = b.out.unpublishedChanges()
	}
	b.manifest, b.given = m, own.with(flags).scheme()
	if _, err := b.out.roster(); err != nil {
		return err
	}
	b.marking, err = b.out.marking(*m.Settings, b.outcome)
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
	return err == nil && r.Checksum == b.checksum && r.Build == b.build && r.HandInRules == b.handInRules && b.save(s, r) == nil
}

// finish counts what was entered during the run, at the desk or in a spreadsheet, and writes the tables and pages.
func (b *batchRun) finish(ctx context.Context) (*Outcome, error) {
	l, err := readLedger(ctx, []store{b.out})
	if err != nil {
		return nil, err
	}
	maps.Copy(l.missing, b.faults)
	m, err := b.out.marking(*b.manifest.Settings, b.outcome)
	if err != nil {
		return nil, err
	}
	groups, err := b.out.roster()
	if err != nil {
		return nil, err
	}
	l.scheme = m.scheme
	l.addAbsent(m.log)
	for name, e := range l.entries {
		if e.absent || m.alike(b.marking, name) {
			continue
		}
		r, c, err := l.markAgain(name, m, b.out)
		if err == nil {
			err = saveJSON(e.path, r)
		}
		if err != nil {
			return nil, err
		}
		b.changes = append(b.changes, c)
	}
	b.manifest.Unfinished, b.manifest.Settings.Waivers = false, m.waivers
	err = errors.Join(saveJSON(b.out.path(manifestFile), b.manifest), b.out.saveAdjustments(m.log), b.out.writeChanges(b.changes, b.outcome))
	if err != nil {
		return nil, err
	}
	b.outcome.noteOldExports(b.out, nil)
	return b.outcome, b.out.publish(ctx, l, m, groups, b.outcome)
}
