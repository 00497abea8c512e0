package gradebook

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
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

// moodlePage is named for the participant, even if the work is a team's.
func moodlePage(s site.Student, r record) feedbackPage {
	name := site.FolderName(s.Name)
	// The download's own spelling is the surest, unless it is a team's name or starts with one.
	if a := r.Author; a.Site == class.Moodle && s.Is(a.Name, a.ID) {
		name = site.FolderName(a.Name)
	}
	return feedbackPage{fmt.Sprintf("%s_%s_assignsubmission_file/feedback.html", name, s.ID), r.Submission}
}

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
			pages = append(pages, feedbackPage{fmt.Sprintf("%s_%s_%s_feedback.html", a.Name, a.ID, a.Upload), name})
		}
	}
	return pages, nil
}

// writeFeedback packs the students' pages as the site takes them. Moodle's come from its worksheet.
func (e export) writeFeedback(l *ledger, pages []feedbackPage, o *Outcome) (err error) {
	if e.site == class.Canvas {
		pages, err = canvasPages(l)
	}
	path := e.out.path(e.site + "-feedback.zip")
	if err != nil || len(pages) == 0 {
		return errors.Join(err, os.RemoveAll(path))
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
