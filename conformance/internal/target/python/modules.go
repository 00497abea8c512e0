package python

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/adapted"
	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/fuzz"
)

// modules is a submission that is called through the adapter.
type modules struct {
	*adapted.Target
	launcher *launcher
	job      target.Job
	layout   *layout
	// skipped are the statements at the top of a module that are not run, by the adapter's keys.
	skipped []string
	// expected are the packages that it imports and the machine should have, and leftOut those in the skipped statements.
	expected, leftOut []string
	// preloaded are the allowed packages that each process imports as it starts.
	preloaded []string
	// classes has the module that defines each class.
	classes  map[string]string
	isolated bool
	sources  target.Sources
	tracer   *tracer // nil until it is needed
}

// newProcess returns a process for an adapter, which starts when it is first asked.
func (m *modules) newProcess(ctx context.Context) *target.Process {
	l, folder := m.launcher, m.layout.home
	if l.support != nil {
		folder = m.layout.folders[0] // where the instructor's data files are
	}
	start := func() (*sandbox.Process, error) { return l.start(ctx, m.job, folder, m.preloaded) }
	return &target.Process{Driver: l.Driver(start)}
}

// opening returns an adapter's first line. The mode is "trace" or "".
func (m *modules) opening(mode string) string {
	a := m.launcher.Assignment
	var files, rubric, helpers []string
	for _, module := range a.Manifest.Python.Modules {
		files = append(files, module+"\t"+m.layout.files[module])
	}
	for _, method := range a.Manifest.Rubrics.Class {
		if owner, name := m.locateMethod(method); owner != "" {
			rubric = append(rubric, method+"\t"+owner+"\t"+name)
		}
	}
	if m.job.Trusted {
		mode, helpers = cmp.Or(mode, "trusted"), m.helperFiles()
	}
	fields := []string{m.launcher.token, m.job.Dir, strconv.FormatInt(a.Limits().Output, 10), mode}
	for _, entries := range [][]string{files, m.layout.folders, m.skipped, rubric, helpers} {
		fields = append(fields, strings.Join(entries, "\n"))
	}
	return string(wire.AppendLine(nil, "open", fields...))
}

// helperFiles lists where reference.f and support.f are looked for, the modules first.
func (m *modules) helperFiles() (entries []string) {
	var files []string
	for _, module := range m.launcher.Assignment.Manifest.Python.Modules {
		files = append(files, m.layout.files[module])
	}
	for _, file := range append(files, slices.DeleteFunc(slices.Clone(m.layout.sources), isNotebook)...) {
		if file != "" && m.isSupport(file) {
			entries = append(entries, "support\t"+file)
		} else if file != "" {
			entries = append(entries, "reference\t"+file)
		}
	}
	return entries
}

// adapt returns the target for such a process.
func (m *modules) adapt(p *target.Process, mode string, control adapted.Control) *adapted.Target {
	return adapted.New(m.launcher.Assignment, p, adapted.Language{
		Name:      "Python",
		Opening:   m.opening(mode),
		Token:     m.launcher.token,
		Control:   control,
		Statement: m.statement,
		Accidents: []string{"NameError", "AttributeError", "TypeError", "LookupError", "ZeroDivisionError", "ImportError",
			"EOFError", "StopIteration", "NotImplementedError"},
	})
}

// control implements [adapted.Control].
func (m *modules) control(ctx context.Context, ways script.Selection, run fuzz.Run) error {
	_, err := m.runEmpty(ctx, ways, run)
	return err
}

// runEmpty sends a run to an adapter that has no submission, and returns an error if that ends it.
func (m *modules) runEmpty(ctx context.Context, ways script.Selection, run fuzz.Run) (fuzz.Transcript, error) {
	dir, err := os.MkdirTemp("", "trenta-empty-")
	if err != nil {
		return fuzz.Transcript{}, err
	}
	defer func() { _ = os.RemoveAll(dir) }() // nothing to be done about a failure
	empty := &modules{launcher: m.launcher, job: target.Job{Dir: dir, Trusted: m.job.Trusted}, layout: &layout{folders: []string{"."}}}
	t := empty.adapt(empty.newProcess(ctx), "", nil)
	defer t.Close()
	transcripts, err := t.Run(ctx, ways, []fuzz.Run{run})
	if err != nil {
		return fuzz.Transcript{}, err
	}
	if fault := transcripts[0].Fatal(); fault != nil {
		err = fmt.Errorf("%s fails here even without the submission: %s\n%s", m.launcher.python.path, fault.Message, transcripts[0].Output)
	}
	return transcripts[0], err
}

// Isolate implements [target.Isolator]. The adapter notices most state by itself, but not what a closure or a cache keeps.
func (m *modules) Isolate() bool {
	was := m.isolated
	m.isolated = true
	return !was
}

// Run implements [target.Target].
func (m *modules) Run(ctx context.Context, ways script.Selection, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	transcripts, err := m.send(ways, runs, func(runs []fuzz.Run) ([]fuzz.Transcript, error) { return m.Target.Run(ctx, ways, runs) })
	if err != nil {
		return nil, err
	}
	return transcripts, m.checkFaults(ctx, transcripts)
}

// A sender gives runs to one of the submission's processes.
type sender func([]fuzz.Run) ([]fuzz.Transcript, error)

// send does what is the same for each of those.
func (m *modules) send(ways script.Selection, runs []fuzz.Run, to sender) ([]fuzz.Transcript, error) {
	if m.isolated {
		runs = slices.Clone(runs)
		for i := range runs {
			runs[i].Fresh = true
		}
	}
	return m.comparingArguments(ways, runs, to)
}

// Close implements [target.Target].
func (m *modules) Close() {
	if m.tracer != nil {
		m.tracer.Close()
	}
	m.Target.Close()
}

// Locate implements [target.Target]. The adapter's frames have the student's paths already.
func (m *modules) Locate(frames []string) (where []string, source string) {
	if len(frames) > 0 {
		source = m.Source(target.LineOf(frames[0]))
	}
	return frames, source
}

// Source implements [target.Tracer].
func (m *modules) Source(line target.Line) string {
	return m.sources.Line(m.job.Dir, line)
}
