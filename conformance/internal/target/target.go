// Package target declares the interfaces through which trenta reaches a submission.
// Each language implements them in a package below this one, and no other package
// asks which language a submission is in.
package target

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// ErrNoSources says that a folder holds nothing to grade.
var ErrNoSources = errors.New("nothing to grade")

// ErrOutOfTime says that a target has used up its budget.
var ErrOutOfTime = wire.ErrOutOfTime

// A Launcher builds and starts the submissions of one kind. It is safe for concurrent use.
type Launcher interface {
	// Launch builds a submission, which must be closed. One that does not build
	// is no error; an error is the fault of the assignment, of trenta or of the machine.
	Launch(ctx context.Context, job Job) (*Submission, error)
	// Close ends what submissions share, such as a compiler.
	Close()
}

// A Warmer is a launcher that can get ready for its next submission in the background.
type Warmer interface{ Warm() }

// A Job is a submission to launch.
type Job struct {
	// Dir is a private copy of it, in which a build may write.
	Dir string
	// Library says that its classes or functions are called. Otherwise it speaks the protocol.
	Library bool
	// Roots are the classes that suites and ways name.
	Roots []string
	// Lasting says that it will run long enough to repay a slower start.
	Lasting bool
	// Trusted says that it is the instructor's own code, which runs unconfined.
	Trusted bool
}

// A Submission is the result of a launch.
type Submission struct {
	// Target may be asked only if the submission is runnable.
	Target
	// NotBuilt is the compiler's message, and Refused why the assignment does not accept the submission.
	NotBuilt, Refused string
	// Warnings concern the submission, and Flags are for the instructor.
	Warnings, Flags []string
	// SpeaksProtocol says that it is a program, though the job asked for a library. The board rubric applies to it.
	SpeaksProtocol bool
	// Toolchain is the version of what built and runs it, if that is known.
	Toolchain string
}

// Unrunnable says why the submission cannot be asked, or returns "" if it can.
func (s *Submission) Unrunnable() string { return cmp.Or(s.Refused, s.NotBuilt) }

// A Target is a submission that can be asked. It is not safe for concurrent use.
// It may also implement [Library], [Isolator], [Tracer], [Players] and [Adviser].
type Target interface {
	Dialect
	// Run is [fuzz.Program.Run], with requests such as load answered by the selected ways.
	Run(ctx context.Context, ways script.Selection, runs []fuzz.Run) ([]fuzz.Transcript, error)
	// Ask makes one request of a conversation, in which each depends on the last reply.
	Ask(ctx context.Context, r engine.Request, first bool) (fuzz.Transcript, error)
	// Locate gives stack frames the student's own paths, and returns the text of the first one's line.
	Locate(frames []string) (where []string, source string)
	// SetBudget bounds the time for which it may run, or sleep while it owes a reply, in all.
	// Past that, Run and Ask give [ErrOutOfTime].
	SetBudget(total time.Duration)
	// Stop ends its process. The next request starts another.
	Stop()
	// Close ends its process and removes its files.
	Close()
}

// A Dialect translates between the statements of a suite and a target.
type Dialect interface {
	// Request returns the request that runs a statement.
	Request(statement *expr.Node, ways script.Selection) (engine.Request, error)
	// Value reads the reply to such a request.
	Value(fuzz.Reply) script.Value
	// Calls writes a statement as the student would.
	Calls(statement *expr.Node, ways script.Selection) []string
}

// A Library is a target whose classes or functions are called through the
// assignment's ways, of which there may be several for one thing.
type Library interface {
	// FindFieldAttributes looks for the attributes that hold header fields, for a way to show that cannot ask for them.
	FindFieldAttributes(ctx context.Context, loadWay int, boards []*engine.Config) error
}

// IsLibrary reports whether a target, or its dialect, is a [Library]. Any other speaks the protocol.
func IsLibrary(d Dialect) bool {
	_, ok := d.(Library)
	return ok
}

// An Isolator is a target whose runs can affect later ones, as through static fields, until it is told to prevent that.
type Isolator interface {
	// Isolate keeps runs further apart from now on. It returns false if it can do no more.
	Isolate() bool
}

// Players is a target that holds a class for each of its players.
type Players interface {
	// Candidates lists those classes.
	Candidates() []string
	// Dismiss returns the request that takes a player out of its game. Its value is true if nothing runs on.
	Dismiss() engine.Request
}

// An Adviser knows faults that may be the assignment's doing.
type Adviser interface {
	// Advise returns the flag for the instructor that a fault's message calls for, or "".
	Advise(message string) string
}

// Describe turns a fault, which may be nil, into its record.
func Describe(t Target, f *fuzz.Fault) *verdict.Fault {
	if f == nil {
		return nil
	}
	where, source := t.Locate(f.Where)
	return &verdict.Fault{Kind: string(f.Kind), Message: strings.ToValidUTF8(f.Message, "\uFFFD"), Where: where, Source: source}
}
