// Package resident runs a plain program many times from one interpreter, since starting that is most of a step's time.
//
// A resident answers only for a run that ended by itself, quickly, and left nothing running. For any other it gives
// no result, and the caller starts a new process. So no hang, crash or limit is ever judged here.
//
// The resident is first sent a line with a random mark. A request is a line with the lengths of its fields, and then
// those: standard input, a variable as NAME=VALUE or nothing, "quick" or nothing, and the arguments. The program writes
// to the resident's own output and error. To both, the resident writes the mark and a line end when it is ready and
// before each run, and the mark, the exit status and a line end after it. If it cannot run the program faithfully, it ends.
package resident

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/trenta/trenta/conformance/internal/sandbox"
)

const (
	// startLimit bounds the start of a resident, and runLimit a run, which would gain little if it were longer.
	startLimit, runLimit = 5 * time.Second, 500 * time.Millisecond
	// A resident is given up after freeMisses runs without a result, and one more for every runsPerMiss that had one.
	freeMisses, runsPerMiss = 2, 8
)

// A Resident runs one program in one folder. It is not safe for concurrent use, and must be stopped.
type Resident struct {
	command sandbox.Command
	// fixed are the words that the command of each run begins with.
	fixed []string

	process      *sandbox.Process // nil until it is needed
	streams      [2]stream
	hits, misses int
	// unfit says that it did not start, as with a Python that is too old.
	unfit bool
}

// A Run is what differs from one run of a program to the next.
type Run struct {
	// Args is the whole command.
	Args []string
	// Variable is added to the environment, unless it is empty.
	Stdin, Variable string
	// Limit bounds its time, and MaxOutput the bytes of each stream.
	Limit     time.Duration
	MaxOutput int64
	// Quick lets the status be [UnknownStatus], if that saves time.
	Quick bool
}

// UnknownStatus is the status of a run that ended by itself, but was not waited for to say how.
const UnknownStatus = -2

// A Result is what a new process would have written to standard output and error, and its exit status.
type Result struct {
	Output [2][]byte
	Status int
	Spent  time.Duration
}

// Takes reports whether the resident, which may be nil, should be tried for a command.
func (r *Resident) Takes(args []string) bool {
	return r != nil && !r.unfit && r.misses <= freeMisses+r.hits/runsPerMiss &&
		slices.Equal(args[:min(len(args), len(r.fixed))], r.fixed)
}

// Used reports whether the resident, which may be nil, has given a result.
func (r *Resident) Used() bool { return r != nil && r.hits > 0 }

// Run makes a run that the resident takes. If it has no result, the folder may hold what a part of the run wrote.
func (r *Resident) Run(ctx context.Context, run Run) (result Result, ok bool) {
	if r.process != nil && !r.process.HasFolder() {
		r.Stop()
	}
	if r.process == nil {
		r.unfit = !r.start(ctx)
	}
	if !r.unfit {
		result, ok = r.ask(ctx, run)
	}
	if ok {
		r.hits++
	} else {
		r.misses++
		r.Stop()
	}
	return result, ok
}

// Stop ends the process of the resident, which may be nil. The next run starts another.
func (r *Resident) Stop() {
	if r != nil && r.process != nil {
		r.process.Close()
		r.process = nil
	}
}

func (r *Resident) start(ctx context.Context) bool {
	var err error
	if r.process, err = sandbox.Start(context.WithoutCancel(ctx), r.command); err != nil {
		return false // a new process will say why
	}
	mark := []byte(rand.Text())
	r.streams = [2]stream{{from: r.process.Stdout, mark: mark}, {from: r.process.Stderr, mark: mark}}
	_, ok := r.exchange(ctx, fmt.Appendf(nil, "%s\n", mark), startLimit, func(i int) bool {
		const maxNotices = 4 << 10 // an interpreter may write some to standard error as it starts
		_, _, ok := r.streams[i].next(int64(i) * maxNotices)
		return ok
	})
	return ok
}

func (r *Resident) ask(ctx context.Context, run Run) (result Result, ok bool) {
	var lengths, fields []byte
	var quick string
	if run.Quick {
		quick = "quick"
	}
	for _, field := range append([]string{run.Stdin, run.Variable, quick}, run.Args[len(r.fixed):]...) {
		lengths, fields = fmt.Appendf(lengths, "%d ", len(field)), append(fields, field...)
	}
	var status [2]string
	// The other half of the limit is for the start that a new process would have needed.
	result.Spent, ok = r.exchange(ctx, slices.Concat(lengths, []byte("\n"), fields), min(run.Limit/2, runLimit), func(i int) bool {
		_, _, ok := r.streams[i].next(0)
		if ok {
			result.Output[i], status[i], ok = r.streams[i].next(run.MaxOutput)
		}
		return ok
	})
	var err error
	result.Status, err = strconv.Atoi(status[0])
	if !ok || err != nil || result.Status != 0 && r.process.MayBeMachineFault(string(result.Output[1])) {
		return result, false
	}
	_, clean := r.process.Sweep(1)
	return result, clean
}

// exchange sends a request, and reads both streams. It reports whether that has worked within a limit.
func (r *Resident) exchange(ctx context.Context, request []byte, limit time.Duration, read func(stream int) bool) (time.Duration, bool) {
	process := r.process
	defer context.AfterFunc(ctx, process.Kill)()
	var ok [2]bool
	var group sync.WaitGroup
	group.Go(func() { _, _ = process.Stdin.Write(request) }) // the streams tell of any trouble
	for i := range ok {
		group.Go(func() {
			ok[i] = read(i)
			if !ok[i] {
				process.Kill()
			}
		})
	}
	done := make(chan struct{})
	go func() {
		group.Wait()
		close(done)
	}()
	spent, late, err := process.Await(done, limit)
	return spent, ok[0] && ok[1] && !late && err == nil
}

// A stream is the output or the error of a resident.
type stream struct {
	from         io.Reader
	mark, unread []byte
}

// next returns the text before the next mark, and the rest of the mark's line. It fails if that text is too long.
func (s *stream) next(maxText int64) (text []byte, rest string, ok bool) {
	const maxLine, chunk = 64, 16 << 10
	for {
		text, after, _ := bytes.Cut(s.unread, s.mark)
		if line, later, found := bytes.Cut(after, []byte("\n")); found {
			s.unread = later
			return text, string(line), int64(len(text)) <= maxText
		}
		if int64(len(s.unread)) > maxText+maxLine {
			return nil, "", false
		}
		s.unread = slices.Grow(s.unread, chunk)
		n, err := s.from.Read(s.unread[len(s.unread):cap(s.unread)])
		if err != nil {
			return nil, "", false
		}
		s.unread = s.unread[:len(s.unread)+n]
	}
}
