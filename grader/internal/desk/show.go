package desk

import (
	"bytes"
	"mime"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/trenta/trenta/grader/internal/gradebook"
	"github.com/trenta/trenta/grader/internal/gradebook/manual"
	"github.com/trenta/trenta/grader/internal/report/pages"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/work"
)

// survey returns the class. It is read again after an entry only if its marks are wanted,
// so that the page of one submission takes as long in a class of any size.
func (s *server) survey(r *http.Request, withMarks bool) (*pages.Class, gradebook.State, error) {
	s.surveying.Lock()
	defer s.surveying.Unlock()
	state := s.live.State(r.Context())
	if s.class != nil && state.Grading == s.surveyed.Grading && (!withMarks || state.Marking == s.surveyed.Marking) {
		return s.class, state, nil
	}
	class, err := pages.Survey(s.live.Class(r.Context()))
	switch {
	case err == nil:
		s.class, s.surveyed = class, state.Version
	case s.class == nil:
		return nil, state, err
	default:
		state.Problem = err // as when a batch has just taken a result away
	}
	return s.class, state, nil
}

func (s *server) index(w http.ResponseWriter, r *http.Request) error {
	class, state, err := s.survey(r, true)
	if err != nil {
		return err
	}
	return render(w, s.templates, "index.html", struct {
		*pages.Class
		Desk gradebook.State
	}{class, state})
}

func (s *server) bugs(w http.ResponseWriter, r *http.Request) error {
	class, state, err := s.survey(r, false)
	if err != nil {
		return err
	}
	return render(w, s.templates, "bugs.html", struct {
		*pages.BugsPage
		Desk gradebook.State
	}{class.ByBugs, state})
}

// A markingPage is a staff page with its forms.
type markingPage struct {
	*pages.StaffPage
	Desk gradebook.State
	// Cells are its row of manual.csv, and Entered its adjustments and comments.
	Cells   map[string]string
	Entered group
}

// ByHand reports whether marks by hand would count.
func (p markingPage) ByHand() bool { return p.Manual != nil && p.Manual.State != result.Excluded }

// SheetComment is the comment that was typed in manual.csv.
func (p markingPage) SheetComment() string { return p.Cells[manual.CommentColumn] }

// open returns the submission whose page is asked for.
func (s *server) open(r *http.Request) (*pages.Class, gradebook.State, gradebook.Marked, error) {
	class, state, err := s.survey(r, false)
	if err != nil {
		return nil, state, gradebook.Marked{}, err
	}
	row := class.Row(strings.TrimSuffix(r.PathValue("page"), ".html"))
	if row == nil {
		return nil, state, gradebook.Marked{}, errNotFound
	}
	marked, err := s.live.Submission(row.Name)
	return class, state, marked, err
}

func (s *server) staff(w http.ResponseWriter, r *http.Request) error {
	class, state, marked, err := s.open(r)
	if err != nil {
		return err
	}
	// The script asks for the page again after each entry, and keeps the code that it has.
	var colour pages.Colourer
	if !r.URL.Query().Has("again") {
		colour = newColourer()
	}
	page := class.Staff(s.dir, marked.Submission, colour)
	return render(w, s.templates, "staff.html", markingPage{page, state, marked.Cells, group{[]string{page.Submission}, marked.Lines}})
}

func (s *server) student(w http.ResponseWriter, r *http.Request) error {
	_, _, marked, err := s.open(r)
	if err != nil {
		return err
	}
	if marked.Fault != "" {
		return errNotFound
	}
	return render(w, s.plain, "student.html", pages.Student(s.dir, marked.Submission))
}

// next leads to the first submission after one that is still to be marked by hand, or that follows it if
// nothing is marked by hand. After the last it leads to the worksheet.
func (s *server) next(w http.ResponseWriter, r *http.Request) error {
	class, state, err := s.survey(r, false)
	if err != nil {
		return err
	}
	after := 1 + slices.IndexFunc(class.Rows, func(row *pages.Row) bool { return row.Name == r.FormValue("after") })
	rows, to := class.Rows[after:], "finish"
	if len(state.Criteria) > 0 {
		rows = slices.Concat(rows, class.Rows[:after])
	}
	if i := slices.IndexFunc(rows, func(row *pages.Row) bool { return len(state.Criteria) == 0 || s.live.Waiting(row.Name) }); i >= 0 {
		to = "staff/" + rows[i].Page
	}
	http.Redirect(w, r, s.root+to, http.StatusSeeOther)
	return nil
}

// document sends a picture as one, and any other file of a student's as a download that the browser does not open.
func (s *server) document(w http.ResponseWriter, r *http.Request) error {
	class, _, err := s.survey(r, false)
	if err != nil {
		return err
	}
	row := class.Row(r.PathValue("submission"))
	if row == nil {
		return errNotFound
	}
	kind, data := work.In(s.dir, row.Name).Find(r.PathValue("file"))
	name := path.Base(r.PathValue("file"))
	w.Header().Set("Content-Security-Policy", "default-src 'none'; sandbox")
	switch kind {
	case work.Image:
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	case work.Document:
		offer(w, name)
	default:
		return errNotFound
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
	return nil
}

// offer makes the browser save what follows.
func offer(w http.ResponseWriter, name string) {
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}
