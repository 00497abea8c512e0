// Package program builds and runs submissions that come with a command, in any language:
// those that speak the protocol, and plain programs, which make one step and end.
package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
)

type launcher struct {
	target.Host
	run, build []string
	// seeder is a folder for Python's path.
	seeder string
}

// NewLauncher returns the launcher for the commands in a host's options.
func NewLauncher(host target.Host) (_ target.Launcher, err error) {
	l := &launcher{Host: host}
	if host.Options.Build != "" {
		l.build, err = sandbox.Split(host.Options.Build)
		if err != nil {
			return nil, fmt.Errorf("--build: %w", err)
		}
	}
	l.run, err = sandbox.Split(cmp.Or(host.Options.Stdio, host.Options.Exec))
	if err != nil {
		return nil, fmt.Errorf("the submission's command: %w", err)
	}
	l.seeder, err = writeSeeder()
	return l, err
}

func (l *launcher) Launch(ctx context.Context, job target.Job) (*target.Submission, error) {
	folder, err := programFolder(os.DirFS(job.Dir), cluesOf(l.build, l.run))
	if err != nil {
		return nil, err
	}
	if err := prepare(job.Dir, l.build != nil); err != nil {
		return nil, err
	}
	dir := filepath.Join(job.Dir, folder)
	command := func(args []string) sandbox.Command {
		c := l.Command(job, args, workingFolder(job.Dir, folder))
		c.Write = []string{job.Dir}
		return c
	}
	p := &target.Process{Driver: l.Driver(func() (*sandbox.Process, error) { return sandbox.Start(ctx, l.seeded(job, command(l.run), 0)) })}
	p.Exec = l.Options.Exec != ""
	s := &target.Submission{Target: process{p, job.Dir, dir}}
	if l.build != nil {
		s.NotBuilt, err = l.runBuild(ctx, command(l.build))
	}
	if err == nil && s.NotBuilt == "" && !job.Trusted {
		p.Protect(job.Dir)
		err = p.Folder.Take() // before the program can write
	}
	if err == nil && s.NotBuilt == "" {
		err = p.Warm()
	}
	if err != nil {
		p.Close()
		return nil, notFound(err)
	}
	return s, nil
}

// workingFolder returns a folder of the copy, or the copy itself if the submission has made that folder a link to somewhere else.
func workingFolder(copy, folder string) string {
	root, err := os.OpenRoot(copy)
	if err != nil {
		return copy
	}
	defer func() { _ = root.Close() }() // it was only read
	if info, err := root.Stat(folder); err != nil || !info.IsDir() {
		return copy
	}
	return filepath.Join(copy, folder)
}

func (l *launcher) Close() { _ = os.RemoveAll(l.seeder) } // nothing to be done about a failure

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

// A process is a program that runs in a folder.
type process struct {
	*target.Process
	copy, dir string
}

var framePlace = regexp.MustCompile(`\(([^()]+):(\d+)\)$`)

// Locate implements [target.Target].
func (p process) Locate(frames []string) ([]string, string) { return locate(p.copy, p.dir, frames) }

// locate quotes the line of the first frame, which a sanitizer gave as "move (main.c:42)", from a folder of the copy.
func locate(copy, dir string, frames []string) (where []string, source string) {
	if len(frames) == 0 {
		return frames, ""
	}
	place := framePlace.FindStringSubmatch(frames[0])
	if place == nil {
		return frames, ""
	}
	// The submission chose the name, and may have made a link or a pipe of it.
	root, err := os.OpenRoot(copy)
	if err != nil {
		return frames, ""
	}
	defer func() { _ = root.Close() }()
	folder, _ := filepath.Rel(copy, dir) // one is inside the other
	file := filepath.Join(folder, place[1])
	if info, err := root.Stat(file); err != nil || !info.Mode().IsRegular() || info.Size() > maxScript {
		return frames, ""
	}
	text, _ := root.ReadFile(file) // then there is no such line
	lines := strings.Split(engine.DecodeText(text), "\n")
	if n, _ := strconv.Atoi(place[2]); n >= 1 && n <= len(lines) {
		source = fmt.Sprintf("%.200s", strings.TrimSpace(lines[n-1]))
	}
	return frames, source
}
