package desk

import (
	"cmp"
	"errors"
	"io"
	"net/http"
	"path/filepath"

	"github.com/trenta/trenta/grader/internal/gradebook"
)

// A finishPage takes a course site's worksheet, and offers the filled one.
type finishPage struct {
	Desk         gradebook.State
	Site, Column string
	*gradebook.Filled
	// Refusal says why the worksheet was not filled in.
	Refusal error
}

// Behind reports whether marks have changed since the worksheet was filled in.
func (p finishPage) Behind() bool { return p.Filled != nil && p.Version != p.Desk.Version }

// Downloads are the names of the files to upload.
func (p finishPage) Downloads() (names []string) {
	for _, path := range p.Files {
		names = append(names, filepath.Base(path))
	}
	return names
}

func (s *server) finishPage(r *http.Request) finishPage {
	s.finishing.Lock()
	defer s.finishing.Unlock()
	return finishPage{
		Desk: s.live.State(r.Context()), Site: cmp.Or(s.worksheet.Site, s.live.Site()), Column: s.worksheet.Column, Filled: s.filled,
	}
}

func (s *server) finish(w http.ResponseWriter, r *http.Request) error {
	return render(w, s.templates, "finish.html", s.finishPage(r))
}

// fill takes a worksheet, or a change to the roster for the last one.
func (s *server) fill(w http.ResponseWriter, r *http.Request) error {
	if err := s.fillIn(r); err != nil {
		page := s.finishPage(r)
		page.Refusal = err
		return render(w, s.templates, "finish.html", page)
	}
	http.Redirect(w, r, s.root+"finish", http.StatusSeeOther)
	return nil
}

func (s *server) fillIn(r *http.Request) (err error) {
	s.finishing.Lock()
	defer s.finishing.Unlock()
	if err := r.ParseMultipartForm(maxBody); err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return err
	}
	if r.PostForm.Has("site") {
		s.worksheet = gradebook.Worksheet{Site: r.PostFormValue("site"), Column: r.PostFormValue("column")}
	}
	given := s.worksheet
	if file, _, err := r.FormFile("worksheet"); err == nil {
		defer func() { _ = file.Close() }()
		if given.Data, err = io.ReadAll(file); err != nil {
			return err
		}
	}
	if student := r.PostFormValue("student"); student != "" {
		given.Join = []gradebook.Member{{Submission: r.PostFormValue("submission"), Student: student}}
	}
	if student := r.PostFormValue("leave"); student != "" {
		given.Leave = []gradebook.Member{{Student: student}}
	}
	s.filled, err = s.live.Fill(r.Context(), given)
	return err
}

// download sends a file to upload. One that lacks later marks is not handed out.
func (s *server) download(w http.ResponseWriter, r *http.Request) error {
	page := s.finishPage(r)
	if page.Filled == nil || page.Behind() {
		http.Redirect(w, r, s.root+"finish", http.StatusSeeOther)
		return nil
	}
	for i, name := range page.Downloads() {
		if name == r.PathValue("file") {
			offer(w, name)
			http.ServeFile(w, r, page.Files[i])
			return nil
		}
	}
	return errNotFound
}
