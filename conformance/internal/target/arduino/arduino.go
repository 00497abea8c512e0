// Package arduino builds Arduino sketches as C++, against stubs for the Uno's core and libraries.
// The code in the assignment's folder arduino answers the protocol's requests with a sketch.
package arduino

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/c"
)

// A launcher builds the submissions that have a sketch, and leaves the others to the assignment's own kind.
type launcher struct {
	ctx      context.Context
	host     target.Host
	settings c.Settings
	usual    target.Launcher
	// usualErr is why there is no usual launcher. A machine that grades only sketches needs none.
	usualErr error

	lock     sync.Mutex
	sketches target.Launcher // nil until there is a sketch
}

// Beside returns a launcher for sketches, and for whatever the launcher that newUsual makes takes.
func Beside(ctx context.Context, host target.Host, newUsual func(context.Context, target.Host) (target.Launcher, error)) (target.Launcher, error) {
	files := host.Assignment.SketchFiles()
	headers, err := assignment.HeadersIn(files)
	if err != nil {
		return nil, err
	}
	l := &launcher{ctx: ctx, host: host, settings: c.Settings{Headers: headers, Support: []fs.FS{files}}}
	l.usual, l.usualErr = newUsual(ctx, host)
	return l, nil
}

func (l *launcher) Launch(ctx context.Context, job target.Job) (*target.Submission, error) {
	names, err := c.ListFiles(job.Dir)
	if err != nil {
		return nil, err
	}
	launcher, err := l.usual, l.usualErr
	// Beside a program of the usual kind, a sketch is only what it was ported from.
	if slices.ContainsFunc(names, isTab) && !slices.ContainsFunc(names, l.host.Assignment.Manifest.Kind().Owns) {
		launcher, err = l.sketchLauncher()
	}
	if err != nil {
		return nil, err
	}
	return launcher.Launch(ctx, job)
}

func (l *launcher) sketchLauncher() (_ target.Launcher, err error) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.sketches == nil {
		l.sketches, err = newUno(l.ctx, l.host, l.settings)
	}
	return l.sketches, err
}

// Warm implements [target.Warmer].
func (l *launcher) Warm() {
	if w, ok := l.usual.(target.Warmer); ok && l.usualErr == nil {
		w.Warm()
	}
}

// Identify implements [target.Identifier].
func (l *launcher) Identify() (identity target.Identity) {
	if identifier, ok := l.usual.(target.Identifier); ok && l.usualErr == nil {
		identity = identifier.Identify()
	}
	// A built-in's files change only with trenta itself.
	if a := l.host.Assignment; slices.ContainsFunc(a.Dirs(), func(dir string) bool {
		_, err := os.Stat(filepath.Join(dir, assignment.SketchFolder))
		return err == nil
	}) {
		identity.Inputs += l.settings.Identify("c++").Inputs
	}
	identity.Toolchain = strings.TrimSpace(identity.Toolchain + " " + target.ProgramStamp("c++"))
	return identity
}

func (l *launcher) Close() {
	if l.usualErr == nil {
		l.usual.Close()
	}
	if l.sketches != nil {
		l.sketches.Close()
	}
}
