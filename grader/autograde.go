package grader

import (
	"context"
	"strings"
)

// GradeOrRefuse is [Grader.Grade] for a course site, which needs a result for
// whatever was handed in. Its error is never the submission's fault.
func (g *Grader) GradeOrRefuse(ctx context.Context, path string) (*Result, error) {
	r, err := g.Grade(ctx, path)
	if ungradable(err) {
		return g.refused(submissionName(path), strings.TrimPrefix(err.Error(), path+": ")), nil
	}
	return r, err
}
