package sandbox

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/trenta/trenta/conformance/internal/sandbox/toolchain"
)

// lookup returns the absolute path of the program that name stands for.
func lookup(name, dir string) (string, error) {
	if !strings.ContainsAny(name, "/"+string(filepath.Separator)) {
		if path := toolchain.OnPath(name); path != "" {
			return path, nil
		}
		reason := "was not found on PATH: install it, or give its path"
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && !info.IsDir() {
			reason = "was not found on PATH: for the file of that name in the working folder, write ./" + name
		}
		return "", &NotFoundError{name, reason}
	}
	path := name
	if !filepath.IsAbs(path) {
		path = filepath.Join(dir, path)
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	if found, err := exec.LookPath(path); err == nil {
		return found, nil
	}
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrPermission):
		return "", &NotFoundError{name, "is in a folder that this user cannot open"}
	case err != nil:
		return "", &NotFoundError{name, "does not exist"}
	case info.IsDir():
		return "", &NotFoundError{name, "is a folder, not an executable file"}
	}
	if err := checkExecutable(dir); err != nil && !filepath.IsAbs(name) {
		return "", err
	}
	return "", &NotFoundError{name, "is not executable: use chmod +x, or name its interpreter first"}
}

// isSelf reports whether path is the running executable.
func isSelf(path string) bool {
	self, err := os.Executable()
	if err != nil {
		return false
	}
	a, errA := os.Stat(self)
	b, errB := os.Stat(path)
	return errA == nil && errB == nil && os.SameFile(a, b)
}
