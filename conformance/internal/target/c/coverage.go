package c

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/fuzz"
)

// The log of runner/trace.c is a count, and then so many jumps of three numbers.
const (
	maxJumps = 1 << 18
	wordSize = 4
	jumpSize = 3 * wordSize
)

// A tracer is a second build of a submission, which logs the jumps between its basic blocks.
type tracer struct {
	*executable
	log    *os.File
	blocks *blocks
	// requests counts those that have been sent. Each is logged under its number.
	requests int
	// err says why there can be no coverage.
	err error
}

// start builds the program.
func (t *tracer) start(ctx context.Context, p *executable) error {
	if !canIntercept { // this too must know the processor's instructions
		return errors.ErrUnsupported
	}
	b := *p.build
	dir, err := os.MkdirTemp(b.out, "trace")
	if err != nil {
		return err
	}
	b.traceLog = filepath.Join(dir, "log")
	t.executable = b.newExecutable(ctx)
	t.compiler, t.Folder = p.compiler, p.Folder
	t.SetBudget(b.Assignment.Limits().Total / target.TraceShare)
	if t.log, err = os.Create(b.traceLog); err != nil {
		return err
	}
	warmed := make(chan error)
	go func() { warmed <- t.Warm() }()
	message, err := b.try(ctx)
	if err := errors.Join(err, <-warmed, t.log.Truncate(wordSize+maxJumps*jumpSize)); err != nil {
		return err
	}
	if message != "" {
		return fmt.Errorf("it does not build for tracing: %s", message)
	}
	t.blocks, err = readBlocks(&b, t.symbols)
	return err
}

// Trace implements [target.Tracer]. The first call builds the submission again, so one that is right costs no more.
func (p *executable) Trace(ctx context.Context, ways script.Selection, runs []fuzz.Run) ([]target.Trace, error) {
	if p.tracer == nil {
		p.tracer = &tracer{}
		p.tracer.err = p.tracer.start(ctx, p)
	}
	t := p.tracer
	if t.err != nil {
		return nil, t.err
	}
	var firsts []int // the number of each run's first request
	transcripts, err := p.run(ways, runs, func(sent []fuzz.Run) ([]fuzz.Transcript, error) {
		for i, run := range sent {
			firsts, sent[i].Requests = append(firsts, t.requests+1), slices.Clone(run.Requests)
			for j, r := range run.Requests {
				t.requests++
				sent[i].Requests[j] = operations(fmt.Sprintf("t %d%s", t.requests, r.Args[0]))
			}
		}
		return t.Driver.Run(ctx, sent)
	})
	if err != nil {
		return nil, err
	}
	jumps, err := t.takeLog()
	traces := make([]target.Trace, len(transcripts))
	for i, transcript := range transcripts {
		traces[i].Transcript = transcript
		for j, reply := range transcript.Replies {
			coverage := t.blocks.cover(jumps[firsts[i]+j])
			if reply.Fault != nil {
				frames, _ := p.Locate(reply.Fault.Where)
				for _, frame := range frames {
					coverage.Stack = append(coverage.Stack, target.LineOf(frame))
				}
			}
			traces[i].Coverage = append(traces[i].Coverage, coverage)
		}
	}
	return traces, err
}

// takeLog returns the jumps of each request, and empties the log. The submission can write anything there.
func (t *tracer) takeLog() (map[int][]jump, error) {
	count := make([]byte, wordSize)
	if _, err := t.log.ReadAt(count, 0); err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.NewSectionReader(t.log, wordSize, int64(min(binary.NativeEndian.Uint32(count), maxJumps))*jumpSize))
	if err != nil {
		return nil, err
	}
	jumps := map[int][]jump{}
	for ; len(data) >= jumpSize; data = data[jumpSize:] {
		word := func(i int) uint64 { return uint64(binary.NativeEndian.Uint32(data[i*wordSize:])) }
		jumps[int(word(0))] = append(jumps[int(word(0))], jump{word(1), word(2)})
	}
	_, err = t.log.WriteAt(make([]byte, wordSize), 0)
	return jumps, err
}

// Source implements [target.Tracer].
func (p *executable) Source(line target.Line) string { return p.sources.Line(p.build.job.Dir, line) }

// Stop implements [target.Target].
func (p *executable) Stop() {
	if p.tracer != nil && p.tracer.executable != nil {
		p.tracer.Stop()
	}
	p.Process.Stop()
}

// Close implements [target.Target].
func (p *executable) Close() {
	p.Stop()
	if p.tracer != nil {
		_ = p.tracer.log.Close() // nothing in it is needed any more
	}
	p.Process.Close()
}
