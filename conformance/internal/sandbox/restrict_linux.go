package sandbox

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	landlock "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"

	"github.com/trenta/trenta/conformance/internal/sandbox/seccomp"
	"github.com/trenta/trenta/conformance/internal/sandbox/toolchain"
)

// closeOnExec keeps every descriptor of the supervisor from the command,
// including those that the caller itself inherited.
func closeOnExec() {
	if unix.CloseRange(planFD, ^uint(0)>>1, unix.CLOSE_RANGE_CLOEXEC) != nil {
		for fd := planFD; fd < 1024; fd++ {
			unix.CloseOnExec(fd)
		}
	}
}

// isolate sets up what the supervisor shares with the command.
func (s *supervisor) isolate() error {
	// The command inherits this, so a machine that runs out of memory kills it and not trenta.
	_ = os.WriteFile("/proc/self/oom_score_adj", []byte("1000"), 0)
	if s.Features.Namespaces {
		if err := s.buildRoot(); err != nil {
			return err
		}
	}
	// Orphans come to the supervisor, however they have detached themselves.
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
	// The command shares the supervisor's user, and must not read its binary or memory.
	return os.NewSyscallError("prctl", unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0))
}

// afterSpawn adds a limit that would also bind the supervisor if set before.
func (s *supervisor) afterSpawn(pid int) {
	if s.Features.capsTasks() {
		n := uint64(s.Limits.hardTasks())
		_ = unix.Prlimit(pid, unix.RLIMIT_NPROC, &unix.Rlimit{Cur: n, Max: n}, nil) // it may have ended
	}
}

// restrictThread confines the calling thread and all that it starts.
func (s *supervisor) restrictThread() error {
	if !s.Confined {
		return nil
	}
	// With this, root does not get its capabilities back from exec.
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return fmt.Errorf("no_new_privs: %w", err)
	}
	if s.Features.Landlock > 0 {
		if err := s.landlock(); err != nil {
			return fmt.Errorf("applying Landlock: %w", err)
		}
	}
	var none [2]unix.CapUserData
	if err := unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &none[0]); err != nil {
		return fmt.Errorf("dropping capabilities: %w", err)
	}
	if s.Features.Seccomp {
		return seccomp.Filter()
	}
	return nil
}

const (
	readAccess   = landlock.AccessFSExecute | landlock.AccessFSReadFile | landlock.AccessFSReadDir
	fileAccess   = landlock.AccessFSExecute | landlock.AccessFSReadFile | landlock.AccessFSWriteFile | landlock.AccessFSTruncate
	deviceAccess = landlock.AccessFSMakeChar | landlock.AccessFSMakeBlock
)

// landlock uses the library's system calls, not its Restrict, which would bind
// every thread of the supervisor.
func (s *supervisor) landlock() error {
	abi := s.Features.Landlock
	attr := landlock.RulesetAttr{HandledAccessFS: landlock.AccessFSRefer - 1}
	if abi >= 2 {
		attr.HandledAccessFS |= landlock.AccessFSRefer
	}
	if abi >= 3 {
		attr.HandledAccessFS |= landlock.AccessFSTruncate
	}
	if abi >= 4 {
		attr.HandledAccessNet = landlock.AccessNetBindTCP | landlock.AccessNetConnectTCP
	}
	if abi >= 6 {
		attr.Scoped = landlock.ScopeSignal | landlock.ScopeAbstractUnixSocket
	}
	fd, err := landlock.LandlockCreateRuleset(&attr, 0)
	if err != nil {
		return err
	}
	defer func() { _ = unix.Close(fd) }()

	r := ruleset{fd: fd}
	write := attr.HandledAccessFS &^ deviceAccess
	if s.Features.Namespaces { // the mounts hide the rest
		r.allow("/", readAccess)
		r.allow("/tmp", write)
		r.allow("/dev/shm", write)
	} else {
		r.hidden = s.View.Hidden
		r.allow("/proc", readAccess) // Landlock itself closes other processes' memory and environment
	}
	for _, name := range append(s.privateFolders(), "go-build") {
		r.allow(s.private+"/"+name, write)
	}
	for name := range strings.FieldsSeq(devices) {
		r.allow("/dev/"+name, write)
	}
	for _, g := range s.View.Grants {
		if g.Write {
			r.allow(g.Path, write)
		} else if !s.Features.Namespaces {
			r.allow(g.Path, readAccess)
		}
	}
	if r.err != nil {
		return r.err
	}
	return landlock.LandlockRestrictSelf(fd, 0)
}

type ruleset struct {
	fd     int
	hidden []string
	err    error
}

// allow opens path. Landlock has no rule that denies, so a folder with
// something hidden in it is opened entry by entry.
func (r *ruleset) allow(path string, access uint64) {
	if slices.Contains(r.hidden, path) {
		return
	}
	if slices.ContainsFunc(r.hidden, func(h string) bool { return toolchain.Under(h, path) }) {
		entries, _ := os.ReadDir(path)
		for _, e := range entries {
			r.allow(filepath.Join(path, e.Name()), access)
		}
		return
	}
	fd, err := unix.Open(path, unix.O_PATH|unix.O_NOFOLLOW|unix.O_CLOEXEC, 0)
	if err != nil {
		return // then the command could not open it either
	}
	defer func() { _ = unix.Close(fd) }()
	var st unix.Stat_t
	if unix.Fstat(fd, &st) != nil || st.Mode&unix.S_IFMT == unix.S_IFLNK {
		return
	}
	if st.Mode&unix.S_IFMT != unix.S_IFDIR {
		access &= fileAccess
	}
	if err := landlock.LandlockAddPathBeneathRule(r.fd, &landlock.PathBeneathAttr{AllowedAccess: access, ParentFd: fd}, 0); err != nil {
		r.err = fmt.Errorf("%s: %w", path, err)
	}
}
