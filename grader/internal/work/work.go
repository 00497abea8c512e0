// Package work keeps the copies of each submission's sources and documents in an output folder.
// Under staff, with NAME as [files.Name] gives it:
//
//	sources/NAME/...    its sources in UTF-8, a folder for each submission, as JPlag reads them
//	joined/NAME.EXT     its sources of each kind in one file, as Dolos reads them
//	documents/NAME/...  its documents
//	contents/NAME.json  the list of those, which is written last
package work

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/grader/internal/files"
)

// Staff is the folder, within an output folder, that is not for students.
const Staff = "staff"

// A Kind tells how a file may be shown.
type Kind string

// The kinds of file. None is stored under a name at which a browser would run it.
const (
	Source Kind = "source"
	// Text is stored with ".txt" added, so that HTML stays text.
	Text     Kind = "text"
	Image    Kind = "image"
	Document Kind = "document"
	// Other is listed, and not stored.
	Other Kind = "other"
)

// Contents lists what is kept of a submission.
type Contents struct {
	// Digest identifies the submission that the files are from.
	Digest string `json:"digest"`
	Files  []File `json:"files"`
	// Unlisted counts the files beyond the limit.
	Unlisted int `json:"unlisted,omitempty"`
}

// A File is one of a submission's files.
type File struct {
	// Name is its path in the submission, with slashes.
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
}

// A Copy is the place of one submission's files.
type Copy struct{ staff, name string }

// In returns the place of a submission's files in an output folder.
func In(out, submission string) Copy { return Copy{filepath.Join(out, Staff), files.Name(submission)} }

// Link returns where a file is stored, with slashes, from the folder [Staff].
func (c Copy) Link(f File) string {
	switch f.Kind {
	case Source:
		return path.Join("sources", c.name, f.Name)
	case Text:
		return path.Join("documents", c.name, f.Name+".txt")
	}
	return path.Join("documents", c.name, f.Name)
}

func (c Copy) path(link string) string { return filepath.Join(c.staff, filepath.FromSlash(link)) }

func (c Copy) contentsPath() string { return c.path("contents/" + c.name + ".json") }

func (c Copy) joinedPath(f File) string {
	return c.path("joined/" + c.name + strings.ToLower(path.Ext(f.Name)))
}

// Contents returns the list of files, or nil if none are kept.
func (c Copy) Contents() *Contents {
	var contents Contents
	data, err := os.ReadFile(c.contentsPath())
	if err != nil || json.Unmarshal(data, &contents) != nil {
		return nil
	}
	contents.Files = slices.DeleteFunc(contents.Files, func(f File) bool { return !filepath.IsLocal(f.Name) })
	return &contents
}

// Holds reports whether the files are those of the submission with a digest.
func (c Copy) Holds(digest string) bool {
	contents := c.Contents()
	return contents != nil && contents.Digest == digest
}

// Read returns a stored file.
func (c Copy) Read(f File) ([]byte, error) { return os.ReadFile(c.path(c.Link(f))) }

// Find returns a file by its path in the submission. Its kind is Other if it is not kept.
func (c Copy) Find(name string) (Kind, []byte) {
	for _, f := range cmp.Or(c.Contents(), &Contents{}).Files {
		if f.Name != name {
			continue
		}
		if data, err := c.Read(f); err == nil {
			return f.Kind, data
		}
	}
	return Other, nil
}

func (c Copy) remove() error {
	paths := []string{c.contentsPath(), c.path("sources/" + c.name), c.path("documents/" + c.name)}
	if contents := c.Contents(); contents != nil {
		for _, f := range contents.Files {
			if f.Kind == Source {
				paths = append(paths, c.joinedPath(f))
			}
		}
	}
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		if err := os.RemoveAll(path); err != nil {
			return err
		}
	}
	return nil
}

// RemoveOthers removes the files of the submissions whose names, as [files.Name] gives them, are not current.
func RemoveOthers(out string, current map[string]bool) error {
	staff := filepath.Join(out, Staff)
	entries, err := os.ReadDir(filepath.Join(staff, "contents"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, e := range entries {
		if name, ok := strings.CutSuffix(e.Name(), ".json"); ok && strings.Trim(name, ".") != "" && !current[name] {
			err = errors.Join(err, Copy{staff, name}.remove())
		}
	}
	return err
}
