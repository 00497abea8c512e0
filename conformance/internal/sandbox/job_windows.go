package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"github.com/trenta/trenta/conformance/internal/sandbox/toolchain"
)

// features is empty: every Windows has job objects.
type features struct{}

func (features) isolated() bool { return false }

func probe() features { return features{} }

func (features) guards() []Guard {
	const none = "not offered on Windows"
	return []Guard{
		{"files", false, none},
		{"network", false, none},
		{"signals", false, none},
		{"environment", false, "the command's own is clean, but it can read trenta's"},
		{"memory", true, "job object"},
		{"processes", true, "job object"},
		{"file-size", false, none},
	}
}

// tree is a job object. Windows ends its processes when the last handle to it
// closes, so they do not outlive the caller.
type tree struct {
	cmd     *exec.Cmd
	private string

	mu  sync.Mutex
	job windows.Handle // 0 once closed
}

func launch(_ context.Context, c Command, path string, _ features, stdio []*os.File) (_ *tree, err error) {
	t := &tree{cmd: &exec.Cmd{
		Path: path, Args: c.Args, Dir: c.Dir, Stdin: stdio[0], Stdout: stdio[1], Stderr: stdio[2],
		// It must not run before it is in the job.
		SysProcAttr: &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP},
	}}
	defer func() {
		if err != nil {
			t.release()
		}
	}()
	env := os.Environ()
	if c.Mode != Off {
		t.private, err = os.MkdirTemp("", "trenta-private-")
		if err != nil {
			return nil, fmt.Errorf("cannot set up the sandbox: %w", err)
		}
		env = cleanEnv(t.private)
		if c.Dir == "" {
			t.cmd.Dir = t.private
		}
	}
	t.cmd.Env = append(env, c.Env...)
	if err := t.makeJob(c.Limits); err != nil {
		return nil, fmt.Errorf("cannot set up the sandbox: job object: %w", err)
	}
	if err := t.cmd.Start(); errors.Is(err, windows.ERROR_BAD_EXE_FORMAT) {
		return nil, &NotFoundError{c.Args[0], "is not executable on this machine: build it here, or name its interpreter first"}
	} else if err != nil {
		return nil, fmt.Errorf("starting %s: %w", c.Args[0], err)
	}
	if err := t.adopt(); err != nil {
		_ = t.cmd.Process.Kill()
		_ = t.cmd.Wait()
		return nil, fmt.Errorf("cannot set up the sandbox: job object: %w", err)
	}
	return t, nil
}

func cleanEnv(private string) []string {
	env := []string{"PATH=" + strings.Join(toolchain.SearchPath(), ";"), "PYTHONUTF8=1", "GOTOOLCHAIN=local"}
	for name := range strings.FieldsSeq("HOME USERPROFILE APPDATA LOCALAPPDATA TMPDIR TMP TEMP") {
		env = append(env, name+"="+private)
	}
	for name := range strings.FieldsSeq(`SystemRoot SystemDrive windir ComSpec PATHEXT ProgramFiles ProgramFiles(x86)
		ProgramData PROCESSOR_ARCHITECTURE JAVA_HOME GOROOT INCLUDE LIB RUSTUP_HOME`) {
		if value := os.Getenv(name); value != "" {
			env = append(env, name+"="+value)
		}
	}
	if home, err := os.UserHomeDir(); err == nil && os.Getenv("RUSTUP_HOME") == "" {
		env = append(env, "RUSTUP_HOME="+filepath.Join(home, ".rustup"))
	}
	return env
}

func (t *tree) makeJob(l Limits) (err error) {
	t.job, err = windows.CreateJobObject(nil, nil)
	if err != nil {
		return err
	}
	var info windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	info.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_JOB_MEMORY |
		windows.JOB_OBJECT_LIMIT_ACTIVE_PROCESS | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	info.BasicLimitInformation.ActiveProcessLimit = uint32(l.Processes)
	info.JobMemoryLimit = uintptr(min(uint64(l.Memory), uint64(^uintptr(0))))
	_, err = windows.SetInformationJobObject(t.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&info)), uint32(unsafe.Sizeof(info)))
	return err
}

// adopt puts the suspended process in the job and lets it run.
func (t *tree) adopt() error {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME
	process, err := windows.OpenProcess(access, false, uint32(t.cmd.Process.Pid))
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(process) }()
	if err := windows.AssignProcessToJobObject(t.job, process); err != nil {
		return err
	}
	// os/exec keeps no handle to the first thread, which ResumeThread would need.
	if status, _, _ := windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess").Call(uintptr(process)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

func (t *tree) kill() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.job != 0 {
		_ = windows.TerminateJobObject(t.job, 1)
	}
}

// accounting is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION.
type accounting struct {
	user, kernel int64 // in 100 ns
	_            [2]int64
	_, _, active uint32
	_            uint32
}

func (t *tree) account() (a accounting, ok bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	ok = t.job != 0 && windows.QueryInformationJobObject(t.job, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&a)), uint32(unsafe.Sizeof(a)), nil) == nil
	return a, ok
}

// usage never says Idle: a job does not tell a sleeping tree from a starved one.
func (t *tree) usage() Usage {
	// A job tells its CPU time, but not whether it sleeps, so it is never Known.
	a, _ := t.account()
	return Usage{CPU: time.Duration(a.user+a.kernel) * 100}
}

func (t *tree) sweep(processes int) (changed, clean bool) {
	left, _ := os.ReadDir(t.private) // there may be no such folder
	a, ok := t.account()
	// A virtual environment's python.exe starts the real one, and a console has a process too.
	const launchers = 2
	return false, ok && int(a.active) <= processes+launchers && len(left) == 0
}

func (t *tree) wait() (Exit, Usage) {
	_ = t.cmd.Wait() // the state says all
	t.kill()
	for a, ok := t.account(); ok && a.active > 0; a, ok = t.account() {
		time.Sleep(time.Millisecond)
	}
	usage := t.usage()
	t.release()
	exit := Exit{Code: t.cmd.ProcessState.ExitCode()}
	exit.Signal = map[windows.NTStatus]string{
		windows.STATUS_ACCESS_VIOLATION:       "access violation",
		windows.STATUS_STACK_OVERFLOW:         "stack overflow",
		windows.STATUS_INTEGER_DIVIDE_BY_ZERO: "division by zero",
	}[windows.NTStatus(exit.Code)]
	return exit, usage
}

func (t *tree) release() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.job != 0 {
		_ = windows.CloseHandle(t.job)
		t.job = 0
	}
	if t.private != "" {
		_ = os.RemoveAll(t.private)
	}
}
