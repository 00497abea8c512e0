package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/games"
	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/internal/progress"
)

// fileHelp ends the help of the commands that take a FILE.
const fileHelp = `A configuration is a game's state as text. A file has one a line, and the last is the
current one; boards of several lines have a blank line between them. Instead of a file,
you may give a configuration in single quotes, or - for standard input.`

// maxWarnings bounds the warnings about one source.
const maxWarnings = 10

// A source is what a FILE argument names.
type source struct {
	*engine.Reader
	cmd     *cobra.Command
	name    string // safe to print
	literal bool
	inLines bool // a configuration has several
	close   func()
	warned  map[string]bool
}

func openSource(cmd *cobra.Command, g *game, arg string) (*source, error) {
	s := &source{cmd: cmd, name: draw.Safe(arg), inLines: g.spec.Format.Lines != nil, warned: map[string]bool{}}
	var in io.ReadCloser
	var task *progress.Task // nil where the wait may be for a person or for another program
	switch info, err := os.Stat(arg); {
	case arg == "-":
		s.name, in = "<stdin>", io.NopCloser(cmd.InOrStdin())
	case err != nil && strings.Contains(arg, "|"):
		s.name, s.literal, in = "<argument>", true, io.NopCloser(strings.NewReader(arg))
	case err != nil && g.spec.Format.Lines != nil && (strings.Contains(arg, "\n") || strings.Contains(arg, `\n`)):
		s.name, in = "<argument>", io.NopCloser(strings.NewReader(strings.ReplaceAll(arg, `\n`, "\n")))
	case errors.Is(err, fs.ErrNotExist) && g.spec.Format.Lines != nil:
		return nil, fmt.Errorf(`%s: no such file; give a file, - for standard input, or a board in single quotes with \n after each row`, s.name)
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: no such file; give a file, - for standard input, or a configuration (%s) in single quotes", s.name, g.spec.Format.Layout())
	case err == nil && info.IsDir():
		return nil, fmt.Errorf("%s is a folder; give a file of configurations", s.name)
	default:
		in, err = os.Open(arg)
		if err != nil {
			return nil, errors.New(draw.Safe(err.Error()))
		}
		if info != nil && info.Mode().IsRegular() {
			task = progress.Start(cmd.Context(), "reading", 0)
		}
	}
	// Through a pipe, a read that waits for a terminal ends when the command is interrupted.
	r, w := io.Pipe()
	stop := context.AfterFunc(cmd.Context(), func() { _ = w.CloseWithError(cmd.Context().Err()) })
	go func() {
		_, err := io.Copy(w, in)
		_ = w.CloseWithError(err)
	}()
	s.close = func() {
		stop()
		task.End()
		_, _ = r.Close(), in.Close() // nothing was written
	}
	s.Reader = engine.NewReader(r, g.spec)
	s.Importer, _ = g.rules.(engine.Importer)
	s.Others = games.All()
	return s, nil
}

// currentConfig returns the last configuration of a FILE argument. It warns of
// departures from the grammar, and refuses an illegal one with errNo.
func currentConfig(cmd *cobra.Command, g *game, arg string) (*engine.Config, error) {
	s, err := openSource(cmd, g, arg)
	if err != nil {
		return nil, err
	}
	defer s.close()
	e, err := s.Last()
	if err != nil {
		return nil, s.trouble(err)
	}
	s.warnOf(e)
	if e.Fault != nil {
		s.refuse(e)
		return nil, errNo
	}
	return e.Config, nil
}

// trouble names the source in an error that ended its reading.
func (s *source) trouble(err error) error {
	if fault := (*engine.Error)(nil); errors.As(err, &fault) {
		return errors.New(s.place(fault))
	}
	return fmt.Errorf("%s: %w", s.name, err)
}

func (s *source) place(e *engine.Error) string {
	return fmt.Sprintf("%s:%d:%d: %s", s.name, e.Line, e.Column, draw.Safe(e.Message))
}

// warnOf warns once about each way in which an entry departs from the grammar.
func (s *source) warnOf(e *engine.Entry) {
	for _, d := range e.Departures {
		if !s.warned[d.Message] && len(s.warned) < maxWarnings {
			s.warned[d.Message] = true
			warn(s.cmd, "%s", s.place(d))
		}
	}
}

// refuse prints an entry's fault on standard error.
func (s *source) refuse(e *engine.Entry) {
	w := s.cmd.ErrOrStderr()
	fmt.Fprint(w, s.quote(draw.Style{Width: styleOf(s.cmd).Width}, e.Fault))
	if s.literal && e.Config == nil && strings.Contains(e.Fault.Message, "row") {
		fmt.Fprintln(w, "A shell changes a $ that is not in single quotes. If in doubt, put the configuration in a file.")
	}
}

// quote returns lines with a fault, its line and a caret.
func (s *source) quote(style draw.Style, fault *engine.Error) string {
	text := s.place(fault) + "\n"
	if fault.Text == "" {
		return text
	}
	style.Width -= 2
	for _, line := range draw.Caret(style, fault.Text, fault.Column) {
		text += "  " + line + "\n"
	}
	return text
}

// appendEntry adds a configuration to a file of them.
func appendEntry(dst []byte, f *engine.Format, c *engine.Config, first bool) []byte {
	if f.Lines != nil && !first {
		dst = append(dst, '\n')
	}
	return append(f.Append(dst, c), '\n')
}

// printLines writes lines to the command's standard output.
func printLines(cmd *cobra.Command, lines ...string) error {
	_, err := io.WriteString(cmd.OutOrStdout(), strings.Join(lines, "\n")+"\n")
	return err
}

// countOf returns "1 step" or "2 steps".
func countOf(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
