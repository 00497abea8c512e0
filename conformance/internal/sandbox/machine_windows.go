package sandbox

import (
	"os"

	"golang.org/x/sys/windows"
)

func freeBytes(dir string) (int64, error) {
	name, err := windows.UTF16PtrFromString(dir)
	if err != nil {
		return 0, err
	}
	var free uint64
	err = windows.GetDiskFreeSpaceEx(name, &free, nil, nil)
	return int64(free), err
}

func allocated(info os.FileInfo) int64 { return info.Size() }

// Windows has neither noexec mounts nor inherited resource limits.

func checkExecutable(string) error                   { return nil }
func checkResourceLimits(Limits, Exit, string) error { return nil }

// HiddenFile is always "", since no file is hidden on Windows.
func (*Process) HiddenFile(string) string { return "" }

// unread is never known, since a look at a pipe waits for the read that is under way.
func unread(*os.File) (int, bool) { return 0, false }
