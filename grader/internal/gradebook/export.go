package gradebook

import (
	"errors"
	"slices"
	"strings"

	"github.com/trenta/trenta/grader/internal/class"
	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/report/view"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/site"
)

// An export is a course site's file that is to be filled in.
type export struct {
	site string
	book *site.Book
	// path is where the filled copy goes.
	path string
	out  store
	// earlier is the copy that the last run filled in, if there is one.
	earlier *site.Book
}

// Unmatched is who is left over when a site's file is filled in.
type Unmatched struct {
	Submissions []string
	// Students have no submission.
	Students []site.Student
}

func (rp Report) openExports(assignment string) ([]export, error) {
	var exports []export
	for _, input := range []struct {
		site, file string
		open       func(path string) (*site.Book, error)
	}{
		{class.Moodle, rp.Moodle, func(path string) (*site.Book, error) { return site.Moodle(path, rp.Column) }},
		{class.Canvas, rp.Canvas, func(path string) (*site.Book, error) { return site.Canvas(path, rp.Column, assignment) }},
	} {
		if input.file == "" {
			continue
		}
		book, err := input.open(input.file)
		if err != nil {
			return nil, err
		}
		path := store(rp.Out).path(input.site + ".csv")
		if files.Same(path, input.file) {
			path = store(rp.Out).path(input.site + "-filled.csv")
		}
		earlier, _ := input.open(path) // there may be none
		exports = append(exports, export{input.site, book, path, store(rp.Out), earlier})
	}
	return exports, nil
}

// noteOldExports keeps an earlier run's file from being uploaded by mistake.
func (o *Outcome) noteOldExports(s store, fresh []export) {
	for _, name := range []string{class.Moodle, class.Canvas} {
		if s.has(name+".csv") && !slices.ContainsFunc(fresh, func(e export) bool { return e.site == name }) {
			o.note("%s is from an earlier run; before you upload it, run trenta report with --%s again", s.path(name+".csv"), name)
		}
	}
}

// write fills in the marks and the feedback, and names everyone who is left without a mark.
func (e export) write(l *ledger, groups roster, folders []store, o *Outcome) error {
	o.Notes = append(o.Notes, e.book.Notes...)
	comments := readOwnComments(append([]store{e.out}, folders...))
	var absent, noMark, waiting, several, replaced, commented, zeros []string
	var recipients []recipient
	for i, submissions := range e.match(l, groups, o) {
		student := e.book.Students[i].String()
		switch {
		case len(submissions) == 0:
			absent, o.unmatched.Students = append(absent, student), append(o.unmatched.Students, e.book.Students[i])
			continue
		case len(submissions) > 1:
			several = append(several, student+" has "+strings.Join(submissions, " and "))
			continue
		case l.entries[submissions[0]] == nil:
			noMark = append(noMark, student)
			continue
		}
		r, err := l.read(submissions[0])
		if err != nil {
			return err
		}
		was := e.book.Grade(i)
		switch {
		case r.Unmarked():
			waiting = append(waiting, student)
			continue
		case r.Mark == nil:
			noMark = append(noMark, student)
		default:
			e.book.SetMark(i, *r.Mark, result.Top)
			if *r.Mark == 0 && e.site == class.Moodle && !site.SameGrade(was, "0") {
				zeros = append(zeros, student)
			}
		}
		if was != "" && !site.SameGrade(was, e.book.Grade(i)) {
			replaced = append(replaced, student+" had "+was)
		}
		if e.book.HasFeedback() && !comments.fill(e.book, i, view.Summary(r.Result)) {
			commented = append(commented, student)
		}
		recipients = append(recipients, recipient{i, r.Submission})
	}
	e.name(o, "students without a submission", absent)
	e.name(o, "students whose submission has no mark", noMark)
	e.name(o, "students whose work is not marked by hand yet", waiting)
	e.name(o, "students with several submissions, left for --roster to settle", several)
	e.name(o, "grades that were replaced", replaced)
	e.name(o, "comments that were kept, and got no feedback from trenta", commented)
	e.name(o, "recent versions skip a grade of 0 in an upload, so you may have to type it in for these students", zeros)
	e.noteStale(o)
	if err := errors.Join(comments.save(e.out), files.WriteDurable(e.path, e.book.Write)); err != nil {
		return err
	}
	o.Files = append(o.Files, e.path)
	return e.writeFeedback(l, recipients, o)
}

// noteStale says when Moodle would skip corrected marks.
func (e export) noteStale(o *Outcome) {
	if e.site != class.Moodle || e.earlier == nil {
		return
	}
	var names []string
	for _, i := range e.book.Stale(e.earlier) {
		names = append(names, e.book.Students[i].String())
	}
	e.name(o, "marks have changed since this worksheet was last filled in. If you uploaded it then, "+
		"download a fresh worksheet and run this again, or Moodle will skip these students", names)
}

// match returns the submissions of each student in the book. The roster comes
// first, then the site's own identifier, then a name that only one student has.
func (e export) match(l *ledger, groups roster, o *Outcome) [][]string {
	matched := make([][]string, len(e.book.Students))
	rostered := map[int]bool{}
	placed := map[string]bool{}
	var strangers, orphans []string
	anonymous := false
	for _, m := range groups {
		name, err := l.resolve(m.Submission)
		found := e.book.Called(m.Student)
		if len(found) != 1 {
			strangers = append(strangers, m.Student)
		} else if i := found[0]; err == nil && !slices.Contains(matched[i], name) {
			matched[i], rostered[i], placed[name] = append(matched[i], name), true, true
		}
	}
	for _, name := range l.names() {
		var author class.Author
		if entry := l.entries[name]; entry != nil {
			author = entry.author
		}
		for _, i := range e.owners(name, author) {
			if !rostered[i] {
				matched[i], placed[name] = append(matched[i], name), true
			}
		}
		if !placed[name] {
			orphans, anonymous = append(orphans, name), anonymous || author.Anonymous
		}
	}
	if anonymous {
		o.note("%s: an anonymous download does not say whose work it is. Post the grades, download it again and run trenta batch, "+
			"or give the codes' students with --roster", e.site)
	}
	o.unmatched = Unmatched{Submissions: orphans}
	e.name(o, "submissions that match no one student", orphans)
	e.name(o, "names in the roster that match no one student", strangers)
	return matched
}

// owners returns the students of a submission: a team's members, one student, or none if that is not certain.
func (e export) owners(name string, author class.Author) []int {
	found := e.book.Called(name)
	switch {
	case author.Anonymous:
		return nil
	case author.Site == e.site && e.site == class.Moodle:
		found, _ = e.book.Owners(author.Name, author.ID)
		return found
	case author.Site == e.site:
		found = e.book.WithID(author.ID)
	case author.Site != "":
		found = e.book.Called(author.Name)
	}
	if len(found) != 1 && author.Site == "" {
		found, _ = e.book.Owners(name, "") // it may be a team's name
	} else if len(found) != 1 {
		return nil
	}
	return found
}

func (e export) name(o *Outcome, what string, names []string) {
	if len(names) > 0 {
		o.note("%s: %s (%d): %s", e.site, what, len(names), strings.Join(names, "; "))
	}
}
