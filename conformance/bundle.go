package conformance

import (
	"context"
	"slices"

	"github.com/trenta/trenta/conformance/internal/bundle"
	"github.com/trenta/trenta/conformance/internal/suite"
)

type (
	// A Bundle is a set of files that can be saved as a folder or a ZIP. The same input gives the same bytes.
	Bundle = bundle.Bundle
	// An Extent says how much of an assignment a copy holds.
	Extent = bundle.Extent
	// SiteOptions say which course site a bundle is for, and how it differs from grading here.
	SiteOptions = bundle.SiteOptions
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
	return a.AutograderFor(ctx, o, SiteOptions{Site: siteName, Binary: binary})
}

// AutograderFor is [Assignment.Autograder] with a choice of the JDK and a secret seed.
func (a *Assignment) AutograderFor(ctx context.Context, o Options, site SiteOptions) (*Bundle, error) {
	return bundle.Autograder(ctx, a.current(), o, site)
}

// HasHiddenSuites reports whether some suites are kept from students.
func (a *Assignment) HasHiddenSuites() bool {
	suites, _ := a.current().Suites() // grading reports the error
	return anyHidden(suites)
}

func anyHidden(suites []*suite.Suite) bool {
	return slices.ContainsFunc(suites, func(s *suite.Suite) bool { return s.Hidden })
}

// LoadAutograder opens the folder of an unpacked bundle that holds its options.json.
func LoadAutograder(dir string) (*Assignment, Options, error) {
	a, o, err := bundle.LoadAutograder(builtIn(), dir)
	return wrap(a), o, err
}
