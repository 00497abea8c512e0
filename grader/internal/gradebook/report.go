package gradebook

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/work"
)

// A Report merges output folders and marks their results again, without running
// anything. What it is not told to change stays as it was stored.
type Report struct {
	Folders []string
	// Out may be one of the Folders.
	Out string

	// Scheme, if set, replaces the stored one. Pass, Scoring and Weights then overrule it.
	Scheme  *conformance.Scheme
	Pass    *int
	Scoring string
	Weights map[string]int

	// Adjust, Manual and Roster are CSV files, whose content Out keeps for later runs.
	Adjust, Manual, Roster string
	// Moodle and Canvas are a site's CSV files. Copies go to Out, with marks in Column or in the one that is found.
	Moodle, Canvas, Column string
}

// Run writes the output folder. It changes nothing until all its input has been checked.
func (rp Report) Run(ctx context.Context) (*Outcome, error) {
	if err := rp.check(); err != nil {
		return nil, err
	}
	out, o := store(rp.Out), &Outcome{}
	var folders []store
	for _, folder := range rp.Folders {
		folders = append(folders, store(folder))
	}
	inPlace := slices.ContainsFunc(rp.Folders, func(folder string) bool { return files.Same(folder, rp.Out) })
	unlock, err := out.lock()
	if err != nil {
		return nil, err
	}
	defer unlock()
	l, err := readLedger(ctx, folders)
	if err != nil {
		return nil, err
	}
	if err := rp.claim(l, inPlace); err != nil {
		return nil, err
	}
	m, err := rp.marking(ctx, l, folders, o)
	if err != nil {
		return nil, err
	}
	groups, err := gatherRoster(folders, out, rp.Roster)
	if err != nil {
		return nil, err
	}
	exports, err := rp.openExports(l.manifest.Assignment)
	if err != nil {
		return nil, err
	}

	err = errors.Join(saveJSON(out.path(manifestFile), l.manifest), out.saveAdjustments(m.log), groups.save(out))
	if err == nil {
		err = out.markAgain(ctx, l, m, o)
	}
	if err == nil {
		err = out.publish(ctx, l, m, groups, o)
	}
	if err != nil {
		return nil, err
	}
	for _, e := range exports {
		if err := e.write(l, groups, folders, o); err != nil {
			return nil, err
		}
	}
	o.noteOldExports(out, exports)
	if l.manifest.Unfinished {
		o.note("a batch is still running or was stopped, so some results may be out of date; run it again")
	}
	if missing := missingShards(l.manifest.Shards); len(missing) > 0 {
		o.note("the class is not complete; missing shards: %s", someOf(missing))
	}
	return o, nil
}

// marking gathers the scheme, the adjustments and the marks given by hand.
func (rp Report) marking(ctx context.Context, l *ledger, folders []store, o *Outcome) (m marking, err error) {
	m.scheme, err = rp.scheme(ctx, l)
	if err != nil {
		return m, err
	}
	l.scheme = m.scheme
	m.sheet, err = gatherManual(l, folders, store(rp.Out), rp.Manual, o)
	if err != nil {
		return m, err
	}
	m.log, err = gatherAdjustments(l, folders, store(rp.Out), rp.Adjust, o)
	return m, err
}

func (rp Report) check() error {
	switch {
	case len(rp.Folders) == 0:
		return errors.New("give the --out folder of trenta batch")
	case rp.Scoring != "" && rp.Scoring != result.Partial && rp.Scoring != result.Count:
		return fmt.Errorf("the scoring is %s or %s, not %q", result.Partial, result.Count, rp.Scoring)
	case rp.Pass != nil && (*rp.Pass < 0 || *rp.Pass > result.Top):
		return fmt.Errorf("the pass mark is from 0 to %d, not %d", result.Top, *rp.Pass)
	case rp.Column != "" && rp.Moodle == "" && rp.Canvas == "":
		return errors.New("--column needs --moodle or --canvas")
	}
	for _, folder := range rp.Folders {
		if m, err := store(folder).manifest(); m == nil || err != nil {
			return cmp.Or(err, fmt.Errorf("%s holds no results; give the --out folder of trenta batch", folder))
		}
	}
	for _, input := range []string{rp.Adjust, rp.Manual, rp.Roster, rp.Moodle, rp.Canvas} {
		for _, name := range []string{gradesFile, groupsFile, changesFile} {
			if files.Same(input, store(rp.Out).path(name)) {
				return fmt.Errorf("%s would be overwritten; move it out of the output folder", input)
			}
		}
	}
	return nil
}

// claim checks that the output folder loses no results of its own.
func (rp Report) claim(l *ledger, inPlace bool) error {
	m, err := store(rp.Out).claim(l.manifest.Assignment, &l.manifest.Seed)
	if err != nil {
		return err
	}
	if m != nil && !m.Derived && !inPlace {
		return fmt.Errorf("%s holds results of its own; to merge them, name it before --out too, or else give another --out", rp.Out)
	}
	l.manifest.Derived = m == nil || m.Derived
	return nil
}

// markAgain stores the ledger's results in the folder, and points the ledger at them.
func (s store) markAgain(ctx context.Context, l *ledger, m marking, o *Outcome) error {
	var changes []change
	for r, err := range l.records(ctx) {
		if err != nil {
			return err
		}
		e := l.entries[r.Submission]
		if e.absent {
			continue
		}
		was := markInWords(r.Result)
		r.Command = r.CommandUnder(m.scheme)
		m.apply(r.Result)
		changes = append(changes, change{r.Submission, was, markInWords(r.Result), markedAgain})
		if err := work.In(string(s), r.Submission).Take(work.In(filepath.Dir(filepath.Dir(e.path)), r.Submission)); err != nil {
			return err
		}
		e.path = s.resultPath(r.Submission)
		if err := saveJSON(e.path, r); err != nil {
			return err
		}
	}
	gone, err := s.setAsideOthers(slices.Collect(maps.Keys(l.entries)))
	o.noteSetAside(s, slices.DeleteFunc(gone, func(name string) bool { return l.entries[name] != nil }))
	if err != nil {
		return err
	}
	return s.writeChanges(changes, o)
}
