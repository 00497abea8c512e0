package gradebook

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/sheet"
)

// A Report merges output folders and marks their results again, without running
// anything. What it is not told to change stays as it was stored.
type Report struct {
	Folders []string
	// Out may be one of the Folders.
	Out string

	// Scheme, if set, replaces the stored one. Pass, Scoring and Weights then overrule it.
	Scheme *conformance.Scheme
	// Assignment names the edition that Scheme is from, which a batch may then be given.
	Assignment string
	Pass       *int
	Scoring    string
	Weights    map[string]int

	// Adjust, Manual and Roster are CSV files, whose content Out keeps for later runs.
	Adjust, Manual, Roster string
	// Moodle and Canvas are a site's CSV files. Copies go to Out, with marks in Column or in the one that is found.
	Moodle, Canvas, Column string

	// Waive frees the class from checks, each as METHOD/CHECK, for the Reason. Unwaive takes that back.
	Waive, Unwaive []string
	Reason         string
	// DryRun writes nothing. The outcome says whose marks would change.
	DryRun bool
}

// Run writes the output folder. It changes nothing until all its input has been checked.
func (rp Report) Run(ctx context.Context) (*Outcome, error) { return rp.start().run(ctx) }

// A reportRun is the state of one report.
type reportRun struct {
	Report
	out     store
	folders []store
	inPlace bool
	// atDesk makes other runs wait for this one, and leaves the list of changes to them.
	atDesk bool
	// saved, if set, is told when the manifest has been written: its stamps before and after, and its settings.
	saved func(before, after stamp, s *settings)
	// join and leave are changes to the roster.
	join, leave roster

	// earlier is the output folder's manifest, if it has one.
	earlier *manifest
	pending map[store]pendingEntries
	outcome *Outcome
}

func (rp Report) start() *reportRun {
	run := &reportRun{Report: rp, out: store(rp.Out), pending: map[store]pendingEntries{}, outcome: &Outcome{}}
	for _, folder := range rp.Folders {
		if files.Same(folder, rp.Out) {
			folder, run.inPlace = rp.Out, true
		}
		run.folders = append(run.folders, store(folder))
	}
	return run
}

func (rp *reportRun) run(ctx context.Context) (*Outcome, error) {
	if err := rp.check(); err != nil {
		return nil, err
	}
	if !rp.DryRun {
		unlock, err := rp.out.lock(rp.atDesk)
		if err != nil {
			return nil, err
		}
		defer unlock()
	}
	l, err := readLedger(ctx, rp.folders)
	if err != nil {
		return nil, err
	}
	if err := rp.claim(l); err != nil {
		return nil, err
	}
	m, err := rp.marking(l)
	if err != nil {
		return nil, err
	}
	groups, err := rp.gatherRoster()
	if err != nil {
		return nil, err
	}
	exports, err := rp.openExports(l.manifest.Assignment)
	if err != nil {
		return nil, err
	}
	if l.manifest.Unfinished {
		rp.outcome.note("a batch is still running or was stopped, so some results may be out of date; run it again")
	}
	if missing := missingShards(l.manifest.Shards); len(missing) > 0 {
		rp.outcome.note("the class is not complete; missing shards: %s", someOf(missing))
	}
	if rp.DryRun {
		return rp.outcome, rp.preview(ctx, l, m)
	}
	return rp.outcome, rp.write(ctx, l, m, groups, exports)
}

// marking gathers the settings, the adjustments and the marks given by hand.
func (rp *reportRun) marking(l *ledger) (m marking, err error) {
	for _, folder := range append(rp.out.others(rp.folders), rp.out) {
		if rp.pending[folder], err = folder.pending(); err != nil {
			return m, err
		}
	}
	set, err := rp.settings(l)
	if err != nil {
		return m, err
	}
	m = marking{scheme: set.scheme(), waivers: set.Waivers, pending: rp.pending[rp.out], sheetStamp: rp.out.stamp(manualFile)}
	l.scheme = m.scheme
	if m.sheet, err = rp.gatherManual(l); err != nil {
		return m, err
	}
	m.log, err = rp.gatherAdjustments(l)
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
	case len(rp.Waive) > 0 && sheet.Prose(rp.Reason) == "":
		return errors.New("--waive needs a --reason, which the students will see")
	case len(rp.Waive) == 0 && rp.Reason != "":
		return errors.New("--reason needs --waive")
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
func (rp *reportRun) claim(l *ledger) (err error) {
	if rp.earlier, err = rp.out.claim(l.manifest.Assignment, &l.manifest.Seed); err != nil {
		return err
	}
	l.manifest.Derived = rp.earlier == nil || rp.earlier.Derived
	if !l.manifest.Derived && !rp.inPlace {
		return fmt.Errorf("%s holds results of its own; to merge them, name it before --out too, or else give another --out", rp.Out)
	}
	return nil
}
