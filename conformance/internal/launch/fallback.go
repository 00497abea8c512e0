package launch

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"sync"

	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/java"
)

// withJava launches an assignment's own kind, or else a Java program that speaks
// the protocol, which needs no flag in any assignment that has a board rubric.
type withJava struct {
	target.Launcher
	newJava func() (target.Launcher, error)
	// java is nil until a submission needs it, since it needs a JDK.
	java target.Launcher
}

func newWithJava(ctx context.Context, own target.Launcher, host target.Host) *withJava {
	l := &withJava{Launcher: own}
	l.newJava = sync.OnceValues(func() (_ target.Launcher, err error) {
		l.java, err = java.NewLauncher(ctx, host)
		return l.java, err
	})
	return l
}

func (l *withJava) Launch(ctx context.Context, job target.Job) (*target.Submission, error) {
	s, err := l.Launcher.Launch(ctx, job)
	if !errors.Is(err, target.ErrNoSources) || !holdsJava(job.Dir) {
		return s, err
	}
	other, err := l.newJava()
	if err != nil {
		return nil, err
	}
	job.Library = false
	if s, err = other.Launch(ctx, job); err != nil {
		return nil, err
	}
	s.SpeaksProtocol = true
	return s, nil
}

func holdsJava(dir string) (found bool) {
	_ = filepath.WalkDir(dir, func(file string, _ fs.DirEntry, _ error) error { // what cannot be read is no Java
		found = found || filepath.Ext(file) == ".java"
		return nil
	})
	return found
}

// Identify implements [target.Identifier].
func (l *withJava) Identify() target.Identity {
	if own, ok := l.Launcher.(target.Identifier); ok {
		return own.Identify()
	}
	return target.Identity{}
}

func (l *withJava) Close() {
	l.Launcher.Close()
	if l.java != nil {
		l.java.Close()
	}
}
