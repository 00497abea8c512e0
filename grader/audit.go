package grader

import (
	"context"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/audit"
	"github.com/trenta/trenta/grader/internal/search"
)

type (
	// An AuditReport is the record of trenta audit.
	AuditReport = audit.AuditReport
	// An AuditedProgram is one that is known to be right or wrong, with what the suites made of it.
	AuditedProgram = audit.AuditedProgram
	// A Catch is a check that a program fails.
	Catch = audit.Catch
	// A SearchReport is the record of trenta fuzz.
	SearchReport = search.SearchReport
)

// Audit tests an assignment's suites: right programs must get 30, and wrong ones must lose marks.
func Audit(ctx context.Context, a *conformance.Assignment, o conformance.Options) (*AuditReport, error) {
	return audit.Run(ctx, a, o)
}
