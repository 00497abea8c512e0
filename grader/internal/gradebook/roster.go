package gradebook

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/trenta/trenta/grader/internal/gradebook/adjust"
	"github.com/trenta/trenta/grader/internal/sheet"
)

// A roster gives the marks of groups' submissions to their students.
type roster []Member

// A Member is a student, and the submission whose mark they get.
type Member struct{ Submission, Student string }

// gatherRoster lays the output folder's roster over those of the merged folders, and over both the file's.
func (rp *reportRun) gatherRoster() (all roster, err error) {
	for _, folder := range append(rp.out.others(rp.folders), rp.out) {
		kept, err := folder.roster()
		if err != nil {
			return nil, err
		}
		all = append(all.without(kept), kept...)
	}
	given := rp.join
	if rp.Roster != "" {
		if given, err = readRoster(rp.Roster); err != nil {
			return nil, err
		}
	}
	earlier := all.without(slices.Concat(given, rp.leave))
	if rp.Roster != "" && len(earlier) > 0 {
		rp.outcome.note("earlier lines of the roster that still apply: %d; see %s", len(earlier), rp.out.path(rosterFile))
	}
	return append(earlier, given...), nil
}

// without leaves out the students whom another roster lists.
func (members roster) without(other roster) roster {
	listed := map[string]bool{}
	for _, m := range other {
		listed[sheet.NameKey(m.Student)] = true
	}
	return slices.DeleteFunc(slices.Clone(members), func(m Member) bool { return listed[sheet.NameKey(m.Student)] })
}

func (s store) roster() (roster, error) {
	r, err := readRoster(s.path(rosterFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return r, err
}

// readRoster reads rows of a submission and one or more of its students.
func readRoster(path string) (roster, error) {
	s, err := sheet.Read(path)
	if err != nil {
		return nil, err
	}
	rows, group, students := rosterColumns(s.Rows)
	var members roster
	var problems []error
	groupOf := map[string]string{}
	for _, r := range rows {
		submission := sheet.Unguard(r.Cell(group))
		if r.Filled() == 1 && submission != "" && !strings.HasPrefix(submission, "#") {
			problems = append(problems, fmt.Errorf("%s:%d: a line needs a submission, then its students", path, r.Line))
		}
		for c := range r.Cells {
			student := sheet.Unguard(r.Cell(c))
			if c == group || student == "" || students != nil && !slices.Contains(students, c) {
				continue
			}
			switch earlier := groupOf[sheet.NameKey(student)]; {
			case submission == "":
				problems = append(problems, fmt.Errorf("%s:%d: %q has no submission; name it on every line", path, r.Line, student))
			case earlier == "":
				groupOf[sheet.NameKey(student)] = submission
				members = append(members, Member{submission, student})
			case earlier != submission:
				problems = append(problems, fmt.Errorf("%s:%d: %q is also in %q; keep one line, or tell namesakes apart by their addresses",
					path, r.Line, student, earlier))
			}
		}
	}
	if len(members) == 0 && len(problems) == 0 {
		return nil, fmt.Errorf("%s names no students; its columns should be submission and student", path)
	}
	return members, errors.Join(problems...)
}

// rosterColumns returns the rows below any header, the column of submissions,
// and those of students, or nil if all the others are.
func rosterColumns(rows []sheet.Row) (body []sheet.Row, group int, students []int) {
	for i, h := range rows {
		group = h.Find("submission", "group", "team")
		if group < 0 {
			continue
		}
		for c := range h.Cells {
			if key := sheet.Key(h.Cell(c)); strings.HasPrefix(key, "student") || strings.HasPrefix(key, "member") {
				students = append(students, c)
			}
		}
		// A list of students may run on past its header.
		if slices.Contains(students, len(h.Cells)-1) && len(students) == len(h.Cells)-1 {
			students = nil
		}
		return rows[i+1:], group, students
	}
	return rows, 0, nil
}

func (members roster) save(s store) error {
	if len(members) == 0 {
		return os.RemoveAll(s.path(rosterFile))
	}
	rows := [][]string{{"submission", "student"}}
	for _, m := range members {
		rows = append(rows, []string{m.Submission, m.Student})
	}
	return newTable(rows...).save(s.path(rosterFile))
}

// publish writes the table with a row for each student.
func (members roster) publish(s store, l *ledger, o *Outcome) error {
	if len(members) == 0 {
		// A table from a roster that has been taken away would go stale.
		if err := os.Remove(s.path(groupsFile)); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	seen := map[string]bool{}
	rows := [][]string{{"student", "submission", "status", "mark", "passed"}}
	for _, m := range members {
		name, err := l.resolve(m.Submission)
		if err != nil && !seen[m.Submission] {
			o.note("roster: %v", err)
		}
		seen[cmp.Or(name, m.Submission)] = true
		cells := []string{statusError}
		if err != nil {
			cells = []string{adjust.NoSubmission}
		} else if l.entries[name] != nil {
			r, err := l.read(name)
			if err != nil {
				return err
			}
			cells = statusCells(r.Result)
		}
		rows = append(rows, append([]string{m.Student, cmp.Or(name, m.Submission)}, cells...))
	}
	// Work from a course site says whose it is.
	placed := func(name string) bool {
		return seen[name] || l.entries[name] != nil && l.entries[name].author.Site != ""
	}
	if rest := slices.DeleteFunc(slices.Clone(l.manifest.Submissions), placed); len(rest) > 0 {
		o.note("roster: no students are listed for %s", someOf(rest))
	}
	o.Files = append(o.Files, s.path(groupsFile))
	return newTable(rows...).save(s.path(groupsFile))
}
