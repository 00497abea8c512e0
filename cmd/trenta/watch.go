package main

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/trenta/trenta/grader"
	"github.com/trenta/trenta/grader/draw"
)

// clearScreen leaves the terminal's history alone.
const clearScreen = "\x1b[H\x1b[2J"

// watch grades a path on each save.
func watch(cmd *cobra.Command, g *grader.Grader, path, format, command string) error {
	prose := format == "text" || format == "full"
	screen, isTerminal := terminal()
	clears := prose && isTerminal && enableEscapes(screen) && os.Getenv("TERM") != "dumb"
	return g.Watch(cmd.Context(), path, func(round grader.Round) error {
		var page bytes.Buffer
		if clears {
			fmt.Fprint(cmd.OutOrStdout(), clearScreen)
		}
		style, now := styleOf(cmd), time.Now().Format(time.TimeOnly)
		notice := fmt.Sprintf("Graded at %s in %.1f s.", now, round.Took.Seconds())
		if round.Result == nil {
			for line := range strings.SplitSeq(round.Err.Error(), "\n") {
				fmt.Fprintln(cmd.ErrOrStderr(), draw.Safe(line))
			}
			notice = fmt.Sprintf("Not graded at %s.", now)
		}
		notice += fmt.Sprintf(" Watching %s; Ctrl-C ends.", draw.Safe(path))
		if rows, known := knownHeight(); known {
			style.Height = max(rows-2-(len(notice)+style.Width-1)/style.Width, 1) // a blank line and the cursor's
		}
		if round.Result != nil {
			round.Result.Command = command
			if err := writeRound(&page, round, format, style); err != nil {
				return err
			}
		}
		_, err := page.WriteTo(cmd.OutOrStdout())
		fmt.Fprintf(cmd.ErrOrStderr(), "\n%s\n", notice)
		return err
	})
}

// writeRound writes a report and what changed, within the style's height. The short report follows
// the changes, so that the screen ends with the next step; the full one would push them off it.
func writeRound(page *bytes.Buffer, round grader.Round, format string, style draw.Style) error {
	if round.Previous == nil || format != "text" && format != "full" {
		return round.Result.Write(page, format, style)
	}
	var changes bytes.Buffer
	share := draw.Style{Colour: style.Colour, Width: style.Width}
	if format == "text" {
		share.Height = (style.Height + 5) / 6
	}
	_ = round.Result.WriteChanges(&changes, share, round.Previous) // a buffer takes all
	if format == "full" {
		err := round.Result.Write(page, format, style)
		fmt.Fprint(page, "\n", &changes)
		return err
	}
	fmt.Fprint(page, &changes, "\n")
	if style.Height > 0 {
		style.Height = max(style.Height-1-bytes.Count(changes.Bytes(), []byte("\n")), 1)
	}
	return round.Result.Write(page, format, style)
}

// knownHeight returns LINES, or else the height of the terminal.
func knownHeight() (rows int, known bool) {
	if n, err := strconv.Atoi(os.Getenv("LINES")); err == nil && n > 0 {
		return n, true
	}
	if out, ok := terminal(); ok {
		_, rows, err := term.GetSize(int(out.Fd()))
		return rows, err == nil && rows > 0
	}
	return 0, false
}
