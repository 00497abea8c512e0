package view

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/internal/result"
)

// axesHint says that rows and columns seem to be swapped, or returns "". One method could be a
// coincidence, and so could overruns alone, which an index that is one too high also gives.
func axesHint(r *result.Result) string {
	var names []string
	mirrored := false
	for _, m := range r.Methods {
		if len(Suspected(m)) > 0 || m.Mark == result.Top {
			continue
		}
		mirrors := slices.ContainsFunc(m.Failures, isMirrored)
		if mirrors || slices.ContainsFunc(m.Failures, overrunsShortSide) {
			names, mirrored = append(names, m.Name), mirrored || mirrors
		}
	}
	if !mirrored || len(names) < 2 {
		return ""
	}
	const named = 2
	if len(names) > named+1 {
		names = append(names[:named], Counted(len(names)-named, "more method"))
	}
	return "Also, your axes seem to be swapped: " + InWords(names) +
		" fail as if rows were columns. Check in the handout which of x and y is the column."
}

var (
	numberPair = regexp.MustCompile(`^\[(\d+), (\d+)\]$`)
	overrun    = regexp.MustCompile(`(?i)index:? (\d+)\D+(\d+)`)
)

// isMirrored reports whether the result is the expected pair of numbers reversed, or the expected board transposed.
func isMirrored(f conformance.Failure) bool {
	if pair := numberPair.FindStringSubmatch(f.Expected); pair != nil {
		return f.Actual == fmt.Sprintf("[%s, %s]", pair[2], pair[1])
	}
	want, got := f.Boards.Expected, f.Boards.Actual
	if want == nil || got == nil || slices.Equal(want.Rows, got.Rows) {
		return false
	}
	// The rest of the board may have been loaded rightly, so only the cells that differ count. Each must
	// have gone to its mirror image, where it does not belong.
	for y, row := range want.Rows {
		for x := range len(row) {
			if CellAt(got, x, y) != row[x] && (CellAt(got, y, x) != row[x] || CellAt(want, y, x) == row[x]) {
				return false
			}
		}
	}
	return true
}

// CellAt returns a cell of a picture, or 0 outside it.
func CellAt(p *engine.Picture, x, y int) byte {
	if y >= len(p.Rows) || x >= len(p.Rows[y]) {
		return 0
	}
	return p.Rows[y][x]
}

// overrunsShortSide reports whether an index that fits the board's long side was used on its short one.
func overrunsShortSide(f conformance.Failure) bool {
	board := f.Boards.Before
	if f.Fault == nil || board == nil || len(board.Rows) == 0 {
		return false
	}
	numbers := overrun.FindStringSubmatch(f.Fault.Message)
	if numbers == nil {
		return false
	}
	index, _ := strconv.Atoi(numbers[1]) // one that is too large fits no side
	rows, cols := len(board.Rows), len(board.Rows[0])
	return numbers[2] == strconv.Itoa(min(rows, cols)) && index < max(rows, cols)
}
