package grader

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/archive"
	"github.com/trenta/trenta/grader/internal/scratch"
)

// A Submission is a private copy of a student's work, with its archives
// unpacked. It holds no links.
type Submission struct {
	Dir  string
	name string
	// warnings name the files that were left out.
	warnings []string
	scratch  *scratch.Dir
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
	s := &Submission{name: submissionName(path)}
	if s.scratch, err = scratch.New(); err != nil {
		return nil, err
	}
	if s.Dir, s.warnings, err = archive.Unpack(ctx, entries, s.scratch.Path); err != nil {
		s.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

// Close removes the copy.
func (s *Submission) Close() { s.scratch.Remove() }

// Grade marks a folder, a source file or an archive. An archive that is unsafe
// or passes the limits gives a refused result; a path with nothing that can be
// read as a submission gives an error.
func (g *Grader) Grade(ctx context.Context, path string) (*Result, error) {
	s, err := Open(ctx, path)
	if fault, ok := errors.AsType[*archive.Fault](err); ok && fault.Unsafe {
		return g.refused(submissionName(path), fault.Reason), nil
	}
	if err != nil {
		return nil, err
	}
	defer s.Close()
	r, err := g.gradeFolder(ctx, s.name, s.Dir)
	if errors.Is(err, conformance.ErrNoSources) {
		return nil, fmt.Errorf("%s: %w", path, withWarnings(err, s.warnings))
	} else if err != nil {
		return nil, err
	}
	r.Warnings = slices.Concat(s.warnings, r.Warnings)
	return r, nil
}

// ungradable reports whether an error is about what was handed in, and not the kit or the machine.
func ungradable(err error) bool {
	return archive.IsFault(err) || errors.Is(err, conformance.ErrNoSources)
}

// withWarnings adds the files that were left out, which may be why nothing was found.
func withWarnings(err error, warnings []string) error {
	if len(warnings) == 0 {
		return err
	}
	return fmt.Errorf("%w (%s)", err, strings.Join(warnings, "; "))
}

func submissionName(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		path = abs
	}
	return archive.Stem(archive.DecodeName(filepath.Base(path)))
}
