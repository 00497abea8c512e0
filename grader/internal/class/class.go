// Package class reads the layouts in which a class's submissions arrive: a folder
// or an archive each, or the download of Moodle, Canvas or Blackboard.
package class

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/grader/internal/archive"
)

// A Class is a list of submissions, none of which has been unpacked.
type Class struct {
	// Submissions are in the order of their names, which are distinct.
	Submissions []Submission
	// Notes say what was ignored or guessed.
	Notes   []string
	options Options
	archive *archive.Archive
}

// Options say what lies near a class.
type Options struct {
	// Scratch is a folder for temporary files.
	Scratch string
	// Out is the output folder, which may lie in the class.
	Out string
	// Marker is the file by which any other output folder is known.
	Marker string
}

// Open lists the submissions of a folder or an archive. The class must be closed.
func Open(ctx context.Context, path string, o Options) (*Class, error) {
	c := &Class{options: o}
	items, err := c.top(ctx, path)
	if err == nil {
		items, err = c.unwrap(ctx, items)
	}
	if err == nil {
		c.group(ctx, items)
		err = c.checkLooseFiles(ctx, path)
	}
	if err == nil && len(c.Submissions) == 0 {
		err = fmt.Errorf("%s holds no submissions; it should hold a folder or an archive for each student", path)
	}
	if err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// Close releases the class's archive.
func (c *Class) Close() {
	if c.archive != nil {
		c.archive.Close()
	}
}

func (c *Class) note(format string, args ...any) {
	c.Notes = append(c.Notes, fmt.Sprintf(format, args...))
}

func (c *Class) top(ctx context.Context, path string) ([]item, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("there is no file or folder %q; give the folder or archive that holds the submissions", path)
	case err != nil:
		return nil, err
	case info.IsDir():
		return c.children(item{path: path, isDir: true})
	}
	// The limits bind only a tar file, which must be copied to be listed.
	if c.archive, err = archive.Open(ctx, path, c.options.Scratch, archive.Limits{Files: 2_000_000, Bytes: 16 << 30}); err != nil {
		return nil, err
	}
	root := item{isDir: true, packed: c.archive}
	for i := range c.archive.Pages() {
		root.pages = append(root.pages, i)
	}
	return c.children(root)
}

// children leaves out litter and output folders.
func (c *Class) children(folder item) ([]item, error) {
	items, err := folder.children()
	return slices.DeleteFunc(items, func(it item) bool {
		if archive.Litter(it.name) || strings.HasPrefix(it.name, ".") && !strings.Contains(it.name, "/") && !fromSite(it) {
			return true
		}
		if !it.onDisk() || !it.isDir || fromSite(it) {
			return false
		}
		if _, err := os.Stat(filepath.Join(it.path, c.options.Marker)); err != nil {
			is, _ := it.holds(c.options.Out)
			return is
		}
		if is, _ := it.holds(c.options.Out); !is {
			c.note("%q holds marks, not a submission, and was ignored", it.name)
		}
		return true
	}), err
}

// unwrap goes into a folder or archive that holds the whole class.
func (c *Class) unwrap(ctx context.Context, items []item) ([]item, error) {
	work := slices.DeleteFunc(slices.Clone(items), func(it item) bool { return !isWork(ctx, it) })
	if len(work) != 1 || fromSite(work[0]) || work[0].link {
		return items, nil
	}
	only, trial := work[0], &Class{options: c.options}
	var inner []item
	var err error
	switch {
	case only.isDir:
		inner, err = trial.children(only)
	case only.onDisk():
		inner, err = trial.top(ctx, only.path)
	}
	if err == nil {
		inner, err = trial.unwrap(ctx, inner)
	}
	if err != nil || !looksLikeClass(ctx, inner) {
		trial.Close()
		// If it cannot be read, its row will say so.
		return items, ctx.Err()
	}
	if trial.archive != nil {
		c.archive = trial.archive
	}
	c.note("the class was taken to be in %q", only.name)
	c.Notes = append(c.Notes, trial.Notes...)
	return inner, nil
}

// looksLikeClass tells the items of a class from those of one student's project.
func looksLikeClass(ctx context.Context, items []item) bool {
	if slices.ContainsFunc(items, fromSite) {
		return true
	}
	ofProject := strings.Fields("src source sources main java test tests lib libs bin out build target doc docs res resources nbproject pom.xml")
	work := 0
	for _, it := range items {
		if slices.Contains(ofProject, strings.ToLower(it.name)) || !it.isDir && isProgram(it.name) {
			return false
		}
		if isWork(ctx, it) {
			work++
		}
	}
	return work > 1
}

// isWork tells a submission from a stray file.
func isWork(ctx context.Context, it item) bool {
	if strings.Contains(it.name, "/") {
		return false
	}
	return it.isDir || it.link || fromSite(it) || isProgram(it.name) || it.isArchive(ctx)
}

// isProgram takes a shell script among submissions to be the instructor's.
func isProgram(name string) bool { return archive.IsSource(name) && filepath.Ext(name) != ".sh" }
