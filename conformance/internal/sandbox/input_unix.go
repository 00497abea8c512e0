//go:build unix

package sandbox

import (
	"os"

	"golang.org/x/sys/unix"
)

// unread returns the bytes that wait at the reading end of a pipe.
func unread(pipe *os.File) (n int, known bool) {
	conn, err := pipe.SyscallConn()
	if err != nil {
		return 0, false
	}
	closed := conn.Control(func(fd uintptr) { n, err = unix.IoctlGetInt(int(fd), fionread) })
	return n, closed == nil && err == nil
}
