//go:build unix && !linux

package sandbox

import (
	"os"
	"runtime"
	"syscall"
)

const utf8Locale = "en_US.UTF-8"

// fionread is FIONREAD on macOS and the BSDs.
const fionread = 0x4004667f

// features says what can be done without Linux's means of confinement.
type features struct {
	Watched bool // a process group can be measured
}

func (features) isolated() bool { return false }

func probe() features { return features{Watched: readGroup(syscall.Getpgrp()).processes > 0} }

func (f features) guards() []Guard {
	none := "not offered on " + runtime.GOOS
	watched := none
	if f.Watched {
		watched = "process group, watched"
	}
	return []Guard{
		{"files", false, none},
		{"network", false, none},
		{"signals", false, none},
		{"environment", false, "the command's own is clean, but it can read trenta's"},
		{"memory", f.Watched, watched},
		{"processes", f.Watched, watched},
		{"file-size", true, "RLIMIT_FSIZE, and folders watched"},
	}
}

func selfPath() (string, error) { return os.Executable() }

func supervisorAttr(features) *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

func closeOnExec() {
	for fd := planFD; fd < 256; fd++ {
		syscall.CloseOnExec(fd)
	}
}

// Here the supervisor has only rlimits and a process group to work with.

func (*supervisor) isolate() error        { return nil }
func (*supervisor) restrictThread() error { return nil }
func (*supervisor) afterSpawn(int)        {}
func (*supervisor) unlinkedBytes() int64  { return 0 }
func (s *supervisor) killAll()            { _ = syscall.Kill(-s.pid, syscall.SIGKILL) }

// groupReading is the sum over a process group.
type groupReading struct {
	usage     Usage
	processes int
	memory    int64
}

func (s *supervisor) living(int) int { return readGroup(s.pid).processes }

func measure(_, group int) Usage { return readGroup(group).usage }

func (s *supervisor) passedLimit() string {
	switch r := readGroup(s.pid); {
	case r.processes > s.Limits.Processes:
		return limitProcesses
	case r.memory > s.Limits.Memory:
		return limitMemory
	}
	return ""
}
