// Package python runs Python submissions: modules whose functions and classes are
// called through the adapter in the folder trenta_adapter.
package python

import (
	"context"
	"crypto/rand"
	"fmt"
	"io/fs"
	"path/filepath"
	"sync"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/target"
)

// A launcher holds what Python submissions share.
type launcher struct {
	target.Host
	python  *interpreter
	support fs.FS
	token   string
	// waysUseUnchanged saves writing out each request of a game to see whether it does.
	waysUseUnchanged bool
	// importErrors has, for each package that was tried, why this machine cannot import it, or "".
	importErrors sync.Map
}

// NewLauncher finds a Python, and compiles the adapter for it.
func NewLauncher(ctx context.Context, host target.Host) (_ target.Launcher, err error) {
	l := &launcher{Host: host, token: rand.Text()[:12], waysUseUnchanged: waysUseUnchanged(host.Assignment.Library)}
	if l.support, err = host.Assignment.Support(); err != nil {
		return nil, err
	}
	if l.python, err = findInterpreter(ctx); err != nil {
		return nil, err
	}
	return l, nil
}

func (l *launcher) Close() { l.python.close() }

// Identify implements [target.Identifier].
func (l *launcher) Identify() target.Identity {
	identity := target.Identity{Toolchain: "Python " + l.python.version}
	if l.support != nil {
		identity.Inputs, _ = target.Digest(l.support) // a launch reports a file that cannot be read
	}
	return identity
}

// Launch imports a submission's modules.
func (l *launcher) Launch(ctx context.Context, job target.Job) (*target.Submission, error) {
	dir, err := filepath.Abs(job.Dir)
	if err != nil {
		return nil, err
	}
	job.Dir = dir
	layout, err := l.prepare(job)
	if err != nil {
		return nil, err
	}
	m := &modules{launcher: l, job: job, layout: layout, classes: map[string]string{}}
	m.preloaded = m.allowedImports()
	s := &target.Submission{Target: m, Warnings: layout.warnings, NotBuilt: layout.unreadable}
	if err := m.survey(ctx, s); err != nil {
		m.Close()
		return nil, err
	}
	return s, nil
}

// prepare finds a submission's modules, and lays the support files beside them.
func (l *launcher) prepare(job target.Job) (*layout, error) {
	manifest, dir := l.Assignment.Manifest, job.Dir
	sources, err := findSources(dir)
	if err != nil {
		return nil, err
	}
	found := &layout{dir: dir, sources: sources, files: map[string]string{}}
	speaksProtocol := len(manifest.Rubrics.Board) > 0
	if job.Trusted && len(sources) == 0 && l.support != nil { // only the support files are called
		found.folders = []string{"."}
	} else if err = found.findModules(manifest.Python.Modules); err != nil && !speaksProtocol {
		err = found.findByContent(manifest.Python.Modules, manifest.Rubrics.Class, err)
	}
	if err != nil && speaksProtocol {
		return nil, fmt.Errorf(`%w; for a program that speaks the protocol say how to run it, such as --stdio "python3 main.py"`, err)
	} else if err != nil {
		return nil, err
	}
	if l.support != nil {
		if err := target.Overlay(filepath.Join(dir, found.folders[0]), l.support); err != nil {
			return nil, err
		}
		if sources, err = findSources(dir); err != nil {
			return nil, err
		}
		found.addSupport(sources, l.support, manifest.Python.Modules)
	}
	found.home = found.findHome()
	return found, found.convert()
}

// start starts an adapter in a submission's folder, where its data files are. It imports some packages first.
func (l *launcher) start(ctx context.Context, job target.Job, folder string, packages []string) (*sandbox.Process, error) {
	c := l.Command(job, append(l.python.command(), packages...), filepath.Join(job.Dir, folder))
	c.Read, c.Write = []string{l.python.adapter}, []string{job.Dir}
	if l.python.userSite != "" {
		c.Read, c.Env = append(c.Read, l.python.userSite), append(c.Env, "PYTHONUSERBASE="+l.python.userBase)
	}
	// A set has the same order in every run, and the user's own settings change nothing.
	c.Env = append(c.Env, "PYTHONHASHSEED=0", "PYTHONPATH=", "PYTHONOPTIMIZE=", "PYTHONSAFEPATH=", "PYTHONPYCACHEPREFIX=")
	return sandbox.Start(ctx, c)
}
