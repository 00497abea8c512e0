package grader

import (
	"io"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/report"
	"github.com/trenta/trenta/grader/internal/report/pages"
	"github.com/trenta/trenta/grader/internal/report/text"
	"github.com/trenta/trenta/grader/internal/result"
)

// A Result is the record of one submission. It holds all that is needed to draw it and to mark it again.
type Result result.Result

type (
	// A Status tells whether a submission was graded.
	Status = result.Status
	// A Method is a method's finding with its mark.
	Method = result.Method
	// An Adjustment is an instructor's change to a mark.
	Adjustment = result.Adjustment
	// A Breach is a rule for handing in that a submission breaks.
	Breach = result.Breach
	// Manual is the part of a mark that a person gives.
	Manual = result.Manual
)

// The statuses of a submission.
const (
	Graded      = result.Graded
	NotCompiled = result.NotCompiled // the mark is 0
	Refused     = result.Refused     // there is no mark
)

// Formats lists the formats that [Result.Write] knows.
func Formats() []string { return append(report.Formats(), "html") }

// Write writes the result in one of [Formats]. Only "text" and "full", which
// draws every failure and cuts no call, use the style.
func (r *Result) Write(w io.Writer, format string, style draw.Style) error {
	if format == "html" {
		return pages.WriteStudent(w, (*result.Result)(r))
	}
	return report.Write(w, (*result.Result)(r), format, style)
}

// WriteDebugFile writes the failure to fix next into a project's folder, as a program that repeats it, and
// returns the file's path. It writes nothing, and returns "", if the failure has no program, as in a stored result.
func (r *Result) WriteDebugFile(folder string) (path string, err error) {
	return report.WriteDebugFile(folder, (*result.Result)(r))
}

// WriteChanges tells which marks rose or fell, and which checks were fixed or
// broken, since a previous result. It writes nothing if previous is nil.
func (r *Result) WriteChanges(w io.Writer, style draw.Style, previous *Result) error {
	return text.WriteChanges(w, style, (*result.Result)(previous), (*result.Result)(r))
}

// Weigh changes weights in an assignment's scheme, of methods that are graded under the options.
func Weigh(a *conformance.Assignment, o conformance.Options, weights map[string]int) error {
	return result.Weigh(a, o, weights)
}
