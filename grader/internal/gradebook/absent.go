package gradebook

import (
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/gradebook/adjust"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/sheet"
)

// allowAbsent lets a name that is no submission's stand for a student who handed nothing in.
// Such a student has an entry in the ledger, but no stored result: the log of adjustments holds all there is.
func (l *ledger) allowAbsent(name string) {
	if len(l.candidates(name)) == 0 {
		l.entries[name] = &ledgerEntry{absent: true}
		l.byKey[sheet.NameKey(name)] = []string{name}
	}
}

// addAbsent gives the ledger the students who have a mark in a log and no submission.
func (l *ledger) addAbsent(log adjust.Log) {
	l.log = log
	for _, name := range slices.Sorted(maps.Keys(log)) {
		if slices.ContainsFunc(log[name], givesAbsentMark) {
			l.allowAbsent(name)
		}
	}
}

func givesAbsentMark(line adjust.Line) bool { return line.Method == adjust.NoSubmission && line.Sets() }

// names lists the submissions, and the students who have a mark without one.
func (l *ledger) names() []string {
	names := slices.Clone(l.manifest.Submissions)
	for name, e := range l.entries {
		if e.absent && slices.ContainsFunc(l.log.InForce(name), givesAbsentMark) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// absentRecord makes the result of a student who handed nothing in.
func (l *ledger) absentRecord(name string) record {
	r := record{Result: &result.Result{
		Schema: result.Schema, Assignment: l.manifest.Assignment, Seed: l.manifest.Seed, Submission: name,
		Status: result.Refused, Reason: result.NothingHandedIn,
	}}
	marking{scheme: conformance.Scheme{Pass: l.scheme.Pass, Scoring: l.scheme.Scoring}, log: l.log}.apply(&r)
	return r
}

// noteArrivals names the students who were given a mark for no submission, and now have one.
func (l *ledger) noteArrivals(o *Outcome) {
	for _, name := range slices.Sorted(maps.Keys(l.log)) {
		if e := l.entries[name]; (e == nil || !e.absent) && slices.ContainsFunc(l.log.InForce(name), givesAbsentMark) {
			o.note("%s now has a submission, so the mark given for %s does not apply", name, adjust.NoSubmission)
		}
	}
}
