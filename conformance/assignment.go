// Package conformance loads assignments and their suites, and questions an
// implementation: it puts a submission through the suites and says which checks
// hold. It knows nothing of marks or colour.
//
// It is a thin front over internal packages, which docs/architecture.md describes.
package conformance

import (
	"context"
	"embed"
	"io/fs"
	"slices"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/session"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

//go:embed all:assignments
var embedded embed.FS

// builtIn has a folder for each built-in assignment.
func builtIn() fs.FS {
	folders, _ := fs.Sub(embedded, "assignments") // the name is valid
	return folders
}

// An Assignment is a loaded assignment folder, with those that it extends.
type Assignment struct {
	Name string
	// Scheme may be changed before grading.
	Scheme Scheme
	// Spec describes the game, in this assignment's spelling.
	Spec *engine.Spec
	// Pins has the choices that the instructor fixed.
	Pins engine.Reading

	loaded assignment.Assignment
}

type (
	// A Scheme says how checks become marks.
	Scheme = assignment.Scheme
	// A Weighting is a method's part in a scheme.
	Weighting = assignment.Weighting
	// A Criterion is one thing that a person marks.
	Criterion = manifest.Criterion
	// A HandInRule is one demand on the files that are handed in.
	HandInRule = manifest.HandInRule
	// A BoardSource gives random configurations.
	BoardSource = plan.Source
	// A Session answers the protocol's requests as an assignment's reference does.
	Session = session.Session
)

// BuiltIn returns the names of the built-in assignments.
func BuiltIn() []string { return assignment.Names(builtIn()) }

// Load opens a built-in assignment by its name, or a folder by its path. A
// folder that has a built-in's name is written with a path, such as ./pacman.
func Load(nameOrPath string) (*Assignment, error) {
	a, err := assignment.Load(builtIn(), nameOrPath)
	return wrap(a), err
}

func wrap(a *assignment.Assignment) *Assignment {
	if a == nil {
		return nil
	}
	return &Assignment{Name: a.Name, Scheme: a.Scheme, Spec: a.Spec, Pins: a.Pins, loaded: *a}
}

// current returns the loaded assignment with the caller's changes.
func (a *Assignment) current() *assignment.Assignment {
	c := a.loaded
	c.Name, c.Scheme, c.Spec, c.Pins = a.Name, a.Scheme, a.Spec, a.Pins
	return &c
}

// Engine returns the built-in rules, or nil if they are not the assignment's reference.
func (a *Assignment) Engine() engine.Game { return a.current().Engine() }

// Arena returns the game if submissions to the assignment are its players, and else nil.
func (a *Assignment) Arena() engine.Arena { return a.current().Arena() }

// IsPlain reports whether submissions are plain programs, for which each step takes a process.
func (a *Assignment) IsPlain() bool { return a.loaded.Manifest.IsPlain() }

// Dealer returns a source of legal random configurations.
func (a *Assignment) Dealer(seed int64) (*fuzz.Dealer, error) { return a.current().Dealer(seed) }

// Boards returns a source of random configurations that can occur, and that the reference takes. It must be closed.
func (a *Assignment) Boards(ctx context.Context, seed int64) (*BoardSource, error) {
	return plan.NewSource(ctx, a.current(), seed)
}

// Handout returns the text for students, in Markdown: the handouts of the
// assignment and of those that it extends, what this edition changes, and the
// choices and open points.
func (a *Assignment) Handout() string { return a.current().Handout() }

// Methods returns the methods that are graded under some options, in the order of their rubric.
func (a *Assignment) Methods(o Options) ([]string, error) {
	_, methods, err := a.current().Rubric(o)
	return slices.Clone(methods), err
}

// Open starts the reference under a reading, which the assignment's pins
// complete. The seed is that of a game's own chance. The session must be closed.
func (a *Assignment) Open(ctx context.Context, reading engine.Reading, seed int64) (*Session, error) {
	return session.Open(ctx, a.current(), reading, seed)
}
