// Package program owns submissions that come with a command and speak the protocol, in any language.
package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/target"
)

type launcher struct {
	target.Host
	run, build []string
}

// NewLauncher returns the launcher for the commands in a host's options.
func NewLauncher(host target.Host) (_ target.Launcher, err error) {
	l := &launcher{Host: host}
	if host.Options.Build != "" {
		if l.build, err = sandbox.Split(host.Options.Build); err != nil {
			return nil, fmt.Errorf("--build: %w", err)
		}
	}
	if l.run, err = sandbox.Split(cmp.Or(host.Options.Stdio, host.Options.Exec)); err != nil {
		return nil, fmt.Errorf("the submission's command: %w", err)
	}
	return l, nil
}

func (l *launcher) Launch(ctx context.Context, job target.Job) (*target.Submission, error) {
	driver := l.Driver(func() (*sandbox.Process, error) { return sandbox.Start(ctx, l.Command(job, l.run, job.Dir)) })
	driver.Exec = l.Options.Exec != ""
	s := &target.Submission{Target: &target.Process{Driver: driver}}
	var err error
	if l.build != nil {
		s.NotBuilt, err = l.runBuild(ctx, job)
	}
	if err == nil && s.NotBuilt == "" {
		err = driver.Warm()
	}
	if err != nil {
		return nil, notFound(err)
	}
	return s, nil
}

func (*launcher) Close() {}

// notFound tells a file that the submission lacks from a program that the machine lacks.
func notFound(err error) error {
	missing, ok := errors.AsType[*sandbox.NotFoundError](err)
	switch {
	case !ok:
		return err
	case strings.HasPrefix(missing.Name, "."):
		return fmt.Errorf("%w: %w; commands run in a copy of the submission, so check the name, or make the file with --build", target.ErrNoSources, err)
	}
	return fmt.Errorf("%w; install it, or write ./%s for a file of the submission", err, missing.Name)
}
