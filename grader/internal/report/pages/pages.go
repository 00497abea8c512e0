// Package pages writes the HTML pages of a class and of each submission.
package pages

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/report/view"
	"github.com/trenta/trenta/grader/internal/result"
)

//go:embed templates
var pageTemplates embed.FS

// pageSignature is in every page that trenta writes, and so may remove.
const pageSignature = `<meta name="generator" content="trenta">`

// Write writes the class's page, index.html, and a page for each submission
// under students. It removes the pages of other submissions.
func Write(dir string, results iter.Seq2[*result.Result, error]) error {
	pages, err := parsePages()
	if err != nil {
		return err
	}
	students := filepath.Join(dir, "students")
	if err := os.MkdirAll(students, 0o755); err != nil {
		return fmt.Errorf("writing the students' pages: %w", err)
	}
	class := newClassPage()
	current := map[string]bool{}
	for r, err := range results {
		if err != nil {
			return err
		}
		name := files.Name(r.Submission) + ".html"
		if err := writePage(filepath.Join(students, name), pages.Lookup("student.html"), newStudentPage(r)); err != nil {
			return err
		}
		current[name] = true
		class.add(r, name)
	}
	class.finish()
	if err := writePage(filepath.Join(dir, "index.html"), pages.Lookup("index.html"), class); err != nil {
		return err
	}
	return removeOtherPages(students, current)
}

func parsePages() (*template.Template, error) {
	return template.New("").Funcs(template.FuncMap{
		"line":       draw.Safe,
		"lines":      func(lines []string) string { return strings.Join(lines, "\n") },
		"counted":    view.Counted,
		"percent":    func(part, whole int) int { return 100 * part / max(whole, 1) },
		"stylesheet": func() (template.CSS, error) { return pageAsset[template.CSS]("page.css") },
		"script":     func() (template.JS, error) { return pageAsset[template.JS]("table.js") },
	}).ParseFS(pageTemplates, "templates/*.html")
}

func pageAsset[T ~string](name string) (T, error) {
	text, err := pageTemplates.ReadFile("templates/" + name)
	return T(text), err
}

// writePage leaves a page alone if it would not change.
func writePage(path string, t *template.Template, data any) error {
	var page bytes.Buffer
	if err := t.Execute(&page, data); err != nil {
		return fmt.Errorf("drawing %s: %w", path, err)
	}
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, page.Bytes()) {
		return nil
	}
	return files.WriteAtomic(path, func(w io.Writer) error {
		_, err := page.WriteTo(w)
		return err
	})
}

// removeOtherPages removes trenta's own pages that are not current. It leaves any other file.
func removeOtherPages(dir string, current map[string]bool) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, e := range entries {
		if current[e.Name()] || !e.Type().IsRegular() || filepath.Ext(e.Name()) != ".html" {
			continue
		}
		path := filepath.Join(dir, e.Name())
		page, err := os.ReadFile(path)
		if err == nil && bytes.Contains(page, []byte(pageSignature)) {
			err = os.Remove(path)
		}
		if err != nil {
			return fmt.Errorf("removing the page of a submission that is gone: %w", err)
		}
	}
	return nil
}
