// Package adjust reads an instructor's adjustments, and keeps the log that says which are in force.
package adjust

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/work"
)

// The words that may stand in a file's column of methods.
const (
	// Total changes the total.
	Total = "total"
	// Comment gives the student its reason, and changes no mark.
	Comment = "comment"
	// NoSubmission gives a total to a student who handed nothing in.
	NoSubmission = "no-submission"
)

// A Line is one decision.
type Line struct {
	Submission string `json:"submission"`
	// Method is a method's name, or one of Total, Comment and NoSubmission.
	Method string `json:"method"`
	// Mark is a number, a relative change, or empty to withdraw an earlier line. A comment has none.
	Mark   string `json:"mark"`
	Reason string `json:"reason"`
	// At is set for a comment on one line of the work.
	At work.Place `json:"at,omitzero"`
	// Number is the line's place in its file.
	Number int `json:"-"`
	// Inherited says that it was copied from another output folder.
	Inherited bool `json:"-"`
}

// Relative reports whether the line changes a mark instead of setting it.
func (l Line) Relative() bool { return strings.ContainsAny(l.Mark, "+-%") }

// Sets reports whether the line sets a mark.
func (l Line) Sets() bool { return l.Mark != "" && !l.Relative() }

func (l Line) withdraws() bool { return l.Mark == "" && l.Method != Comment || l.Mark == Withdraw }

// Withdraw in place of a mark takes back a comment, which has no mark to leave empty. It does for any other line too.
const Withdraw = "withdraw"

// says is what a line says, apart from where it stands.
func (l Line) says() string {
	return strings.Join([]string{l.Method, l.Mark, l.words(), l.At.File, strconv.Itoa(l.At.Line)}, "\n")
}

// words is the reason without its line breaks, which earlier releases did not store.
func (l Line) words() string { return strings.Join(strings.Fields(l.Reason), " ") }

// sameTarget reports whether two lines are about one mark, or one line of the work.
func (l Line) sameTarget(k Line) bool {
	return l.Method == k.Method && l.At.File == k.At.File && l.At.Line == k.At.Line
}

// sameSubject reports whether they also have one reason.
func (l Line) sameSubject(k Line) bool {
	return l.sameTarget(k) && strings.EqualFold(l.words(), k.words())
}

// A Log has each submission's lines in the order in which they were given. Lines are only ever added.
type Log map[string][]Line

// InForce returns a submission's lines that have not been withdrawn.
func (log Log) InForce(submission string) []Line { return inForce(log[submission]) }

func inForce(lines []Line) (kept []Line) {
	for _, l := range lines {
		if !l.withdraws() {
			kept = append(kept, l)
		} else if withdrawn, err := target(kept, l); err == nil {
			kept = slices.DeleteFunc(kept, withdrawn)
		}
	}
	return kept
}

var errNothingToWithdraw = errors.New("the mark is empty, and there is no adjustment for that to withdraw; " +
	"for a comment alone, give the method as " + Comment)

// target picks what a withdrawal takes back: the lines with its reason, or else those that set the mark, or else the only one.
func target(kept []Line, withdrawal Line) (func(Line) bool, error) {
	about, sameReason := withdrawal.sameTarget, withdrawal.sameSubject
	sets := func(l Line) bool { return about(l) && l.Sets() }
	var reasons []string
	for _, l := range kept {
		if about(l) {
			reasons = append(reasons, strconv.Quote(l.Reason))
		}
	}
	switch {
	case slices.ContainsFunc(kept, sameReason):
		return sameReason, nil
	case slices.ContainsFunc(kept, sets):
		return sets, nil
	case len(reasons) == 1:
		return about, nil
	case len(reasons) == 0:
		return nil, errNothingToWithdraw
	}
	return nil, fmt.Errorf("to say which adjustment is withdrawn, repeat its reason: %s", strings.Join(reasons, " or "))
}

// Merge adds another folder's lines after the log's own, but for those that it has already.
func (log Log) Merge(other Log) {
	for name, lines := range other {
		have := slices.Clone(log[name])
		for _, l := range lines {
			i := slices.IndexFunc(have, func(h Line) bool { return h.says() == l.says() })
			if i < 0 {
				log[name] = append(log[name], l)
				continue
			}
			log[name][i].Inherited = log[name][i].Inherited && l.Inherited
			have[i] = Line{}
		}
	}
}

// Add takes in the lines of a file, under exact names. Lines that were taken in before change nothing.
// It returns what the instructor should look at, and an error for each line that is wrong.
func (log Log) Add(file string, lines []Line) (notes []string, err error) {
	bySubmission := map[string][]Line{}
	for _, l := range lines {
		l.Inherited = false
		bySubmission[l.Submission] = append(bySubmission[l.Submission], l)
	}
	var problems []error
	for _, name := range slices.Sorted(maps.Keys(bySubmission)) {
		given, grown := bySubmission[name], slices.Clone(log[name])
		for i, l := range given {
			isNew, err := admits(grown, given[:i], l)
			if err != nil {
				problems = append(problems, fmt.Errorf("%s:%d: %w", file, l.Number, err))
			} else if isNew {
				grown = append(grown, l)
			}
		}
		if slices.Equal(effect(grown), effect(log[name])) {
			continue
		}
		for _, l := range grown[len(log[name]):] {
			twin := func(k Line) bool {
				return k.Relative() && k.sameSubject(l) && k.Mark != l.Mark
			}
			if l.Relative() && slices.ContainsFunc(inForce(grown), twin) {
				notes = append(notes, fmt.Sprintf("%s:%d: %s has another change for the same reason, and they add up; "+
					"to correct one, withdraw it first with an empty mark", file, l.Number, name))
			}
		}
		log[name] = grown
	}
	return notes, errors.Join(problems...)
}

// admits reports whether a file's line is new to a history. Above it in the file are the submission's other lines.
func admits(history, above []Line, l Line) (bool, error) {
	same := func(h Line) bool { return h.says() == l.says() }
	for _, a := range slices.Backward(above) {
		if a.Method == l.Method && a.withdraws() {
			break
		}
		if same(a) || a.Method == l.Method && a.Sets() && l.Sets() {
			return false, fmt.Errorf("line %d adjusts the same mark; keep one of them", a.Number)
		}
	}
	kept := inForce(history)
	if l.withdraws() {
		_, err := target(kept, l)
		// Given again, a withdrawal must not take back some other line.
		again := slices.ContainsFunc(history, same) &&
			!slices.ContainsFunc(above, func(a Line) bool { return a.sameTarget(l) && a.Sets() || a.sameSubject(l) })
		if again && !slices.ContainsFunc(kept, l.sameSubject) {
			return false, nil
		}
		return err == nil, err
	}
	return !slices.ContainsFunc(current(kept), same), nil
}

// current leaves out each line that set a mark which a later one has set again.
func current(kept []Line) (lines []Line) {
	for i, l := range kept {
		if !l.Sets() || !slices.ContainsFunc(kept[i+1:], func(k Line) bool { return k.Method == l.Method && k.Sets() }) {
			lines = append(lines, l)
		}
	}
	return lines
}

// effect describes what a history leaves in force.
func effect(history []Line) (says []string) {
	for _, l := range current(inForce(history)) {
		says = append(says, l.says())
	}
	slices.Sort(says)
	return says
}

// For returns the adjustments of a result, and the comments on the whole of it.
func (log Log) For(r *result.Result) (adjustments []result.Adjustment, comments []string) {
	for _, l := range log.InForce(r.Submission) {
		a := result.Adjustment{Reason: l.Reason}
		switch {
		case l.At.Line > 0:
			continue
		case l.Mark == "":
			comments = append(comments, l.Reason)
			continue
		case l.Method == Total, l.Method == NoSubmission && r.Absent():
		case slices.ContainsFunc(r.Methods, func(m result.Method) bool { return m.Name == l.Method }):
			a.Method = l.Method
		default:
			continue
		}
		if l.Relative() {
			a.Change = l.Mark
		} else {
			a.Mark, _ = strconv.Atoi(l.Mark) // it was validated when it was read
		}
		adjustments = append(adjustments, a)
	}
	return adjustments, comments
}

// Recover adds the adjustments that a stored result shows, of any mark about which the log has no line.
// It reports whether there were any.
func (log Log) Recover(r *result.Result) bool {
	known := log[r.Submission]
	for _, a := range r.Adjustments {
		l := Line{Submission: r.Submission, Method: cmp.Or(a.Method, Total), Mark: cmp.Or(a.Change, strconv.Itoa(a.Mark)), Reason: a.Reason}
		if !slices.ContainsFunc(known, func(k Line) bool { return k.Method == l.Method }) {
			log[r.Submission] = append(log[r.Submission], l)
		}
	}
	return len(log[r.Submission]) > len(known)
}
