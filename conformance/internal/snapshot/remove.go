package snapshot

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

func compareName(e *entry, name string) int { return strings.Compare(e.name, name) }

// list opens a folder, and returns its names.
func list(parent *os.Root, name string) (*os.Root, []string, error) {
	in, err := parent.OpenRoot(name)
	if err != nil {
		return nil, nil, err
	}
	var names []string
	dir, err := in.Open(".")
	if err == nil {
		names, err = dir.Readdirnames(-1)
		err = errors.Join(err, dir.Close())
	}
	if err != nil {
		return nil, nil, errors.Join(err, in.Close())
	}
	return in, names, nil
}

// RemoveAll removes a folder as far as it can, whatever has been done to it.
func RemoveAll(dir string) {
	if parent, err := os.OpenRoot(filepath.Dir(dir)); err == nil {
		_ = remove(parent, filepath.Base(dir)) // nothing to be done about a failure
		_ = parent.Close()
	}
}

// remove is [os.Root.RemoveAll], also for folders that are closed, or nested deeper than files can be open.
// It moves each inner folder up beside the first, and so never goes down more than one level.
func remove(in *os.Root, name string) error {
	for pending := []string{name}; len(pending) > 0; pending = pending[1:] {
		name := pending[0]
		err := in.Remove(name)
		if err == nil || errors.Is(err, fs.ErrNotExist) {
			continue
		}
		inner, err := flatten(in, name)
		if err = errors.Join(err, in.Remove(name)); err != nil {
			return err
		}
		pending = append(pending, inner...)
	}
	return nil
}

// flatten empties a folder, and returns the new names of the folders that it has moved out of it.
func flatten(parent *os.Root, name string) (moved []string, err error) {
	_ = parent.Chmod(name, 0o700) // listing it tells whether that mattered
	in, names, err := list(parent, name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = in.Close() }() // it holds no data
	for _, inner := range names {
		if in.Remove(inner) == nil {
			continue
		}
		_ = in.Chmod(inner, 0o700) // as above
		to := ".removed-" + rand.Text()
		if err := parent.Rename(name+"/"+inner, to); err != nil {
			return nil, err
		}
		moved = append(moved, to)
	}
	return moved, nil
}
