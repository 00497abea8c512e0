package assignment

import (
	"cmp"
	"time"
)

// Limits are those of assignment.toml, with the defaults filled in.
type Limits struct {
	// Call bounds one request, Start the way to the first reply, and Total all requests together.
	Call, Start, Build, Total time.Duration
	// Output is the number of bytes that one call may print.
	Output int64
}

// Limits returns the bounds on a submission's time and output.
func (a *Assignment) Limits() Limits {
	seconds := func(given, otherwise float64) time.Duration {
		return time.Duration(cmp.Or(given, otherwise) * float64(time.Second))
	}
	l := a.Manifest.Limits
	return Limits{
		Call:   seconds(l.CallSeconds, 2),
		Start:  seconds(l.StartSeconds, 20),
		Build:  seconds(l.BuildSeconds, 120),
		Total:  seconds(l.TotalSeconds, 120),
		Output: int64(cmp.Or(l.OutputKB, 4096)) << 10,
	}
}
