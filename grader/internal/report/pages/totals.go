package pages

import (
	"fmt"
	"slices"

	"github.com/trenta/trenta/grader/internal/result"
)

// The labels of a submission. A tile counts those that have one, and the filter finds the same.
const (
	passed       = "passed"
	failed       = "failed"
	unmarked     = "not marked yet"
	notCompiled  = "not compiled"
	refused      = "refused"
	noSubmission = "no submission"
	noResult     = "error"
	late         = "late"
)

func labels(s Submission) (all []string) {
	for _, l := range []struct {
		label string
		holds bool
	}{
		{passed, s.Passed}, {failed, s.Mark != nil && !s.Passed}, {unmarked, s.Unmarked()},
		{notCompiled, s.Status == result.NotCompiled}, {refused, s.Status == result.Refused && !s.Absent()},
		{noSubmission, s.Absent()}, {noResult, s.Fault != ""}, {late, s.Late},
	} {
		if l.holds {
			all = append(all, l.label)
		}
	}
	return all
}

type tile struct {
	Label string
	Count int
}

// Tiles count the submissions that have each label.
func (s *classStats) Tiles() (tiles []tile) {
	for _, label := range []string{passed, failed, unmarked, notCompiled, refused, noSubmission, noResult, late} {
		if n := s.labelled[label]; n > 0 || s.Final.Count() > 0 && (label == passed || label == failed) {
			tiles = append(tiles, tile{label, n})
		}
	}
	return tiles
}

// Pending reports whether some marks by hand are still to come.
func (s *classStats) Pending() bool { return s.labelled[unmarked] > 0 }

// Shown are the marks that describe the class: the automatic ones, until all are final.
func (s *classStats) Shown() *distribution {
	if s.Pending() {
		return &s.Automatic
	}
	return &s.Final
}

// A distribution is the number of submissions with each mark.
type distribution [result.Top + 1]int

func (d *distribution) add(mark *int) {
	if mark != nil {
		d[min(max(*mark, 0), result.Top)]++
	}
}

// Count is the number of submissions that have a mark.
func (d *distribution) Count() (n int) {
	for _, submissions := range d {
		n += submissions
	}
	return n
}

// Peak is the number that have the commonest mark.
func (d *distribution) Peak() int { return slices.Max(d[:]) }

// Mean has one decimal, and is empty if there are no marks.
func (d *distribution) Mean() string {
	sum := 0
	for mark, submissions := range d {
		sum += mark * submissions
	}
	if d.Count() == 0 {
		return ""
	}
	return fmt.Sprintf("%.1f", float64(sum)/float64(d.Count()))
}

// Median is the middle mark.
func (d *distribution) Median() float64 {
	n := d.Count()
	return float64(d.nth((n-1)/2)+d.nth(n/2)) / 2
}

// nth returns the mark at an index of the sorted marks.
func (d *distribution) nth(i int) int {
	for mark, submissions := range d {
		i -= submissions
		if i < 0 {
			return mark
		}
	}
	return 0
}
