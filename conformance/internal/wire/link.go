package wire

import (
	"bytes"
	"fmt"
	"io"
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
		// If the process has stopped reading, its missing replies tell.
		_, _ = io.Copy(l.process.Stdin, bytes.NewReader(data))
		if thenClose {
			_ = l.process.Stdin.Close()
		}
	}()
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
	const patience = 5 * time.Second
	timer := time.AfterFunc(patience, l.process.Kill)
	exit := l.process.Wait()
	switch {
	case !timer.Stop():
		return &fuzz.Fault{Kind: fuzz.Crash, Message: "it closed its standard output before it replied"}
	case exit.Limit != "":
		return &fuzz.Fault{Kind: fuzz.Crash, Message: "it was stopped at the limit on " + exit.Limit}
	case exit.Signal != "":
		return &fuzz.Fault{Kind: fuzz.Crash, Message: "it was killed by the signal " + exit.Signal}
	}
	return &fuzz.Fault{Kind: fuzz.Exit, Message: fmt.Sprintf("it ended with status %d before it replied", exit.Code)}
}
