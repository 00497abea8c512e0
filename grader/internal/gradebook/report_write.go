package gradebook

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"path/filepath"
	"slices"

	"github.com/trenta/trenta/grader/internal/work"
	"github.com/trenta/trenta/internal/progress"
)

func (rp *reportRun) write(ctx context.Context, l *ledger, m marking, groups roster, exports []export) error {
	out, o := rp.out, rp.outcome
	before := out.stamp(manifestFile)
	if err := errors.Join(saveJSON(out.path(manifestFile), l.manifest), out.saveAdjustments(m.log), groups.save(out)); err != nil {
		return err
	}
	if rp.saved != nil {
		rp.saved(before, out.stamp(manifestFile), l.manifest.Settings)
	}
	changes, err := l.markAll(ctx, m, out, func(r record) error { return rp.store(l, r) })
	if err != nil {
		return err
	}
	gone, err := out.setAsideOthers(slices.Collect(maps.Keys(l.entries)))
	o.noteSetAside(out, slices.DeleteFunc(gone, func(name string) bool { return l.entries[name] != nil }))
	if err == nil && !rp.atDesk {
		err = out.writeChanges(changes, o)
	}
	if err == nil {
		err = out.publish(ctx, l, m, groups, o)
	}
	if err != nil {
		return err
	}
	defer progress.Start(ctx, "filling in the site's gradebook", 0).End()
	for _, e := range exports {
		if err := e.write(l, groups, rp.folders, o); err != nil {
			return err
		}
	}
	o.noteOldExports(out, exports)
	return nil
}

// store puts a result and its work in the output folder, and points the ledger at it.
func (rp *reportRun) store(l *ledger, r record) error {
	e := l.entries[r.Submission]
	if err := work.In(rp.Out, r.Submission).Take(work.In(filepath.Dir(filepath.Dir(e.path)), r.Submission)); err != nil {
		return err
	}
	e.path = rp.out.resultPath(r.Submission)
	return saveJSON(e.path, r)
}

// preview fills the outcome, and writes nothing.
func (rp *reportRun) preview(ctx context.Context, l *ledger, m marking) error {
	changes, err := l.markAll(ctx, m, rp.out, func(r record) error {
		rp.outcome.count(r.Result)
		return nil
	})
	rp.outcome.listChanges(changes)
	return err
}

// markAll marks each stored result again, and gives it to use.
func (l *ledger) markAll(ctx context.Context, m marking, out store, use func(record) error) (changes []change, err error) {
	task := progress.Start(ctx, "marking again", len(l.manifest.Submissions))
	defer task.End()
	for i, name := range l.manifest.Submissions {
		task.Set(i)
		if l.entries[name] == nil {
			continue
		}
		r, c, err := l.markAgain(name, m, out)
		if err == nil {
			err = cmp.Or(ctx.Err(), use(r))
		}
		if err != nil {
			return nil, err
		}
		changes = append(changes, c)
	}
	return changes, nil
}

// markAgain returns a stored result under a marking. The change is from the mark that the output folder has, if any.
func (l *ledger) markAgain(name string, m marking, out store) (record, change, error) {
	r, err := l.read(name)
	if err != nil {
		return r, change{}, err
	}
	c := change{submission: name, was: markInWords(r.Result), why: markedAgain}
	if path := out.resultPath(name); path != l.entries[name].path {
		if own, err := readRecord(path); err == nil {
			c.was, c.why = markInWords(own.Result), whyChanged(own, r)
		}
	}
	r.Command = r.CommandUnder(m.scheme)
	m.apply(&r)
	c.is = markInWords(r.Result)
	return r, c, nil
}
