package gradebook

import (
	"archive/zip"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/sheet"
	"github.com/trenta/trenta/grader/internal/submission"
)

// A fakeMarker reads a submission's verdict from its A.java: a + or - for each
// of two checks of Maze.move and one of Maze.toString.
type fakeMarker struct {
	assignment     *conformance.Assignment
	options        conformance.Options
	sum, toolchain string
	// before may fail a submission, or stop the run.
	before func(name string) error
	mu     sync.Mutex
	graded []string
}

func (f *fakeMarker) Close() {}

func (f *fakeMarker) Toolchain() string { return f.toolchain }
func (f *fakeMarker) Checksum() string  { return f.sum }

func (f *fakeMarker) Refused(name, reason string) *result.Result {
	return &result.Result{Schema: result.Schema, Assignment: f.assignment.Name, Submission: name, Status: result.Refused, Reason: reason, Seed: f.options.Seed,
		Checksum: f.sum, Toolchain: f.toolchain}
}

func (f *fakeMarker) GradeFolder(_ context.Context, name, dir string) (*result.Result, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.before != nil {
		if err := f.before(name); err != nil {
			return nil, err
		}
	}
	f.graded = append(f.graded, name)
	signs, err := os.ReadFile(filepath.Join(dir, "A.java"))
	if err != nil {
		return nil, conformance.ErrNoSources
	}
	r := f.Refused(name, "")
	r.Status, r.Methods = result.Graded, []result.Method{{Finding: conformance.Finding{Name: "Maze.move"}}, {Finding: conformance.Finding{Name: "Maze.toString"}}}
	for i, sign := range signs[:3] {
		status := map[byte]conformance.CheckStatus{'+': conformance.Held, '-': conformance.Failed}[sign]
		r.Methods[i/2].Checks = append(r.Methods[i/2].Checks, conformance.Check{Name: fmt.Sprint("rule-", i), Status: status})
	}
	r.ApplyScheme(f.assignment.Scheme)
	return r, nil
}

// A fakeClass is a class on disk with the marker of its last run.
type fakeClass struct {
	t testing.TB
	Batch
	*fakeMarker
	jobs int
}

func newFakeClass(t testing.TB, files ...string) *fakeClass {
	c := &fakeClass{t: t, Batch: Batch{Class: t.TempDir(), Out: filepath.Join(t.TempDir(), "marks")}, jobs: 3}
	c.fakeMarker = &fakeMarker{sum: "one", assignment: &conformance.Assignment{Name: "pacman", Scheme: conformance.Scheme{
		Pass: 15, Scoring: result.Partial, Methods: map[string]conformance.Weighting{"Maze.move": {Weight: 2}, "Maze.toString": {Weight: 1}},
	}}}
	for i := 0; i < len(files); i += 2 {
		c.put(filepath.Join(c.Class, files[i]), files[i+1])
	}
	return c
}

func (c *fakeClass) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *fakeClass) put(path, content string) string {
	c.must(os.MkdirAll(filepath.Dir(path), 0o755))
	c.must(os.WriteFile(path, []byte(content), 0o644))
	return path
}

func (c *fakeClass) try(ctx context.Context) (*Outcome, error) {
	c.graded = nil
	return c.Run(ctx, c.assignment, conformance.Options{Jobs: c.jobs}, func(o conformance.Options) (submission.Marker, error) {
		c.options = o
		return c.fakeMarker, nil
	})
}

// expect runs the batch, and checks who was graded and each row's first three cells.
func (c *fakeClass) expect(graded, rows string) *Outcome {
	c.t.Helper()
	o, err := c.try(c.t.Context())
	c.must(err)
	slices.Sort(c.graded)
	if got := strings.Join(c.graded, " "); got != graded {
		c.t.Errorf("graded %q, want %q", got, graded)
	}
	if got := c.rows(c.Out); got != rows {
		c.t.Errorf("rows are %q, want %q", got, rows)
	}
	return o
}

func (c *fakeClass) rows(out string) string {
	data, err := os.ReadFile(filepath.Join(out, gradesFile))
	c.must(err)
	var rows []string
	for line := range strings.Lines(string(data)) {
		rows = append(rows, strings.Join(strings.Split(line, ",")[:3], ","))
	}
	return strings.Join(rows[1:], " ")
}

func (c *fakeClass) refuses(err error, want string) {
	c.t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		c.t.Errorf("got %v, want an error with %q", err, want)
	}
}

// file writes a file outside the class and its marks.
func (c *fakeClass) file(content string) string {
	return c.put(filepath.Join(c.t.TempDir(), "given.csv"), content)
}

func (c *fakeClass) read(name string) string {
	c.t.Helper()
	data, err := os.ReadFile(filepath.Join(c.Out, name))
	c.must(err)
	return string(data)
}

func (c *fakeClass) tryReport(rp Report) (*Outcome, error) {
	rp.Folders, rp.Out = []string{c.Out}, c.Out
	return rp.Run(c.t.Context())
}

// report runs a report in place, and checks each row's first three cells. It returns the notes and the changes.
func (c *fakeClass) report(rp Report, rows string) string {
	c.t.Helper()
	o, err := c.tryReport(rp)
	c.must(err)
	if got := c.rows(c.Out); got != rows {
		c.t.Errorf("rows are %q, want %q", got, rows)
	}
	return told(o)
}

func told(o *Outcome) string { return strings.Join(slices.Concat(o.Notes, o.Changes), "\n") }

// column returns one column of a filled file, below its header.
func (c *fakeClass) column(name, heading string) (cells []string) {
	c.t.Helper()
	s, err := sheet.Read(filepath.Join(c.Out, name))
	c.must(err)
	for _, r := range s.Rows[1:] {
		cells = append(cells, r.Cell(s.Rows[0].Find(heading)))
	}
	return cells
}

func (c *fakeClass) wantColumn(name, heading string, want ...string) {
	c.t.Helper()
	if got := c.column(name, heading); !slices.Equal(got, want) {
		c.t.Errorf("%s has %q under %s, want %q", name, got, heading, want)
	}
}

// wantZip checks the names in a ZIP, and returns its files.
func (c *fakeClass) wantZip(name string, want ...string) (contents []string) {
	c.t.Helper()
	z, err := zip.OpenReader(filepath.Join(c.Out, name))
	c.must(err)
	defer func() { _ = z.Close() }()
	var names []string
	for _, f := range z.File {
		data, err := fs.ReadFile(z, f.Name)
		c.must(err)
		names, contents = append(names, f.Name), append(contents, string(data))
	}
	if !slices.Equal(names, want) {
		c.t.Fatalf("%s holds %q, want %q", name, names, want)
	}
	return contents
}
