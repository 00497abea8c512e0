// Package toolchain owns finding the installed programs, and the files that they need, which a confined process may use.
package toolchain

import (
	"os"
	"os/exec"
	"path/filepath"
)

// searchPath is PATH without relative entries, through which a submission
// could stand in for a tool.
func SearchPath() []string {
	var dirs []string
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		if filepath.IsAbs(dir) {
			dirs = append(dirs, filepath.Clean(dir))
		}
	}
	return dirs
}

// OnPath returns where PATH has a program, or "".
func OnPath(name string) string {
	for _, dir := range SearchPath() {
		if path, err := exec.LookPath(filepath.Join(dir, name)); err == nil {
			return path
		}
	}
	return ""
}
