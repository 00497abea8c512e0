package grader

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/trenta/trenta/conformance"
)

// replays gathers the failures of a game's planted bugs. When the test ends, one JVM compiles
// the calls and the program of each, and runs the programs to see that they go wrong in the same way.
type replays struct {
	root string

	mu      sync.Mutex
	folders []string
	// failures are by the path of their output.
	failures map[string]conformance.Failure
}

func newReplays(t *testing.T, game string) *replays {
	t.Helper()
	p := &replays{root: t.TempDir(), folders: []string{patched(t, game+"/correct")}, failures: map[string]conformance.Failure{}}
	t.Cleanup(func() { p.run(t) })
	return p
}

var packageClause = regexp.MustCompile(`(?m)^package (.*);$`)

// add lays out a folder with the files that a bug changes, and a class for each failure.
func (p *replays) add(t *testing.T, b bug, dir string, r *Result) {
	t.Helper()
	p.mu.Lock()
	defer p.mu.Unlock()
	folder := filepath.Join(p.root, b.Name)
	write := func(name, text string) {
		if err := os.MkdirAll(folder, 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, e := range b.Edits {
		source, err := os.ReadFile(filepath.Join(dir, e.File))
		if err != nil {
			t.Fatal(err)
		}
		write(filepath.Base(e.File), string(source))
	}
	for _, m := range r.Methods {
		for _, f := range m.Failures {
			if f.Fault != nil && f.Fault.Kind == "missing" {
				continue // the calls compile once it is there
			}
			class := fmt.Sprint("Failure", len(p.failures))
			source := strings.Replace(f.Program.Text, "TrentaDebug {", class+" {\nvoid calls() throws Exception {\n"+strings.Join(f.Calls, "\n")+"\n}", 1)
			write(class+".java", source)
			p.failures[filepath.Join(folder, class+".out")] = f
			if mayRun(f) {
				prefix := packageClause.ReplaceAllString(packageClause.FindString(source), "$1.")
				write(class+".run", prefix+class)
			}
		}
	}
	p.folders = append(p.folders, folder)
}

// mayRun reports whether a failure leaves the JVM fit for the next.
func mayRun(f conformance.Failure) bool {
	return f.Fault == nil || slices.Contains([]string{"exception", "error"}, f.Fault.Kind) && !strings.Contains(f.Fault.Message, "OutOfMemory")
}

func (p *replays) run(t *testing.T) {
	t.Helper()
	driver, err := filepath.Abs("testdata/Replay.java")
	if err != nil {
		t.Fatal(err)
	}
	java := "java"
	if home := os.Getenv("JAVA_HOME"); home != "" {
		java = filepath.Join(home, "bin", java)
	}
	args := append([]string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", driver}, p.folders...)
	cmd := exec.CommandContext(context.WithoutCancel(t.Context()), java, args...)
	cmd.Dir = p.root
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("the calls do not compile: %v\n%s", err, out)
		return
	}
	for path, f := range p.failures {
		data, err := os.ReadFile(path)
		if mayRun(f) && (err != nil || !repeats(f, string(data))) {
			t.Errorf("%s: %s gave %q, fault %+v, but its program gives %q, error %v:\n%s", path, f.Check, f.Actual, f.Fault, data, err, f.Program.Text)
		}
	}
}

// repeats reports whether a program's output shows the failure: the same exception, or none and the same configuration.
func repeats(f conformance.Failure, output string) bool {
	thrown, threw := strings.CutPrefix(output, "threw ")
	if f.Fault != nil && f.Fault.Kind == "exception" {
		class, _, _ := strings.Cut(f.Fault.Message, ":")
		return threw && strings.Contains(thrown, class)
	}
	if f.Actual == "there is no such file" {
		return threw && strings.Contains(thrown, "NoSuchFileException")
	}
	_, actual, _ := strings.Cut(output, "Actual:")
	return f.Fault != nil || !threw && (!strings.Contains(f.Actual, "|") || !strings.Contains(actual, "|") || strings.Contains(actual, strings.Trim(f.Actual, "\" \n")))
}
