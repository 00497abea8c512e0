package program

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/snapshot"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/program/resident"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A plain target answers the protocol's requests for a program that does not know them.
// It keeps the board itself, and runs the program for each move.
type plain struct {
	target.Protocol
	launcher *plainLauncher
	job      target.Job
	dir      string
	// folder is put back after each process, so that a step depends on its input alone.
	folder *snapshot.Folder
	*history
	// resident makes the runs that it can, faster than new processes do. It may be nil.
	resident *resident.Resident
	// others play runs beside this one. They are made when they are first needed.
	others []*plain

	game game
	// fresh is set during a run that confirms a failure, for which each step needs a new process.
	fresh bool
}

// A game is what the requests of one run have led to.
type game struct {
	// loaded is the first board, and board the present one, as the program wrote it.
	loaded, board string
	started       bool
	moves         []string
	// touched is what the last step said of its rules, and printed what else it wrote.
	touched, printed string
	// seed and limit are those of the run.
	seed  uint64
	limit time.Duration
}

// play answers the requests of a run, up to a fatal fault.
func (p *plain) play(ctx context.Context, run fuzz.Run) (t fuzz.Transcript, err error) {
	if run.Fresh && !p.job.Trusted {
		clear(p.known)
		p.fresh = true
		defer func() { p.fresh = false }()
	}
	p.game = game{seed: run.Seed, limit: run.Limit}
	for i := 0; i < len(run.Requests) && t.Fatal() == nil; i++ {
		reply, err := p.answer(ctx, run.Requests[i])
		if err != nil {
			return t, err
		}
		t.Replies, t.Output = append(t.Replies, reply), p.game.printed
	}
	return t, nil
}

func (p *plain) Ask(ctx context.Context, r engine.Request, _ bool) (fuzz.Transcript, error) {
	reply, err := p.answer(ctx, r)
	return fuzz.Transcript{Replies: []fuzz.Reply{reply}, Output: p.game.printed}, err
}

func (p *plain) Locate(frames []string) ([]string, string) { return locate(p.job.Dir, p.dir, frames) }
func (p *plain) SetBudget(total time.Duration)             { p.budget = total }

func (p *plain) Stop() {
	clear(p.known)
	for _, w := range p.workers() {
		w.resident.Stop()
	}
}

// Isolate implements [target.Isolator]. From now on each step has a new process.
func (p *plain) Isolate() (changed bool) {
	p.Stop()
	for _, w := range p.workers() {
		changed = changed || w.resident.Used()
		w.resident = nil
	}
	return changed
}

func failure(kind fuzz.FaultKind, format string, args ...any) fuzz.Reply {
	return fuzz.Reply{Fault: &fuzz.Fault{Kind: kind, Message: fmt.Sprintf(format, args...)}}
}

func (p *plain) answer(ctx context.Context, r engine.Request) (fuzz.Reply, error) {
	l, spec := p.launcher, p.launcher.Assignment.Spec
	switch {
	case r.Name == script.Load:
		return p.load(ctx, r.Input())
	case (r.Name == script.Move || r.Name == script.Show) && !p.game.started:
		return failure(fuzz.Error, "no game is loaded"), nil
	case r.Name == script.Move:
		return p.move(ctx, r.Input())
	case r.Name == script.Show:
		return fuzz.Reply{Text: p.game.board}, nil
	case r.Name == assignment.TouchedRequest && len(spec.Rules)+len(spec.OpenPoints) > 0:
		return fuzz.Reply{Text: p.game.touched}, nil
	case r.Name == assignment.RunRequest:
		return p.text(ctx, call{command: l.run, board: r.Input()})
	case r.Name == manifest.StartRequest && l.start != nil:
		return p.text(ctx, call{command: l.start, seed: r.Input()})
	case r.Name == manifest.JudgeRequest && l.judge != nil && len(r.Args) == 3:
		return p.judge(ctx, call{command: l.judge, board: r.Args[0] + "\n", move: r.Args[1], next: r.Args[2] + "\n"})
	}
	return failure(fuzz.Missing, "a plain program has no request %s", r.Name), nil
}

// load runs the program only on a text that is no legal board, to see whether it refuses that.
func (p *plain) load(ctx context.Context, text string) (fuzz.Reply, error) {
	a, before := p.launcher.Assignment, p.game
	c, err := a.Spec.Format.Parse(text)
	if starts, _ := a.Starts(); a.Manifest.HasOwnOpening() && (err != nil || !c.Equal(starts[0])) { // planning has read them
		return failure(fuzz.Error, "without {in}, a game begins only on the board in starts"), nil
	}
	text = strings.TrimRight(text, "\n")
	p.game = game{loaded: text, board: text, started: true, seed: before.seed, limit: before.limit}
	if err == nil {
		return fuzz.Reply{}, nil
	}
	reply, err := p.move(ctx, append(slices.Clip(a.Spec.Inputs), "")[0])
	if reply.Fault != nil {
		before.printed = p.game.printed
		p.game = before
	}
	return reply, err
}

// move makes a step. A game with prompts is played again from its start, and its last board is the result,
// so that it does not matter whether the program shows the first board, or one after a move that it refuses.
func (p *plain) move(ctx context.Context, input string) (fuzz.Reply, error) {
	a, g := p.launcher.Assignment, &p.game
	format, c := a.Spec.Format, call{command: p.launcher.run, board: g.board + "\n", move: input}
	if a.Manifest.Plain.Prompts {
		c = p.launcher.gameCall(g.loaded, append(slices.Clip(g.moves), input))
	}
	// A board is a result whatever the status, which many first programs leave to chance.
	r, err := p.result(ctx, c, func(output string) bool {
		_, _, err := format.Scan(p.boardIn(output))
		return err == nil
	})
	g.printed, g.touched = r.printed, r.touched
	if err != nil || r.fault != nil {
		return fuzz.Reply{Fault: r.fault}, err
	}
	if a.Manifest.Plain.Prompts {
		g.printed = tail(r.text + r.printed)
	}
	text := p.boardIn(r.text)
	board, _, err := format.Scan(text)
	switch {
	case err == nil && format.Lines != nil:
		text = format.Print(board)
	case err == nil:
	case r.status != 0:
		return failure(fuzz.Error, "it ended with status %d%s", r.status, lastWords(r.text+r.printed)), nil
	case a.Manifest.Plain.Prompts:
		return failure(fuzz.Error, "it printed no board"), nil
	case strings.TrimSpace(text) == "":
		return failure(fuzz.Exit, "it ended without writing a board%s", lastWords(r.printed)), nil
	}
	g.board, g.moves = text, append(g.moves, input)
	return fuzz.Reply{}, nil
}

// boardIn returns the part of a step's output that should be the board.
func (p *plain) boardIn(output string) string {
	a, text := p.launcher.Assignment, strings.Trim(output, "\r\n")
	if a.Manifest.Plain.Prompts {
		return lastBoard(a.Spec.Format, p.game.loaded, text)
	}
	return text
}

// gameCall returns the run of a game with prompts.
func (l *plainLauncher) gameCall(board string, moves []string) call {
	if quit := l.Assignment.Manifest.Plain.Quit; quit != "" {
		moves = append(slices.Clip(moves), quit)
	}
	if l.Assignment.Manifest.HasOwnOpening() {
		return call{command: l.run, move: strings.Join(moves, "\n")}
	}
	return call{command: l.run, board: board + "\n", move: strings.Join(moves, "\n")}
}

// text replies with what a run writes.
func (p *plain) text(ctx context.Context, c call) (fuzz.Reply, error) {
	r, err := p.result(ctx, c, func(text string) bool { return text != "" })
	p.game.printed = r.printed
	if r.fault == nil && r.status != 0 && r.text == "" {
		return failure(fuzz.Error, "it ended with status %d%s", r.status, lastWords(r.printed)), err
	}
	return fuzz.Reply{Text: strings.TrimRight(r.text, "\n"), Fault: r.fault}, err
}

// judge replies true after the status 0, and else with the reason that was printed.
func (p *plain) judge(ctx context.Context, c call) (fuzz.Reply, error) {
	r, err := p.result(ctx, c, func(string) bool { return false })
	if r.status == 0 {
		return fuzz.Reply{Text: "true", Fault: r.fault}, err
	}
	return fuzz.Reply{Text: strings.TrimSpace("false " + strings.TrimPrefix(lastWords(r.text+r.printed), ": ")), Fault: r.fault}, err
}

// lastWords returns the last line of some output, after a colon, or nothing.
func lastWords(output string) string {
	output = strings.TrimSpace(output)
	if output == "" {
		return ""
	}
	return fmt.Sprintf(": %.200s", output[strings.LastIndexByte(output, '\n')+1:])
}

// maxPrompt bounds the text that may stand before a board on its first line.
const maxPrompt = 200

// lastBoard returns the last board in some output that has the size of the first, or "".
// It may begin on the line of a prompt, since nothing echoes the line end of a move.
func lastBoard(format *engine.Format, first, output string) string {
	like, _, err := format.Scan(first)
	if err != nil {
		return ""
	}
	lines, height := strings.Split(output, "\n"), len(format.Lines.Header)+like.Rows
	for top := len(lines) - height; top >= 0; top-- {
		text := strings.Join(lines[top:top+height], "\n")
		for skip := range min(len(lines[top]), maxPrompt) {
			c, _, err := format.Scan(text[skip:])
			if err == nil && c.Rows == like.Rows && c.Cols == like.Cols {
				return text[skip:]
			}
		}
	}
	return ""
}
