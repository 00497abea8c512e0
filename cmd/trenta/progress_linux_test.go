package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// openTerminal returns the two ends of a pseudo-terminal.
func openTerminal(t *testing.T, columns uint16) (screen, device *os.File) {
	fd, err := unix.Open("/dev/ptmx", unix.O_RDWR|unix.O_NOCTTY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err != nil {
		t.Skip("there is no pseudo-terminal:", err)
	}
	screen = os.NewFile(uintptr(fd), "screen")
	t.Cleanup(func() { _ = screen.Close() })
	number, err := unix.IoctlGetInt(fd, unix.TIOCGPTN)
	if err == nil {
		err = errors.Join(unix.IoctlSetPointerInt(fd, unix.TIOCSPTLCK, 0), unix.IoctlSetWinsize(fd, unix.TIOCSWINSZ, &unix.Winsize{Row: 24, Col: columns}))
	}
	if err == nil {
		device, err = os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	}
	if err != nil {
		t.Fatal(err)
	}
	return screen, device
}

// The build never ends, so the test waits for the line and not for a time.
func TestProgressOnATerminalIsWipedByAnInterrupt(t *testing.T) {
	t.Parallel()
	screen, device := openTerminal(t, 40)
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "main.txt"), []byte("work\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	var stdout bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "trenta", "grade", "chase", dir, "--build", "sleep 600", "--stdio", "cat", "--format", "json")
	cmd.Stdout, cmd.Stderr = &stdout, device
	if err := errors.Join(cmd.Start(), device.Close(), screen.SetDeadline(time.Now().Add(time.Minute))); err != nil {
		t.Fatal(err)
	}
	var shown bytes.Buffer
	if !regexp.MustCompile(`\rbuilding \(\d+s\)`).MatchReader(bufio.NewReader(io.TeeReader(screen, &shown))) {
		t.Fatalf("the terminal got only %q", &shown)
	}
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	_, _ = shown.ReadFrom(screen) // Linux gives an error at the end
	_ = cmd.Wait()                // the status is checked below
	if !regexp.MustCompile(`s\)\r {13,40}\rtrenta: interrupted\r\n$`).Match(shown.Bytes()) || stdout.Len() > 0 || cmd.ProcessState.ExitCode() != exitTrouble {
		t.Errorf("the terminal got %q and standard output %q; %v", &shown, &stdout, cmd.ProcessState)
	}
}
