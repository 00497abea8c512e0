//go:build unix

package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/trenta/trenta/conformance/internal/sandbox/toolchain"
)

func freeBytes(dir string) (int64, error) {
	var st unix.Statfs_t
	err := unix.Statfs(dir, &st)
	if err == nil && st.Blocks == 0 {
		err = errors.ErrUnsupported // some file systems keep no count
	}
	return product(st.Bavail, st.Bsize), err
}

// product copes with the types of Statfs_t's fields, which differ between systems.
func product[A, B int64 | uint64 | int32 | uint32](a A, b B) int64 { return int64(a) * int64(b) }

// checkExecutable tries whether programs may run on the disk of a working folder.
func checkExecutable(dir string) error {
	if dir == "" {
		return nil
	}
	f, err := os.CreateTemp(dir, ".trenta-probe-")
	if err != nil {
		return nil // the command may have closed its own folder
	}
	defer func() { _ = os.Remove(f.Name()) }() // nothing to be done about a failure
	defer closeAll(f)
	if f.Chmod(0o700) != nil || !errors.Is(unix.Access(f.Name(), unix.X_OK), unix.EACCES) {
		return nil
	}
	return fmt.Errorf("programs cannot run in %s, which is mounted noexec; set TMPDIR to a folder where they can", os.TempDir())
}

// checkResourceLimits blames a limit that trenta itself was started under, if a command seems to have met it.
func checkResourceLimits(promised Limits, exit Exit, output string) error {
	// Runtimes reserve far more addresses than they use, so any bound on those is too low for some.
	const anyBound = 1 << 47
	// The supervisor is bound too, and its death shows as SIGKILL.
	noMemory := memorySymptom.MatchString(output) || exit.Signal == signalName(unix.SIGKILL)
	tooLarge := exit.Limit == limitFileSize || strings.Contains(strings.ToLower(output), "file size limit exceeded")
	for _, l := range []struct {
		resource   int
		what, flag string
		needed     int64
		met        bool
	}{
		{unix.RLIMIT_AS, "virtual memory", "-v", anyBound, noMemory},
		{unix.RLIMIT_DATA, "data memory", "-d", promised.Memory, noMemory},
		{unix.RLIMIT_FSIZE, "a file's size", "-f", promised.FileSize, tooLarge},
	} {
		var limit unix.Rlimit
		if !l.met || unix.Getrlimit(l.resource, &limit) != nil {
			continue
		}
		if given := int64(lesser(limit.Cur, l.needed)); given < l.needed {
			return fmt.Errorf("this machine limits %s to %d MB, which is too little for the submission; "+
				"run trenta under ulimit %s unlimited", l.what, given>>20, l.flag)
		}
	}
	return nil
}

var absolutePath = regexp.MustCompile(`["'](/[^"'\n]+)["']|(?:^|[\s=(])(/[^\s"':,()]+)`)

// HiddenFile returns a file that a process names in its output or its
// arguments, and that confinement kept from it. It is "" if there is none.
func (p *Process) HiddenFile(output string) string {
	if p.command.Mode == Off || !offered().guards()[0].Active {
		return ""
	}
	paths := slices.Clone(p.command.Args[1:])
	for _, match := range absolutePath.FindAllStringSubmatch(output, 20) {
		paths = append(paths, match[1]+match[2])
	}
	for _, path := range paths {
		real, err := filepath.EvalSymlinks(path)
		if err != nil || !filepath.IsAbs(path) || underAny(real, []string{"/dev", "/proc"}) {
			continue
		}
		// The answer must not tell a submission which files a hidden folder has.
		if p.command.hides(real) && !slices.Contains(p.command.Args, path) {
			continue
		}
		if info, err := os.Stat(real); err == nil && !info.IsDir() && !p.tree.view.covers(grant{Path: real}, p.tree.view.Hidden) {
			return path
		}
	}
	return ""
}

func (c Command) hides(path string) bool {
	return slices.ContainsFunc(c.Hide, func(dir string) bool {
		real, err := resolve(dir, map[string]string{})
		return err == nil && toolchain.Under(path, real)
	})
}
