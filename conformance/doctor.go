package conformance

import (
	"context"

	"github.com/trenta/trenta/conformance/internal/doctor"
)

type (
	// A Machine is what this computer offers for grading.
	Machine = doctor.Machine
	// A Facility is one thing that grading may need.
	Facility = doctor.Facility
)

// Survey tries out this machine. Its only error is the context's.
func Survey(ctx context.Context) (*Machine, error) { return doctor.Survey(ctx) }
