package main

import (
	"errors"
	"os"
	"slices"
	"strconv"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/trenta/trenta/grader/draw"
)

// pipeWidth is the width of output that goes to no terminal, unless COLUMNS is set.
const pipeWidth = 100

// A colourMode is the value of --color.
type colourMode string

func (m *colourMode) String() string { return string(*m) }
func (m *colourMode) Type() string   { return "when" }

func (m *colourMode) Set(value string) error {
	if !isColourMode(value) {
		return errors.New("use auto, always or never")
	}
	*m = colourMode(value)
	return nil
}

func isColourMode(word string) bool { return word == "auto" || word == "always" || word == "never" }

// addColourFlag gives every command --color.
func addColourFlag(root *cobra.Command) {
	mode := colourMode("auto")
	root.PersistentFlags().Var(&mode, "color", "use colour: auto, always or never; alone it means always")
	root.SetArgs(spellOutColour(os.Args[1:]))
}

// spellOutColour gives a bare --color its value. The flag library's own optional
// values would take the "never" of "--color never" for an argument.
func spellOutColour(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if arg == "--" {
			break
		}
		if arg == "--color" && (i+1 == len(args) || !isColourMode(args[i+1])) {
			args[i] = "--color=always"
		}
	}
	return args
}

// styleOf says what the command's standard output can show.
func styleOf(cmd *cobra.Command) draw.Style {
	style := draw.Style{Width: pipeWidth}
	if width, known := knownWidth(); known {
		style.Width = width
	}
	out, isTerminal := terminal()
	escapes := isTerminal && enableEscapes(out)
	switch cmd.Flag("color").Value.String() {
	case "always":
		style.Colour = true
	case "auto":
		style.Colour = escapes && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	}
	return style
}

// knownWidth returns COLUMNS, or else the width of the terminal.
func knownWidth() (width int, known bool) {
	if n, err := strconv.Atoi(os.Getenv("COLUMNS")); err == nil && n > 0 {
		return n, true
	}
	if out, ok := terminal(); ok {
		width, _, err := term.GetSize(int(out.Fd()))
		return width, err == nil && width > 0
	}
	return 0, false
}

// terminal returns standard output, and whether that is a terminal. Commands write to their own OutOrStdout.
func terminal() (*os.File, bool) { return os.Stdout, term.IsTerminal(int(os.Stdout.Fd())) }
