package wire

import (
	"bytes"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/fuzz"
)

// A link is one process, with goroutines that drain its output.
type link struct {
	process *sandbox.Process
	// lines carries standard output in whole lines, several at a time. It is
	// closed at the end of the output, or after a line that is too long.
	lines    chan string
	overlong atomic.Bool
	answered bool   // it has given a reply
	surplus  bool   // it has given more replies than it had requests
	prelude  string // the last that it was sent
	// begun says that its start is over. Until then written counts its input,
	// the first ahead bytes of which are a prelude that something else may read.
	begun   atomic.Bool
	written atomic.Int64
	ahead   int64

	errors      tail
	errorsLock  sync.Mutex
	errorBytes  atomic.Int64
	errorsEnded chan struct{}
}

func newLink(p *sandbox.Process) *link {
	l := &link{process: p, lines: make(chan string, 16), errorsEnded: make(chan struct{})}
	l.errors.size = 64 << 10 // room for a sanitizer's whole report
	go l.readLines()
	go l.readErrors()
	return l
}

func (l *link) readLines() {
	defer close(l.lines)
	buf := make([]byte, 0, 64<<10)
	for {
		if len(buf) == cap(buf) {
			if len(buf) >= MaxLine {
				l.overlong.Store(true)
				return
			}
			buf = append(make([]byte, 0, 2*len(buf)), buf...)
		}
		old := len(buf)
		n, err := l.process.Stdout.Read(buf[old:cap(buf)])
		buf = buf[:old+n]
		if end := bytes.LastIndexByte(buf[old:], '\n'); end >= 0 {
			l.lines <- string(buf[:old+end+1])
			buf = buf[:copy(buf, buf[old+end+1:])]
		}
		if err != nil {
			if len(buf) > 0 {
				l.lines <- string(buf)
			}
			return
		}
	}
}

func (l *link) readErrors() {
	defer close(l.errorsEnded)
	buf := make([]byte, 16<<10)
	for {
		n, err := l.process.Stderr.Read(buf)
		l.errorBytes.Add(int64(n))
		l.errorsLock.Lock()
		l.errors.add(string(buf[:n]))
		l.errorsLock.Unlock()
		if err != nil {
			return
		}
	}
}

func (l *link) takeErrors() string {
	l.errorsLock.Lock()
	defer l.errorsLock.Unlock()
	return l.errors.take()
}

// send writes in the background, since the process may answer before it has read all.
func (l *link) send(data []byte, thenClose bool) {
	go func() {
		for len(data) > 0 {
			piece := data
			if !l.begun.Load() { // a pipe takes so much at one stroke, which keeps the count right
				piece = data[:min(len(data), 512)]
			}
			n, err := l.process.Stdin.Write(piece)
			if err != nil {
				break // the missing replies tell
			}
			l.written.Add(int64(n))
			data = data[n:]
		}
		if thenClose {
			_ = l.process.Stdin.Close()
		}
	}()
}

// hasRead reports whether the process has read any of a request, or may have.
func (l *link) hasRead() bool {
	written := l.written.Load()
	unread, known := l.process.Unread()
	return !known || written-int64(unread) > l.ahead
}

// close ends the process, and returns the last of its standard error.
func (l *link) close() string {
	l.process.Kill()
	l.process.Wait()
	select {
	case <-l.errorsEnded:
	case <-time.After(time.Second): // where a stray child can keep the pipe open
	}
	l.process.Close()
	go func() {
		for range l.lines { // lets readLines finish
			continue
		}
	}()
	return l.takeErrors()
}

// death says how a process came to end its output too soon.
func (l *link) death() *fuzz.Fault {
	if l.overlong.Load() {
		return &fuzz.Fault{Kind: fuzz.Flood, Message: fmt.Sprintf("it printed a line of more than %d MiB", MaxLine>>20)}
	}
	const patience = 2 * time.Second
	exit, _, late, _ := l.process.WaitWithin(l.process.Usage().CPU + patience) // a starved one is killed, which shows
	switch {
	case late:
		return &fuzz.Fault{Kind: fuzz.Crash, Message: "it closed its standard output before it replied"}
	case exit.Limit != "":
		return &fuzz.Fault{Kind: fuzz.Crash, Message: "it was stopped at the limit on " + exit.Limit}
	case exit.Signal != "":
		return &fuzz.Fault{Kind: fuzz.Crash, Message: "it was killed by the signal " + exit.Signal}
	}
	return &fuzz.Fault{Kind: fuzz.Exit, Message: fmt.Sprintf("it ended with status %d before it replied", exit.Code)}
}
