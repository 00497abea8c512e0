package archive

import (
	"archive/zip"
	"compress/bzip2"
	"errors"
	"io"
	"path"
)

func (a *Archive) listZip() error {
	info, err := a.file.Stat()
	if err != nil {
		return err
	}
	// Within a section, an offset that is out of range is not taken for the system's error.
	whole := io.NewSectionReader(a.file, 0, info.Size())
	for _, part := range splitDirectory(whole) {
		a.pages = append(a.pages, func() (Page, error) {
			z, err := part.alone(whole)
			if err != nil {
				return Page{}, err
			}
			return readZip(z)
		})
	}
	if len(a.pages) == 0 {
		page, err := readZip(whole)
		a.pages = append(a.pages, func() (Page, error) { return page, nil })
		return err
	}
	return nil
}

func readZip(file *io.SectionReader) (p Page, err error) {
	const encrypted, bzip2Method = 1, 12
	z, err := zip.NewReader(file, file.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return p, err
	}
	z.RegisterDecompressor(bzip2Method, func(r io.Reader) io.ReadCloser { return io.NopCloser(bzip2.NewReader(r)) })
	for _, f := range z.File {
		e := Entry{Name: f.Name, Size: int64(f.UncompressedSize64), Modified: f.Modified, Open: f.Open}
		if f.Flags&encrypted != 0 {
			e.Err = unsafe("%q is encrypted; make the archive without a password", path.Base(DecodeName(f.Name)))
		} else if f.Method != zip.Store && f.Method != zip.Deflate && f.Method != bzip2Method {
			e.Err = Unreadable("%q is compressed by method %d, which trenta cannot read; unpack the archive, or make it with Deflate", DecodeName(f.Name), f.Method)
		}
		p.add(e, f.Mode())
	}
	return p, nil
}
