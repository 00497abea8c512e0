package main

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/trenta/trenta/grader"
	"github.com/trenta/trenta/grader/draw"
)

// clearScreen leaves the terminal's history alone.
const clearScreen = "\x1b[H\x1b[2J"

// watch grades a path on each save. What changed comes last, so that a long report cannot push it off the screen.
func watch(cmd *cobra.Command, g *grader.Grader, path, format, command string) error {
	prose := format == "text" || format == "full"
	terminal, isTerminal := terminalOf(cmd)
	clears := prose && isTerminal && enableEscapes(terminal) && os.Getenv("TERM") != "dumb"
	return g.Watch(cmd.Context(), path, func(round grader.Round) error {
		var page, notice bytes.Buffer
		if clears {
			page.WriteString(clearScreen)
		}
		if r, style := round.Result, styleOf(cmd); r == nil {
			for line := range strings.SplitSeq(round.Err.Error(), "\n") {
				fmt.Fprintln(&notice, draw.Safe(line))
			}
			fmt.Fprintf(&notice, "Not graded at %s.", time.Now().Format(time.TimeOnly))
		} else {
			r.Command = command
			if err := r.Write(&page, format, style); err != nil {
				return err
			}
			if prose && round.Previous != nil {
				page.WriteString("\n")
				_ = r.WriteChanges(&page, style, round.Previous) // a buffer takes all
			}
			fmt.Fprintf(&notice, "\nGraded at %s in %.1f s.", time.Now().Format(time.TimeOnly), round.Took.Seconds())
		}
		_, err := page.WriteTo(cmd.OutOrStdout())
		fmt.Fprintf(cmd.ErrOrStderr(), "%s Watching %s; Ctrl-C ends.\n", notice.String(), draw.Safe(path))
		return err
	})
}
