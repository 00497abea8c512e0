// Package c builds and calls submissions in C and C++: functions that a header declares. Each submission is linked
// with the runner in the folder of that name, which carries out what package ops makes of a statement.
package c

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"sync"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/c/ops"
	"github.com/trenta/trenta/conformance/internal/target/c/rewrite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// Settings say what submissions are built with.
type Settings struct {
	// Headers declare the functions that can be called. Messages name the first.
	Headers []assignment.Header
	// Support has the instructor's folders. Their sources are compiled once, and linked with each submission.
	Support []fs.FS
	// Cpp says that the sources are C++, and KeepC that those whose names end in .c are not.
	Cpp, KeepC        bool
	Sanitizers, Flags []string
	// Preferred, if set, returns more flags for a submission's source. One that does not build with them is tried without.
	Preferred func(source string) []string
	// Read has more folders that the compiler may read.
	Read []string
	// Find returns a submission's sources.
	Find func(dir string) (Sources, error)
	// Protocol says that the support files answer the protocol: the function request_NAME
	// takes the fields of the request NAME, and returns the line of its reply.
	Protocol bool
}

type launcher struct {
	target.Host
	Settings
	// ctx ends with the launcher.
	ctx       context.Context
	cancel    context.CancelFunc
	dir       string
	toolchain toolchain
	// supportCode has the texts of the instructor's sources and headers.
	supportCode []string
	// exported has the names that the headers leave to a submission, which may make them static.
	exported map[string]bool
	cache    runCache
	shared   func() (*shared, error)
	// sharedBuilt is closed once shared no longer waits.
	sharedBuilt chan struct{}
	// control links and runs a program without a submission. If that fails, no submission is to blame.
	control func() error
}

// NewLauncher returns the launcher for an assignment's table [c].
func NewLauncher(ctx context.Context, host target.Host) (target.Launcher, error) {
	a := host.Assignment
	table := a.Manifest.C
	s := Settings{Cpp: table.Cpp(), Sanitizers: table.Sanitizers, Flags: table.Flags}
	support, err := a.Support()
	if support != nil {
		s.Support = []fs.FS{support}
	}
	if err == nil {
		s.Headers, err = a.Headers()
	}
	if err != nil {
		return nil, err
	}
	s.Find = func(dir string) (Sources, error) { return findSources(dir, table.Sources, support) }
	return New(ctx, host, s)
}

// New returns a launcher, and starts to build what its submissions share.
func New(ctx context.Context, host target.Host, s Settings) (_ target.Launcher, err error) {
	l := &launcher{Host: host, Settings: s, sharedBuilt: make(chan struct{})}
	if runtime.GOOS == "windows" {
		return nil, errors.New("functions in C and C++ are graded on Linux and macOS; on Windows, run trenta in WSL")
	}
	for _, name := range []string{"cc", l.compiler()} {
		if _, err := exec.LookPath(name); err != nil {
			return nil, fmt.Errorf("this assignment needs the compiler %s: install GCC or Clang, and put it on PATH", name)
		}
	}
	if l.toolchain, err = findToolchain(ctx, l.compiler()); err != nil {
		return nil, err
	}
	if err := l.readInterface(); err != nil {
		return nil, err
	}
	if l.dir, err = os.MkdirTemp("", "trenta-c-"); err != nil {
		return nil, err
	}
	if err := l.writeShared(); err != nil {
		return nil, errors.Join(err, os.RemoveAll(l.dir))
	}
	l.ctx, l.cancel = context.WithCancel(ctx)
	l.shared = sync.OnceValues(func() (*shared, error) { return l.buildShared(l.ctx) })
	l.control = sync.OnceValue(func() error { return l.runControl(l.ctx) })
	go func() {
		_, _ = l.shared() // each launch gets its error
		close(l.sharedBuilt)
	}()
	return l, nil
}

// readInterface finds the names that a submission is to define, and makes the headers declare none of them static.
func (l *launcher) readInterface() error {
	var supplied []string
	for _, files := range l.Support {
		code, err := assignment.CodeIn(files)
		if err != nil {
			return err
		}
		supplied = append(supplied, code...)
	}
	l.exported, l.Headers = map[string]bool{}, slices.Clone(l.Headers)
	for _, f := range assignment.Declared(l.Headers) {
		l.exported[f.Name] = !f.Defined
	}
	for _, v := range assignment.Globals(l.Headers) {
		l.exported[v.Name] = v.Extern || !v.Const
	}
	defined := definedIn(supplied...)
	maps.DeleteFunc(l.exported, func(name string, open bool) bool { return !open || defined[name] || l.Protocol })
	for i, h := range l.Headers {
		l.Headers[i].Text = rewrite.Export(h.Text, l.exported)
	}
	l.supportCode = append(supplied, l.Headers[0].Text)
	return nil
}

func (l *launcher) Close() {
	l.cancel()
	_, _ = l.shared()       // it must have ended
	_ = os.RemoveAll(l.dir) // nothing to be done about a failure
}

// Identify implements [target.Identifier].
func (l *launcher) Identify() target.Identity { return l.Settings.Identify(l.compiler()) }

// Identify returns the identity of these settings with a compiler.
func (s Settings) Identify(compiler string) target.Identity {
	inputs := fmt.Sprintf("%q", s.Headers)
	for _, files := range s.Support {
		digest, _ := target.Digest(files) // a launch reports a file that cannot be read
		inputs += digest
	}
	return target.Identity{Inputs: fmt.Sprintf("%x", sha256.Sum256([]byte(inputs))), Toolchain: target.ProgramStamp(compiler)}
}

// Launch compiles a submission, and links it with what is shared.
func (l *launcher) Launch(ctx context.Context, job target.Job) (_ *target.Submission, err error) {
	b, err := l.newBuild(job)
	if err != nil {
		return nil, err
	}
	p := b.newExecutable(ctx)
	p.Remove = func() { _ = os.RemoveAll(b.out) } // nothing to be done about a failure
	p.Protect(b.job.Dir)
	s := &target.Submission{Target: p, Toolchain: l.toolchain.version}
	if !l.Protocol {
		s.Target = newFunctions(p)
	}
	warmed := make(chan error)
	go func() { warmed <- p.Warm() }()
	s.NotBuilt, err = b.run(ctx)
	s.Warnings, err = b.warnings(), cmp.Or(err, <-warmed)
	if err == nil && s.NotBuilt != "" {
		err = l.control()
	}
	if err != nil {
		p.Close()
		return nil, cmp.Or(ctx.Err(), err)
	}
	built, _ := l.shared() // linking or the control has had its error
	p.compiler = ops.NewCompiler(built.types, l.Assignment.Spec.Format)
	p.isolated = built.stateful || slices.ContainsFunc(b.objects(b.sources.Files), hasState)
	return s, nil
}

// runControl leaves out the support files too, since they may use a submission's variables.
func (l *launcher) runControl(ctx context.Context) error {
	s, err := l.shared()
	if err != nil {
		return err
	}
	b := &build{launcher: l, job: target.Job{Dir: l.dir}, out: l.dir}
	if err := l.buildOwn(ctx, "a program without the submission", l.linkCommand(s, nil, b.program())); err != nil {
		return err
	}
	p := b.newExecutable(ctx)
	defer p.Close()
	transcripts, err := p.Driver.Run(ctx, []fuzz.Run{{Requests: []engine.Request{operations("")}}})
	if err == nil && transcripts[0].Fatal() != nil {
		return fmt.Errorf("a program fails here even without the submission: %s\n%s", transcripts[0].Fatal().Message, transcripts[0].Output)
	}
	return err
}
