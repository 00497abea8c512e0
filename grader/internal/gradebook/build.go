package gradebook

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"
)

const module = "github.com/trenta/trenta"

// thisBuild identifies the code that is running. Any change to it may blame a failure differently,
// so results of two builds never count in one class.
func thisBuild() (string, error) {
	if info, ok := debug.ReadBuildInfo(); ok && namesItsSource(info.Main) {
		return info.Main.Version, nil
	}
	path, err := os.Executable()
	if err != nil {
		return "", fmt.Errorf("cannot identify this build of trenta: %w", err)
	}
	return hashProgram(path)
}

// namesItsSource reports whether a program's version stands for one commit of trenta, with no edits.
// Such a version is the same on every system, so that unlike machines can share a class.
func namesItsSource(main debug.Module) bool {
	return main.Path == module && strings.HasPrefix(main.Version, "v") && !strings.HasSuffix(main.Version, "+dirty")
}

func hashProgram(path string) (string, error) {
	sum := sha256.New()
	f, err := os.Open(path)
	if err == nil {
		defer func() { _ = f.Close() }()
		_, err = io.Copy(sum, f)
	}
	if err != nil {
		return "", fmt.Errorf("cannot identify this build of trenta: %w", err)
	}
	return fmt.Sprintf("sha256:%x", sum.Sum(nil)[:8]), nil
}
