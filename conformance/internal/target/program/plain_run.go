package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

const (
	// inFile and outFile are what {in} and {out} stand for, in the working folder.
	inFile, outFile = "board-in.txt", "board-out.txt"
	// touchedMark starts the line of standard error on which a reference names a step's rules.
	touchedMark = "touched:"
	// maxPrinted is as much as a report shows.
	maxPrinted = 1200
)

// A call is one run of a command.
type call struct {
	command           []string
	board, move, seed string
	// next is what {out} holds at the start, for a judge.
	next string
}

func (c call) has(word string) bool {
	return slices.ContainsFunc(c.command, func(arg string) bool { return strings.Contains(arg, word) })
}

func (c call) args() []string {
	words := strings.NewReplacer(manifest.InWord, inFile, manifest.OutWord, outFile, manifest.MoveWord, c.move, manifest.SeedWord, c.seed)
	args := slices.Clone(c.command)
	for i := range args {
		args[i] = words.Replace(args[i])
	}
	return args
}

// stdin returns the board and the move, but for those that the command names.
func (c call) stdin() (text string) {
	if !c.has(manifest.InWord) {
		text = c.board
	}
	if !c.has(manifest.MoveWord) && c.move != "" {
		text += c.move + "\n"
	}
	return text
}

// A result is what one run left.
type result struct {
	// text is that of {out}, or else standard output, and printed the end of all other output.
	text, printed, touched string
	status                 int
	// fault says why it did not end by itself.
	fault *fuzz.Fault
}

// key tells a run from those that may have another result.
func (p *plain) key(c call) string { return fmt.Sprintf("%q %d %d", c, p.game.seed, p.game.limit) }

func (p *plain) command(run call) sandbox.Command {
	args := run.args()
	if args[0] == p.launcher.run[0] {
		args[0] = p.launcher.program()
	}
	c := p.launcher.Command(p.job, args, p.dir)
	c.Read = []string{p.job.Dir}
	return p.launcher.seeded(p.job, c, uint64(crc32.ChecksumIEEE([]byte(p.key(run)))))
}

func (p *plain) result(ctx context.Context, c call) (result, error) {
	key := p.key(c)
	r, ok, err := p.lookup(key)
	if ok || err != nil {
		return r, cmp.Or(err, ctx.Err())
	}
	if err := p.folder.Take(); err != nil {
		return r, err
	}
	r, err = p.runInFolder(ctx, c)
	if _, restoring := p.folder.Restore(); err == nil {
		err = restoring
	}
	if err == nil {
		p.keep(key, r)
	}
	return r, err
}

// runInFolder reaches the files through a root, since the build or the run may have made links of them.
func (p *plain) runInFolder(ctx context.Context, c call) (r result, err error) {
	root, err := os.OpenRoot(p.job.Dir)
	if err != nil {
		return r, err
	}
	defer func() { _ = root.Close() }()
	folder, _ := filepath.Rel(p.job.Dir, p.dir) // one is inside the other
	in, out := filepath.Join(folder, inFile), filepath.Join(folder, outFile)
	_, err = root.Stat(folder)
	if err == nil {
		err = errors.Join(root.RemoveAll(in), root.RemoveAll(out))
	}
	if err == nil && c.has(manifest.InWord) {
		err = root.WriteFile(in, []byte(c.board), 0o666)
	}
	if err == nil && c.next != "" {
		err = root.WriteFile(out, []byte(c.next), 0o666)
	}
	if err != nil && sandbox.MentionsFullDisk(err.Error()) {
		return r, fmt.Errorf("writing the program's input: %w", err)
	} else if err != nil {
		return result{fault: &fuzz.Fault{Kind: fuzz.Crash, Message: "it has left its folder unusable: " + err.Error()}}, nil
	}
	r, err = p.runProcess(ctx, c)
	if err != nil || !c.has(manifest.OutWord) || c.next != "" {
		return r, err
	}
	r.text, r.printed = "", tail(r.text+r.printed)
	switch info, err := root.Lstat(out); {
	case err != nil || !info.Mode().IsRegular() || r.fault != nil:
	case info.Size() > p.launcher.Assignment.Limits().Output:
		r.fault = p.flood()
	default:
		data, _ := root.ReadFile(out) // then it has written nothing that can be read
		r.text = engine.DecodeText(data)
	}
	return r, nil
}

func (p *plain) flood() *fuzz.Fault {
	return &fuzz.Fault{Kind: fuzz.Flood, Message: fmt.Sprintf("it wrote more than %d KiB in one run", p.launcher.Assignment.Limits().Output>>10)}
}

func (p *plain) runProcess(ctx context.Context, c call) (r result, err error) {
	process, err := sandbox.Start(ctx, p.command(c))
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
	limit := cmp.Or(p.game.limit, limits.Call)
	exit, spent, late, err := process.WaitWithin(limit)
	streams.Wait()
	stderr := strings.ReplaceAll(engine.DecodeText(output[1]), p.dir+string(filepath.Separator), "")
	r = result{text: engine.DecodeText(output[0]), status: exit.Code}
	if before, after, found := strings.Cut("\n"+stderr, "\n"+touchedMark); found && p.job.Trusted {
		r.touched, stderr, _ = strings.Cut(after, "\n")
		stderr = before + stderr
	}
	r.printed = tail(stderr)
	p.charge(spent)
	finding, before, found := wire.SanitizerFinding(stderr)
	switch {
	case ctx.Err() != nil || err != nil:
		return r, cmp.Or(ctx.Err(), err)
	case late:
		r.fault = &fuzz.Fault{Kind: fuzz.Timeout, Message: fmt.Sprintf("it did not finish within %v", limit)}
	case int64(max(len(output[0]), len(output[1]))) > limits.Output:
		r.fault = p.flood()
	case found && exit.Code != 0:
		r.fault, r.printed = finding, tail(before)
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

func tail(text string) string {
	return strings.ToValidUTF8(text[max(0, len(text)-maxPrinted):], "\uFFFD")
}
