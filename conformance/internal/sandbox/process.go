package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/trenta/trenta/conformance/internal/snapshot"
)

// Process is a running command with all that it has started. Its methods may
// be called from several goroutines. The caller must Close it.
type Process struct {
	// These are plain pipes (*os.File). Reads see EOF once the first process
	// has ended, since its descendants are then killed.
	Stdin          io.WriteCloser
	Stdout, Stderr io.ReadCloser

	command Command
	folder  os.FileInfo // command.Dir at the start
	tree    *tree
	pipes   []*os.File
	input   *os.File // the command's end of Stdin
	done    chan struct{}
	exit    Exit // set before done is closed

	mu   sync.Mutex
	last Usage
}

// Start runs a command. The end of ctx kills its whole tree. A fault in
// setting up confinement is an error from Start, never an Exit.
func Start(ctx context.Context, c Command) (*Process, error) {
	return start(ctx, c, offered)
}

// start is Start on a machine that offers what offer returns.
func start(ctx context.Context, c Command, offer func() features) (*Process, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	c, err := c.checked()
	if err != nil {
		return nil, err
	}
	path, err := lookup(c.Args[0], c.Dir)
	if err != nil {
		return nil, err
	}
	var f features
	if c.Mode != Off {
		if isSelf(path) {
			return nil, ErrSelf
		}
		f = offer()
	}
	if c.Mode == Require {
		if err := requireAll(f.guards()); err != nil {
			return nil, err
		}
	}

	remove := func() {}
	if c.Throwaway && !f.isolated() { // each command has its own, as it has in a namespace
		if c.Dir, err = os.MkdirTemp(c.Dir, ""); err != nil {
			return nil, fmt.Errorf("working folder: %w", err)
		}
		remove = func() { snapshot.RemoveAll(c.Dir) }
	}
	folder, _ := os.Stat(c.Dir) // there may be none

	var ours, theirs []*os.File
	defer func() { closeAll(theirs...) }()
	for i := range 3 {
		r, w, err := os.Pipe()
		if err != nil {
			closeAll(ours...)
			return nil, fmt.Errorf("starting %s: %w", c.Args[0], err)
		}
		if i == 0 {
			r, w = w, r
		}
		ours, theirs = append(ours, r), append(theirs, w)
	}
	t, err := launch(ctx, c, path, f, theirs)
	if err != nil {
		closeAll(ours...)
		remove()
		return nil, err
	}
	p := &Process{Stdin: ours[0], Stdout: ours[1], Stderr: ours[2], command: c, folder: folder,
		tree: t, pipes: ours, done: make(chan struct{})}
	p.input, theirs = theirs[0], theirs[1:]
	stop := context.AfterFunc(ctx, p.Kill)
	go func() {
		exit, usage := t.wait()
		stop()
		closeAll(p.input) // so that writing to Stdin fails
		remove()
		p.exit = exit
		p.record(usage)
		close(p.done)
	}()
	return p, nil
}

// checked returns c with its defaults filled in and Dir absolute.
func (c Command) checked() (Command, error) {
	switch {
	case len(c.Args) == 0 || c.Args[0] == "":
		return c, errors.New("the command is empty")
	case c.Mode != "" && c.Mode != Auto && c.Mode != Require && c.Mode != Off:
		return c, fmt.Errorf("unknown sandbox mode %q: use auto, require or off", c.Mode)
	case c.Limits.Memory < 0 || c.Limits.FileSize < 0 || c.Limits.Processes < 0:
		return c, errors.New("a limit on memory, file size or processes is negative")
	}
	c.Limits = c.Limits.withDefaults()
	if c.Dir == "" {
		return c, nil
	}
	if info, err := os.Stat(c.Dir); err != nil {
		return c, fmt.Errorf("working folder: %w", err)
	} else if !info.IsDir() {
		return c, fmt.Errorf("working folder: %s is not a folder", c.Dir)
	}
	var err error
	c.Dir, err = filepath.Abs(c.Dir)
	return c, err
}

// Dir returns the working folder that the command was given, as an absolute path, or "".
func (p *Process) Dir() string { return p.command.Dir }

// Trusted returns that field of the command.
func (p *Process) Trusted() bool { return p.command.Trusted }

// HasFolder reports whether the working folder is still the one in which the command started.
func (p *Process) HasFolder() bool {
	now, err := os.Stat(p.command.Dir)
	return err == nil && os.SameFile(now, p.folder)
}

// Sweep empties the command's HOME and temporary folders, and reports whether there was anything in them.
// It is clean if that has worked, and it has no more than the given number of processes, which is below 256.
// It must not be called from several goroutines at once.
func (p *Process) Sweep(processes int) (changed, clean bool) { return p.tree.sweep(processes) }

// Unread returns how many of the bytes written to Stdin the command has not read, if the system can tell.
func (p *Process) Unread() (n int, known bool) { return unread(p.input) }

// Usage measures the tree. It is cheap enough to poll every 25 ms. After the
// end it gives the total.
func (p *Process) Usage() Usage {
	select {
	case <-p.done:
		p.mu.Lock()
		defer p.mu.Unlock()
		return p.last
	default:
		return p.record(p.tree.usage())
	}
}

// record keeps CPU time from falling when a reading misses a process that is
// just ending.
func (p *Process) record(u Usage) Usage {
	p.mu.Lock()
	defer p.mu.Unlock()
	u.CPU = max(u.CPU, p.last.CPU)
	p.last = u
	return u
}

// Kill ends the whole tree, without waiting. It may be called again.
func (p *Process) Kill() { p.tree.kill() }

// Wait waits until the first process has ended and nothing is left running.
func (p *Process) Wait() Exit {
	<-p.done
	return p.exit
}

// Close kills the tree, waits for it, and releases its pipes and private folder.
func (p *Process) Close() {
	p.Kill()
	p.Wait()
	closeAll(p.pipes...)
}

func closeAll(files ...*os.File) {
	for _, f := range files {
		_ = f.Close()
	}
}
