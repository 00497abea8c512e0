// Package adapted calls a submission's classes and functions, in any language that has an adapter.
// That is trenta's own code in that language, which loads
// the submission and evaluates small expressions on it.
//
// These lines to an adapter get no reply:
//
//	open ...                    the language's own first line
//	define NAME PARAM TOKENS... makes NAME a request that evaluates an expression; several PARAMs are space-separated
//	reset SEED [fresh]          begins a run, and seeds its random numbers; with fresh, on code that has not run yet
//	standins NAME...            gives these functions of the rubric stand-ins, and no others
//
// TOKENS are those of [expr.Node.Tokens].
// "eval TOKENS..." gets a value with its kind, and a defined request plain text. "invoke METHOD ARGUMENTS" is
// [target.Interceptor.CallRequest]. A stand-in writes "call METHOD ARGUMENTS", and reads "answer TEXT". That is
// the reference's reply to invoke, or empty if the submission's own function is to run.
//
// An adapter may hold replies back, but sends them before it writes "stuck FRAMES" about a call that takes long.
// It may write "loaded" once it has loaded the submission's code for a request, whose time then starts.
//
// For part, cells, unframe and encode an adapter writes "call !NAME ARGUMENTS", with the list of the arguments as
// eval would give it. The answer's text is a line "eval TOKENS..." for the value.
package adapted

import (
	"context"
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// evalRequest evaluates one statement.
const evalRequest = "eval"

// A Language is what differs between adapters.
type Language struct {
	Name string
	// Opening is the line that tells the adapter where the submission is.
	Opening string
	// Token, if set, follows the marker on the adapter's lines, so that a submission cannot write one by knowing the format.
	Token string
	// Statement writes one statement, with its ways expanded, as a student would.
	Statement func(*expr.Node) string
	// Accidents are the exception classes that a program seldom throws on purpose.
	Accidents []string
	// Control tells the submission's fatal faults from trenta's and the machine's. Without it, the adapter is believed.
	Control Control
}

// A Target is a submission behind an adapter. It implements [target.Library], and a language adds Locate.
type Target struct {
	*target.Process
	assignment *assignment.Assignment
	language   Language
	// attributes names the attribute that holds each header field.
	attributes map[string]string
	// defined is the selection that the adapter was last told, or nil.
	defined script.Selection
	// templates holds the requests that are sent as code under that selection.
	templates map[string]template
	// controlled says that the control has passed once.
	controlled bool
}

// New returns the target for a process that runs an adapter.
func New(a *assignment.Assignment, p *target.Process, l Language) *Target {
	p.Adapter = lines{start: marker + l.Token, accidents: l.Accidents}
	return &Target{Process: p, assignment: a, language: l, attributes: map[string]string{}}
}

// Run implements [target.Target].
func (t *Target) Run(ctx context.Context, ways script.Selection, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	return t.run(ctx, ways, runs, t.Driver.Run)
}

func (t *Target) run(ctx context.Context, ways script.Selection, runs []fuzz.Run, send sender) ([]fuzz.Transcript, error) {
	// A script has its ways written out, so only a game needs them defined again.
	if t.defined == nil || !maps.Equal(ways, t.defined) && slices.ContainsFunc(runs, isGame) {
		if err := t.define(ways); err != nil {
			return nil, err
		}
	}
	return target.InPieces(runs, func(runs []fuzz.Run) ([]fuzz.Transcript, error) { return t.runPiece(ctx, ways, runs, send) })
}

func (t *Target) runPiece(ctx context.Context, ways script.Selection, runs []fuzz.Run, send sender) ([]fuzz.Transcript, error) {
	sent, err := t.translate(runs)
	if err != nil {
		return nil, err
	}
	transcripts, err := send.restarting(ctx, sent)
	if err != nil || len(transcripts) == 0 {
		return nil, err
	}
	for i, transcript := range transcripts {
		t.translateBack(runs[i], transcript)
	}
	last := len(transcripts) - 1
	return transcripts, t.attribute(ctx, ways, sent[last], transcripts[last].Fatal())
}

func isGame(run fuzz.Run) bool {
	return len(run.Requests) > 0 && run.Requests[0].Name != evalRequest && run.Requests[0].Name != invokeRequest
}

// Ask implements [target.Target].
func (t *Target) Ask(ctx context.Context, r engine.Request, first bool) (fuzz.Transcript, error) {
	if t.defined == nil {
		if err := t.define(nil); err != nil {
			return fuzz.Transcript{}, err
		}
	}
	run := fuzz.Run{Requests: []engine.Request{r}}
	sent, err := t.translate([]fuzz.Run{run})
	if err != nil {
		return fuzz.Transcript{}, err
	}
	transcript, err := t.Driver.Ask(ctx, sent[0].Requests[0], first)
	if err != nil {
		return transcript, err
	}
	t.translateBack(run, transcript)
	return transcript, t.attribute(ctx, nil, sent[0], transcript.Fatal())
}

// SetOpening replaces the language's first lines. A process that is running is sent them again.
func (t *Target) SetOpening(lines string) { t.language.Opening, t.defined = lines, nil }

// Eval returns the request that evaluates code in which no way is left.
func Eval(code *expr.Node) engine.Request {
	return engine.Request{Name: evalRequest, Args: lower(code).Tokens(nil)}
}

// Request implements [target.Dialect].
func (t *Target) Request(statement *expr.Node, ways script.Selection) (engine.Request, error) {
	code, err := t.assignment.Library.Expand(statement, ways, t.attributes)
	if err != nil {
		return engine.Request{}, err
	}
	return Eval(code), nil
}

// Value implements [target.Dialect].
func (*Target) Value(reply fuzz.Reply) script.Value { return script.ValueOf(reply, false) }

// Expand returns the code of a statement that has been sent, with its ways written out.
func (t *Target) Expand(statement *expr.Node, ways script.Selection) *expr.Node {
	code, err := t.assignment.Library.Expand(statement, ways, t.attributes)
	if err != nil {
		return statement // sending it would have failed first
	}
	return code
}

// Calls implements [target.Dialect].
func (t *Target) Calls(statement *expr.Node, ways script.Selection) (calls []string) {
	var add func(n *expr.Node)
	add = func(n *expr.Node) {
		if n.Op != expr.Sequence {
			calls = append(calls, t.language.Statement(n))
			return
		}
		for _, inner := range n.Args {
			add(inner)
		}
	}
	add(t.Expand(statement, ways))
	return calls
}
