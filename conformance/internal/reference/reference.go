// Package reference runs the instructor's own solution, as the source of right answers.
package reference

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"sync"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/launch"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A Reference is the instructor's program, as a [fuzz.Program] that is safe for concurrent use.
type Reference struct {
	// Digest identifies its files.
	Digest string
	// stateless says that the assignment has no way to load a game.
	stateless bool

	lock       sync.Mutex
	submission *target.Submission
	launcher   target.Launcher // nil if it is shared
	copy       string
	assignment *assignment.Assignment
	// protocol says that a library stands in for a program that speaks the protocol.
	protocol bool
}

// Settings say how a reference is started.
type Settings struct {
	// Options are those of submissions.
	Options options.Options
	// Launcher, if set, launches submissions. A reference of their kind shares it.
	Launcher target.Launcher
	// Roots are the classes that suites and ways name.
	Roots []string
	// Protocol says that it is sent the protocol's requests even if it is a library.
	Protocol bool
}

// Start builds an assignment's reference, which must be closed. It returns nil if there is none.
func Start(ctx context.Context, a *assignment.Assignment, s Settings) (*Reference, error) {
	p := a.Manifest.Reference
	if p == nil || a.Manifest.Recorded {
		return nil, nil
	}
	r := &Reference{assignment: a, protocol: s.Protocol}
	err := r.copyFiles(a)
	if err == nil {
		err = r.launch(ctx, p, s)
	}
	if errors.Is(err, target.ErrNoSources) && p.Stdio == "" && p.Exec == "" {
		err = fmt.Errorf(`it has no %s to run; for another language say how to run it, with stdio = "python3 main.py" under [reference]`,
			a.Manifest.Kind().Language)
	}
	if err != nil {
		r.Close()
		// With %v, so that an empty reference is not taken for an empty submission.
		return nil, cmp.Or(ctx.Err(), a.Manifest.Fault("reference", "the assignment's reference is at fault: %v", err))
	}
	return r, nil
}

// StartSupport builds an assignment's support folder alone, so that its functions can be called. It must be closed.
func StartSupport(ctx context.Context, a *assignment.Assignment, s Settings) (_ *Reference, err error) {
	if kind := a.Manifest.Kind(); kind.Support == "" || len(a.Manifest.Rubrics.Class) == 0 {
		return nil, fmt.Errorf("there are no support functions: that takes a class rubric, and a folder named as support under [%s]", kind.Table)
	}
	r := &Reference{assignment: a}
	if r.copy, err = os.MkdirTemp("", "trenta-support-"); err == nil {
		err = r.launch(ctx, &manifest.Program{}, s)
	}
	if err != nil {
		r.Close()
		// With %s, so that it is not taken for an empty submission.
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("the support folder cannot be run by itself: %s", err.Error()))
	}
	return r, nil
}

func (r *Reference) copyFiles(a *assignment.Assignment) (err error) {
	owner, folder := a.ReferenceOwner(), assignment.ReferencePath(a.Manifest.Reference)
	if folder == "." || !fs.ValidPath(folder) {
		return fmt.Errorf("it must be a folder inside the assignment, such as %s", assignment.ReferenceFolder)
	}
	if _, err := fs.Stat(owner.Files, folder); err != nil {
		return fmt.Errorf("there is no folder %s in the assignment", folder)
	}
	files, _ := fs.Sub(owner.Files, folder) // Stat has taken the name
	if r.copy, err = os.MkdirTemp("", "trenta-reference-"); err != nil {
		return err
	}
	if err := os.CopyFS(r.copy, files); err != nil {
		return err
	}
	r.Digest, err = target.Digest(files)
	return err
}

func (r *Reference) launch(ctx context.Context, p *manifest.Program, s Settings) (err error) {
	a, launcher := r.assignment, s.Launcher
	r.stateless = a.Library.Families[script.Load] == nil
	hasCommand := p.Stdio+p.Exec != ""
	if launcher == nil || hasCommand || s.Options.Stdio+s.Options.Exec != "" {
		// It is the instructor's own code, and may use whatever the instructor has installed.
		o := options.Options{Stdio: p.Stdio, Exec: p.Exec, Build: p.Build, ClassPath: s.Options.ClassPath, Sandbox: string(sandbox.Off)}
		if r.launcher, err = launch.New(ctx, a, o); err != nil {
			return err
		}
		launcher = r.launcher
	}
	job := target.Job{Dir: r.copy, Library: !hasCommand && len(a.Manifest.Rubrics.Class) > 0, Roots: s.Roots, Trusted: true}
	if r.submission, err = launcher.Launch(ctx, job); err != nil {
		return err
	}
	if reason := r.submission.Unrunnable(); reason != "" {
		return fmt.Errorf("it does not build:\n%s", reason)
	}
	return nil
}

// IsLibrary reports whether the reference is called through the assignment's ways.
func (r *Reference) IsLibrary() bool { return target.IsLibrary(r.submission.Target) }

// Dialect returns that of the reference's own target.
func (r *Reference) Dialect() target.Dialect { return r.submission.Target }

// Run implements [fuzz.Program].
func (r *Reference) Run(ctx context.Context, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	r.lock.Lock()
	defer r.lock.Unlock()
	if !r.IsLibrary() {
		return r.submission.Run(ctx, nil, runs)
	}
	sent, err := r.translate(runs)
	if err != nil {
		return nil, err
	}
	transcripts, err := r.submission.Run(ctx, nil, sent)
	if r.stateless {
		takeEveryBoard(runs, transcripts)
	}
	for i, t := range transcripts {
		for j := range t.Replies {
			switch reply, name := &t.Replies[j], runs[i].Requests[j].Name; {
			case reply.Fault != nil && reply.Fault.Kind == fuzz.Missing && r.isMalformed(runs[i].Requests[j]):
				reply.Fault.Kind = fuzz.Error // a way cannot even hand over a size that is no number
			case reply.Fault != nil:
				reply.Fault.Where, _ = r.submission.Locate(reply.Fault.Where)
			case sent[i].Requests[j].Name != name && name == manifest.StartRequest:
				reply.Text = script.AsBoard(r.assignment.Spec.Format, r.submission.Value(*reply)).Fields()
			case sent[i].Requests[j].Name != name:
				reply.Text = r.submission.Value(*reply).Fields()
			}
		}
	}
	return transcripts, err
}

// isMalformed reports whether a request loads a text that is no legal configuration.
func (r *Reference) isMalformed(request engine.Request) bool {
	if request.Name != script.Load {
		return false
	}
	_, err := r.assignment.Spec.Format.Parse(request.Input())
	return err != nil
}

// translate turns an assignment's own requests into calls of the ways of their names.
func (r *Reference) translate(runs []fuzz.Run) ([]fuzz.Run, error) {
	board := r.assignment.Manifest.Board
	if !r.protocol && (board == nil || len(board.Reference) == 0) {
		return runs, nil
	}
	sent := slices.Clone(runs)
	for i, run := range runs {
		sent[i].Requests = slices.Clone(run.Requests)
		for j, request := range run.Requests {
			f := r.assignment.Library.Families[request.Name]
			if f == nil || !r.protocol && !board.Asks(f.Name) || len(f.Params) != len(request.Args) || slices.Contains([]string{script.Load, script.Move, script.Show, assignment.TouchedRequest}, f.Name) {
				continue
			}
			call := expr.Apply(f.Name)
			for _, arg := range request.Args {
				call.Args = append(call.Args, expr.Guess(arg))
			}
			var err error
			if sent[i].Requests[j], err = r.submission.Request(call, nil); err != nil {
				return nil, err
			}
		}
	}
	return sent, nil
}

// Close ends the reference, and removes its files.
func (r *Reference) Close() {
	if r.submission != nil {
		r.submission.Close()
	}
	if r.launcher != nil {
		r.launcher.Close()
	}
	if r.copy != "" {
		_ = os.RemoveAll(r.copy) // nothing to be done about a failure
	}
}
