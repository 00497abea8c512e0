package jdk

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/trenta/trenta/engine"
)

// Limits on what is read of one submission, each far above a course project.
const (
	maxEntries    = 200_000
	maxFileBytes  = 16 << 20
	maxTotalBytes = 128 << 20
)

// tooLarge says which limit a submission passed. It is the submission's fault.
type tooLarge string

func (e tooLarge) Error() string { return string(e) }

// file is a regular file of a submission.
type file struct {
	path string // relative, with slashes, in UTF-8
	disk string
	size int64
}

// folder is a submission's files without the litter, in lexical order.
type folder struct {
	java, classes, jars, others []file
	notes                       []string
	entries                     int
	bytesRead                   int64
}

// scan lists a submission. It follows no link, because one could lead to another student's work.
func scan(dir string) (*folder, error) {
	f := &folder{}
	return f, f.walk(dir, "")
}

func (f *folder) walk(dir, relative string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	f.entries += len(entries)
	if f.entries > maxEntries {
		return tooLarge(fmt.Sprintf("the submission holds more than %d files; hand in only the project", maxEntries))
	}
	for _, e := range entries {
		name := e.Name()
		found := file{path: path.Join(relative, engine.DecodeText([]byte(name))), disk: filepath.Join(dir, name)}
		extension := strings.ToLower(path.Ext(name))
		switch {
		case name[0] == '.' || name == "__MACOSX" || name == "node_modules":
		case e.IsDir():
			if err := f.walk(found.disk, found.path); os.IsPermission(err) {
				f.notes = append(f.notes, found.path+" was left out: there is no permission to read it")
			} else if err != nil {
				return err
			}
		case e.Type()&fs.ModeSymlink != 0 && (extension == ".java" || extension == ""):
			f.notes = append(f.notes, found.path+" was left out: it is a link")
		case e.Type().IsRegular():
			f.add(found, e, extension)
		}
	}
	return nil
}

func (f *folder) add(found file, e fs.DirEntry, extension string) {
	info, err := e.Info()
	if err != nil { // an editor removed it a moment ago
		return
	}
	found.size = info.Size()
	switch name := e.Name(); {
	case strings.HasPrefix(name, "module-info") || strings.HasPrefix(name, "package-info"):
	case extension == ".java":
		f.java = append(f.java, found)
	case extension == ".class":
		f.classes = append(f.classes, found)
	case extension == ".jar":
		f.jars = append(f.jars, found)
	case extension != ".zip":
		f.others = append(f.others, found)
	}
}

func (f *folder) read(from file) ([]byte, error) {
	if from.size > maxFileBytes {
		return nil, tooLarge(fmt.Sprintf("%s is larger than %d MiB; remove it or split it", from.path, maxFileBytes>>20))
	}
	f.bytesRead += from.size
	if f.bytesRead > maxTotalBytes {
		return nil, tooLarge(fmt.Sprintf("the submission's code is larger than %d MiB; hand in only the project",
			maxTotalBytes>>20))
	}
	return os.ReadFile(from.disk)
}

func (f *folder) sources(e Encoding) ([]*source, error) {
	var sources []*source
	for _, from := range f.java {
		data, err := f.read(from)
		if err != nil {
			return nil, err
		}
		s := parseSource(from.path, e.Decode(data))
		s.notUTF8 = !utf8.Valid(data) && !bytes.Contains(data, []byte{0}) // UTF-16 is read rightly
		sources = append(sources, s)
	}
	return sources, nil
}
