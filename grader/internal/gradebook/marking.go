package gradebook

import (
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/gradebook/adjust"
	"github.com/trenta/trenta/grader/internal/gradebook/manual"
)

// A marking is all that turns a stored result into a final mark.
type marking struct {
	scheme  conformance.Scheme
	waivers waivers
	log     adjust.Log
	sheet   manual.Sheet
	// pending are the output folder's entries, which the fields above include.
	pending pendingEntries
	// sheetStamp is that of the output folder's sheet before it was read.
	sheetStamp stamp
}

func (m marking) apply(r *record) {
	var waived []string
	r.Unwaived, waived = r.Waive(m.waivers, r.Unwaived)
	adjustments, comments := m.log.For(r.Result)
	r.Manual, r.Comments = m.sheet.For(r.Submission, m.scheme)
	r.Comments, r.LineComments = slices.Concat(r.Comments, comments, waived), m.log.OnLines(r.Submission)
	r.SetWeights(m.scheme)
	r.Rescore(adjustments)
}

// marking reads what has been entered in one folder, under settings that do not include its pending entries.
func (s store) marking(set settings, o *Outcome) (m marking, err error) {
	m.scheme, m.sheetStamp = set.scheme(), s.stamp(manualFile)
	if m.pending, err = s.pending(); err != nil {
		return m, err
	}
	m.waivers = m.pending.onWaivers(set.Waivers)
	if m.log, err = s.adjustments(m.pending, o); err != nil {
		return m, err
	}
	m.sheet, err = s.manualSheet(m.scheme, m.pending, o)
	return m, err
}

// alike reports whether two markings under one scheme have the same entries for a submission.
func (m marking) alike(other marking, submission string) bool {
	return slices.Equal(m.waivers, other.waivers) && m.log.Alike(other.log, submission) &&
		maps.Equal(m.sheet[submission], other.sheet[submission])
}
