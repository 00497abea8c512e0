// Package bundle packages assignments: copies that stand alone, and what course sites run.
package bundle

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/trenta/trenta/conformance/internal/assignment"
)

// A Bundle is a set of files that can be saved as a folder or a ZIP. The same input gives the same bytes.
type Bundle struct {
	// Notes say what was left out.
	Notes []string
	files map[string]bundled
	// owns are the paths that it replaces wholly in a folder, beside its files.
	owns []string
	// sources are the folders that it was made from.
	sources []string
	zipOnly bool
}

type bundled struct {
	data       []byte
	executable bool
}

func (f bundled) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

func (b *Bundle) add(name string, data []byte) { b.put(name, bundled{data: data}) }

func (b *Bundle) put(name string, f bundled) {
	if b.files == nil {
		b.files = map[string]bundled{}
	}
	b.files[name] = f
}

// addFolder adds the files of a folder whose names end in a suffix.
func (b *Bundle) addFolder(to string, files fs.FS, from, suffix string) error {
	files, err := fs.Sub(files, path.Clean(from))
	if err != nil {
		return err
	}
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == ".git" || entry.Name() == "__pycache__"):
			return fs.SkipDir
		case entry.IsDir() || !strings.HasSuffix(name, suffix):
			return nil
		}
		data, err := fs.ReadFile(files, name)
		info, _ := fs.Stat(files, name) // reading has the error
		b.put(path.Join(to, name), bundled{data, err == nil && (info.Mode()&0o100 != 0 || bytes.HasPrefix(data, []byte("#!")))})
		return err
	})
}

func (b *Bundle) names() []string { return slices.Sorted(maps.Keys(b.files)) }

// Save writes a ZIP if the path ends in .zip or the site takes nothing else, and
// otherwise a folder. Unless force is set it replaces nothing; with it, only what a bundle of this kind holds.
func (b *Bundle) Save(out string, force bool) error {
	if !b.zipOnly && !strings.EqualFold(filepath.Ext(out), ".zip") {
		return b.saveFolder(out, force)
	}
	if info, err := os.Stat(out); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a file, and this bundle is a ZIP; name a file, such as %s", out, filepath.Join(out, "autograder.zip"))
	} else if err == nil && !force {
		return fmt.Errorf("%s exists; add --force to replace it", out)
	}
	data, err := b.zipped()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(out), 0o777); err != nil {
		return err
	}
	stage, err := os.MkdirTemp(filepath.Dir(out), ".trenta-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(stage) }() // nothing to be done about a failure
	if err := os.WriteFile(filepath.Join(stage, "new"), data, 0o666); err != nil {
		return err
	}
	return os.Rename(filepath.Join(stage, "new"), out)
}

func (b *Bundle) zipped() ([]byte, error) {
	var data bytes.Buffer
	z := zip.NewWriter(&data)
	for _, name := range b.names() {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(b.files[name].mode())
		w, err := z.CreateHeader(header)
		if err == nil {
			_, err = w.Write(b.files[name].data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := z.Close()
	return data.Bytes(), err
}

func (b *Bundle) saveFolder(out string, force bool) error {
	if err := b.validateFolder(out); err != nil {
		return err
	}
	roots := slices.Clone(b.owns)
	for _, name := range b.names() {
		if !slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(name+"/", root+"/") }) {
			roots = append(roots, name)
		}
	}
	for _, root := range roots {
		if _, err := os.Lstat(filepath.Join(out, root)); err == nil && !force {
			return fmt.Errorf("%s exists; add --force to replace it", filepath.Join(out, root))
		}
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	stage, err := os.MkdirTemp(out, ".trenta-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(stage) }() // nothing to be done about a failure
	if err := b.unpack(stage); err != nil {
		return err
	}
	for _, root := range roots {
		from, to := filepath.Join(stage, root), filepath.Join(out, root)
		if err := os.RemoveAll(to); err != nil {
			return err
		}
		if _, err := os.Lstat(from); err != nil {
			continue
		}
		if err := errors.Join(os.MkdirAll(filepath.Dir(to), 0o777), os.Rename(from, to)); err != nil {
			return err
		}
	}
	return nil
}

// validateFolder refuses a folder in which the bundle would harm an instructor's own assignment.
func (b *Bundle) validateFolder(out string) error {
	abs, err := filepath.Abs(out)
	if err != nil {
		return err
	}
	for _, source := range b.sources {
		if isWithin(abs, source) {
			return fmt.Errorf("%s is in the assignment's own folder, where its suites would count twice; choose a folder outside it, or a .zip", out)
		}
		if slices.ContainsFunc(b.owns, func(root string) bool { return isWithin(source, filepath.Join(abs, root)) }) {
			return fmt.Errorf("writing into %s would replace the assignment itself; choose another folder", out)
		}
	}
	for _, dir := range []string{out, filepath.Join(out, assignmentFolder)} {
		if data, err := os.ReadFile(filepath.Join(dir, assignment.ManifestFile)); err == nil && !bytes.HasPrefix(data, []byte(packagedMark)) {
			return fmt.Errorf("%s holds an assignment that trenta package did not write; choose another folder", dir)
		}
	}
	return nil
}

// isWithin reports whether an absolute path is a folder or lies in it, by whatever links.
func isWithin(file, dir string) bool {
	folder, err := os.Stat(dir)
	for last := ""; err == nil && file != last; file, last = filepath.Dir(file), file {
		if real, err := filepath.EvalSymlinks(file); err == nil {
			file = real
		}
		if info, err := os.Stat(file); err == nil && os.SameFile(info, folder) {
			return true
		}
	}
	return false
}

func (b *Bundle) unpack(dir string) error {
	for name, f := range b.files {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, f.data, f.mode())); err != nil {
			return err
		}
	}
	return nil
}
