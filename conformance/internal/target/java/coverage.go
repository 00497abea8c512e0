package java

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A tracer is a copy of the submission's classes with probes in it. It runs in their JVM, which is warm by then.
type tracer struct {
	probes []*target.Point
	// decoded holds the coverage for each text that the counter has given, since many requests run the same lines.
	decoded map[string]target.Coverage
	// err says why there can be no coverage.
	err error
}

func (c *classes) newTracer() *tracer {
	c.SetBudget(c.Spent() + c.launcher.Assignment.Limits().Total/target.TraceShare)
	probes, err := c.instrument(c.dirs.traced)
	return &tracer{probes: probes, err: err, decoded: map[string]target.Coverage{}}
}

// Trace implements [target.Tracer].
func (c *classes) Trace(ctx context.Context, ways script.Selection, runs []fuzz.Run) ([]target.Trace, error) {
	if c.tracer == nil {
		c.tracer = c.newTracer()
	}
	t := c.tracer
	if t.err != nil {
		return nil, t.err
	}
	c.open(c.dirs.traced)
	defer c.open(c.dirs.classes)
	begin, take := engine.Request{Name: "!begin"}, engine.Request{Name: "!take", Args: []string{strconv.Itoa(len(t.probes))}}
	runs = slices.Clone(runs)
	for i, run := range runs {
		runs[i].Requests = append(make([]engine.Request, 0, 1+2*len(run.Requests)), begin)
		for _, r := range run.Requests {
			runs[i].Requests = append(runs[i].Requests, r, take)
		}
	}
	transcripts, err := c.Run(ctx, ways, runs)
	if err != nil {
		return nil, err
	}
	traces := make([]target.Trace, len(transcripts))
	for i, transcript := range transcripts {
		if traces[i], err = c.readTrace(transcript); err != nil {
			return nil, err
		}
	}
	return traces, nil
}

// readTrace takes the counter's replies out of a transcript.
func (c *classes) readTrace(transcript fuzz.Transcript) (target.Trace, error) {
	trace := target.Trace{Transcript: fuzz.Transcript{Output: transcript.Output}}
	for i := 0; i < len(transcript.Replies); i += 2 {
		if f := transcript.Replies[i].Fault; f != nil {
			return trace, fmt.Errorf("the line counter failed: %s", f.Message)
		}
	}
	for rest := transcript.Replies[1:]; len(rest) > 0 && trace.Fatal() == nil; rest = rest[min(2, len(rest)):] {
		reply := rest[0]
		var stack []target.Line
		if reply.Fault != nil {
			stack = c.lines(reply.Fault.Where)
		}
		var coverage target.Coverage
		if len(rest) == 1 { // the process ended, and its counts with it
			coverage = c.tracer.cover(func(i int) bool {
				point := c.tracer.probes[i]
				return !point.Branch && slices.Contains(stack, point.Line)
			})
		} else {
			bits, stopped := strings.CutPrefix(rest[1].Text, "!")
			if stopped {
				reply = fuzz.Reply{Fault: &fuzz.Fault{Kind: fuzz.Timeout, Message: "it runs too many lines to trace"}}
			}
			coverage = c.tracer.decode(bits)
		}
		coverage.Stack = stack
		trace.Replies, trace.Coverage = append(trace.Replies, reply), append(trace.Coverage, coverage)
	}
	return trace, nil
}

// decode reads what the counter's take returns.
func (t *tracer) decode(bits string) target.Coverage {
	coverage, known := t.decoded[bits]
	if !known {
		coverage = t.cover(func(i int) bool { return i/6 < len(bits) && (bits[i/6]-'0')>>(i%6)&1 != 0 })
		t.decoded[bits] = coverage
	}
	return coverage
}

func (t *tracer) cover(passed func(probe int) bool) (coverage target.Coverage) {
	for i, p := range t.probes {
		if passed(i) {
			coverage.Add(p)
		}
	}
	return coverage
}

// lines returns the lines of those stack frames that are in the student's sources.
func (c *classes) lines(frames []string) (lines []target.Line) {
	for _, frame := range frames {
		if parts := frameText.FindStringSubmatch(frame); parts != nil && c.build.Files[parts[2]] != "" {
			number, _ := strconv.Atoi(parts[3]) // the pattern has matched a number
			lines = append(lines, target.Line{File: filepath.ToSlash(c.build.Files[parts[2]]), Number: number})
		}
	}
	return lines
}

// A sourceFile is the last file that Source read. The next line is nearly always in it too.
type sourceFile struct {
	file  string
	lines []string
}

// Source implements [target.Tracer].
func (c *classes) Source(line target.Line) string {
	if c.read.file != line.File {
		data, _ := os.ReadFile(filepath.Join(c.sources, filepath.FromSlash(line.File))) // what cannot be read has no lines
		c.read = sourceFile{line.File, strings.Split(c.launcher.encoding.Decode(data), "\n")}
	}
	lines := c.read.lines
	if line.Number < 1 || line.Number > len(lines) {
		return ""
	}
	return fmt.Sprintf("%.200s", strings.TrimSpace(lines[line.Number-1]))
}
