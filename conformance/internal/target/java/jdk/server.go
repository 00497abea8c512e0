package jdk

import (
	"archive/zip"
	"bufio"
	"context"
	"embed"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/trenta/trenta/conformance/internal/sandbox"
)

//go:embed server sample
var embedded embed.FS

func serverTool() Tool {
	sources, _ := fs.Sub(embedded, "server") // fails only on a malformed name
	return Tool{Name: "compiler", Main: "trenta.compiler.Server", Sources: sources, Generate: "trenta.compiler.Index", Train: train}
}

// train compiles the sample, and then a file with errors, as students' code often has.
func train(string) (args []string, stdin string, err error) {
	good, err := sampleRequest(nil)
	if err != nil {
		return nil, "", err
	}
	bad := parseSource("A.java", `import java.awt.Point; class A { int f(Point p) { g(); f(1); return ""; } }`)
	return nil, string(good.wire) + string(planOf(bad).request(nil, keepImports).wire), nil
}

func sampleRequest(classPath []string) (*request, error) {
	text, err := embedded.ReadFile("sample/Sample.java")
	if err != nil {
		return nil, err
	}
	return planOf(parseSource("Sample.java", string(text))).request(classPath, keepImports), nil
}

func planOf(s *source) *plan { return newPlan(nil, []*source{s}, Job{Roots: []string{s.primary()}}) }

func keepImports(string) bool { return false }

// server is one running compiler.
type server struct {
	process   *sandbox.Process
	classPath []string
	out       *bufio.Reader
	stderr    chan string // its start, sent when the process ends
	greeted   bool
}

// deathError means that a server ended, which no submission should be able to bring about.
type deathError struct{ detail string }

func (e *deathError) Error() string {
	return "the Java compiler ended unexpectedly; check this machine's memory and ulimit -v: " + e.detail
}

func (c *Compiler) flags() []string {
	// The verifier is off because this JVM runs only the JDK and trenta. It stays with C1 even for a batch: C2
	// doubles the CPU time of 300 compiles, and a larger heap saves nothing.
	flags := []string{fmt.Sprintf("-Xmx%dm", c.limits.heapMiB), "-Xms64m", "-Xmn40m", "-XX:-BytecodeVerificationRemote"}
	if !c.options.Many {
		// One compile does not repay inlining, and much of its time goes on touching fresh pages.
		// A second thread of C1 would take the core on which javac runs.
		flags = append(flags, "-XX:C1MaxInlineSize=8", "-XX:+UseTransparentHugePages", "-XX:CICompilerCount=1")
	}
	return flags
}

func (c *Compiler) start(classPath []string) (*server, error) {
	entries, err := Expand(classPath)
	if err != nil {
		return nil, err
	}
	const overheadMiB = 768 // the JVM's own needs, beyond its heap
	p, err := sandbox.Start(c.ctx, sandbox.Command{
		Args: append(c.tool.Command(c.flags()...), entries...),
		Read: append(c.tool.Readable(), entries...),
		Env:  c.tool.Env(), Hide: c.options.Hide, Mode: c.options.Sandbox,
		Limits: sandbox.Limits{Memory: int64(c.limits.heapMiB+overheadMiB) << 20},
	})
	if err != nil {
		return nil, fmt.Errorf("starting the Java compiler: %w", err)
	}
	s := &server{process: p, classPath: classPath, out: bufio.NewReaderSize(p.Stdout, 1<<16), stderr: make(chan string, 1)}
	go func() {
		text, _ := io.ReadAll(io.LimitReader(p.Stderr, 4<<10))
		_, _ = io.Copy(io.Discard, p.Stderr)
		s.stderr <- string(text)
	}()
	return s, nil
}

// Expand makes a class path absolute, and turns "lib/*" into the jars in lib, as java does.
func Expand(classPath []string) ([]string, error) {
	var entries []string
	for _, entry := range classPath {
		entry, err := filepath.Abs(entry)
		if err != nil {
			return nil, err
		}
		if filepath.Base(entry) != "*" {
			if err := checkEntry(entry); err != nil {
				return nil, fmt.Errorf("class path: %w; --classpath takes jars, and folders of class files", err)
			}
			entries = append(entries, entry)
			continue
		}
		files, err := os.ReadDir(filepath.Dir(entry))
		if err != nil {
			return nil, fmt.Errorf("class path: %w", err)
		}
		for _, f := range files {
			if strings.EqualFold(filepath.Ext(f.Name()), ".jar") {
				entries = append(entries, filepath.Join(filepath.Dir(entry), f.Name()))
			}
		}
	}
	return entries, nil
}

// checkEntry finds a damaged jar before the compiler does, which would blame the submission.
func checkEntry(path string) error {
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		return err
	}
	jar, err := zip.OpenReader(path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return jar.Close()
}

// exchange sends one request and waits for its reply, for as long as the limit on CPU time allows. After an error, or
// a reply that gave up, the server must be closed.
func (s *server) exchange(ctx context.Context, q *request, limit time.Duration) (*reply, error) {
	type result struct {
		reply *reply
		err   error
	}
	done := make(chan result, 1)
	before, started := s.process.Usage().CPU, time.Now()
	go func() {
		r, err := s.roundTrip(q)
		done <- result{r, err}
	}()
	tick := time.NewTicker(250 * time.Millisecond)
	defer tick.Stop()
	for idleTicks := 0; ; {
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case r := <-done:
			if r.err != nil {
				return s.explainDeath(ctx, q, r.err)
			}
			return r.reply, nil
		case <-tick.C:
		}
		u := s.process.Usage()
		if u.Known && u.CPU-before > limit || !u.Known && time.Since(started) > 6*limit {
			return q.gaveUp(fmt.Sprintf("did not finish in %v: look for deeply nested generic calls or lambdas", limit)), nil
		}
		idleTicks = (idleTicks + 1) * flag(u.Known && u.Idle)
		if idleTicks > 4*60 {
			return nil, &deathError{"it did nothing for a minute"}
		}
	}
}

func (s *server) roundTrip(q *request) (*reply, error) {
	if !s.greeted {
		d := decoder{in: s.out}
		if d.number(1); d.err != nil {
			return nil, d.err
		}
		s.greeted = true
	}
	if _, err := s.process.Stdin.Write(q.wire); err != nil {
		return nil, err
	}
	return q.readReply(s.out)
}

// explainDeath tells why the pipe broke.
func (s *server) explainDeath(ctx context.Context, q *request, cause error) (*reply, error) {
	s.process.Kill()
	exit, stderr := s.process.Wait(), <-s.stderr
	switch {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case s.greeted && (exit.Limit == "memory" || strings.Contains(stderr, "OutOfMemoryError: Java heap")):
		return q.gaveUp(outOfMemory), nil
	}
	if err := s.process.MachineFault(stderr); err != nil {
		return nil, fmt.Errorf("the Java compiler cannot run: %w", err)
	}
	return nil, &deathError{strings.TrimSpace(fmt.Sprintf("%v %s\n%s", cause, exit.Limit, bound(stderr)))}
}

func (s *server) close() { s.process.Close() }
