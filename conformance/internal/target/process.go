package target

import (
	"context"
	"slices"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/fuzz"
)

// A Host starts processes within an assignment's limits and the user's confinement. Launchers share it.
type Host struct {
	Assignment *assignment.Assignment
	Options    options.Options
}

// NewHost returns a host that hides the assignment's folders from submissions.
func NewHost(a *assignment.Assignment, o options.Options) Host {
	o.Hide = slices.Concat(o.Hide, a.Dirs())
	return Host{a, o}
}

// Command returns one of a job's commands, to be run in a folder.
func (h Host) Command(job Job, args []string, dir string) sandbox.Command {
	limits := h.Assignment.Manifest.Limits
	c := sandbox.Command{Args: args, Dir: dir, Hide: h.Options.Hide, Mode: sandbox.Mode(h.Options.Sandbox),
		Limits: sandbox.Limits{Memory: int64(limits.MemoryMB) << 20, FileSize: int64(limits.FileMB) << 20, Processes: limits.Processes}}
	if job.Trusted {
		c.Hide, c.Mode, c.Trusted = nil, sandbox.Off, true
	}
	return c
}

// Driver returns the driver of a process.
func (h Host) Driver(start func() (*sandbox.Process, error)) *wire.Driver {
	limits := h.Assignment.Limits()
	return &wire.Driver{Start: start, Limits: wire.Limits{Call: limits.Call, Start: limits.Start, Output: limits.Output}}
}

// A Process is a target that speaks the protocol through a driver.
type Process struct {
	Protocol
	*wire.Driver
	// Remove, if set, deletes its files.
	Remove func()
	// protected is the folder that Protect has made.
	protected *wire.Folder
}

// Protect keeps what a run does to a folder from the fresh runs and the processes after it. The folder
// must be complete by the first request. Further processes of the submission share the driver's Folder.
func (p *Process) Protect(dir string) {
	p.protected = wire.NewFolder(dir)
	p.Folder = p.protected
}

// Run implements [Target].
func (p *Process) Run(ctx context.Context, _ script.Selection, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	return p.Driver.Run(ctx, runs)
}

// RunWithStandIns sends runs to a second process, whose adapter the prelude tells of the stand-ins.
// It is the part of [Interceptor.Intercept] that all languages share.
func (p *Process) RunWithStandIns(ctx context.Context, prelude string, runs []fuzz.Run, s StandIns) ([]fuzz.Transcript, error) {
	return p.RunAsking(ctx, prelude, runs, func(c wire.Call) (string, error) {
		switch {
		case slices.Contains(s.Methods, c.Method):
			return s.Answer(Call(c))
		case p.Answer != nil:
			return p.Answer(c)
		}
		return "", nil // the submission can write such a line too
	})
}

// Locate implements [Target].
func (*Process) Locate(frames []string) ([]string, string) { return frames, "" }

// Stop implements [Target].
func (p *Process) Stop() { p.Driver.Close() }

// Close implements [Target].
func (p *Process) Close() {
	p.Stop()
	if p.protected != nil {
		p.protected.Close()
	}
	if p.Remove != nil {
		p.Remove()
	}
}
