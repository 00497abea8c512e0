// Package calibrate finds out how a submission is to be examined: which ways work on it, and which reading it takes.
// Its cases do not depend on the seed, and score nothing.
package calibrate

import (
	"context"

	"github.com/trenta/trenta/conformance/internal/attempt"
	"github.com/trenta/trenta/engine"
)

// Findings are what a submission's first runs show, apart from the ranking of its ways.
type Findings struct {
	// Reading is the one that fits best. It is the default one after an error.
	Reading engine.Reading
	// NoBoard says that no board could be loaded and shown again.
	NoBoard bool
}

// Run ranks a runner's ways, and finds its submission's reading.
func Run(ctx context.Context, r *attempt.Runner) (f Findings, err error) {
	f.Reading = r.FirstReading()
	if r.Assignment.Arena() != nil {
		return f, nil
	}
	if f.NoBoard, err = rankWays(ctx, r); err != nil {
		return f, err
	}
	reading, err := findReading(r)
	if err == nil {
		f.Reading = reading
	}
	return f, err
}
