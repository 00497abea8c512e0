package target

import (
	"context"
	"io/fs"
	"regexp"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/outline"
)

// A Language is what an instructor's commands know of one kind of submission.
// It implements those of this file's other interfaces that apply to it.
type Language interface {
	// Name is that of its table in assignment.toml, and of its folder in starter/.
	Name() string
}

// A Guest is a language without a table, which assignments of any kind may accept too.
type Guest interface {
	Language
	// Files returns what its submissions are built with, from the folder of its name. It is nil if the assignment accepts none.
	Files(a *assignment.Assignment) fs.FS
	// Compiler is the command that builds its submissions.
	Compiler() string
}

// An Exemplar has small assignments that work as they are, for trenta init.
type Exemplar interface {
	// Examples maps each value of --lang to its assignment.
	Examples() map[string]Example
}

// An Example is an assignment for an instructor to edit.
type Example struct {
	Files fs.FS
	// Parts, if set, adds the handout, suites and manifest of the game that several languages share.
	// It defines the templates load, show, work, ways and handout, which those files use.
	Parts string
	// Instead, if there are no files, says what to do instead.
	Instead string
}

// A StarterWriter makes a student's starter from what the class rubric calls.
type StarterWriter interface {
	// WriteStarter returns each file's text, by its path with forward slashes.
	WriteStarter(a *assignment.Assignment, used Usage) (map[string]string, error)
}

// Usage is how the class rubric's cases use a submission.
type Usage struct {
	Calls []Use
	// Classes are those that suites and ways name, and Exceptions those that cases expect to be thrown.
	Classes, Exceptions []string
	// Reference has the reference's files. It is nil unless that is of the assignment's own kind.
	Reference map[string]string
}

// A Use is code that calls a submission.
type Use struct {
	Code *expr.Node
	// Like is a value of the type that it must give, or nil if that is not known.
	Like *expr.Node
	// Discarded says that its value does not matter.
	Discarded bool
}

// A StarterAdapter fits a starter that an instructor wrote to the assignment that hands it out, which may be an edition.
type StarterAdapter interface {
	AdaptStarter(a *assignment.Assignment, from assignment.Layer, files map[string]string) (map[string]string, error)
}

// A ProtocolSpeaker has a starter for programs that speak the protocol.
type ProtocolSpeaker interface{ ProtocolStarter() ProtocolStarter }

// A ProtocolStarter is a program of one file that answers missing to each request.
type ProtocolStarter struct {
	// File is its name, and Template makes its text from the list of requests.
	File, Template string
	// Stdio and Build are the options of those names that grade it.
	Stdio, Build string
}

// A Lexical language can be split into tokens, and so mutated.
type Lexical interface{ Syntax() Syntax }

// Syntax is as much as it takes to change one token of a source.
type Syntax struct {
	// Extensions end the names of its files.
	Extensions []string
	// NotCode matches comments, quoted text and imports.
	NotCode *regexp.Regexp
	// Main matches the code that runs only when the file is a program, if it is laid out as usual.
	Main *regexp.Regexp
	// Logic maps each operator on truth values to its opposite, and negation to nothing.
	Logic       map[string]string
	True, False string
	// Pass, if set, is the empty statement of a language whose lines end statements, and whose names have no declared types.
	Pass string
}

// An Outliner finds what can be called in a solution, for trenta init --from.
type Outliner interface {
	Language
	Lexical
	// Outline is given each file's text, by its path with forward slashes.
	Outline(ctx context.Context, files map[string]string) (*outline.Outline, error)
}

// A PartialBuilder can be told by a manifest to grade what builds of a submission.
type PartialBuilder interface {
	// BuildWhole changes a manifest, so that any error fails the build.
	BuildWhole(m *manifest.Manifest)
}

// A Packer has more to put into a copy of an assignment than its support files.
type Packer interface {
	Pack(a *assignment.Assignment) (Packing, error)
}

// Packing is what a language adds to a copy.
type Packing struct {
	// Files are by their paths in the copy.
	Files map[string][]byte
	// Keys are set in the language's table of the copy's manifest.
	Keys map[string]any
}

// An Installer knows what a course site must install to run some programs.
type Installer interface {
	// Install returns what a program, such as python3, takes in an assignment. It returns false for a program that it does not know.
	Install(a *assignment.Assignment, program string) (Software, bool)
}

// Software is something that a course site installs.
type Software struct {
	// Packages are Ubuntu's.
	Packages []string
	// Requirements are what pip installs.
	Requirements []string
	// JDK says that a JDK is needed, whose version the bundle chooses.
	JDK bool
}

// A Toolchain has programs for trenta doctor to try.
type Toolchain interface{ Tools() []Tool }

// A Tool is a compiler or an interpreter.
type Tool struct {
	// Command prints its version.
	Command []string
	// Example, if set, names the one of [Exemplar] that takes it to grade.
	Example string
}

// A Platform is the JDK, which bundles and trenta doctor report by name.
type Platform interface {
	// Find returns this machine's. Its error says what to install.
	Find() (Installation, error)
	// CacheRoot returns the folder in which built tools are kept.
	CacheRoot() (string, error)
	// Trial returns a program that speaks the protocol. It answers open or closed, as it can read the file that a request names.
	Trial() (file, source string)
}

// An Installation is a platform on this machine.
type Installation struct {
	Home, Version string
	Major         int
}
