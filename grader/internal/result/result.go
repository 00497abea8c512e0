// Package result declares the record of one submission, and turns its checks into marks.
package result

import (
	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
)

const (
	// Schema is the version of the result record.
	Schema = 1
	// Top is the highest mark.
	Top = 30
)

// A Status tells whether a submission was graded.
type Status string

// The statuses of a submission.
const (
	Graded      Status = "graded"
	NotCompiled Status = "not-compiled" // the mark is 0
	Refused     Status = "refused"      // there is no mark
)

// A Result is the record of one submission. It holds all that is needed to
// draw it and to mark it again.
type Result struct {
	Schema     int    `json:"schema"`
	Assignment string `json:"assignment"`
	Submission string `json:"submission"`
	Status     Status `json:"status"`
	// Reason is the compiler's message, or why the submission was refused.
	Reason string `json:"reason,omitempty"`
	Seed   int64  `json:"seed"`
	Mark   *int   `json:"mark"`
	Passed bool   `json:"passed"`
	// Choices is the reading that the submission was held to.
	Choices engine.Reading `json:"choices"`
	Methods []Method       `json:"methods"`

	// Next is the method to fix first, and NextReason says why.
	Next       string `json:"next,omitempty"`
	NextReason string `json:"next_reason,omitempty"`
	// Suspects are the lines most likely at fault, the likeliest first.
	Suspects []conformance.Suspect `json:"suspects,omitempty"`

	// Marking is the version of the formula for a method's mark. The first is left out.
	Marking int `json:"marking,omitempty"`
	// Rubric is "class" or "board".
	Rubric  string `json:"rubric,omitempty"`
	Scoring string `json:"scoring"`
	Pass    int    `json:"pass"`
	// Totals has the total under each way of scoring, before any adjustment of the total.
	Totals map[string]int `json:"totals,omitempty"`
	// Pinned names the choices and open points that the instructor fixed.
	Pinned      []string     `json:"pinned,omitempty"`
	Adjustments []Adjustment `json:"adjustments,omitempty"`
	// HandIn lists the rules for handing in that the submission breaks.
	HandIn []Breach `json:"hand_in,omitempty"`
	// Manual is the part of the mark that a person gives. Only a class's stored results have it.
	Manual *Manual `json:"manual,omitempty"`
	// Comments are the instructor's, for the student.
	Comments []string `json:"comments,omitempty"`
	// Warnings concern the submission; Flags are for the instructor to look at.
	Warnings []string `json:"warnings,omitempty"`
	Flags    []string `json:"flags,omitempty"`
	// Unconfined names the guards that were not in force.
	Unconfined []string `json:"unconfined,omitempty"`
	// Legend explains the characters of the failures' boards.
	Legend []engine.Key `json:"legend,omitempty"`

	// Trenta and JDK are the versions that gave the mark.
	Trenta string `json:"trenta"`
	JDK    string `json:"jdk,omitempty"`
	// Toolchain identifies the programs that built and ran the submission.
	Toolchain string `json:"toolchain,omitempty"`
	// Command gives the same mark again.
	Command string `json:"command,omitempty"`
	// Checksum identifies the suites, reference, libraries, pins and flags that the checks depend on.
	// Weights, the pass mark and the scoring are not part of it.
	Checksum string `json:"checksum"`
	// Digest identifies the submission's content, in a batch.
	Digest string `json:"digest,omitempty"`

	// HasHiddenSuites is the assignment's, for a site's format that is written straight after grading.
	HasHiddenSuites bool `json:"-"`
}

// NothingHandedIn is the Reason in the result of a student who was given a mark without a submission.
const NothingHandedIn = "nothing was handed in"

// Absent reports whether the result stands for a student who handed nothing in.
func (r *Result) Absent() bool { return r.Status == Refused && r.Reason == NothingHandedIn }

// A Method is a method's finding with its mark.
type Method struct {
	conformance.Finding
	Mark   int `json:"mark"`
	Weight int `json:"weight"`
	// Require is the mark that this method needs for the submission to pass.
	Require int `json:"require,omitempty"`
	// Uncounted says that scoring by count leaves it out.
	Uncounted bool `json:"uncounted,omitempty"`
}

// A Breach is a rule for handing in that a submission breaks. With no cost and no refusal it is a warning.
type Breach struct {
	Problem string `json:"problem"`
	Cost    int    `json:"cost,omitempty"`
	Refuses bool   `json:"refuses,omitempty"`
}
