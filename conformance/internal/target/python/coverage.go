package python

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/adapted"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A tracer is a second adapter, which notes each line that it runs.
type tracer struct {
	*adapted.Target
	// points has each line's point, by the adapter's words for it.
	points map[string]*target.Point
	// decoded holds the coverage for each of the adapter's texts, since many requests run the same lines.
	decoded map[string]target.Coverage
}

// Trace implements [target.Tracer].
func (m *modules) Trace(ctx context.Context, ways script.Selection, runs []fuzz.Run) ([]target.Trace, error) {
	if m.tracer == nil {
		process := m.newProcess(ctx)
		process.Folder = m.Folder
		process.SetBudget(m.launcher.Assignment.Limits().Total / target.TraceShare)
		m.tracer = &tracer{m.adapt(process, "trace", nil), map[string]*target.Point{}, map[string]target.Coverage{}}
	}
	if err := m.tracer.Follow(m.Target, ways); err != nil {
		return nil, err
	}
	counted := slices.Clone(runs)
	for i, run := range runs {
		counted[i].Requests = nil
		for _, r := range run.Requests {
			counted[i].Requests = append(counted[i].Requests, r, engine.Request{Name: "!lines"})
		}
	}
	transcripts, err := m.send(ways, counted, func(runs []fuzz.Run) ([]fuzz.Transcript, error) {
		return m.tracer.Run(ctx, ways, runs)
	})
	if err != nil {
		return nil, err
	}
	traces := make([]target.Trace, len(transcripts))
	for i, transcript := range transcripts {
		traces[i] = m.readTrace(transcript)
	}
	return traces, nil
}

// Stop implements [target.Target].
func (m *modules) Stop() {
	if m.tracer != nil {
		m.tracer.Stop()
	}
	m.Target.Stop()
}

// readTrace takes the lists of lines out of a transcript.
func (m *modules) readTrace(transcript fuzz.Transcript) target.Trace {
	trace := target.Trace{Transcript: fuzz.Transcript{Output: transcript.Output}}
	for pair := range slices.Chunk(transcript.Replies, 2) {
		reply, lines := pair[0], ""
		var stack []target.Line
		if reply.Fault != nil {
			for _, frame := range reply.Fault.Where { // these are all that is known if the process has ended
				function, _, _ := strings.Cut(frame, " ")
				line := target.LineOf(frame)
				stack, lines = append(stack, line), lines+fmt.Sprintf("%s\t%d\t%s\n", line.File, line.Number, function)
			}
		}
		if len(pair) == 2 {
			var tooLong bool
			lines, tooLong = strings.CutPrefix(pair[1].Text, "!")
			if tooLong {
				reply = fuzz.Reply{Fault: &fuzz.Fault{Kind: fuzz.Timeout, Message: "it ran too many lines to be traced"}}
			}
		}
		coverage := m.decode(lines)
		coverage.Stack = stack
		trace.Replies, trace.Coverage = append(trace.Replies, reply), append(trace.Coverage, coverage)
		if trace.Fatal() != nil {
			break
		}
	}
	return trace
}

// decode reads lines of FILE, LINE and FUNCTION, some with an outcome.
func (m *modules) decode(lines string) target.Coverage {
	t := m.tracer
	coverage, known := t.decoded[lines]
	if known {
		return coverage
	}
	for text := range strings.SplitSeq(lines, "\n") {
		fields := strings.Split(text, "\t")
		if len(fields) < 3 || m.isSupport(fields[0]) {
			continue
		}
		if t.points[text] == nil {
			number, _ := strconv.Atoi(fields[1]) // 0 is no line
			t.points[text] = &target.Point{Line: target.Line{File: fields[0], Number: number}, Function: fields[0] + " " + fields[2],
				Method: m.method(fields[0], fields[2]), Branch: len(fields) > 3}
		}
		coverage.Add(t.points[text])
	}
	t.decoded[lines] = coverage
	return coverage
}

// isSupport reports whether a file is the instructor's, in which a student can fix nothing.
func (m *modules) isSupport(file string) bool {
	return exists(m.launcher.support, strings.TrimPrefix(file, m.layout.folders[0]+"/"))
}

// method returns the rubric's name for a function or a Class.method, or "".
func (m *modules) method(file, function string) string {
	a := m.launcher.Assignment
	if class, name, isMethod := strings.Cut(function, "."); isMethod {
		return a.Library.Method(class, strings.TrimSuffix(name, "__init__"), -1)
	}
	file = cellSuffix.ReplaceAllString(file, "")
	for module, own := range m.layout.files {
		if method := a.Library.Method(module, function, -1); own == file && strings.HasPrefix(method, module+".") {
			return method
		}
	}
	return ""
}
