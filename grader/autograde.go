package grader

import (
	"context"
	"errors"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/archive"
)

// GradeOrRefuse is [Grader.Grade] for a course site, which needs a result for
// whatever was handed in. Its error is never the submission's fault.
func (g *Grader) GradeOrRefuse(ctx context.Context, path string) (*Result, error) {
	r, err := g.Grade(ctx, path)
	if archive.IsFault(err) || errors.Is(err, conformance.ErrNoSources) {
		return g.refused(submissionName(path), strings.TrimPrefix(err.Error(), path+": ")), nil
	}
	return r, err
}
