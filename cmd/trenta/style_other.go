//go:build !windows

package main

import (
	"os"

	"golang.org/x/sys/unix"
)

// enableEscapes reports whether the terminal obeys escape codes.
func enableEscapes(*os.File) bool { return true }

// inBackground reports whether a shell has given the terminal to another job.
func inBackground(terminal *os.File) bool {
	foreground, err := unix.IoctlGetInt(int(terminal.Fd()), unix.TIOCGPGRP)
	own, _ := unix.Getpgid(0) // it cannot fail for the caller
	return err == nil && foreground != own
}
