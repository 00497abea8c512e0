package program

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/trenta/trenta/conformance/internal/sandbox"
)

// How much is kept of the start and the end of each stream of a build.
const logHead, logTail = 6 << 10, 2 << 10

// runBuild returns the build's output if it fails, and an error if the machine is to blame for that.
func (l *launcher) runBuild(ctx context.Context, c sandbox.Command) (log string, err error) {
	c.Args = expandPatterns(c.Args, l.Options.Build, c.Dir)
	log, err = l.buildOnce(ctx, c)
	if err == nil && sandbox.MentionsFullDisk(log) {
		// There is room now, but another job may have freed it since.
		return l.buildOnce(ctx, c)
	}
	return log, err
}

// expandPatterns replaces each word with a * or a ? by the files of a folder that it matches, as a shell
// does: unless it is quoted in the command's text or matches nothing, and without hidden files.
func expandPatterns(words []string, text, dir string) (args []string) {
	for _, word := range words {
		var names []string
		if strings.ContainsAny(word, "*?") && slices.Contains(strings.Fields(text), word) {
			names, _ = fs.Glob(os.DirFS(dir), path.Clean(word)) // a malformed pattern matches nothing
			names = slices.DeleteFunc(names, func(name string) bool { return strings.Contains("/"+name, "/.") })
		}
		for i, name := range names {
			names[i] = FileArgument(name)
		}
		if len(names) == 0 {
			names = []string{word}
		}
		args = append(args, names...)
	}
	return args
}

// FileArgument writes a relative path so that a compiler takes it for no option, and for no file of options.
func FileArgument(name string) string {
	if strings.ContainsAny(name[:1], "-@") {
		return "./" + name
	}
	return name
}

func (l *launcher) buildOnce(ctx context.Context, c sandbox.Command) (log string, err error) {
	p, err := sandbox.Start(ctx, c)
	if err != nil {
		return "", err
	}
	defer p.Close()
	_ = p.Stdin.Close() // a build has no input
	var output [2]excerpt
	var readers sync.WaitGroup
	for i, stream := range []io.Reader{p.Stdout, p.Stderr} {
		readers.Go(func() { _, _ = io.Copy(&output[i], stream) }) // the exit tells of any trouble
	}
	limit := l.Assignment.Limits().Build
	exit, _, late, err := p.WaitWithin(limit)
	readers.Wait()
	var ending string
	switch {
	case ctx.Err() != nil || err != nil:
		return "", cmp.Or(ctx.Err(), err)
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
	log = strings.ToValidUTF8(output[0].String()+output[1].String(), "\uFFFD")
	if !late {
		if err := p.MachineFault(log); err != nil {
			return "", err
		}
	}
	return log + l.Options.Build + " " + ending, nil
}

// An excerpt keeps the start of a stream, which has a compiler's first error, and its end, which says why a build stopped.
type excerpt struct {
	head, tail []byte
	cut        bool
}

func (e *excerpt) Write(p []byte) (int, error) {
	n := min(len(p), logHead-len(e.head))
	e.head, e.tail = append(e.head, p[:n]...), append(e.tail, p[n:]...)
	if extra := len(e.tail) - logTail; extra > 0 {
		e.tail, e.cut = append(e.tail[:0], e.tail[extra:]...), true
	}
	return len(p), nil
}

func (e *excerpt) String() string {
	if e.cut {
		return string(e.head) + "\n…\n" + string(e.tail)
	}
	return string(e.head) + string(e.tail)
}
