package program

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/snapshot"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/program/resident"
)

// A plainLauncher builds programs that know nothing of the protocol, by the commands in assignment.toml.
type plainLauncher struct {
	*launcher
	start, judge []string
	// program returns what is run for the first word of run.
	program   func() string
	residents *resident.Maker
}

// NewPlainLauncher returns the launcher for an assignment's [program].
func NewPlainLauncher(ctx context.Context, host target.Host) (_ target.Launcher, err error) {
	m := host.Assignment.Manifest
	host.Options.Build = m.Plain.Build
	l := &plainLauncher{launcher: &launcher{Host: host}}
	for _, c := range []struct {
		key, text string
		words     *[]string
	}{{"build", m.Plain.Build, &l.build}, {"run", m.Plain.Run, &l.run}, {"start", m.Plain.Start, &l.start}, {"judge", m.Plain.Judge, &l.judge}} {
		if c.text == "" {
			continue
		}
		words, err := sandbox.Split(c.text)
		if err != nil {
			return nil, m.Fault("program/"+c.key, "%s: %v", c.key, err)
		}
		*c.words = words
	}
	l.program = sync.OnceValue(func() string { return withoutShim(ctx, l.run[0]) })
	if l.seeder, err = writeSeeder(); err != nil {
		return nil, err
	}
	if l.residents, err = resident.NewMaker(ctx, l.seeder); err != nil {
		l.launcher.Close()
		return nil, err
	}
	return l, nil
}

func (l *plainLauncher) Close() {
	l.residents.Close()
	l.launcher.Close()
}

// withoutShim returns the path of Python itself, since a version manager's
// shim takes longer to start than a step does. Any other name stays as it is.
func withoutShim(ctx context.Context, name string) string {
	if name != "python3" && name != "python" {
		return name
	}
	path, _ := exec.CommandContext(ctx, name, "-I", "-c", "import sys; sys.stdout.write(sys.executable)").Output()
	if !exists(string(path)) {
		return name // running that says what is wrong
	}
	return string(path)
}

func (l *plainLauncher) Launch(ctx context.Context, job target.Job) (*target.Submission, error) {
	folder, err := programFolder(os.DirFS(job.Dir), cluesOf(l.build, l.run))
	if err != nil {
		return nil, err
	}
	p := &plain{launcher: l, job: job, dir: filepath.Join(job.Dir, folder), folder: snapshot.Of(job.Dir),
		history: &history{known: map[string]result{}}}
	if entries, err := os.ReadDir(p.dir); err != nil || len(entries) == 0 {
		return nil, cmp.Or(err, fmt.Errorf("%w: the folder is empty", target.ErrNoSources))
	}
	support, err := l.Assignment.Support()
	if err != nil {
		return nil, err
	}
	if err := target.Overlay(p.dir, support); err != nil {
		return nil, err
	}
	if err := prepare(job.Dir, l.build != nil); err != nil {
		return nil, err
	}
	p.resident = l.residents.For(p.command(l.run, 0))
	s := &target.Submission{Target: p}
	if l.build != nil {
		build := l.Command(job, l.build, p.dir)
		build.Write = []string{job.Dir}
		if s.NotBuilt, err = l.runBuild(ctx, build); err != nil {
			return nil, notFound(err)
		}
	}
	if name := filepath.Join(p.dir, l.run[0]); s.NotBuilt == "" && strings.HasPrefix(l.run[0], ".") && !exists(name) && !exists(name+".exe") {
		s.NotBuilt = fmt.Sprintf("there is no %s to run", l.run[0])
	}
	return s, nil
}

func exists(file string) bool {
	_, err := os.Stat(file)
	return err == nil
}

// Identify implements [target.Identifier].
func (l *plainLauncher) Identify() target.Identity {
	identity := l.launcher.Identify()
	if support, err := l.Assignment.Support(); err == nil && support != nil {
		identity.Inputs, _ = target.Digest(support) // a launch reports what cannot be read
	}
	return identity
}
