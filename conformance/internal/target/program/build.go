package program

import (
	"context"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/target"
)

// buildLog is how much of a failed build's output is kept.
const buildLog = 8 << 10

// runBuild returns the build's output if it fails.
func (l *launcher) runBuild(ctx context.Context, job target.Job) (log string, err error) {
	p, err := sandbox.Start(ctx, l.Command(job, l.build, job.Dir))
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
	limit := l.Assignment.Limits().Build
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
	return strings.ToValidUTF8(fmt.Sprintf("%s%s%s %s", output[0], output[1], l.Options.Build, ending), "\uFFFD"), nil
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
		late = late || usage.CPU+asleep > limit || waited > 20*limit
		if late {
			p.Kill()
		}
	}
}
