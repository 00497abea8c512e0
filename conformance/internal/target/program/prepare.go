package program

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// maxScript is the size above which a file is not taken for a script.
const maxScript = 4 << 20

// prepare undoes what another system did to the files of a submission. Scripts
// become executable and get Unix line ends. If there will be a build, compiled
// files become older than any source, so that make builds them for this machine.
func prepare(dir string, building bool) error {
	return filepath.WalkDir(dir, func(file string, d fs.DirEntry, err error) error {
		if err != nil || !d.Type().IsRegular() {
			return err
		}
		head, err := readHead(file)
		switch {
		case err != nil:
			return err
		case isCompiled(head) && building:
			// Not the first second, which make takes for a file that does not exist.
			return errors.Join(os.Chmod(file, 0o755), os.Chtimes(file, time.Time{}, time.Unix(24*60*60, 0)))
		case isCompiled(head):
			return os.Chmod(file, 0o755)
		case bytes.HasPrefix(trimBOM(head), []byte("#!")) || filepath.Ext(file) == ".sh":
			return prepareScript(file)
		}
		return nil
	})
}

func readHead(file string) ([]byte, error) {
	f, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	return io.ReadAll(io.LimitReader(f, 8))
}

// isCompiled recognises ELF, Mach-O, a universal binary or Java class, PE, COFF and a static library.
func isCompiled(head []byte) bool {
	magics := []string{"\x7fELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe", "MZ\x90\x00", "MZx\x00", "\x64\x86", "!<arch>\n"}
	return slices.ContainsFunc(magics, func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) })
}

func trimBOM(text []byte) []byte { return bytes.TrimPrefix(text, []byte("\uFEFF")) }

func prepareScript(file string) error {
	info, err := os.Stat(file)
	if err != nil {
		return err
	}
	if err := os.Chmod(file, 0o755); err != nil || info.Size() > maxScript {
		return err
	}
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	unix := bytes.ReplaceAll(trimBOM(text), []byte("\r\n"), []byte("\n"))
	if len(unix) == len(text) || bytes.IndexByte(text, 0) >= 0 { // a script may carry an archive
		return nil
	}
	return errors.Join(os.WriteFile(file, unix, 0o755), os.Chtimes(file, time.Time{}, info.ModTime()))
}
