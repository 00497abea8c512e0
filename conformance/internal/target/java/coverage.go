package java

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/adapted"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// traceShare is how many times less time tracing has than grading, so that a slow submission is not held up by it.
const traceShare = 20

// A tracer is a second adapter, which runs a copy of the submission's classes with probes in it.
type tracer struct {
	*classes
	probes []*target.Point
	// decoded holds the coverage for each text that the counter has given, since many requests run the same lines.
	decoded map[string]target.Coverage
	// err says why there can be no coverage.
	err error
}

func (c *classes) newTracer(ctx context.Context) *tracer {
	l, root := c.launcher, filepath.Dir(c.compiled)
	traced, work := filepath.Join(root, "traced"), filepath.Join(root, "traced-work")
	process := &target.Process{Driver: l.Driver(func() (*sandbox.Process, error) {
		return l.startJVM(ctx, target.Job{}, traced, work, "")
	})}
	process.SetBudget(l.Assignment.Limits().Total / traceShare)
	t := &tracer{classes: l.newClasses(process, c.sources, traced), decoded: map[string]target.Coverage{}}
	t.err = errors.Join(os.Mkdir(traced, 0o700), os.Mkdir(work, 0o700))
	if t.err == nil {
		t.err = process.Warm() // the JVM starts while the copy is made
	}
	if t.err == nil {
		t.probes, t.err = c.instrument(traced)
	}
	return t
}

// Close implements [target.Target].
func (c *classes) Close() {
	if c.tracer != nil {
		c.tracer.Stop()
	}
	c.Target.Close()
}

// counterCall returns the request that calls a method of the adapter's class LineCounter.
func counterCall(method string, args ...*expr.Node) engine.Request {
	class := &expr.Node{Op: expr.Class, Name: "LineCounter"}
	return adapted.Eval(&expr.Node{Op: expr.Call, Name: method, Args: append([]*expr.Node{class}, args...)})
}

// Trace implements [target.Tracer].
func (c *classes) Trace(ctx context.Context, ways script.Selection, runs []fuzz.Run) ([]target.Trace, error) {
	if c.tracer == nil {
		c.tracer = c.newTracer(ctx)
	}
	t := c.tracer
	t.setStatics(c.statics)
	if err := errors.Join(t.err, t.Follow(c.Target, ways)); err != nil || len(runs) == 0 {
		return nil, err
	}
	begin, take := counterCall("begin"), counterCall("take", expr.Number(len(t.probes)))
	runs = slices.Clone(runs)
	for i, run := range runs {
		runs[i].Requests = append(make([]engine.Request, 0, 1+2*len(run.Requests)), begin)
		for _, r := range run.Requests {
			runs[i].Requests = append(runs[i].Requests, r, take)
		}
	}
	transcripts, err := t.Run(ctx, ways, runs)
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
			bits, endless := strings.CutPrefix(c.Value(rest[1]).Text, "!")
			if endless {
				reply = fuzz.Reply{Fault: &fuzz.Fault{Kind: fuzz.Timeout, Message: "it did not finish: an endless loop?"}}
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
		if !passed(i) {
			continue
		}
		coverage.Points = append(coverage.Points, p)
		if p.Method != "" && !slices.Contains(coverage.Methods, p.Method) {
			coverage.Methods = append(coverage.Methods, p.Method)
		}
	}
	slices.Sort(coverage.Methods)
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
