package archive

import (
	"io"
	"os"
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
