package desk

import (
	"bytes"
	"embed"
	"errors"
	"html/template"
	"io"
	"net/http"
	"sync"

	"github.com/trenta/trenta/grader/internal/gradebook"
	"github.com/trenta/trenta/grader/internal/gradebook/adjust"
	"github.com/trenta/trenta/grader/internal/report/pages"
	"github.com/trenta/trenta/grader/internal/sheet"
)

//go:embed assets
var assets embed.FS

type server struct {
	live *gradebook.Live
	// dir is the output folder, and root the path of every address: the secret between two slashes.
	dir, root string
	templates *template.Template
	// plain are the pages as they are on the disk.
	plain *template.Template

	// surveying guards the last survey of the class, and the version that it is of.
	surveying sync.Mutex
	class     *pages.Class
	surveyed  gradebook.Version

	// finishing guards the last worksheet, and what came of it.
	finishing sync.Mutex
	worksheet gradebook.Worksheet
	filled    *gradebook.Filled
}

func newServer(live *gradebook.Live, dir, secret string) (s *server, err error) {
	s = &server{live: live, dir: dir, root: "/" + secret + "/"}
	if s.plain, err = pages.Templates(); err != nil {
		return nil, err
	}
	s.templates, err = template.Must(s.plain.Clone()).Funcs(template.FuncMap{
		"root":   func() string { return s.root },
		"shared": s.shared,
	}).ParseFS(assets, "assets/*.html")
	return s, err
}

func (s *server) handler() http.Handler {
	mux := http.NewServeMux()
	for _, route := range []struct {
		method, path string
		serve        func(http.ResponseWriter, *http.Request) error
	}{
		{"GET", "{$}", s.index},
		{"GET", "index.html", s.index},
		{"GET", "bugs.html", s.bugs},
		{"GET", "staff/{page}", s.staff},
		{"GET", "staff/documents/{submission}/{file...}", s.document},
		{"GET", "students/{page}", s.student},
		{"GET", "next", s.next},
		{"POST", "mark", s.mark},
		{"POST", "enter", s.enter},
		{"GET", "waive", s.previewWaiver},
		{"POST", "waive", s.waive},
		{"GET", "finish", s.finish},
		{"POST", "finish", s.fill},
		{"GET", "download/{file}", s.download},
		{"GET", "table.js", tableScript},
	} {
		mux.HandleFunc(route.method+" "+s.root+route.path, func(w http.ResponseWriter, r *http.Request) {
			if err := route.serve(w, r); err != nil {
				http.Error(w, sheet.SafeLines(err.Error()), statusOf(err))
			}
		})
	}
	mux.Handle("GET "+s.root+"assets/", http.StripPrefix(s.root, http.FileServerFS(assets)))
	return guard(s.root, mux)
}

var errNotFound = errors.New("this class has no such page")

func statusOf(err error) int {
	if _, conflict := errors.AsType[*gradebook.ConflictError](err); conflict {
		return http.StatusConflict
	}
	if errors.Is(err, errNotFound) {
		return http.StatusNotFound
	}
	return http.StatusUnprocessableEntity
}

// render sends all of a page or none of it.
func render(w http.ResponseWriter, templates *template.Template, name string, data any) error {
	var page bytes.Buffer
	if err := templates.ExecuteTemplate(&page, name, data); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = page.WriteTo(w) // the browser may have left
	return nil
}

func tableScript(w http.ResponseWriter, _ *http.Request) error {
	script, err := pages.TableScript()
	w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
	_, _ = io.WriteString(w, string(script))
	return err
}

// A group is some submissions, with the lines that they all have.
type group struct {
	Names []string
	Lines []adjust.Line
}

func (s *server) shared(rows []*pages.Row) (g group) {
	for _, row := range rows {
		g.Names = append(g.Names, row.Name)
	}
	g.Lines = s.live.Shared(g.Names)
	return g
}
