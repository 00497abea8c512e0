package audit

import (
	"slices"
	"strings"
)

// excuseRestricted turns the surviving mutants of an edition that restricts its boards into a note.
// A bug of the 31st row, say, is no bug where no board has one.
func (e auditor) excuseRestricted(audit *Audit) {
	if e.Assignment.Manifest.Restrict == nil {
		return
	}
	var names []string
	audit.Witnesses = slices.DeleteFunc(audit.Witnesses, func(w Witness) bool {
		survives := w.Kind == MutantWitness && faultless(w.Verdict)
		if survives {
			names = append(names, w.Name)
		}
		return survives
	})
	if names != nil {
		audit.Notes = append(audit.Notes, "These mutants get 30 on the boards of [restrict]; add a case for any whose bug can show there: "+strings.Join(names, ", ")+".")
	}
}
