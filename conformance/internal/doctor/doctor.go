// Package doctor finds out what a machine offers for grading.
package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/launch"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/internal/progress"
)

// A Machine is what this computer offers for grading.
type Machine struct {
	JDK   Facility `json:"jdk"`
	Cache Facility `json:"cache"`
	// Trial is the running of a small Java program, confined as a submission is, and the grading of another.
	Trial  Facility   `json:"trial"`
	Guards []Facility `json:"guards"`
	// Tools are those of other languages, each with the grading of a small assignment.
	Tools []Facility `json:"tools"`
}

// A Facility is one thing that grading may need.
type Facility struct {
	Name string `json:"name"`
	OK   bool   `json:"ok"`
	// Detail says what was found, or what is wrong and what to do.
	Detail string `json:"detail"`
	// Broken says that a language's tool is installed, and that a correct solution cannot be graded with it.
	Broken bool `json:"broken,omitempty"`
}

func facility(name, detail string, err error) Facility {
	if err != nil {
		return Facility{Name: name, Detail: err.Error()}
	}
	return Facility{Name: name, OK: true, Detail: detail}
}

// Survey tries out this machine. Its only error is the context's.
func Survey(ctx context.Context) (*Machine, error) {
	m := &Machine{Cache: surveyCache()}
	for _, g := range sandbox.Guards() {
		m.Guards = append(m.Guards, Facility{Name: g.Name, OK: g.Active, Detail: g.Detail})
	}
	var tools []target.Tool
	for _, toolchain := range launch.Languages[target.Toolchain]() {
		tools = append(tools, toolchain.Tools()...)
	}
	task := progress.Start(ctx, "trying languages and tools", 1+len(tools))
	defer task.End()
	var pending sync.WaitGroup
	if j, err := launch.JDK().Find(); err != nil {
		m.JDK, m.Trial = facility("jdk", "", err), facility("trial", "", errors.New("it needs a JDK"))
		task.Add(1)
	} else {
		m.JDK = facility("jdk", j.Version+" in "+j.Home, nil)
		pending.Go(func() {
			detail, err := trial(ctx)
			m.Trial = graded(ctx, facility("trial", detail, err), launch.Default())
			task.Add(1)
		})
	}
	m.Tools = make([]Facility, len(tools))
	for i, tool := range tools {
		pending.Go(func() {
			m.Tools[i] = tryTool(ctx, tool)
			task.Add(1)
		})
	}
	pending.Wait()
	return m, ctx.Err()
}

func tryTool(ctx context.Context, tool target.Tool) Facility {
	name := tool.Command[0]
	path, err := exec.LookPath(name)
	if err != nil {
		return facility(name, "", errors.New("not on PATH; only submissions in its language need it"))
	}
	detail, err := toolVersion(ctx, path, tool.Command)
	f := facility(name, detail, err)
	if tool.Example != "" {
		f = graded(ctx, f, tool.Example)
		f.Broken = !f.OK
	}
	return f
}

// graded adds to a facility that seems to work how an example fares with it.
func graded(ctx context.Context, f Facility, example string) Facility {
	if !f.OK {
		return f
	}
	if err := gradeExample(ctx, example); err != nil {
		return facility(f.Name, "", fmt.Errorf("%s; a correct solution fails: %w", f.Detail, err))
	}
	return facility(f.Name, f.Detail+"; a correct solution got 30", nil)
}

func surveyCache() Facility {
	dir, err := launch.JDK().CacheRoot()
	if err == nil {
		err = os.MkdirAll(dir, 0o700)
	}
	if err == nil {
		var made string
		if made, err = os.MkdirTemp(dir, "doctor-"); err == nil {
			err = os.Remove(made)
		}
	}
	if err != nil {
		err = fmt.Errorf("%w; every run will be some seconds slower, so set TRENTA_CACHE to a folder that you can write", err)
	}
	return facility("cache", dir, err)
}

// trial takes a program the way of a submission, and has it try a file outside its folder.
func trial(ctx context.Context) (string, error) {
	root, err := os.MkdirTemp("", "trenta-doctor-")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(root) }() // nothing to be done about a failure
	file, source := launch.JDK().Trial()
	dir, outside := filepath.Join(root, "submission"), filepath.Join(root, "outside.txt")
	if err := errors.Join(os.Mkdir(dir, 0o700), os.WriteFile(filepath.Join(dir, file), []byte(source), 0o600), os.WriteFile(outside, nil, 0o600)); err != nil {
		return "", err
	}
	l, err := launch.New(ctx, &assignment.Assignment{Manifest: &manifest.Manifest{}}, options.Options{})
	if err != nil {
		return "", err
	}
	defer l.Close()
	s, err := l.Launch(ctx, target.Job{Dir: dir})
	if err != nil {
		return "", err
	}
	defer s.Close()
	if s.NotBuilt != "" {
		return "", fmt.Errorf("a correct program does not compile: %s", s.NotBuilt)
	}
	transcripts, err := s.Run(ctx, nil, []fuzz.Run{{Requests: []engine.Request{{Name: "read", Args: []string{filepath.ToSlash(outside)}}}}})
	if err != nil {
		return "", err
	}
	switch reply := transcripts[0].Replies[0]; {
	case reply.Fault != nil:
		return "", fmt.Errorf("a correct program does not run: %s; see whether --sandbox off helps", reply.Fault.Message)
	case reply.Text == "closed":
		return "a Java program compiled and ran, and could not read outside its folder", nil
	case !slices.Contains(options.Options{}.Unconfined(), "files"):
		return "", errors.New("a program read a file outside its folder, though the files guard is in force")
	}
	return "a Java program compiled and ran; it can read whatever you can", nil
}

// toolVersion returns the first line that a command prints when it is confined.
func toolVersion(ctx context.Context, path string, args []string) (string, error) {
	p, err := sandbox.Start(ctx, sandbox.Command{Args: args})
	if err != nil {
		return "", err
	}
	defer p.Close()
	_ = p.Stdin.Close()                                  // it needs no input
	defer time.AfterFunc(time.Minute, p.Kill).Stop()     // a tool that hangs
	out, _ := io.ReadAll(io.LimitReader(p.Stdout, 4096)) // the exit tells of any trouble
	complaint, _ := io.ReadAll(io.LimitReader(p.Stderr, 4096))
	line, _, _ := strings.Cut(strings.TrimSpace(cmp.Or(string(out), string(complaint))), "\n")
	if exit := p.Wait(); exit.Code != 0 {
		return "", fmt.Errorf("%s fails when it is confined: %s; put its real bin folder on PATH", path, line)
	}
	return fmt.Sprintf("%s (%s)", strings.TrimSpace(line), path), nil
}
