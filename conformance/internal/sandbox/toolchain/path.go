// Package toolchain finds the installed programs, and the files that they need, which a confined process may use.
//
// Each folder on PATH opens the installation that it belongs to:
//
//	pyenv, rbenv or asdf shims   the manager's programs and installed versions
//	a JDK or Go                  that installation
//	conda, Homebrew, a venv      its programs, libraries and headers
//	~/.cargo/bin                 ~/.rustup, but not cargo's credentials
//	~/bin, ~/.local/bin          only Python's, GCC's and Node's folders in the lib and libexec beside it
//	any other bin                the lib, lib64, libexec and include beside it
//
// The home folder and the current folder are never opened, even if they are on PATH. A folder that the caller hides
// stays hidden inside a toolchain, and so does a toolchain inside it.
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
