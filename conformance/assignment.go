// Package conformance owns assignments and their suites, and reaching an implementation.
package conformance

import "errors"

// An Assignment is a loaded assignment folder.
type Assignment struct {
	Name string
	// Scheme may be changed before grading.
	Scheme Scheme
}

// A Scheme says how checks become marks.
type Scheme struct {
	Pass    int
	Scoring string // "partial" or "count"
	// Methods has the methods of every rubric, by name.
	Methods map[string]Weighting
}

// A Weighting is a method's part in a scheme.
type Weighting struct {
	Weight, Require int
	Uncounted       bool
}

// Load opens a built-in assignment by its name, or a folder.
func Load(nameOrPath string) (*Assignment, error) { return nil, errors.ErrUnsupported }

// Options say how submissions are run.
type Options struct {
	Seed int64
	// Jobs is the number of submissions examined at once; Many says that there will be many in all.
	Jobs int
	Many bool
	// Hide lists folders that a submission must not read.
	Hide []string
}

// ErrNoSources says that a folder holds nothing to grade.
var ErrNoSources = errors.New("no Java sources")
