package target

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// ReadFolder returns the texts of the files under a folder, but for hidden ones. The folder need not exist, and files may be nil.
func ReadFolder(files fs.FS, folder string) (map[string]string, error) {
	texts := map[string]string{}
	if files == nil {
		return texts, nil
	}
	if _, err := fs.Stat(files, folder); err != nil {
		return texts, nil
	}
	err := fs.WalkDir(files, folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		data, err := fs.ReadFile(files, name)
		texts[strings.TrimPrefix(name, folder+"/")] = string(data)
		return err
	})
	return texts, err
}

// WriteFolder writes texts into a folder, by their paths with forward slashes.
func WriteFolder(dir string, files map[string]string) error {
	for name, text := range files {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(text), 0o666)); err != nil {
			return err
		}
	}
	return nil
}

// Folder returns a folder of embedded files.
func Folder(files fs.FS, name string) fs.FS {
	folder, _ := fs.Sub(files, name) // the name is a valid constant
	return folder
}
