package archive

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"compress/bzip2"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// The formats, as a message names them.
const (
	zipFormat   = "ZIP"
	tarFormat   = "tar"
	gzipFormat  = "gzip"
	bzip2Format = "bzip2"
)

// formatOf recognises an archive by its content. It is empty for any other file.
func formatOf(file string) (string, error) {
	f, err := os.Open(file)
	if err != nil {
		return "", err
	}
	defer func() { _ = f.Close() }()
	return sniff(f)
}

// IsArchive reports whether an entry is an archive, by its name or its content.
func (e Entry) IsArchive() bool {
	if Stem(e.Name) != e.Name {
		return true
	}
	if e.Err != nil || e.Skip != "" || isDocument(e.Name) {
		return false
	}
	r, err := e.Open()
	if err != nil {
		return false
	}
	defer func() { _ = r.Close() }()
	format, _ := sniff(r)
	return format != ""
}

func sniff(r io.Reader) (string, error) {
	head := make([]byte, 512)
	if _, err := io.ReadFull(r, head); err != nil && err != io.EOF && err != io.ErrUnexpectedEOF {
		return "", err
	}
	for _, sign := range []struct {
		at            int
		magic, format string
	}{
		{257, "ustar\x00", tarFormat}, {257, "ustar  \x00", tarFormat},
		{0, "PK\x03\x04", zipFormat}, {0, "PK\x05\x06", zipFormat}, {0, "PK\x07\x08", zipFormat},
		{0, "\x1f\x8b", gzipFormat}, {4, "1AY&SY", bzip2Format},
		{0, "Rar!\x1a", "RAR"}, {0, "7z\xbc\xaf", "7z"}, {0, "\xfd7zXZ", "xz"}, {0, "\x28\xb5\x2f\xfd", "zstd"},
	} {
		if strings.HasPrefix(string(head[sign.at:]), sign.magic) {
			return sign.format, nil
		}
	}
	return "", nil
}

// An Archive is an open ZIP or tar file. Its entries may be read concurrently.
type Archive struct {
	Entries []Entry
	// Folders are those that have an entry of their own, and so may be empty.
	Folders []string
	file    *os.File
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
	a := &Archive{file: f}
	if format == zipFormat {
		err = a.listZip()
	} else {
		defer func() { _ = f.Close() }()
		if a.file, err = os.CreateTemp(scratch, "tar"); err != nil {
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
func (a *Archive) add(e Entry, mode fs.FileMode) {
	isDir := mode.IsDir() || strings.HasSuffix(e.Name, "/") || strings.HasSuffix(e.Name, `\`)
	if e.Name == "/" {
		return // Dropbox gives the top folder an entry.
	}
	name, err := cleanName(e.Name)
	e.Name, e.Exec, e.packed = name, mode&0o100 != 0, true
	switch {
	case err != nil:
		e.Err = err
	case mode&fs.ModeSymlink != 0:
		e.Err = unsafe("%q is a link; hand in the file itself", name)
	case Litter(name) || name == ".":
		return
	case isDir:
		a.Folders = append(a.Folders, name)
		return
	case !mode.IsRegular():
		e.Err = unsafe("%q is a device or a pipe, not a file", name)
	}
	a.Entries = append(a.Entries, e)
}

func (a *Archive) listZip() error {
	const encrypted, bzip2Method = 1, 12
	info, err := a.file.Stat()
	if err != nil {
		return err
	}
	// Within a section, an offset that is out of range is not taken for the system's error.
	z, err := zip.NewReader(io.NewSectionReader(a.file, 0, info.Size()), info.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return err
	}
	z.RegisterDecompressor(bzip2Method, func(r io.Reader) io.ReadCloser { return io.NopCloser(bzip2.NewReader(r)) })
	for _, f := range z.File {
		e := Entry{Name: f.Name, Size: int64(f.UncompressedSize64), Open: f.Open}
		if f.Flags&encrypted != 0 {
			e.Err = unsafe("%q is encrypted; make the archive without a password", path.Base(DecodeName(f.Name)))
		} else if f.Method != zip.Store && f.Method != zip.Deflate && f.Method != bzip2Method {
			e.Err = Unreadable("%q is compressed by method %d, which trenta cannot read; unpack the archive, or make it with Deflate", DecodeName(f.Name), f.Method)
		}
		a.add(e, f.Mode())
	}
	return nil
}

func (a *Archive) listTar(ctx context.Context, f io.Reader, format string, limits Limits) (err error) {
	var r io.Reader = bufio.NewReader(f)
	switch format {
	case gzipFormat:
		if r, err = gzip.NewReader(r); err != nil {
			return err
		}
	case bzip2Format:
		r = bzip2.NewReader(r)
	}
	// Headers can be a bomb too, so the stream is bounded as well as the files.
	r = io.LimitReader(r, limits.Bytes+int64(limits.Files)*4096)
	b := budget{limits: limits}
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
		a.add(Entry{Name: h.Name, Size: size, Open: func() (io.ReadCloser, error) {
			return io.NopCloser(io.NewSectionReader(a.file, start, size)), nil
		}}, mode)
	}
	return ctx.Err()
}
