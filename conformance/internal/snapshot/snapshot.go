// Package snapshot puts a folder back as it was, whatever a submission has done to it.
// That needs nothing of the system, and costs one look at each file if nothing has changed.
package snapshot

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"
)

// A Folder is a folder with a copy of what it held. It is not safe for concurrent use.
type Folder struct {
	dir string
	top *entry // nil until the copy has been made
	// store holds the contents of all files, out of the submission's reach.
	store *os.File
	size  int64
	// changes counts what the present Restore has removed or replaced.
	changes int
}

// An entry is a file, folder or link as it should be.
type entry struct {
	name     string
	mode     fs.FileMode
	modified time.Time
	// stamp is as it was when the entry was last known to be right.
	stamp          stamp
	offset, length int64
	target         string
	children       []*entry // sorted by name
}

// A stamp changes with a file's content and attributes.
type stamp struct {
	mode                    fs.FileMode
	size, modified, changed int64
}

func stampOf(info fs.FileInfo) stamp {
	return stamp{info.Mode(), info.Size(), info.ModTime().UnixNano(), changeTime(info)}
}

// coarse is the longest step of a file system's clock.
const coarse = 2 * time.Second

// untouched reports whether the stamps show that nothing has changed. Where they
// have no time of change, a folder's cannot be relied on to show a new file.
func (e *entry) untouched(path string) bool {
	info, err := os.Lstat(path)
	if err != nil || stampOf(info) != e.stamp || e.stamp.changed == 0 {
		return false
	}
	for _, child := range e.children {
		if !child.untouched(path + string(filepath.Separator) + child.name) {
			return false
		}
	}
	return true
}

// Of returns the snapshot of a folder, which has yet to be taken. It must be closed.
func Of(dir string) *Folder { return &Folder{dir: filepath.Clean(dir)} }

// Take takes the snapshot, unless that has been done.
func (f *Folder) Take() (err error) {
	if f.top != nil {
		return nil
	}
	if f.top, err = f.saveEntry(f.dir); err != nil {
		return fmt.Errorf("keeping a copy of the submission's folder: %w", err)
	}
	return nil
}

// Restore puts the folder back, if the snapshot has been taken, and reports whether
// that has removed or replaced anything. It follows no link out of the folder.
func (f *Folder) Restore() (changed bool, err error) {
	if f.top == nil || f.top.untouched(f.dir) {
		return false, nil
	}
	f.changes = 0
	if err := f.restore(); err != nil {
		return true, fmt.Errorf("putting the submission's folder back: %w", err)
	}
	return f.changes > 0, nil
}

// Close removes the copy.
func (f *Folder) Close() {
	if f.store != nil {
		_ = f.store.Close() // it is not read again
		_ = os.Remove(f.store.Name())
	}
}

func (f *Folder) saveEntry(path string) (*entry, error) {
	info, err := os.Lstat(path)
	if err == nil && !hasAccess(info) { // a build may have left it so
		_ = os.Chmod(path, info.Mode()|access(info))
		info, err = os.Lstat(path)
	}
	if err == nil && info.IsDir() && time.Since(info.ModTime()) < coarse {
		_ = os.Chtimes(path, time.Time{}, info.ModTime().Add(-coarse)) // so that even a change at once shows
		info, err = os.Lstat(path)
	}
	if err != nil {
		return nil, err
	}
	e := &entry{name: info.Name(), mode: info.Mode(), modified: info.ModTime(), stamp: stampOf(info), offset: f.size}
	switch info.Mode().Type() {
	case fs.ModeDir:
		err = f.saveChildren(e, path)
	case fs.ModeSymlink:
		e.target, err = os.Readlink(path)
	case 0:
		if info.Size() > 0 {
			e.length, err = f.saveContent(path)
		}
	}
	if err != nil {
		return nil, err
	}
	return e, nil
}

func (f *Folder) saveChildren(e *entry, path string) error {
	found, err := os.ReadDir(path)
	for i := 0; i < len(found) && err == nil; i++ {
		var child *entry
		child, err = f.saveEntry(filepath.Join(path, found[i].Name()))
		e.children = append(e.children, child)
	}
	return err
}

// saveContent adds a file to the store, and returns its length.
func (f *Folder) saveContent(path string) (length int64, err error) {
	if f.store == nil {
		if f.store, err = os.CreateTemp("", "trenta-snapshot-"); err != nil {
			return 0, err
		}
		if runtime.GOOS != "windows" {
			_ = os.Remove(f.store.Name()) // so that it goes even if trenta is killed; Close tries again
		}
	}
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer func() { _ = file.Close() }() // it was only read
	length, err = io.Copy(f.store, file)
	f.size += length
	return length, err
}

// access returns the permissions that the owner needs to save and restore something.
func access(info fs.FileInfo) fs.FileMode {
	if info.IsDir() {
		return 0o700
	}
	return 0o400
}

func hasAccess(info fs.FileInfo) bool { return info.Mode()&access(info) == access(info) }
