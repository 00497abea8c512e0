package work

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/internal/archive"
)

// What is kept of one submission. A file that would pass a limit is only listed.
const (
	maxFiles         = 500
	maxTextBytes     = 4 << 20
	maxDocumentBytes = 64 << 20
)

// Keep stores a submission's files, unless they are there already. It unpacks them in a folder under temp.
// Nothing is kept of a submission that cannot be unpacked.
func (c Copy) Keep(ctx context.Context, digest string, entries []archive.Entry, temp string) error {
	if c.Holds(digest) {
		return nil
	}
	scratch, err := os.MkdirTemp(temp, "")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // temp goes in the end
	dir, _, err := archive.Unpack(ctx, entries, scratch)
	if archive.IsFault(err) {
		return c.remove()
	} else if err != nil {
		return err
	}
	contents, err := list(os.DirFS(dir))
	if err != nil {
		return err
	}
	contents.Digest = digest
	return c.store(contents, func(f File) ([]byte, error) {
		data, err := os.ReadFile(filepath.Join(dir, filepath.FromSlash(f.Name)))
		if f.Kind == Source || f.Kind == Text {
			data = []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(engine.DecodeText(data)))
		}
		return data, err
	})
}

// Take stores the files that another output folder has, if it has any.
func (c Copy) Take(from Copy) error {
	contents := from.Contents()
	if contents == nil || c.Holds(contents.Digest) {
		return nil
	}
	// A file that someone has deleted there is only listed here.
	for i, f := range contents.Files {
		if _, err := os.Stat(from.path(from.Link(f))); err != nil {
			contents.Files[i].Kind = Other
		}
	}
	return c.store(contents, from.Read)
}

// list sorts a submission's files. Sources come first, so that other files cannot crowd them out.
func list(work fs.FS) (*Contents, error) {
	var all []File
	err := fs.WalkDir(work, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && path.Ext(name) != ".class" {
			all = append(all, File{name, kindOf(name)})
		}
		return err
	})
	order := []Kind{Source, Document, Text, Image, Other}
	slices.SortStableFunc(all, func(a, b File) int { return slices.Index(order, a.Kind) - slices.Index(order, b.Kind) })
	contents := &Contents{Files: all[:min(len(all), maxFiles)], Unlisted: max(len(all)-maxFiles, 0)}
	text, documents := int64(maxTextBytes), int64(maxDocumentBytes)
	for i, f := range contents.Files {
		room := &documents
		if f.Kind == Source || f.Kind == Text {
			room = &text
		}
		if info, err := fs.Stat(work, f.Name); err == nil && info.Size() <= *room {
			*room -= info.Size()
		} else {
			contents.Files[i].Kind = Other
		}
	}
	return contents, err
}

func kindOf(name string) Kind {
	among := func(word, words string) bool { return slices.Contains(strings.Fields(words), strings.ToLower(word)) }
	switch ext := path.Ext(name); {
	case archive.IsSource(name) || among(ext, ".ino"):
		return Source
	case among(ext, ".txt .md .rst .tex .adoc .csv .html .htm .svg") || among(path.Base(name), "readme makefile"):
		return Text
	case among(ext, ".png .jpg .jpeg .gif .webp"):
		return Image
	case among(ext, ".pdf .doc .docx .odt .rtf .pptx .odp"):
		return Document
	}
	return Other
}

// store replaces what is kept.
func (c Copy) store(contents *Contents, read func(File) ([]byte, error)) error {
	if err := c.remove(); err != nil {
		return err
	}
	joined := map[string][]byte{}
	for _, f := range contents.Files {
		if f.Kind == Other {
			continue
		}
		data, err := read(f)
		if err == nil {
			err = write(c.path(c.Link(f)), data)
		}
		if err != nil {
			return fmt.Errorf("keeping a copy of %s: %w", f.Name, err)
		}
		if path := c.joinedPath(f); f.Kind == Source {
			joined[path] = append(append(joined[path], data...), '\n')
		}
	}
	for path, data := range joined {
		if err := write(path, data); err != nil {
			return err
		}
	}
	data, _ := json.Marshal(contents) // it holds only text and numbers
	return write(c.contentsPath(), data)
}

func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}
