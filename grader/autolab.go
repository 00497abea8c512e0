package grader

import (
	"fmt"
	"io"
)

// writeAutolab writes the text report as feedback, and then the line that
// Autolab reads, with the mark as the score of one problem.
func (r *Result) writeAutolab(w io.Writer) error {
	s := r.siteScreen()
	s.report(r.forStudents())
	s.line(0, fmt.Sprintf(`{"scores": {"mark": %d}}`, r.siteMark()))
	return s.writeTo(w)
}
