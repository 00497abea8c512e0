package c

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/c/ctype"
	"github.com/trenta/trenta/conformance/internal/target/program"
)

//go:embed runner
var runnerFiles embed.FS

// shared is what every submission is linked with: the runner, the dispatcher and the support files.
type shared struct {
	types *ctype.Interface
	// support has the instructor's objects, and supportSources the name of each one's source.
	support, supportSources []string
	// stateful says that the instructor's files have variables that outlive a call.
	stateful    bool
	linkerFlags []string
}

func (l *launcher) runnerLibrary() string  { return filepath.Join(l.dir, "lib", "librunner.so") }
func (l *launcher) dispatchObject() string { return filepath.Join(l.dir, "dispatch.o") }

// buildOwn runs a command on the shared files, confined as a submission's is. So it also shows that the machine can build.
func (l *launcher) buildOwn(ctx context.Context, what string, args []string) error {
	c := l.Command(target.Job{}, args, l.dir)
	c.Read, c.Env = l.Read, []string{"LC_ALL=C"}
	log, err := program.Build(ctx, l.Host, args[0], c)
	if err == nil && log != "" {
		return fmt.Errorf("%s does not build here, which is a fault of the assignment or of this machine:\n%s", what, log)
	}
	return err
}

// writeShared writes the sources of what is shared.
func (l *launcher) writeShared() error {
	support := filepath.Join(l.dir, "support")
	return errors.Join(os.CopyFS(l.dir, runnerFiles), os.Mkdir(filepath.Dir(l.runnerLibrary()), 0o700),
		os.Mkdir(support, 0o700), l.overlay(support))
}

func (l *launcher) buildShared(ctx context.Context) (*shared, error) {
	s := &shared{}
	var runnerErr, supportErr error
	var others sync.WaitGroup
	others.Go(func() {
		s.linkerFlags = l.linkerFlags(ctx)
		runnerErr = l.buildOwn(ctx, "trenta's own C",
			[]string{"cc", "-shared", "-fPIC", "-fexceptions", "-pipe", "-o", l.runnerLibrary(), "runner/runner.c"})
	})
	others.Go(func() { supportErr = l.buildSupport(ctx, s) })
	err := l.buildDispatcher(ctx, s)
	others.Wait()
	s.stateful = s.stateful || slices.ContainsFunc(s.support, hasState)
	return s, cmp.Or(runnerErr, err, supportErr)
}

// overlay writes the instructor's files into a folder.
func (l *launcher) overlay(dir string) error {
	for _, files := range l.Support {
		if err := target.Overlay(dir, files); err != nil {
			return err
		}
	}
	for _, h := range l.Headers {
		file := filepath.Join(dir, h.Name)
		if err := errors.Join(os.RemoveAll(file), os.WriteFile(file, []byte(h.Text), 0o600)); err != nil {
			return err
		}
	}
	return nil
}

func (l *launcher) buildSupport(ctx context.Context, s *shared) error {
	return fs.WalkDir(os.DirFS(l.dir), "support", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !l.isSource(name) {
			return err
		}
		object := filepath.Join(l.dir, fmt.Sprintf("support%d.o", len(s.support)))
		err = l.buildOwn(ctx, name, l.compileCommand(name, object))
		s.support, s.supportSources = append(s.support, object), append(s.supportSources, strings.TrimPrefix(name, "support/"))
		return err
	})
}

func (l *launcher) isSource(name string) bool {
	return !strings.HasPrefix(path.Base(name), ".") && (path.Ext(name) == ".c" || l.Cpp && manifest.IsCpp(name))
}
