// Package testenv holds what the tests that grade real submissions share.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"testing"
)

// Run runs a package's tests, and returns their exit status.
//
// Where it can, it puts a Python with no installed packages first on PATH. Tests start thousands of
// Python processes, and a version manager's shim or a package's start-up hook costs more than Python does.
func Run(m *testing.M) int {
	// Plans live as long as a test, so collecting less often saves scanning them, as in the command.
	debug.SetGCPercent(300)
	venv, err := os.MkdirTemp("", "trenta-test-python-")
	if err != nil {
		return m.Run()
	}
	defer func() { _ = os.RemoveAll(venv) }()
	// A Windows environment has no python3, only python.
	if runtime.GOOS != "windows" && exec.Command("python3", "-m", "venv", "--without-pip", venv).Run() == nil {
		_ = os.Setenv("PATH", filepath.Join(venv, "bin")+string(os.PathListSeparator)+os.Getenv("PATH")) // fails only on a malformed name
	}
	return m.Run()
}

// A Skipper is a test or a script.
type Skipper interface {
	Skip(...any)
	Fatal(...any)
}

// Long reports whether the long sweeps are wanted, as .ci/run asks with TRENTA_LONG=1.
func Long() bool { return os.Getenv("TRENTA_LONG") != "" }

// NeedLong skips a test unless the long sweeps are wanted.
func NeedLong(t Skipper) {
	if !Long() {
		t.Skip("set TRENTA_LONG=1 to run the long tests")
	}
}

// SkipUnlessCI skips a test for something that this machine lacks, or fails it when CI=true.
func SkipUnlessCI(t Skipper, reason any) {
	if os.Getenv("CI") == "true" {
		t.Fatal(reason, "; CI must run this test")
	}
	t.Skip(reason)
}

// Need skips a test if one of the programs is missing, or fails it when CI=true.
func Need(t Skipper, programs ...string) {
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			SkipUnlessCI(t, program+" is not installed")
		}
	}
}
