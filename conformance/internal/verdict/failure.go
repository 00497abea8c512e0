package verdict

import (
	"strings"

	"github.com/trenta/trenta/engine"
)

// ProgramSignature is in the first line of every [Program], so that a later one may replace it.
const ProgramSignature = "trenta wrote this program, which repeats a failure."

// A Program is a source file that repeats a failure inside the student's project.
type Program struct {
	// Path is where it belongs, relative to the submission and with slashes.
	Path string
	Text string
}

// CanReplace reports whether a file's text is that of an earlier program.
func (*Program) CanReplace(text string) bool { return strings.Contains(text, ProgramSignature) }

// NewBoards draws the configurations of a failure, each of which may be nil.
func NewBoards(format *engine.Format, before, expected, actual *engine.Config) Boards {
	draw := func(c *engine.Config) *engine.Picture {
		if c == nil {
			return nil
		}
		return format.Picture(c)
	}
	return Boards{draw(before), draw(expected), draw(actual)}
}

// maxText bounds what a record keeps of a submission's reply. The largest graded board takes a third of it.
const maxText = 64 << 10

// Clip returns a text that a submission made, as a record keeps it.
func Clip(text string) string {
	if len(text) > maxText {
		text = text[:maxText] + "…"
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}
