package target

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// An Identity is what results depend on, apart from the assignment's manifest, suites and reference.
type Identity struct {
	// Inputs identifies the content of the files that the instructor supplies, such as libraries.
	Inputs string
	// Toolchain identifies the programs that build and run submissions on this machine.
	Toolchain string
}

// An Identifier is a launcher whose results depend on such things.
type Identifier interface{ Identify() Identity }

// Digest identifies the names and the content of a folder's files.
func Digest(files fs.FS) (string, error) {
	hash := sha256.New()
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		fmt.Fprintf(hash, "%q %q\n", name, data)
		return err
	})
	return fmt.Sprintf("%x", hash.Sum(nil)), err
}

// ProgramStamp identifies an installed program by its size and time. It is empty for one that is not on the path.
func ProgramStamp(name string) string {
	path, err := exec.LookPath(name)
	if err != nil || strings.HasPrefix(name, ".") {
		return ""
	}
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%s %x-%x", filepath.Base(name), info.Size(), info.ModTime().Unix())
}
