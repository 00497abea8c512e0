package archive

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Path lists a folder, or a single file. It follows a link only at the path itself.
func Path(ctx context.Context, path string) ([]Entry, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return folder(ctx, path)
	case !info.Mode().IsRegular():
		return nil, Unreadable("%q is neither a file nor a folder", filepath.Base(path))
	}
	return []Entry{fileEntry(filepath.Base(path), path, info)}, nil
}

func fileEntry(name, path string, info fs.FileInfo) Entry {
	return Entry{
		Name: name, Size: info.Size(), Exec: info.Mode()&0o100 != 0, Modified: info.ModTime(),
		Open: func() (io.ReadCloser, error) { return os.Open(path) },
	}
}

func folder(ctx context.Context, dir string) ([]Entry, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil {
		return nil, err
	}
	var entries []Entry
	b := budget{limits: looseLimits()}
	err = filepath.WalkDir(dir, func(path string, d fs.DirEntry, err error) error {
		switch {
		case err != nil || path == dir:
			return err
		case d.IsDir() && Litter(d.Name()):
			return fs.SkipDir
		case d.IsDir() || Litter(d.Name()):
			return ctx.Err()
		}
		e, err := folderEntry(dir, path, d)
		if err != nil {
			return err
		}
		entries = append(entries, e)
		return b.spend(e.Size)
	})
	return entries, err
}

func folderEntry(dir, path string, d fs.DirEntry) (Entry, error) {
	relative, err := filepath.Rel(dir, path)
	if err != nil {
		return Entry{}, err
	}
	// Some archivers leave a Windows path as one name with backslashes in it.
	name, err := cleanName(filepath.ToSlash(relative))
	if err != nil {
		return Entry{Name: relative, Err: err}, nil
	}
	if d.Type()&fs.ModeSymlink != 0 {
		path, err = filepath.EvalSymlinks(path)
		if err != nil || !strings.HasPrefix(path, dir+string(filepath.Separator)) {
			return Entry{Name: name, Skip: "it is a link that leads out of the submission"}, nil
		}
	}
	info, err := os.Lstat(path)
	if err != nil {
		return Entry{}, err
	}
	if !info.Mode().IsRegular() {
		return Entry{Name: name, Skip: "it is not a plain file"}, nil
	}
	return fileEntry(name, path, info), nil
}
