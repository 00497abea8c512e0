package assignment

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/manifest"
)

// SupportOwner returns the folder that names the support files.
func (a *Assignment) SupportOwner() Layer {
	return a.LayerWith(func(m *manifest.Manifest) bool { return m.Kind().Support != "" })
}

// Support returns the instructor's files, which are laid over a submission and win. It returns nil if there are none.
func (a *Assignment) Support() (fs.FS, error) {
	kind := a.Manifest.Kind()
	if kind.Support == "" {
		return nil, nil
	}
	files, folder := a.SupportOwner().Files, path.Clean(strings.ReplaceAll(kind.Support, `\`, "/"))
	if info, err := fs.Stat(files, folder); err != nil || !info.IsDir() {
		return nil, a.Manifest.Fault(kind.Table+"/support", "there is no folder %s in the assignment", kind.Support)
	}
	return fs.Sub(files, folder)
}

// A Jar is a Java library that an assignment supplies.
type Jar struct {
	// Path is where it is in the assignment's folder, with slashes.
	Path string
	Data []byte
	// Packages are those of its classes, with dots.
	Packages []string
}

// Jars reads the assignment's libraries, in the order of the class path. A folder stands for the jars in it.
func (a *Assignment) Jars() (jars []Jar, err error) {
	if len(a.Manifest.Java.Jars) == 0 {
		return nil, nil
	}
	files := a.LayerWith(func(m *manifest.Manifest) bool { return len(m.Java.Jars) > 0 }).Files
	for _, written := range a.Manifest.Java.Jars {
		names := jarsAt(files, path.Clean(strings.ReplaceAll(written, `\`, "/")))
		if len(names) == 0 {
			return nil, a.Manifest.Fault("java/jars", "there is no jar at %s; put it in the assignment's folder, and give its path from there", written)
		}
		for _, name := range names {
			jar, err := readJar(files, name)
			if err != nil {
				return nil, a.Manifest.Fault("java/jars", "%s cannot be read as a jar: %v", name, err)
			}
			jars = append(jars, jar)
		}
	}
	return jars, nil
}

// jarsAt lists the jars that a path, a pattern or a folder stands for.
func jarsAt(files fs.FS, pattern string) []string {
	if info, err := fs.Stat(files, pattern); err == nil && info.IsDir() {
		pattern = path.Join(pattern, "*")
	} else if err == nil {
		return []string{pattern}
	}
	names, _ := fs.Glob(files, pattern) // a malformed pattern matches nothing
	return slices.DeleteFunc(names, func(name string) bool {
		return !strings.EqualFold(path.Ext(name), ".jar") || strings.HasPrefix(path.Base(name), ".") // macOS leaves ._NAME.jar
	})
}

func readJar(files fs.FS, name string) (Jar, error) {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return Jar{}, err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return Jar{}, err
	}
	packages := map[string]bool{}
	for _, entry := range archive.File {
		if dir := path.Dir(entry.Name); path.Ext(entry.Name) == ".class" && dir != "." {
			packages[strings.ReplaceAll(dir, "/", ".")] = true
		}
	}
	return Jar{Path: name, Data: data, Packages: slices.Sorted(maps.Keys(packages))}, nil
}
