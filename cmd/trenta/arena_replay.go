package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader"
	"github.com/trenta/trenta/grader/draw"
)

// replayPace is the time that a frame is shown for, unless --frame says otherwise.
const replayPace = 40 * time.Millisecond

// The escape codes of an animation.
const (
	takeScreen, giveScreenBack = "\x1b[?1049h\x1b[?25l\x1b[?7l", "\x1b[?7h\x1b[?25h\x1b[?1049l"
	topLeft, clearRight        = "\x1b[H", "\x1b[K"
	clearBelow                 = "\x1b[J"
)

// replayMatch animates a match in a terminal, and leaves its last frame there. Elsewhere it prints every frame.
func replayMatch(cmd *cobra.Command, format *engine.Format, m grader.Match, pace time.Duration) error {
	out, style, film := cmd.OutOrStdout(), styleOf(cmd), m.Film
	if screen, ok := terminal(); ok && enableEscapes(screen) {
		fmt.Fprint(out, takeScreen)
		var err error
		for i := 0; i < len(film) && err == nil && cmd.Context().Err() == nil; i++ {
			var lines []string
			lines, err = shotLines(style, format, m, i)
			if _, height, _ := term.GetSize(int(screen.Fd())); height > 0 { // 0 if it is unknown
				lines = lines[:min(len(lines), height)]
			}
			fmt.Fprint(out, topLeft+strings.Join(lines, clearRight+"\n")+clearRight+clearBelow)
			select {
			case <-time.After(cmp.Or(pace, replayPace)):
			case <-cmd.Context().Done():
			}
		}
		fmt.Fprint(out, giveScreenBack)
		film = film[len(film)-1:]
	}
	for i := len(m.Film) - len(film); i < len(m.Film); i++ {
		lines, err := shotLines(style, format, m, i)
		err = cmp.Or(err, cmd.Context().Err())
		if err != nil {
			return err
		}
		if _, err := io.WriteString(out, strings.Join(lines, "\n")+"\n\n"); err != nil {
			return err
		}
	}
	if len(m.Dropped) > 0 {
		fmt.Fprintf(out, "Dropped out: %s.\n", draw.Safe(strings.Join(m.Dropped, ", ")))
	}
	_, err := fmt.Fprintf(out, "%s won, in frame %d.\n", draw.Safe(cmp.Or(m.Winner, "Nobody")), m.Frames)
	return err
}

// shotLines draws one frame under a line that says who is who. The lecture's maze just fits 24 lines.
func shotLines(style draw.Style, format *engine.Format, m grader.Match, frame int) ([]string, error) {
	c, _, err := format.Scan(m.Film[frame].Config)
	if err != nil {
		return nil, err
	}
	inks := map[string]draw.Ink{}
	var marks []engine.Symbol
	for _, key := range format.Legend() {
		inks[key.Symbol] = draw.Ink(key.Colour)
	}
	for _, field := range format.Fields {
		if len(field.Marks) > len(marks) {
			marks = field.Marks // the players have a mark each
		}
	}
	paint := func(symbol string) string {
		if inks[symbol] == "" {
			return symbol
		}
		return style.Paint(symbol, inks[symbol])
	}
	title := fmt.Sprintf("match %d, frame %d", m.Number, frame)
	for i, name := range m.Film[frame].Players {
		title += fmt.Sprintf("   %s %s", paint(string(marks[min(i, len(marks)-1)].Char)), draw.Safe(name))
	}
	lines, gap := []string{title}, " "
	if 2*c.Cols > style.Width {
		gap = ""
	}
	for _, row := range format.Picture(c).Rows {
		cells := strings.Split(row, "")
		for x := range cells {
			cells[x] = paint(cells[x])
		}
		lines = append(lines, strings.Join(cells, gap))
	}
	return lines, nil
}
