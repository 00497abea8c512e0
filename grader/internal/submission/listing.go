package submission

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/trenta/trenta/grader/internal/archive"
)

// maxNesting and listingLimits are those of unpacking, so that listing costs no more than that did.
const maxNesting = 4

func listingLimits() archive.Limits { return archive.Limits{Files: 10_000, Bytes: 256 << 20} }

// A listing has the files of a submission as the student packed them. Unpacking
// drops a folder that wraps the work, which the rules for handing in must see.
type listing struct {
	files    []archive.Entry
	folder   string
	left     archive.Limits
	archives []*archive.Archive
}

func (l *listing) close() {
	for _, a := range l.archives {
		a.Close()
	}
}

// add lists entries, and what their archives hold. An archive beside sources is a backup or a library, and stays shut.
func (l *listing) add(ctx context.Context, entries []archive.Entry, nesting int) error {
	hasSources := slices.ContainsFunc(entries, func(e archive.Entry) bool { return archive.IsSource(e.Name) })
	for _, e := range entries {
		if e.Skip != "" || e.Err != nil {
			continue
		}
		l.files = append(l.files, e)
		packed := archive.Stem(e.Name) != e.Name || len(entries) == 1 && e.IsArchive()
		if hasSources || !packed || nesting == maxNesting {
			continue
		}
		inner, err := l.open(ctx, e)
		if err == nil {
			err = l.add(ctx, inner, nesting+1)
		}
		// Unpacking reports a bad archive.
		if err != nil && !archive.IsFault(err) {
			return err
		}
	}
	return nil
}

func (l *listing) open(ctx context.Context, e archive.Entry) ([]archive.Entry, error) {
	l.left.Bytes -= e.Size
	if l.left.Bytes < 0 || l.left.Files <= 0 {
		return nil, nil
	}
	f, err := os.CreateTemp(l.folder, "listed")
	if err != nil {
		return nil, err
	}
	if err := errors.Join(copyEntry(f, e, e.Size), f.Close()); err != nil {
		return nil, err
	}
	a, err := archive.Open(ctx, f.Name(), l.folder, l.left)
	if err != nil {
		return nil, err
	}
	l.archives = append(l.archives, a)
	var entries []archive.Entry
	for i := 0; i < a.Pages() && len(entries) < l.left.Files; i++ {
		page, err := a.Page(i)
		if err != nil {
			return nil, err
		}
		entries = append(entries, page.Entries...)
	}
	l.left.Files -= len(entries) + 1
	return entries, nil
}

// copyEntry copies the start of a file. An error is the submission's fault, unless it is the system's.
func copyEntry(w io.Writer, e archive.Entry, limit int64) error {
	r, err := e.Open()
	if err == nil {
		_, err = io.Copy(w, io.LimitReader(r, limit))
		_ = r.Close()
	}
	if _, system := errors.AsType[*fs.PathError](err); err == nil || system {
		return err
	}
	return archive.Unreadable("%q is damaged: %v", e.Name, err)
}
