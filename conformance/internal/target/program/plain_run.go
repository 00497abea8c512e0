package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/target/program/resident"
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

// result returns what a run leaves. Its status may be unknown if it has no fault, and its text is enough for the caller.
func (p *plain) result(ctx context.Context, c call, enough func(text string) bool) (result, error) {
	key := p.key(c)
	r, known, err := p.lookup(key)
	if err == nil && !known {
		r, err = p.run(ctx, c, true)
	}
	if err == nil && r.status == resident.UnknownStatus && (r.fault != nil || !enough(r.text)) {
		r, err = p.run(ctx, c, false)
	}
	if err == nil {
		p.keep(key, r)
	}
	return r, cmp.Or(err, ctx.Err())
}

func (p *plain) runAndRestore(c call, run func() (result, error)) (result, error) {
	if err := p.folder.Take(); err != nil {
		return result{}, err
	}
	r, err := p.runInFolder(c, run)
	_, restoring := p.folder.Restore()
	return r, cmp.Or(restoring, err)
}

// runInFolder reaches the files through a root, since the build or the run may have made links of them.
func (p *plain) runInFolder(c call, run func() (result, error)) (r result, err error) {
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
	r, err = run()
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

func tail(text string) string {
	return strings.ToValidUTF8(text[max(0, len(text)-maxPrinted):], "\uFFFD")
}
