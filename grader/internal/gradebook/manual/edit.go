package manual

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/sheet"
)

// An Edit changes one cell. It knows what it replaces, so that it never undoes a later change.
type Edit struct {
	Submission string `json:"submission"`
	Heading    string `json:"heading"`
	Was        string `json:"was"`
	Now        string `json:"now"`
}

// Mark returns a criterion's mark as a sheet holds it.
func Mark(criterion, cell string) (string, error) {
	mark, ok := sheet.Number(cell)
	if !ok || mark > result.Top || mark != math.Trunc(mark) {
		return "", fmt.Errorf("the mark for %s is a whole number from 0 to %d, not %q", criterion, result.Top, cell)
	}
	return strconv.Itoa(int(mark)), nil
}

// Set fills or empties a cell. It makes a new row, so a shallow copy of the sheet stays as it was.
func (s Sheet) Set(submission, heading, cell string) {
	row := map[string]string{heading: cell}
	for other, kept := range s[submission] {
		if other != heading {
			row[other] = kept
		}
	}
	maps.DeleteFunc(row, func(_, cell string) bool { return cell == "" })
	s[submission] = row
}

// Apply makes edits in order. It leaves a cell that holds a value which none of them knows, and returns its last edit.
func (s Sheet) Apply(edits []Edit) (overtaken []Edit) {
	known, last := map[[2]string][]string{}, map[[2]string]int{}
	for i, e := range edits {
		cell := [2]string{e.Submission, e.Heading}
		known[cell], last[cell] = append(known[cell], e.Was, e.Now), i
	}
	for i, e := range edits {
		switch cell, held := [2]string{e.Submission, e.Heading}, s[e.Submission][e.Heading]; {
		case last[cell] != i:
		case held == "" || slices.Contains(known[cell], held):
			s.Set(e.Submission, e.Heading, e.Now)
		default:
			overtaken = append(overtaken, e)
		}
	}
	return overtaken
}
