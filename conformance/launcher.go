package conformance

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/fuzz"
)

// The limits of an assignment that states none.
const (
	defaultCallSeconds  = 2
	defaultStartSeconds = 20
	defaultBuildSeconds = 120
	defaultTotalSeconds = 120
	defaultOutputKB     = 4096
	// buildLog is how much of a failed build's output is kept.
	buildLog = 8 << 10
)

// A launcher builds and starts submissions.
type launcher struct {
	assignment *Assignment
	options    Options
	// classes says that submissions are Java classes, reached through the adapter.
	classes bool
	// roots are the classes that are graded.
	roots []string
	// lasting says that a submission will run long enough to repay the JVM's best compiler.
	lasting bool

	run, build []string
	java       *toolchain // nil if submissions come with a command
}

// A subject is a submission that is ready to be asked.
type subject struct {
	program fuzz.Program
	// driver is nil for a program in this process.
	driver *wire.Driver
	// java is nil unless the adapter stands between.
	java *compiled
	// notBuilt or refused says why there is no program.
	notBuilt, refused string
	warnings          []string
	jdk               string
	cleanup           func()
}

func (s *subject) close() {
	if s.driver != nil {
		s.driver.Close()
	}
	if s.cleanup != nil {
		s.cleanup()
	}
}

func newLauncher(ctx context.Context, a *Assignment, o Options, classes bool) (l *launcher, err error) {
	if err := o.vetSandbox(); err != nil {
		return nil, err
	}
	o.Hide = slices.Concat(o.Hide, a.dirs())
	l = &launcher{assignment: a, options: o, classes: classes}
	if o.Build != "" {
		if l.build, err = sandbox.Split(o.Build); err != nil {
			return nil, fmt.Errorf("--build: %w", err)
		}
	}
	if command := cmp.Or(o.Stdio, o.Exec); command == "" {
		l.java, err = l.startToolchain(ctx)
	} else if l.run, err = sandbox.Split(command); err != nil {
		err = fmt.Errorf("the submission's command: %w", err)
	}
	if err != nil {
		return nil, err
	}
	return l, nil
}

func (l *launcher) close() {
	if l.java != nil {
		l.java.close()
	}
}

func seconds(given, otherwise float64) time.Duration {
	return time.Duration(cmp.Or(given, otherwise) * float64(time.Second))
}

// command returns a command with the assignment's limits and the user's confinement.
func (l *launcher) command(args []string, dir string) sandbox.Command {
	limits := l.assignment.manifest.Limits
	return sandbox.Command{Args: args, Dir: dir, Hide: l.options.Hide, Mode: sandbox.Mode(l.options.Sandbox),
		Limits: sandbox.Limits{Memory: int64(limits.MemoryMB) << 20, FileSize: int64(limits.FileMB) << 20, Processes: limits.Processes}}
}

// drive returns a subject that is a process.
func (l *launcher) drive(start func() (*sandbox.Process, error)) *subject {
	limits := l.assignment.manifest.Limits
	d := &wire.Driver{Start: start, Exec: l.options.Exec != "", Limits: wire.Limits{
		Call:   seconds(limits.CallSeconds, defaultCallSeconds),
		Start:  seconds(limits.StartSeconds, defaultStartSeconds),
		Output: int64(cmp.Or(limits.OutputKB, defaultOutputKB)) << 10,
	}}
	return &subject{program: d, driver: d}
}

// launch builds the submission in a folder. The subject must be closed.
func (l *launcher) launch(ctx context.Context, dir string) (*subject, error) {
	if l.java != nil {
		return l.launchJava(ctx, dir)
	}
	if l.build != nil {
		if log, err := l.runBuild(ctx, dir); log != "" || err != nil {
			return &subject{notBuilt: log}, notFound(err)
		}
	}
	s := l.drive(func() (*sandbox.Process, error) { return sandbox.Start(ctx, l.command(l.run, dir)) })
	return s, notFound(s.driver.Warm())
}

// notFound tells a file that the submission lacks from a program that the machine lacks.
func notFound(err error) error {
	missing, ok := errors.AsType[*sandbox.NotFoundError](err)
	switch {
	case !ok:
		return err
	case strings.HasPrefix(missing.Name, "."):
		return fmt.Errorf("%w: %w; commands run in a copy of the submission, so check the name, or make the file with --build", ErrNoSources, err)
	}
	return fmt.Errorf("%w; install it, or write ./%s for a file of the submission", err, missing.Name)
}

// runBuild returns the build's output if it fails.
func (l *launcher) runBuild(ctx context.Context, dir string) (log string, err error) {
	p, err := sandbox.Start(ctx, l.command(l.build, dir))
	if err != nil {
		return "", err
	}
	defer p.Close()
	_ = p.Stdin.Close() // a build has no input
	var output [2][]byte
	var readers sync.WaitGroup
	for i, stream := range []io.Reader{p.Stdout, p.Stderr} {
		readers.Go(func() {
			output[i], _ = io.ReadAll(io.LimitReader(stream, buildLog)) // the exit tells of any trouble
			_, _ = io.Copy(io.Discard, stream)
		})
	}
	limit := seconds(l.assignment.manifest.Limits.BuildSeconds, defaultBuildSeconds)
	exit, late := waitWithin(p, limit)
	readers.Wait()
	var ending string
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case late:
		ending = fmt.Sprintf("did not finish within %v", limit)
	case exit.Limit != "":
		ending = "was stopped at the limit on " + exit.Limit
	case exit.Signal != "":
		ending = "was killed by the signal " + exit.Signal
	case exit.Code != 0:
		ending = fmt.Sprintf("ended with status %d", exit.Code)
	default:
		return "", nil
	}
	return strings.ToValidUTF8(fmt.Sprintf("%s%s%s %s", output[0], output[1], l.options.Build, ending), "\uFFFD"), nil
}

// waitWithin kills a process once it has run or slept for so long. Waiting for a busy machine does not count.
func waitWithin(p *sandbox.Process, limit time.Duration) (exit sandbox.Exit, late bool) {
	const tick = 100 * time.Millisecond
	ended := make(chan sandbox.Exit, 1)
	go func() { ended <- p.Wait() }()
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for asleep, waited := time.Duration(0), time.Duration(0); ; waited += tick {
		select {
		case exit = <-ended:
			return exit, late
		case <-ticker.C:
		}
		usage := p.Usage()
		if usage.Idle || !usage.Known {
			asleep += tick
		}
		if late = late || usage.CPU+asleep > limit || waited > 20*limit; late {
			p.Kill()
		}
	}
}

func (o Options) vetSandbox() error {
	if !slices.Contains([]string{"", "auto", "require", "off"}, o.Sandbox) {
		return fmt.Errorf("unknown --sandbox %q; it is auto, require or off", o.Sandbox)
	}
	return nil
}

// Unconfined names the guards that are not in force under these options.
func (o Options) Unconfined() (names []string) {
	for _, g := range sandbox.Guards() {
		limit := g.Name == "memory" || g.Name == "processes" || g.Name == "file-size"
		if !g.Active || o.Sandbox == string(sandbox.Off) && !limit {
			names = append(names, g.Name)
		}
	}
	return names
}
