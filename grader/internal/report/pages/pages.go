// Package pages writes the HTML pages of a class and of each submission.
//
// The pages open from disk and need no network. A student's page stands alone, with no flags and nothing about anyone
// else. Nothing from a submission runs in a page: its HTML and SVG are shown as text, and office files are only linked.
package pages

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/report/bugs"
	"github.com/trenta/trenta/grader/internal/report/view"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/sheet"
	"github.com/trenta/trenta/grader/internal/work"
)

//go:embed templates
var pageTemplates embed.FS

// studentsFolder holds the pages that may be handed out.
const studentsFolder = "students"

// pageSignature is in every page that trenta writes, and so may remove.
const pageSignature = `<meta name="generator" content="trenta">`

// A Submission is a result, with what its class's folder knows besides.
type Submission struct {
	*result.Result
	Late bool
	// Fault says why there is no result. Result then has only the names of the submission and the assignment.
	Fault        string
	LineComments []work.Comment
}

// A Source is a class. Its submissions are read twice, and held one at a time.
type Source struct {
	Submissions iter.Seq2[Submission, error]
	Waivers     []result.Waiver
}

// Write writes the class's pages, index.html and bugs.html, and a page for each submission under students and
// another under staff. It removes the pages and the work of other submissions.
func Write(dir string, source Source) error {
	pages, err := Templates()
	if err != nil {
		return err
	}
	current, handedOut := map[string]bool{}, map[string]bool{}
	class, err := survey(source, func(class *Class, s Submission) error {
		name := files.Name(s.Submission)
		current[name], handedOut[name] = true, s.Fault == ""
		err := writePage(filepath.Join(dir, work.Staff, name+".html"), pages.Lookup("staff.html"), class.Staff(dir, s, nil))
		if err != nil || !handedOut[name] {
			return err
		}
		return writePage(filepath.Join(dir, studentsFolder, name+".html"), pages.Lookup("student.html"), Student(dir, s))
	})
	if err != nil {
		return err
	}
	return errors.Join(
		writePage(filepath.Join(dir, "index.html"), pages.Lookup("index.html"), class),
		writePage(filepath.Join(dir, "bugs.html"), pages.Lookup("bugs.html"), class.ByBugs),
		removeOtherPages(filepath.Join(dir, studentsFolder), handedOut),
		removeOtherPages(filepath.Join(dir, work.Staff), current),
		work.RemoveOthers(dir, current),
	)
}

// WriteStudent writes the page of a result that is in no class.
func WriteStudent(w io.Writer, r *result.Result) error {
	pages, err := Templates()
	if err != nil {
		return err
	}
	return pages.ExecuteTemplate(w, "student.html", newStudentPage(Submission{Result: r}, nil))
}

// Survey gathers all that the pages say of the class as a whole.
func Survey(source Source) (*Class, error) {
	return survey(source, func(*Class, Submission) error { return nil })
}

// survey gives each submission to visit, once its row and its bugs are known.
func survey(source Source, visit func(*Class, Submission) error) (*Class, error) {
	class, byBugs := newClass(source.Waivers), &bugs.Class{}
	for s, err := range source.Submissions {
		if err != nil {
			return nil, err
		}
		class.add(s)
		byBugs.Add(s.Result)
	}
	class.ByBugs = newBugsPage(class, byBugs)
	class.finish()
	for s, err := range source.Submissions {
		if err == nil {
			err = visit(class, s)
		}
		if err != nil {
			return nil, err
		}
		for _, bug := range class.Row(files.Name(s.Submission)).bugs {
			bug.consider(s.Result)
		}
	}
	return class, nil
}

// Templates returns the pages by their files' names. The desk redefines the blocks whose names start with "live-".
func Templates() (*template.Template, error) {
	return template.New("").Funcs(template.FuncMap{
		"line":       draw.Safe,
		"lines":      func(lines []string) string { return strings.Join(lines, "\n") },
		"prose":      prose,
		"counted":    view.Counted,
		"percent":    func(part, whole int) int { return 100 * part / max(whole, 1) },
		"stylesheet": pageAsset[template.CSS],
		"place":      view.Place,
		"check":      func(method, check string) result.Waiver { return result.Waiver{Method: method, Check: check} },
		"script":     TableScript,
	}).ParseFS(pageTemplates, "templates/*.html")
}

// TableScript sorts and filters the class's table.
func TableScript() (template.JS, error) { return pageAsset[template.JS]("table.js") }

// prose is a text that keeps its line breaks.
func prose(text string) template.HTML {
	return template.HTML(strings.ReplaceAll(template.HTMLEscapeString(sheet.SafeLines(text)), "\n", "<br>"))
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
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, e := range entries {
		if name, isPage := strings.CutSuffix(e.Name(), ".html"); !isPage || current[name] || !e.Type().IsRegular() {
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
