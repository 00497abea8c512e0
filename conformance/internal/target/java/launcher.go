// Package java builds and runs Java submissions: classes that are called through the
// adapter, and programs with a main method that speak the protocol.
package java

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/java/jdk"
)

// A launcher holds what Java submissions share.
type launcher struct {
	target.Host
	jdk       *jdk.JDK
	compiler  *jdk.Compiler
	adapter   func() (*jdk.Installed, error)
	classPath []string
	// jarFolder holds copies of the assignment's jars, if it has any, and jarPackages are theirs.
	jarFolder   string
	jarPackages []string
	support     fs.FS
	encoding    jdk.Encoding
	token       string // marks the adapter's lines
}

// NewLauncher finds a JDK and starts its compiler.
func NewLauncher(ctx context.Context, host target.Host) (target.Launcher, error) {
	j, err := jdk.Find()
	if err != nil {
		return nil, err
	}
	a, o := host.Assignment, host.Options
	l := &launcher{Host: host, jdk: j, token: rand.Text()[:8]}
	l.adapter = sync.OnceValues(func() (*jdk.Installed, error) { return j.Install(ctx, adapterTool()) })
	l.classPath, err = jdk.Expand(o.ClassPath)
	if err != nil {
		return nil, err
	}
	l.encoding, err = jdk.ParseEncoding(cmp.Or(o.Encoding, a.Manifest.Java.Encoding))
	if err != nil && o.Encoding == "" {
		return nil, a.Manifest.Fault("java/encoding", "%v", err)
	} else if err != nil {
		return nil, fmt.Errorf("--encoding: %w", err)
	}
	l.support, err = a.Support()
	if err != nil {
		return nil, err
	}
	if err := l.addJars(); err != nil {
		l.removeJars()
		return nil, err
	}
	// Compiling is about an eighth of a submission's time, and each server must be warmed up anew.
	const jobsPerCompiler = 4
	l.compiler = j.NewCompiler(ctx, jdk.Options{Servers: (o.Jobs + jobsPerCompiler - 1) / jobsPerCompiler, Many: o.Many,
		Sandbox: sandbox.Mode(o.Sandbox), Hide: o.Hide, ClassPath: l.classPath, HeapMiB: max(2*l.heapMB(), 256),
		Lazy: a.SketchFiles() != nil}) // most submissions are then sketches
	go func() { _, _ = l.adapter() }() // whoever needs it gets the error
	return l, nil
}

// Warm implements [target.Warmer].
func (l *launcher) Warm() { l.compiler.Warm() }

func (l *launcher) Close() {
	l.compiler.Close()
	l.removeJars()
	if installed, err := l.adapter(); err == nil {
		installed.Close()
	}
}

// Launch compiles a submission, while the JVM that will run it starts.
func (l *launcher) Launch(ctx context.Context, job target.Job) (*target.Submission, error) {
	root, err := os.MkdirTemp(job.Dir, ".trenta-") // inside the private copy, so that it goes when that does
	if err != nil {
		return nil, err
	}
	dirs := foldersIn(root)
	var mainClass string
	process := &target.Process{
		Driver: l.Driver(func() (*sandbox.Process, error) { return l.startJVM(ctx, job, dirs, mainClass) }),
		Remove: func() { _ = os.RemoveAll(root) }, // nothing to be done about a failure
	}
	s := &target.Submission{Target: &program{process, disk{work: dirs.work}, l.control(root)}, Toolchain: l.jdk.Version}
	err = dirs.make()

	settings := l.Assignment.Manifest.Java
	compilation := jdk.Job{Dir: job.Dir, Roots: job.Roots, Out: dirs.classes, ClassPath: l.classPath, Support: l.support,
		Implements: settings.Implements, Allowed: settings.Allowed, Examples: settings.Examples,
		Data: dirs.data, MaxDataBytes: l.maxDataBytes(), Encoding: l.encoding, PerMethod: settings.CompileErrors == "method"}
	warm := make(chan error, 1)
	var library *classes
	if job.Library {
		library = l.newClasses(process, job.Dir, root)
		compilation.Rewrite, compilation.Helpers = library.addHooks, job.Trusted
		if job.Trusted { // no exam would notice that a reference's replies depend on earlier runs
			library.setStatics(statics{isolation: restoreData})
		}
		go func() { warm <- process.Warm() }()
	} else {
		compilation.Program, compilation.Data = true, dirs.work
		warm <- nil
	}
	var build *jdk.Build
	if err == nil {
		build, err = l.compiler.Compile(ctx, compilation)
	}
	err = cmp.Or(err, <-warm)
	switch {
	case errors.Is(err, jdk.ErrNoSources):
		err = fmt.Errorf("%w: it has no .java file%s; give the folder or archive that holds the sources%s",
			target.ErrNoSources, someFiles(job.Dir, root), l.otherLanguages())
	case err == nil && job.Library:
		s.Target = library
		library.setBuild(build, job.Trusted)
	case err == nil && build.OK && build.Main == "":
		err = fmt.Errorf("%w: %s grades a program that speaks the protocol, and no class has a main method%s",
			target.ErrNoSources, l.Assignment.Name, l.otherLanguages())
	case err == nil:
		mainClass = build.Main
		process.Protect(dirs.work)
	}
	if err != nil {
		process.Close()
		return nil, err
	}
	l.review(s, build, job)
	return s, nil
}

func (l *launcher) otherLanguages() string {
	if len(l.Assignment.Manifest.Rubrics.Board) == 0 {
		return ""
	}
	return `, or for another language say how to run it, such as --stdio "python3 main.py"`
}

// review notes what the compiler had to say.
func (l *launcher) review(s *target.Submission, b *jdk.Build, job target.Job) {
	b.Imports = slices.DeleteFunc(b.Imports, l.isInJar)
	s.Warnings = append(b.Notes, importWarnings(b.Imports)...)
	if len(b.Imports) > 0 && l.Assignment.Manifest.Imports == "refuse" {
		s.Refused = s.Warnings[len(b.Notes)] + ", and the assignment refuses that"
	} else if !b.OK {
		s.NotBuilt = b.Message
	}
	if flag := cmp.Or(l.stubFlag(s.NotBuilt), b.Remedy); flag != "" && s.NotBuilt != "" {
		s.Flags = append(s.Flags, flag)
	}
	if job.Library && s.Unrunnable() != "" && len(b.Missing) > 0 {
		s.Flags = append(s.Flags, "it uses "+strings.Join(b.Missing, " and ")+
			", which the assignment allows; add its jar to jars under [java], or grade it again with --classpath")
	}
}
