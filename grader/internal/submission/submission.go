// Package submission unpacks a student's work, and grades it into a result.
package submission

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/archive"
	"github.com/trenta/trenta/grader/internal/scratch"
)

// A Submission is a private copy of a student's work, with its archives
// unpacked. It holds no links.
type Submission struct {
	Dir string
	// Warnings name the files that were left out.
	Warnings []string
	name     string
	// entries are the files as they were handed in, and folder is where they were unpacked.
	entries []archive.Entry
	folder  string
	scratch *scratch.Dir
}

// Open copies a folder, a source file or an archive. The copy must be closed.
func Open(ctx context.Context, path string) (*Submission, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no file or folder %q; give the folder or archive that holds the sources", path)
	}
	entries, err := archive.Path(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	temp, err := scratch.New()
	if err != nil {
		return nil, err
	}
	s, err := unpack(ctx, Name(path), entries, temp.Path)
	if err != nil {
		temp.Remove()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	s.scratch = temp
	return s, nil
}

func unpack(ctx context.Context, name string, entries []archive.Entry, folder string) (*Submission, error) {
	dir, warnings, err := archive.Unpack(ctx, entries, folder)
	return &Submission{Dir: dir, Warnings: warnings, name: name, entries: entries, folder: folder}, err
}

// Close removes the copy.
func (s *Submission) Close() { s.scratch.Remove() }

// Ungradable reports whether an error is about what was handed in, and not trenta or the machine.
func Ungradable(err error) bool {
	return archive.IsFault(err) || errors.Is(err, conformance.ErrNoSources)
}

// withWarnings adds the files that were left out, which may be why nothing was found.
func withWarnings(err error, warnings []string) error {
	if len(warnings) == 0 {
		return err
	}
	return fmt.Errorf("%w (%s)", err, strings.Join(warnings, "; "))
}

// Name is what a submission at a path is called.
func Name(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		path = abs
	}
	return archive.Stem(archive.DecodeName(filepath.Base(path)))
}
