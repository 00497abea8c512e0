package class

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/grader/internal/archive"
)

// An item is a file or a folder in a class, on disk or in the class's archive.
type item struct {
	name  string
	isDir bool
	// path is on disk, or else within the archive.
	path string
	link bool
	// packed is the class's archive, and pages are those of it that list the item.
	packed *archive.Archive
	pages  []int
}

func (it item) onDisk() bool { return it.packed == nil }

// list returns the item's files, named from within it.
func (it item) list(ctx context.Context) ([]archive.Entry, error) {
	switch {
	case it.link:
		return nil, archive.Unreadable("%q is a link, which may lead to another's work; put the files themselves in the class's folder", it.name)
	case it.onDisk():
		return archive.Path(ctx, it.path)
	}
	var entries []archive.Entry
	err := it.walk(func(_ int, e archive.Entry) { entries = append(entries, e) }, func(int, string) {})
	return entries, err
}

// isArchive reports whether the item is a ZIP or the like.
func (it item) isArchive(ctx context.Context) bool {
	if it.isDir {
		return false
	}
	if archive.Stem(it.name) != it.name {
		return true
	}
	entries, err := it.list(ctx)
	return err == nil && len(entries) > 0 && entries[0].IsArchive()
}

// children returns a folder's items, in the order of their names.
func (it item) children() ([]item, error) {
	if !it.onDisk() {
		return it.packedChildren()
	}
	entries, err := os.ReadDir(it.path)
	var items []item
	for _, e := range entries {
		items = append(items, item{
			name: archive.DecodeName(e.Name()), isDir: e.IsDir(), link: e.Type()&fs.ModeSymlink != 0,
			path: filepath.Join(it.path, e.Name()),
		})
	}
	return items, err
}

// walk visits what a packed item holds, named from within it. A file holds itself.
func (it item) walk(file func(page int, e archive.Entry), folder func(page int, name string)) error {
	prefix := it.pathOf("")
	for _, i := range it.pages {
		page, err := it.packed.Page(i)
		if err != nil {
			return err
		}
		for _, e := range page.Entries {
			if rest, within := strings.CutPrefix(e.Name, prefix); within {
				e.Name = rest
				file(i, e)
			} else if e.Name == it.path {
				e.Name = it.name
				file(i, e)
			}
		}
		for _, name := range page.Folders {
			if rest, within := strings.CutPrefix(name, prefix); within {
				folder(i, rest)
			}
		}
	}
	return nil
}

// pathOf returns the path of what a packed item holds under a name.
func (it item) pathOf(name string) string {
	if it.path == "" {
		return name
	}
	return it.path + "/" + name
}

func (it item) packedChildren() ([]item, error) {
	var items []item
	place := map[string]int{}
	add := func(page int, name string, isDir bool) {
		if _, ok := place[name]; !ok {
			name = strings.Clone(name)
			place[name], items = len(items), append(items, item{name: name, path: it.pathOf(name), packed: it.packed})
		}
		c := &items[place[name]]
		c.isDir = c.isDir || isDir
		if len(c.pages) == 0 || c.pages[len(c.pages)-1] != page {
			c.pages = append(c.pages, page)
		}
	}
	err := it.walk(func(page int, e archive.Entry) {
		top, _, within := strings.Cut(e.Name, "/")
		if top == "" || top == ".." || within && len(top) == 2 && top[1] == ':' {
			// It leads out of the class, and is nobody's.
			top, within = e.Name, false
		}
		add(page, top, within)
	}, func(page int, name string) {
		top, _, _ := strings.Cut(name, "/")
		add(page, top, true)
	})
	slices.SortFunc(items, func(a, b item) int { return strings.Compare(a.name, b.name) })
	return items, err
}

// holds reports whether a path is the item, or lies within it.
func (it item) holds(path string) (is, within bool) {
	if !it.onDisk() || !it.isDir {
		return false, false
	}
	return Within(path, it.path)
}

// Within reports whether a path is a given folder, or lies in it, whatever links lead to either.
func Within(path, folder string) (is, within bool) {
	want, err := os.Stat(folder)
	if err != nil {
		return false, false
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	path, _ = filepath.Abs(path)
	for p := path; ; p = filepath.Dir(p) {
		if info, err := os.Stat(p); err == nil && os.SameFile(info, want) {
			return p == path, true
		}
		if p == filepath.Dir(p) {
			return false, false
		}
	}
}
