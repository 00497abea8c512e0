package snapshot

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

func (f *Folder) restore() error {
	parent, err := os.OpenRoot(filepath.Dir(f.dir))
	if err != nil {
		return err
	}
	defer func() { _ = parent.Close() }() // it holds no data
	return f.restoreEntry(parent, f.top)
}

// restoreEntry works through a root for each folder, so that no link leads it astray.
func (f *Folder) restoreEntry(in *os.Root, e *entry) error {
	info, err := in.Lstat(e.name)
	same := err == nil && stampOf(info) == e.stamp
	switch {
	case same:
	case err == nil && info.IsDir() && e.mode.IsDir():
		err = in.Chmod(e.name, e.mode)
	default:
		f.changes++
		if err = remove(in, e.name); err == nil {
			err = f.create(in, e)
		}
	}
	before := f.changes
	if err == nil && e.mode.IsDir() {
		err = f.restoreChildren(in, e)
	}
	if err != nil || same && f.changes == before {
		return err
	}
	if e.mode.IsDir() || e.mode.IsRegular() {
		_ = in.Chtimes(e.name, e.modified, e.modified) // Windows refuses while it is in use
	}
	if info, err := in.Lstat(e.name); err == nil {
		e.stamp = stampOf(info)
	}
	return nil
}

func (f *Folder) restoreChildren(parent *os.Root, e *entry) error {
	in, names, err := list(parent, e.name)
	if err != nil {
		return err
	}
	defer func() { _ = in.Close() }() // it holds no data
	for _, name := range names {
		if _, own := slices.BinarySearchFunc(e.children, name, compareName); !own {
			f.changes++
			err = errors.Join(err, remove(in, name))
		}
	}
	for i := 0; i < len(e.children) && err == nil; i++ {
		err = f.restoreEntry(in, e.children[i])
	}
	return err
}

// create makes an entry anew, without its children. A pipe or a socket stays away.
func (f *Folder) create(in *os.Root, e *entry) (err error) {
	switch e.mode.Type() {
	case fs.ModeSymlink:
		return in.Symlink(e.target, e.name)
	case fs.ModeDir:
		err = in.Mkdir(e.name, 0o700)
	case 0:
		var file *os.File
		if file, err = in.OpenFile(e.name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600); err == nil {
			_, err = io.Copy(file, io.NewSectionReader(f.store, e.offset, e.length))
			err = errors.Join(err, file.Close())
		}
	default:
		return nil
	}
	if err != nil {
		return err
	}
	return in.Chmod(e.name, e.mode)
}
