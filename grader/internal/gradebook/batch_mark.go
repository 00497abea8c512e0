package gradebook

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"golang.org/x/sync/errgroup"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/archive"
	"github.com/trenta/trenta/grader/internal/class"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/submission"
	"github.com/trenta/trenta/grader/internal/work"
	"github.com/trenta/trenta/internal/progress"
)

func (b *batchRun) markAll(ctx context.Context, submissions []class.Submission, jobs int) error {
	task := progress.Start(ctx, "grading submissions", len(submissions))
	defer task.End()
	tell := b.Progress
	if tell == nil {
		tell = func(int, int) {}
	}
	tell(0, len(submissions))
	group, working := errgroup.WithContext(ctx)
	group.SetLimit(jobs)
	for _, s := range submissions {
		if working.Err() != nil {
			break
		}
		group.Go(func() error {
			if err := b.mark(working, s); err != nil {
				return err
			}
			b.mu.Lock()
			defer b.mu.Unlock()
			b.done++
			task.Add(1)
			tell(b.done, len(submissions))
			return nil
		})
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

// mark stores a submission's result. A fault of trenta or the machine leaves it
// with none, so that the next run tries again. An error stops the whole run.
func (b *batchRun) mark(ctx context.Context, s class.Submission) error {
	stored, err := b.stored(s.Name)
	if err != nil {
		return err
	}
	r, kept, fault := b.result(ctx, s, stored)
	if ctx.Err() != nil {
		// What a stopped grader says of a submission is not to be trusted.
		return ctx.Err()
	}
	if fault != nil {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.faults[s.Name] = fault.Error()
		return b.out.setAside(b.out.resultPath(s.Name), s.Name)
	}
	if len(stored) == 0 {
		return b.save(s, r)
	}
	last := stored[0]
	c := change{submission: s.Name, was: markInWords(last.Result), why: markedAgain}
	if r.Result != last.Result {
		c.why = whyChanged(last, r)
		err = b.out.keepEarlier(last)
	}
	if err == nil {
		err = b.save(s, r)
	}
	c.is = markInWords(r.Result)
	b.tell(c, kept)
	return err
}

// tell adds to the outcome what became of a submission that had a result.
func (b *batchRun) tell(c change, kept bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.changes = append(b.changes, c)
	if kept {
		b.outcome.Kept++
	} else if len(b.marking.log.InForce(c.submission)) > 0 {
		b.outcome.note("%s was graded again, and its adjustments still apply; check them in %s", c.submission, b.out.path(adjustmentsFile))
	}
	if c.why == newWork && len(b.marking.sheet[c.submission]) > 0 {
		b.outcome.note("%s has new work, and its marks by hand still apply; check them in %s", c.submission, b.out.path(manualFile))
	}
}

// stored returns the results that earlier runs left for a submission, the latest first.
func (b *batchRun) stored(name string) (records []record, err error) {
	for _, path := range []string{b.out.resultPath(name), b.out.setAsidePath(name)} {
		r, err := readRecord(path)
		if errors.Is(err, errNewer) {
			return nil, err
		}
		if err == nil {
			records = append(records, r)
		}
	}
	return records, nil
}

// result returns a stored result if all that it depends on is unchanged, and otherwise grades the submission.
func (b *batchRun) result(ctx context.Context, s class.Submission, stored []record) (_ record, kept bool, err error) {
	var digest string
	entries, err := s.Entries(ctx)
	if err == nil {
		digest, err = archive.Digest(ctx, entries)
	}
	if err != nil && !archive.IsFault(err) {
		return record{}, false, err
	}
	if err == nil {
		b.keepWork(ctx, s.Name, digest, entries)
	}
	for _, old := range stored {
		sameChecks := old.Checksum == b.checksum && old.Build == b.build &&
			old.Toolchain == b.marker.Toolchain() && old.Seed == b.manifest.Seed
		// What could not be read has no digest, and is the same if it fails in the same way.
		if !sameChecks || old.Digest != digest || err != nil && old.Reason != err.Error() {
			continue
		}
		if old.HandInRules == b.handInRules || err != nil {
			return old, true, nil
		}
		if holds, err := b.checkHandInAgain(ctx, old.Result, entries); holds || err != nil {
			return old, holds, err
		}
	}
	var r *result.Result
	if err == nil {
		r, err = b.grade(ctx, s.Name, entries)
	}
	if submission.Ungradable(err) {
		r, err = b.marker.Refused(s.Name, err.Error()), nil
	}
	if err != nil {
		return record{}, false, err
	}
	r.Digest = digest
	return record{Result: r, HandInRules: b.handInRules, Build: b.build}, false, nil
}

// keepWork copies a submission's files for its staff page. No mark depends on that.
func (b *batchRun) keepWork(ctx context.Context, name, digest string, entries []archive.Entry) {
	if err := work.In(string(b.out), name).Keep(ctx, digest, entries, b.temp); err != nil && ctx.Err() == nil {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.outcome.note("the staff page of %s has no sources: %v", name, err)
	}
}

// checkHandInAgain holds a result to new rules for handing in, without running
// anything. It reports false if a refusal, old or new, calls for another result.
func (b *batchRun) checkHandInAgain(ctx context.Context, r *result.Result, entries []archive.Entry) (bool, error) {
	temp, err := os.MkdirTemp(b.temp, "")
	if err != nil {
		return false, err
	}
	defer func() { _ = os.RemoveAll(temp) }()
	breaches, err := submission.CheckHandIn(ctx, b.handIn, entries, temp)
	if err != nil || r.Status == result.Refused || submission.Refusal(breaches) != "" {
		return false, err
	}
	r.HandIn = breaches
	return true, nil
}

func rulesChecksum(rules []conformance.HandInRule) string {
	if len(rules) == 0 {
		return ""
	}
	data, _ := json.Marshal(rules) // they hold only text and numbers
	sum := sha256.Sum256(data)
	return fmt.Sprintf("%x", sum[:8])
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
	return submission.GradeEntries(ctx, b.marker, b.handIn, name, entries, temp)
}

// save marks a result by today's scheme, adjustments and marks by hand, and stores it.
func (b *batchRun) save(s class.Submission, r record) error {
	r.Assignment, r.Author, r.HandInRules = b.manifest.Assignment, s.Author, b.handInRules
	if b.Command != nil {
		r.SetWeights(b.given)
		r.Command = b.Command(s.Path(), r.Seed)
		r.Command = r.CommandUnder(b.marking.scheme)
	}
	b.marking.apply(&r)
	return saveJSON(b.out.resultPath(s.Name), r)
}
