//go:build unix

package sandbox

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/trenta/trenta/conformance/internal/sandbox/toolchain"
)

// plan is what the caller tells the supervisor. It travels as gob, which
// keeps file names that are not UTF-8.
type plan struct {
	Path      string // "" only tries the confinement out
	Args, Env []string
	Dir       string
	Limits    Limits
	Confined  bool
	Features  features
	View      view
	TempDir   string // where a private folder may be made
	GoSeed    string // a Go build cache to start from
}

// started is the supervisor's first report.
type started struct {
	PID     int
	Fault   string        // confinement could not be set up
	ExecErr syscall.Errno // the program could not be run
}

// ended is its second, sent when nothing is left running.
type ended struct {
	Exit Exit
	CPU  time.Duration
}

// tree is the caller's end of a supervisor.
type tree struct {
	cmd      *exec.Cmd
	view     view
	lifeline *os.File // once closed, by kill or by the caller's death, the supervisor ends all
	reports  *os.File
	swept    *os.File // carries the answers to sweeps
	decoder  *gob.Decoder
	group    int // the command's process group, or 0 if it is in a PID namespace
	isolated bool
	killOnce sync.Once
	gone     chan struct{}
}

func launch(ctx context.Context, c Command, path string, f features, stdio []*os.File) (*tree, error) {
	p := plan{Path: path, Args: c.Args, Dir: c.Dir, Limits: c.Limits, Features: f, Confined: c.Mode != Off, TempDir: os.TempDir()}
	if p.Confined {
		common := findInstalled()
		tools := common.needs.More(path, append([]string{c.Dir}, c.Write...))
		p.Env = slices.Concat(cleanEnv(), common.needs.Env, tools.Env, c.Env)
		p.GoSeed = goSeed(ctx, c, path)
		var err error
		p.View, err = newView(c, common, append(tools.Paths, p.GoSeed))
		if err != nil {
			return nil, err
		}
	} else {
		p.Env = append((&exec.Cmd{Dir: c.Dir}).Environ(), c.Env...)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	t, err := startSupervisor(ctx, p, stdio)
	if err != nil && ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return t, err
}

// cleanEnv is all that a confined command learns from the caller's
// environment, apart from where toolchains are.
func cleanEnv() []string {
	return []string{
		"PATH=" + strings.Join(toolchain.SearchPath(), ":"), "LANG=" + utf8Locale, "LC_ALL=" + utf8Locale,
		"GOTOOLCHAIN=local", "GOPROXY=off", "GOFLAGS=-buildvcs=false -p=4",
	}
}

func startSupervisor(ctx context.Context, p plan, stdio []*os.File) (*tree, error) {
	self, err := selfPath()
	if err != nil {
		return nil, setupError(err)
	}
	planR, planW, err := os.Pipe()
	if err != nil {
		return nil, setupError(err)
	}
	reportR, reportW, err := os.Pipe()
	if err != nil {
		closeAll(planR, planW)
		return nil, setupError(err)
	}
	sweptR, sweptW, err := os.Pipe()
	if err != nil {
		closeAll(planR, planW, reportR, reportW)
		return nil, setupError(err)
	}
	cmd := &exec.Cmd{
		Path: self, Args: []string{supervisorName}, Env: []string{"GOMAXPROCS=2"},
		ExtraFiles:  append([]*os.File{planR, reportW, sweptW}, stdio...),
		SysProcAttr: supervisorAttr(p.Features),
	}
	err = cmd.Start()
	closeAll(planR, reportW, sweptW)
	if err != nil {
		closeAll(planW, reportR, sweptR)
		return nil, setupError(err)
	}
	t := &tree{cmd: cmd, view: p.View, isolated: p.Features.isolated(), lifeline: planW, reports: reportR, swept: sweptR,
		decoder: gob.NewDecoder(reportR), gone: make(chan struct{})}
	defer context.AfterFunc(ctx, t.kill)()

	var s started
	err = gob.NewEncoder(planW).Encode(p)
	if err == nil {
		err = t.decoder.Decode(&s)
	}
	switch {
	case err != nil:
		err = setupError(fmt.Errorf("the supervisor did not answer: %w", err))
	case s.Fault != "":
		err = setupError(errors.New(s.Fault))
	case s.ExecErr != 0:
		err = execError(p.Args[0], s.ExecErr)
	default:
		if !t.isolated {
			t.group = s.PID
		}
		return t, nil
	}
	t.kill()
	t.wait()
	return nil, err
}

func setupError(err error) error { return fmt.Errorf("cannot set up the sandbox: %w", err) }

func execError(name string, errno syscall.Errno) error {
	switch errno {
	case syscall.ENOENT, syscall.ENOTDIR, syscall.ELOOP:
		return &NotFoundError{name, "cannot start: it, or the interpreter on its #! line, is missing or hidden; " +
			"check that line, and that it does not end in a Windows line break"}
	case syscall.ENOEXEC:
		return &NotFoundError{name, "is not executable on this machine: build it here, or give a script a #! line"}
	case syscall.EACCES:
		return &NotFoundError{name, "is not executable here: permission to run it, or its interpreter, was denied"}
	}
	return fmt.Errorf("starting %s: %w", name, errno)
}

func (t *tree) kill() {
	t.killOnce.Do(func() {
		closeAll(t.lifeline)
		go func() {
			// An unconfined command can stop its supervisor.
			for {
				_ = t.cmd.Process.Signal(syscall.SIGCONT)
				select {
				case <-t.gone:
					return
				case <-time.After(100 * time.Millisecond):
				}
			}
		}()
	})
}

func (t *tree) wait() (Exit, Usage) {
	var e ended
	err := t.decoder.Decode(&e)
	if err != nil {
		// The supervisor was killed. A PID namespace ends with it.
		if t.group > 0 {
			_ = syscall.Kill(-t.group, syscall.SIGKILL)
		}
		e.Exit = Exit{Code: -1, Signal: signalName(syscall.SIGKILL)}
	}
	go func() {
		_ = t.cmd.Wait() // the report says all
		close(t.gone)
	}()
	// With namespaces, all that is left after a report is for the kernel to take them down, which is slow.
	if err != nil || !t.isolated {
		<-t.gone
	}
	closeAll(t.lifeline, t.reports, t.swept)
	return e.Exit, Usage{CPU: e.CPU, Idle: true, Known: true}
}

func (t *tree) usage() Usage { return measure(t.cmd.Process.Pid, t.group) }
