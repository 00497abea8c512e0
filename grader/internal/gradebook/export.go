package gradebook

import (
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
}

func (rp Report) openExports(assignment string) ([]export, error) {
	var exports []export
	for _, input := range []struct {
		site, file string
		open       func() (*site.Book, error)
	}{
		{class.Moodle, rp.Moodle, func() (*site.Book, error) { return site.Moodle(rp.Moodle, rp.Column) }},
		{class.Canvas, rp.Canvas, func() (*site.Book, error) { return site.Canvas(rp.Canvas, rp.Column, assignment) }},
	} {
		if input.file == "" {
			continue
		}
		book, err := input.open()
		if err != nil {
			return nil, err
		}
		path := store(rp.Out).path(input.site + ".csv")
		if files.Same(path, input.file) {
			path = store(rp.Out).path(input.site + "-filled.csv")
		}
		exports = append(exports, export{input.site, book, path})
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

// write fills in the marks, and names everyone who is left without one.
func (e export) write(l *ledger, groups roster, o *Outcome) error {
	o.Notes = append(o.Notes, e.book.Notes...)
	var absent, unmarked, torn []string
	for i, submissions := range e.match(l, groups, o) {
		student := e.book.Students[i].String()
		switch {
		case len(submissions) == 0:
			absent = append(absent, student)
			continue
		case len(submissions) > 1:
			torn = append(torn, student+" has "+strings.Join(submissions, " and "))
			continue
		case l.entries[submissions[0]] == nil:
			unmarked = append(unmarked, student)
			continue
		}
		r, err := readRecord(l.entries[submissions[0]].path)
		if err != nil {
			return err
		}
		e.book.SetFeedback(i, view.Summary(r.Result))
		if r.Mark == nil {
			unmarked = append(unmarked, student)
		} else {
			e.book.SetMark(i, *r.Mark, result.Top)
		}
	}
	e.name(o, "students without a submission", absent)
	e.name(o, "students whose submission has no mark", unmarked)
	e.name(o, "students with several submissions, left for --roster to settle", torn)
	o.Files = append(o.Files, e.path)
	return files.WriteAtomic(e.path, e.book.Write)
}

// match returns the submissions of each student in the book. The roster comes
// first, then the site's own identifier, then a name that only one student has.
func (e export) match(l *ledger, groups roster, o *Outcome) [][]string {
	matched := make([][]string, len(e.book.Students))
	rostered := map[int]bool{}
	placed := map[string]bool{}
	var strangers, orphans []string
	for _, m := range groups {
		name, err := l.resolve(m.submission)
		found := e.book.Called(m.student)
		if len(found) != 1 {
			strangers = append(strangers, m.student)
		} else if i := found[0]; err == nil && !slices.Contains(matched[i], name) {
			matched[i], rostered[i], placed[name] = append(matched[i], name), true, true
		}
	}
	for _, name := range l.manifest.Submissions {
		found := e.book.Called(name)
		if entry := l.entries[name]; entry != nil && entry.author.Site == e.site {
			found = e.book.WithID(entry.author.ID)
		} else if entry != nil && entry.author.Site != "" {
			found = e.book.Called(entry.author.Name)
		}
		if len(found) == 1 && !rostered[found[0]] {
			matched[found[0]] = append(matched[found[0]], name)
		} else if !placed[name] {
			orphans = append(orphans, name)
		}
	}
	e.name(o, "submissions that match no one student", orphans)
	e.name(o, "names in the roster that match no one student", strangers)
	return matched
}

func (e export) name(o *Outcome, what string, names []string) {
	if len(names) > 0 {
		o.note("%s: %s (%d): %s", e.site, what, len(names), strings.Join(names, "; "))
	}
}
