package verdict

import (
	"strings"

	"github.com/trenta/trenta/engine"
)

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
