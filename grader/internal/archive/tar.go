package archive

import (
	"archive/tar"
	"bufio"
	"compress/bzip2"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"io/fs"
)

// listTar copies the content of a tar file into a.file, and keeps its pages in memory.
func (a *Archive) listTar(ctx context.Context, f io.Reader, format string, limits Limits) (err error) {
	var r io.Reader = bufio.NewReader(f)
	switch format {
	case gzipFormat:
		r, err = gzip.NewReader(r)
		if err != nil {
			return err
		}
	case bzip2Format:
		r = bzip2.NewReader(r)
	}
	b, litter := budget{limits: limits}, budget{limits: litterLimits()}
	// Headers can be a bomb too, so the stream is bounded as well as the files.
	r = io.LimitReader(r, limits.Bytes+litter.limits.Bytes+int64(limits.Files)*4096)
	var page *Page
	for t := tar.NewReader(r); ctx.Err() == nil; {
		h, err := t.Next()
		if errors.Is(err, io.EOF) {
			// The compressor's checksum comes last.
			_, err = io.Copy(io.Discard, r)
			return err
		}
		if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			return err
		}
		if h.Typeflag == tar.TypeXGlobalHeader {
			continue
		}
		if Litter(h.Name) {
			if err := litter.spend(h.Size); err != nil {
				return err
			}
			continue
		}
		start := b.spent.Bytes
		if err := b.spend(h.Size); err != nil {
			return err
		}
		size, err := io.Copy(io.NewOffsetWriter(a.file, start), t)
		if err != nil {
			return err
		}
		mode := h.FileInfo().Mode()
		if h.Typeflag == tar.TypeLink {
			mode = fs.ModeSymlink
		}
		if (b.spent.Files-1)%pageSize == 0 {
			next := &Page{}
			page, a.pages = next, append(a.pages, func() (Page, error) { return *next, nil })
		}
		page.add(Entry{Name: h.Name, Size: size, Modified: h.ModTime, Open: func() (io.ReadCloser, error) {
			return io.NopCloser(io.NewSectionReader(a.file, start, size)), nil
		}}, mode)
	}
	return ctx.Err()
}
