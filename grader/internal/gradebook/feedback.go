package gradebook

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/trenta/trenta/grader/internal/class"
	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/sheet"
	"github.com/trenta/trenta/grader/internal/site"
)

// commentsFile has a fingerprint of each comment that trenta put in a worksheet.
const commentsFile = "comments-written.txt"

// ownComments tell trenta's comments, which it may replace, from those that a person wrote or added to.
type ownComments map[string]bool

func readOwnComments(folders []store) ownComments {
	own := ownComments{}
	for _, folder := range folders {
		data, _ := os.ReadFile(folder.path(backupFolder, commentsFile)) // without it, every comment is kept
		for fingerprint := range strings.FieldsSeq(string(data)) {
			own[fingerprint] = true
		}
	}
	return own
}

// fill gives a student a comment, and reports false if a person's comment is in its place.
func (own ownComments) fill(book *site.Book, student int, text string) bool {
	fingerprint, old := site.Fingerprint(sheet.HTML(text)), book.Feedback(student)
	if old != "" && site.Fingerprint(old) != fingerprint && !own[site.Fingerprint(old)] {
		return false
	}
	book.SetFeedback(student, text)
	own[fingerprint] = true
	return true
}

func (own ownComments) save(s store) error {
	if len(own) == 0 {
		return nil
	}
	return files.Save(s.path(backupFolder, commentsFile), []byte(strings.Join(slices.Sorted(maps.Keys(own)), "\n")+"\n"))
}

// A feedbackPage is a submission's page under the name by which a site gives it to a student.
type feedbackPage struct{ name, submission string }

// A recipient is a student of a site's file, by their place in it, whose submission's marking is finished.
type recipient struct {
	student    int
	submission string
}

// moodlePages are named by the number that Moodle looks up: the team's if students submit in teams, and otherwise
// the participant's. The two kinds overlap, so a page under the other kind would reach the wrong students.
func (e export) moodlePages(l *ledger, recipients []recipient, o *Outcome) (pages []feedbackPage) {
	add := func(name, id, submission string) {
		pages = append(pages, feedbackPage{fmt.Sprintf("%s_%s_assignsubmission_file/feedback.html", site.FolderName(name), id), submission})
	}
	teams, added := e.submitsInTeams(l), map[string]bool{}
	var unreachable []string
	for _, r := range recipients {
		s, a := e.book.Students[r.student], l.entries[r.submission].author
		switch {
		case !teams && a.Site == class.Moodle && a.ID == s.ID:
			add(a.Name, s.ID, r.submission) // under anonymous marking, only the download has a name
		case !teams:
			add(s.Name, s.ID, r.submission)
		case a.Site != class.Moodle || a.ID == "":
			unreachable = append(unreachable, s.String())
		case !added[r.submission]:
			add(a.Name, a.ID, r.submission)
			added[r.submission] = true
		}
	}
	if len(added) > 0 {
		o.note("%s: the feedback ZIP goes by teams' numbers. Version 4.1 takes these for participants', and gives pages to "+
			"the wrong students; upload it only if the confirmation names the right teams", e.site)
	}
	e.name(o, "students who get no feedback file, since the download has no team's number for them", unreachable)
	return pages
}

// submitsInTeams goes by most of the download's folders, or by the worksheet if the work came from elsewhere.
func (e export) submitsInTeams(l *ledger) bool {
	folders, participants := 0, 0
	for _, entry := range l.entries {
		if entry.author.Site != class.Moodle {
			continue
		}
		folders++
		if _, participant := e.book.Owners(entry.author.Name, entry.author.ID); participant {
			participants++
		}
	}
	if folders == 0 {
		return e.book.Teams
	}
	return 2*participants <= folders
}

// numberInName finds the 1 of team_1. Canvas takes the first number between underscores for the user's.
var numberInName = regexp.MustCompile(`(?:^|_)(\d+)`)

// canvasPages are named by the download alone, so that anonymous work gets its feedback too.
func canvasPages(l *ledger) (pages []feedbackPage, err error) {
	for _, name := range l.names() {
		e := l.entries[name]
		if e == nil || e.author.Site != class.Canvas || e.author.Upload == "" {
			continue
		}
		r, err := l.read(name)
		if err != nil {
			return nil, err
		}
		if a := r.Author; !r.Unmarked() {
			author := numberInName.ReplaceAllString(a.Name, "-$1")
			pages = append(pages, feedbackPage{fmt.Sprintf("%s_%s_%s_feedback.html", author, a.ID, a.Upload), name})
		}
	}
	return pages, nil
}

// writeFeedback packs the students' pages as the site takes them. Moodle's come from its worksheet.
func (e export) writeFeedback(l *ledger, recipients []recipient, o *Outcome) (err error) {
	var pages []feedbackPage
	if e.site == class.Canvas {
		pages, err = canvasPages(l)
	} else {
		pages = e.moodlePages(l, recipients, o)
	}
	path := e.out.path(e.site + "-feedback.zip")
	if err != nil || len(pages) == 0 {
		return errors.Join(err, os.RemoveAll(path))
	}
	if e.site == class.Canvas {
		o.note("%s: the site names each feedback page after the student's own upload, such as project.zip; "+
			"tell students to rename it to feedback.html", e.site)
	}
	o.Files = append(o.Files, path)
	return files.WriteAtomic(path, func(w io.Writer) error {
		packed := zip.NewWriter(w)
		for _, p := range pages {
			if err := addToZip(packed, p.name, e.out.path("students", files.Name(p.submission)+".html")); err != nil {
				return err
			}
		}
		return packed.Close()
	})
}

func addToZip(packed *zip.Writer, name, path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	w, err := packed.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}
