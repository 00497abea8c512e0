package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/target/program/resident"
	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// errNeedsProcess says that the resident has no result for a run.
var errNeedsProcess = errors.New("the run needs a new process")

func (p *plain) command(args []string, seed uint64) sandbox.Command {
	if args[0] == p.launcher.run[0] {
		args = slices.Concat([]string{p.launcher.program()}, args[1:])
	}
	c := p.launcher.Command(p.job, args, p.dir)
	c.Read = []string{p.job.Dir}
	return p.launcher.seeded(p.job, c, seed)
}

func (p *plain) seedOf(c call) uint64 { return uint64(crc32.ChecksumIEEE([]byte(p.key(c)))) }

func (p *plain) timeLimit() time.Duration {
	return cmp.Or(p.game.limit, p.launcher.Assignment.Limits().Call)
}

// run makes a run by the resident if it can, and else by a new process.
func (p *plain) run(ctx context.Context, c call, quick bool) (result, error) {
	if !p.fresh && p.resident.Takes(p.command(c.args(), 0).Args) {
		r, err := p.runAndRestore(c, func() (result, error) { return p.runResident(ctx, c, quick) })
		if !errors.Is(err, errNeedsProcess) {
			return r, err
		}
	}
	return p.runAndRestore(c, func() (result, error) { return p.runProcess(ctx, c) })
}

func (p *plain) runResident(ctx context.Context, c call, quick bool) (result, error) {
	run := resident.Run{Args: p.command(c.args(), 0).Args, Stdin: c.stdin(), Limit: p.timeLimit(), Quick: quick,
		MaxOutput: p.launcher.Assignment.Limits().Output}
	if !p.job.Trusted {
		run.Variable = seedVariable(p.seedOf(c))
	}
	ended, ok := p.resident.Run(ctx, run)
	if !ok {
		return result{}, errNeedsProcess
	}
	p.charge(ended.Spent)
	return p.resultOf(ended.Output, ended.Status), nil
}

func (p *plain) runProcess(ctx context.Context, c call) (r result, err error) {
	process, err := sandbox.Start(ctx, p.command(c.args(), p.seedOf(c)))
	if missing, ok := errors.AsType[*sandbox.NotFoundError](err); ok && strings.HasPrefix(missing.Name, ".") {
		return result{fault: &fuzz.Fault{Kind: fuzz.Crash, Message: missing.Error()}}, nil
	} else if err != nil {
		return r, notFound(err)
	}
	defer process.Close()
	limits := p.launcher.Assignment.Limits()
	var output [2][]byte
	var streams sync.WaitGroup
	streams.Go(func() {
		_, _ = io.WriteString(process.Stdin, c.stdin()) // it need not read it all
		_ = process.Stdin.Close()
	})
	for i, stream := range []io.Reader{process.Stdout, process.Stderr} {
		streams.Go(func() {
			output[i], _ = io.ReadAll(io.LimitReader(stream, limits.Output+1)) // the exit tells of any trouble
			if int64(len(output[i])) > limits.Output {
				process.Kill()
			}
		})
	}
	exit, spent, late, err := process.WaitWithin(p.timeLimit())
	streams.Wait()
	p.charge(spent)
	r = p.resultOf(output, exit.Code)
	switch {
	case ctx.Err() != nil || err != nil:
		return r, cmp.Or(ctx.Err(), err)
	case late:
		r.fault = &fuzz.Fault{Kind: fuzz.Timeout, Message: fmt.Sprintf("it did not finish within %v", p.timeLimit())}
	case int64(max(len(output[0]), len(output[1]))) > limits.Output:
		r.fault = p.flood()
	case r.fault != nil: // a sanitizer's finding says more than the signal that follows it
	case exit.Limit != "":
		r.fault = &fuzz.Fault{Kind: fuzz.Crash, Message: "it was stopped at the limit on " + exit.Limit}
	case exit.Signal != "":
		r.fault = &fuzz.Fault{Kind: fuzz.Crash, Message: "it was killed by the signal " + exit.Signal}
	}
	if exit.Code != 0 && !late {
		err = process.MachineFault(r.printed)
	}
	return r, err
}

// resultOf reads a run's standard output and error.
func (p *plain) resultOf(output [2][]byte, status int) result {
	r := result{text: engine.DecodeText(output[0]), status: status}
	stderr := strings.ReplaceAll(engine.DecodeText(output[1]), p.dir+string(filepath.Separator), "")
	if before, after, found := strings.Cut("\n"+stderr, "\n"+touchedMark); found && p.job.Trusted {
		r.touched, stderr, _ = strings.Cut(after, "\n")
		stderr = before + stderr
	}
	if finding, before, found := wire.SanitizerFinding(stderr); found && status != 0 {
		r.fault, stderr = finding, before
	}
	r.printed = tail(stderr)
	return r
}
