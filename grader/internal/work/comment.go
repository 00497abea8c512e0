package work

import (
	"strings"

	"github.com/trenta/trenta/grader/draw"
)

// A Place is a line of one of a submission's files.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
	// Code is the line as [Quote] gives it, by which it is found again in later work. It may be empty.
	Code string `json:"code,omitempty"`
}

// A Comment is a marker's remark on one line.
type Comment struct {
	Place
	Text string `json:"text"`
}

// maxQuoted bounds the characters that are kept of a line.
const maxQuoted = 200

// Quote returns a line without its layout, as safe text.
func Quote(line string) string {
	chars := []rune(draw.Safe(strings.Join(strings.Fields(line), " ")))
	return strings.TrimSpace(string(chars[:min(len(chars), maxQuoted)]))
}

// Lines splits a stored text.
func Lines(text string) []string { return strings.Split(strings.TrimRight(text, "\n"), "\n") }

// Find returns the number of the nearest of a file's lines that has the place's code, or 0 if that has gone.
func (p Place) Find(lines []string) int {
	for distance := range max(len(lines), p.Line) {
		for _, n := range []int{p.Line - distance, p.Line + distance} {
			if n >= 1 && n <= len(lines) && (Quote(lines[n-1]) == p.Code || p.Code == "" && distance == 0) {
				return n
			}
		}
	}
	return 0
}
