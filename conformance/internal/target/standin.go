package target

import (
	"context"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A Call is a call that code inside a submission's process made of a function in the rubric.
type Call struct {
	// Method is the function's name in the rubric.
	Method string
	// Arguments are written so that any process of that language can read them, and equal values have equal
	// text. It is never empty, except for arguments that are not plain data.
	Arguments string
}

// StandIns answer for some of a submission's functions.
type StandIns struct {
	// Methods names those functions, as the rubric does. A name that cannot have a stand-in is ignored.
	Methods []string
	// Answer is asked about each different call in a run, once. It returns the text of a reply to
	// [Interceptor.CallRequest], or "" to let the submission's own function run. It may be nil if Methods is empty.
	Answer func(Call) (string, error)
}

// An Interceptor is a target that can replace a submission's functions by stand-ins. Only answers reach it.
type Interceptor interface {
	// Intercept is [Target.Run] with stand-ins, which answer every call of their functions, whoever makes it.
	// It uses a process and a folder that no other method does, and drops what is printed. Stop ends it.
	// The time for which a call waits for an answer is not counted.
	Intercept(ctx context.Context, ways script.Selection, runs []fuzz.Run, s StandIns) ([]fuzz.Transcript, error)
	// CallRequest returns the request that makes a call. Its reply's text holds the result, or the class of an
	// exception that was thrown on purpose, and the arguments as the call left them. It is never empty.
	// Anything else is a fault, such as an accident or a result that is not plain data. The submission chooses the
	// arguments, so a reference gives a fault where they would make it touch files or run code.
	CallRequest(Call) engine.Request
	// SameAnswer reports whether a reply to such a request is as right as the reference's, whose text is want.
	SameAnswer(want string, got fuzz.Reply) bool
	// DescribeCall sets the calls, the expected and the actual result of a call that did not give the wanted answer.
	DescribeCall(f *verdict.Failure, c Call, want string, got fuzz.Reply)
}
