package sandbox

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"syscall"

	landlock "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"

	"github.com/trenta/trenta/conformance/internal/sandbox/seccomp"
)

const utf8Locale = "C.UTF-8"

// features are the kernel's means of confinement that work here.
type features struct {
	Namespaces bool // mount, PID, network and IPC
	UserNS     bool // they are reached through a user namespace
	Landlock   int  // ABI version, or 0
	Seccomp    bool
	Proc       bool   // /proc lists processes
	Why        string // why there are no namespaces
}

// isolated reports whether the command gets its own root and process table.
func (f features) isolated() bool { return f.Namespaces }

// probe tries the namespaces out: a system may let them be made and then
// refuse to mount anything in them.
func probe() features {
	f := features{Seccomp: seccomp.Works()}
	if abi, err := landlock.LandlockGetABIVersion(); err == nil {
		f.Landlock = abi
	}
	_, f.Proc = readStat(os.Getpid())
	null, err := os.Open(os.DevNull)
	if err != nil {
		f.Why = err.Error()
		return f
	}
	defer closeAll(null)
	ways := []bool{true}
	if os.Geteuid() == 0 {
		// In a user namespace root could not reach other users' toolchains.
		ways = []bool{false, true}
	}
	for _, userNS := range ways {
		trial := f
		trial.Namespaces, trial.UserNS, trial.Why = true, userNS, ""
		p := plan{Confined: true, Features: trial, Limits: Limits{}.withDefaults()}
		t, err := startSupervisor(context.Background(), p, []*os.File{null, null, null})
		if err == nil {
			go t.wait() // the kernel is slow to take namespaces down
			return trial
		}
		f.Why = err.Error()[strings.LastIndex(err.Error(), ": ")+2:]
	}
	return f
}

func (f features) guards() []Guard {
	noNS := "no namespaces: " + f.Why
	abi := fmt.Sprintf("Landlock %d", f.Landlock)
	if f.Landlock == 0 {
		abi = "no Landlock"
	}
	guard := func(name, lack string, means ...string) Guard {
		means = slices.DeleteFunc(means, func(m string) bool { return m == "" })
		if len(means) > 0 {
			return Guard{name, true, strings.Join(means, ", ")}
		}
		return Guard{name, false, lack}
	}
	when := func(ok bool, means string) string {
		if ok {
			return means
		}
		return ""
	}
	return []Guard{
		guard("files", noNS+"; "+abi+", and version 3 is needed to protect files in full",
			when(f.Namespaces, "mount namespace"), when(f.Landlock >= 3, abi)),
		guard("network", noNS+"; no seccomp",
			when(f.Namespaces, "network namespace"), when(f.Seccomp, "seccomp")),
		guard("signals", noNS+"; "+abi+", and version 6 is needed",
			when(f.Namespaces, "PID namespace"), when(f.Landlock >= 6, abi)),
		guard("environment", noNS+"; no Landlock, so /proc shows trenta's own",
			when(f.Namespaces, "own /proc"), when(f.Landlock > 0, abi)),
		guard("memory", "/proc is not mounted", when(f.Proc, "whole tree, watched")),
		guard("processes", "/proc is not mounted", when(f.Proc, "whole tree, watched"),
			when(f.capsPIDs(), "pid_max"), when(f.capsTasks(), "RLIMIT_NPROC")),
		{"file-size", true, "RLIMIT_FSIZE, and folders watched"},
	}
}

// capsPIDs reports whether pid_max belongs to the PID namespace. On older
// kernels it is the whole machine's, and must not be touched.
func (f features) capsPIDs() bool { return f.Namespaces && kernelAtLeast(6, 14) }

// capsTasks reports whether RLIMIT_NPROC binds, and counts this tree alone.
func (f features) capsTasks() bool { return f.UserNS && os.Getuid() != 0 && kernelAtLeast(5, 14) }

func kernelAtLeast(major, minor int) bool {
	var name unix.Utsname
	var have [2]int
	if unix.Uname(&name) != nil {
		return false
	}
	_, _ = fmt.Sscanf(unix.ByteSliceToString(name.Release[:]), "%d.%d", &have[0], &have[1])
	return have[0] > major || have[0] == major && have[1] >= minor
}

// selfPath still works after the executable has been replaced or removed.
func selfPath() (string, error) { return "/proc/self/exe", nil }

// supervisorAttr gives the supervisor a session, so that it outlives a signal
// to the caller's group and cleans up, and the command has no terminal.
func supervisorAttr(f features) *syscall.SysProcAttr {
	attr := &syscall.SysProcAttr{Setsid: true}
	if f.Namespaces {
		attr.Cloneflags = unix.CLONE_NEWNS | unix.CLONE_NEWPID | unix.CLONE_NEWNET | unix.CLONE_NEWIPC
	}
	if f.UserNS {
		attr.Cloneflags |= unix.CLONE_NEWUSER
		attr.UidMappings = []syscall.SysProcIDMap{{ContainerID: os.Geteuid(), HostID: os.Geteuid(), Size: 1}}
		attr.GidMappings = []syscall.SysProcIDMap{{ContainerID: os.Getegid(), HostID: os.Getegid(), Size: 1}}
		attr.AmbientCaps = []uintptr{unix.CAP_SYS_ADMIN, unix.CAP_DAC_READ_SEARCH, unix.CAP_SYS_PTRACE}
	}
	return attr
}
