package conformance

import (
	"context"

	"github.com/trenta/trenta/conformance/internal/bundle"
)

type (
	// A Bundle is a set of files that can be saved as a folder or a ZIP. The same input gives the same bytes.
	Bundle = bundle.Bundle
	// An Extent says how much of an assignment a copy holds.
	Extent = bundle.Extent
)

// The extents of a copy.
const (
	// Public has no hidden suite, and recorded values in place of a reference.
	Public = bundle.Public
	// Sealed is Public with the hidden suites.
	Sealed = bundle.Sealed
	// Whole has the hidden suites and the reference.
	Whole = bundle.Whole
)

// Copy returns the assignment as a folder that stands alone. The options' seed
// makes the generated cases that are recorded, and Strict is written into it as pins.
func (a *Assignment) Copy(ctx context.Context, o Options, extent Extent) (*Bundle, error) {
	return bundle.Copy(ctx, a.current(), o, extent)
}

// Sites returns the names of the course sites that [Assignment.Autograder] knows.
func Sites() []string { return bundle.Sites() }

// Autograder returns the bundle with which a course site grades under some
// options. The binary is trenta for Linux on amd64; if it is "", this program is.
func (a *Assignment) Autograder(ctx context.Context, o Options, siteName, binary string) (*Bundle, error) {
	return bundle.Autograder(ctx, a.current(), o, siteName, binary)
}

// LoadAutograder opens the folder of an unpacked bundle that holds its options.json.
func LoadAutograder(dir string) (*Assignment, Options, error) {
	a, o, err := bundle.LoadAutograder(builtIn(), dir)
	return wrap(a), o, err
}
