package class

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"path"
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
	path   string
	onDisk bool
	link   bool
	// entries and folders are what a packed item holds. A file holds itself.
	entries []archive.Entry
	folders []string
}

// list returns the item's files, named from within it.
func (it item) list(ctx context.Context) ([]archive.Entry, error) {
	switch {
	case it.link:
		return nil, archive.Unreadable("%q is a link, which may lead to another's work; put the files themselves in the class's folder", it.name)
	case it.onDisk:
		return archive.Path(ctx, it.path)
	}
	return slices.Clone(it.entries), nil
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
	return err == nil && entries[0].IsArchive()
}

// children returns a folder's items, in the order of their names.
func (it item) children() ([]item, error) {
	if !it.onDisk {
		return it.packedChildren(), nil
	}
	entries, err := os.ReadDir(it.path)
	var items []item
	for _, e := range entries {
		items = append(items, item{
			name: archive.DecodeName(e.Name()), isDir: e.IsDir(), link: e.Type()&fs.ModeSymlink != 0,
			path: filepath.Join(it.path, e.Name()), onDisk: true,
		})
	}
	return items, err
}

func (it item) packedChildren() []item {
	byName := map[string]*item{}
	child := func(name string) *item {
		if byName[name] == nil {
			byName[name] = &item{name: name, path: path.Join(it.path, name)}
		}
		return byName[name]
	}
	for _, e := range it.entries {
		top, rest, within := strings.Cut(e.Name, "/")
		if top == "" || top == ".." || within && len(top) == 2 && top[1] == ':' {
			// It leads out of the class, and is nobody's.
			top, within = e.Name, false
		}
		c := child(top)
		if within {
			c.isDir, e.Name = true, rest
		}
		c.entries = append(c.entries, e)
	}
	for _, folder := range it.folders {
		top, rest, within := strings.Cut(folder, "/")
		c := child(top)
		c.isDir = true
		if within {
			c.folders = append(c.folders, rest)
		}
	}
	var items []item
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		items = append(items, *byName[name])
	}
	return items
}

// holds reports whether a path is the item, or lies within it.
func (it item) holds(path string) (is, within bool) {
	if !it.onDisk || !it.isDir {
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
