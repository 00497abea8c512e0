package report

import (
	"fmt"
	"io"

	"github.com/trenta/trenta/grader/internal/report/text"
	"github.com/trenta/trenta/grader/internal/report/view"
	"github.com/trenta/trenta/grader/internal/result"
)

// writeAutolab writes the text report as feedback, and then the line that
// Autolab reads, with the mark as the score of one problem.
func writeAutolab(w io.Writer, r *result.Result) error {
	s := text.NewSiteScreen(r)
	s.Report(view.ForStudents(r))
	s.Line(0, fmt.Sprintf(`{"scores": {"mark": %d}}`, siteMark(r)))
	return s.Flush(w)
}
