//go:build unix

package sandbox

import (
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/trenta/trenta/conformance/internal/snapshot"
)

// supervisorName is the argv[0] that turns this executable into a supervisor.
const supervisorName = "trenta-sandbox"

// The supervisor's descriptors. The command's three streams follow them.
const (
	planFD = 3 + iota
	reportFD
	sweptFD
	stdinFD
)

func init() {
	if len(os.Args) == 1 && os.Args[0] == supervisorName {
		supervise()
		syscall.Exit(0) // os.Exit would linger under the race detector
	}
}

// supervisor is the parent of one command.
type supervisor struct {
	plan
	private string             // holds HOME and TMPDIR; "" if unconfined
	saved   []*snapshot.Folder // those in it
	pid     int
	limit   atomic.Pointer[string] // the first limit that was passed
}

func supervise() {
	// Caught, not ignored: the command would inherit that.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGABRT)
	closeOnExec()
	lifeline := os.NewFile(planFD, "plan")
	reports := gob.NewEncoder(os.NewFile(reportFD, "reports"))
	var s supervisor
	if gob.NewDecoder(lifeline).Decode(&s.plan) != nil {
		return
	}
	defer s.removePrivate()

	// A report fails only if the caller is dead, which the lifeline tells too.
	if err := s.prepare(); err != nil {
		_ = reports.Encode(started{Fault: err.Error()})
		return
	}
	disk := s.diskUse()
	first := s.spawn()
	s.pid = first.PID
	for fd := range 3 {
		_ = syscall.Close(stdinFD + fd)
	}
	_ = reports.Encode(first)
	if s.pid == 0 {
		return
	}
	go func() {
		s.serveSweeps(lifeline, os.NewFile(sweptFD, "swept"))
		s.killAll()
	}()
	go s.watch(disk)
	_ = reports.Encode(s.reap())
}

// prepare does all that concerns the supervisor's process as a whole.
func (s *supervisor) prepare() error {
	if err := s.isolate(); err != nil {
		return err
	}
	if s.Confined {
		if err := s.makePrivate(); err != nil {
			return fmt.Errorf("making a private folder: %w", err)
		}
	}
	return errors.Join(lowerLimit(syscall.RLIMIT_CORE, 0), lowerLimit(syscall.RLIMIT_FSIZE, s.Limits.FileSize))
}

func lowerLimit(resource int, to int64) error {
	var l syscall.Rlimit
	if err := syscall.Getrlimit(resource, &l); err != nil {
		return fmt.Errorf("reading a resource limit: %w", err)
	}
	l.Max = lesser(l.Max, to)
	l.Cur = l.Max
	return os.NewSyscallError("setrlimit", syscall.Setrlimit(resource, &l))
}

// lesser copes with the type of a limit, which differs between systems.
func lesser[T int64 | uint64](limit T, to int64) T { return min(limit, T(to)) }

func (s *supervisor) makePrivate() (err error) {
	if s.private == "" {
		s.private, err = os.MkdirTemp(s.TempDir, "trenta-private-")
		if err != nil {
			return err
		}
		s.private, err = filepath.Abs(s.private)
		if err != nil {
			return err
		}
	}
	home, tmp, cache := s.private+"/home", s.private+"/tmp", s.private+"/go-build"
	if s.Dir == "" {
		s.Dir = home
	}
	if s.GoSeed == "" {
		cache = home + "/go-build"
	} else {
		linkTree(s.GoSeed, cache)
	}
	s.Env = append([]string{"HOME=" + home, "TMPDIR=" + tmp, "GOCACHE=" + cache}, s.Env...)
	return errors.Join(os.MkdirAll(home, 0o700), os.MkdirAll(tmp, 0o700), s.savePrivate())
}

func (s *supervisor) removePrivate() {
	if s.private != "" && !s.Features.isolated() {
		snapshot.RemoveAll(s.private)
	}
}

// spawn starts the command from a thread of its own. Landlock, seccomp and
// capabilities belong to a thread, so the command inherits the restrictions
// and the supervisor stays outside them. The thread ends with its goroutine.
func (s *supervisor) spawn() started {
	result := make(chan started)
	go func() {
		runtime.LockOSThread()
		if err := s.restrictThread(); err != nil {
			result <- started{Fault: err.Error()}
			return
		}
		if s.Path == "" {
			result <- started{}
			return
		}
		attr := &syscall.ProcAttr{
			Dir:   s.Dir,
			Env:   (&exec.Cmd{Env: s.Env}).Environ(), // the last of a name wins
			Files: []uintptr{stdinFD, stdinFD + 1, stdinFD + 2},
			Sys:   &syscall.SysProcAttr{Setpgid: true},
		}
		pid, err := syscall.ForkExec(s.Path, s.Args, attr)
		// A file that the caller has just written stays open in a child that
		// the caller forked meanwhile, until that child calls exec.
		for try := 0; errors.Is(err, syscall.ETXTBSY) && try < 200; try++ {
			time.Sleep(10 * time.Millisecond)
			pid, err = syscall.ForkExec(s.Path, s.Args, attr)
		}
		var errno syscall.Errno
		if err != nil && !errors.As(err, &errno) {
			errno = syscall.EINVAL
		}
		result <- started{PID: pid, ExecErr: errno}
	}()
	first := <-result
	if first.PID > 0 {
		s.afterSpawn(first.PID)
	}
	return first
}

// reap waits for the first process, then kills and waits for all the rest.
func (s *supervisor) reap() ended {
	var first syscall.WaitStatus
	for over := false; ; {
		var status syscall.WaitStatus
		pid, err := syscall.Wait4(-1, &status, 0, nil)
		if err != nil && !errors.Is(err, syscall.EINTR) {
			break
		}
		if pid == s.pid && !over {
			first, over = status, true
			s.killAll()
			go func() {
				// A process may have been born while the others were listed.
				for range time.Tick(5 * time.Millisecond) {
					s.killAll()
				}
			}()
		}
	}
	e := ended{Exit: Exit{Code: first.ExitStatus()}}
	if first.Signaled() {
		e.Exit.Signal = signalName(first.Signal())
		if limit := s.limit.Load(); limit != nil {
			e.Exit.Limit = *limit
		} else if first.Signal() == syscall.SIGXFSZ {
			e.Exit.Limit = limitFileSize
		}
	}
	var used syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_CHILDREN, &used) == nil {
		e.CPU = time.Duration(used.Utime.Nano() + used.Stime.Nano())
	}
	return e
}

func signalName(sig syscall.Signal) string {
	if name := unix.SignalName(sig); name != "" {
		return name + " (" + sig.String() + ")"
	}
	return sig.String()
}
