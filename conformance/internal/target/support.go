package target

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Overlay copies support files, which may be nil, into a private copy of a submission. They replace whatever has their names.
func Overlay(dir string, support fs.FS) error {
	if support == nil {
		return nil
	}
	err := fs.WalkDir(support, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		file := filepath.Join(dir, filepath.FromSlash(name))
		info, err := os.Lstat(file)
		if errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() && entry.IsDir() {
			return nil
		}
		return os.RemoveAll(file)
	})
	if err != nil {
		return err
	}
	return os.CopyFS(dir, support)
}
