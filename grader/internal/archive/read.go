package archive

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// pageSize is the maximum number of entries on a page.
const pageSize = 64

// An Archive is an open ZIP or tar file. It is listed a page at a time, so that
// a ZIP of any size takes little memory. It is safe for concurrent use.
type Archive struct {
	name  string
	file  *os.File
	pages []func() (Page, error)
}

// A Page is a part of an archive's list.
type Page struct {
	Entries []Entry
	// Folders are those that have an entry of their own, and so may be empty.
	Folders []string
}

// Pages returns the number of pages.
func (a *Archive) Pages() int { return len(a.pages) }

// Page returns a page, counted from 0. The caller must not change it.
func (a *Archive) Page(i int) (Page, error) {
	p, err := a.pages[i]()
	if err != nil {
		return Page{}, readError(a.name, err)
	}
	return p, nil
}

// entries lists all the pages of one submission's archive.
func (a *Archive) entries(ctx context.Context) ([]Entry, error) {
	var all []Entry
	for i := range a.Pages() {
		page, err := a.Page(i)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		all = append(all, page.Entries...)
		if len(all) > looseLimits().Files {
			return nil, tooManyFiles(packedLimits())
		}
	}
	return withoutEnvironments(all), nil
}

// Close releases the file.
func (a *Archive) Close() { _ = a.file.Close() }

// Open lists an archive, without its litter. A tar file has no index, so its
// content is first copied into the folder scratch, within the limits.
func Open(ctx context.Context, file, scratch string, limits Limits) (*Archive, error) {
	name := filepath.Base(file)
	format, err := formatOf(file)
	switch {
	case err != nil:
		return nil, err
	case format == "":
		return nil, Unreadable("%q is not a ZIP or tar archive; download or make it again", name)
	case format != zipFormat && format != tarFormat && format != gzipFormat && format != bzip2Format:
		return nil, Unreadable("%q is a %s archive, which trenta cannot open; unpack it, or make a ZIP instead", name, format)
	}
	f, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	a := &Archive{name: name, file: f}
	if format == zipFormat {
		err = a.listZip()
	} else {
		defer func() { _ = f.Close() }()
		a.file, err = os.CreateTemp(scratch, "tar")
		if err != nil {
			return nil, err
		}
		err = a.listTar(ctx, f, format, limits)
	}
	if err != nil {
		a.Close()
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		return nil, readError(name, err)
	}
	return a, nil
}

// add lists an entry under its cleaned name.
func (p *Page) add(e Entry, mode fs.FileMode) {
	isDir := mode.IsDir() || strings.HasSuffix(e.Name, "/") || strings.HasSuffix(e.Name, `\`)
	if e.Name == "/" {
		return // Dropbox gives the top folder an entry.
	}
	name, err := cleanName(e.Name)
	e.Name, e.Exec, e.packed = name, mode&0o100 != 0, true
	switch {
	case err != nil:
		e.Err = err
	case Litter(name) || name == ".":
		return
	case mode&fs.ModeSymlink != 0:
		e.Err = unsafe("%q is a link; hand in the file itself", name)
	case isDir:
		p.Folders = append(p.Folders, name)
		return
	case !mode.IsRegular():
		e.Err = unsafe("%q is a device or a pipe, not a file", name)
	}
	p.Entries = append(p.Entries, e)
}
